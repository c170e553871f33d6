//! A disk that is really full. `.ci/full-disk` mounts a small one, and runs this on it.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::school::{answers, roll};
use super::two_folders::{State, TwoFolders};
use crate::files::{DataFolder, FileFault, FileProblem};
use crate::records::{Records, RecordsError, Result, examine};

const DISK: &str = "MATHDUEL_SMALL_DISK";
const LARGEST_DISK: u64 = 64 << 20;
const STEP: u64 = 32 << 10;
const MOST_ROOM: u64 = 1536 << 10;

/// Runs `work` on the old folder with ever more room left, and lets `check` see what it leaves.
fn with_little_room(
    two: &TwoFolders,
    work: impl Fn(&mut Records) -> Result<()>,
    mut check: impl FnMut(&DataFolder, bool),
) {
    let disk = PathBuf::from(std::env::var_os(DISK).expect("a small disk"));
    let mut outcomes = BTreeSet::new();
    for room in (0..MOST_ROOM).step_by(STEP as usize) {
        let place = tempfile::tempdir_in(&disk).unwrap();
        let root = place.path().join("data");
        let mut records = Records::open(&DataFolder::open(&root)).unwrap();
        records.restore(&two.old).unwrap();
        records.back_up_if_changed().unwrap();
        let ballast = place.path().join("ballast");
        fill(&ballast, room);
        let outcome = work(&mut records);
        drop(records);
        fs::remove_file(ballast).unwrap();
        if let Err(error) = &outcome {
            let is_named =
                matches!(error, RecordsError::File(FileProblem { cause: FileFault::DiskFull, .. }));
            assert!(is_named, "with {room} bytes left: {error:?}");
        }
        Records::settle_killed_restore(&root);
        check(&DataFolder::look_into(&root), outcome.is_ok());
        outcomes.insert(outcome.is_ok());
    }
    assert_eq!(outcomes.len(), 2, "it should fail with no room, and succeed with the most");
}

fn fill(ballast: &Path, room: u64) {
    let (mut file, mut written) = (File::create(ballast).unwrap(), 0);
    while file.write_all(&[7; STEP as usize]).is_ok() {
        written += STEP;
        assert!(written < LARGEST_DISK, "{DISK} is not a small disk");
    }
    file.set_len(file.metadata().unwrap().len() - room).unwrap();
}

#[test]
#[ignore = "needs a small disk of its own"]
fn on_a_full_disk_each_change_is_made_wholly_or_refused_with_that_cause() {
    let place = tempfile::tempdir().unwrap();
    let two = TwoFolders::saved_in(place.path());
    let leaves = |done: State| {
        let two = &two;
        move |folder: &DataFolder, is_done: bool| {
            assert_eq!(two.state_of(folder), if is_done { done } else { State::Old });
        }
    };
    with_little_room(&two, |records| records.restore(&two.new).map(drop), leaves(State::New));
    with_little_room(&two, |records| records.merge(&[&two.new]).map(drop), leaves(State::Merged));
    with_little_room(&two, |records| records.back_up_if_changed(), leaves(State::Old));

    let ana = |records: &Records| Ok(records.students(records.find_class("1B")?.id)?[0].id);
    let logs = |done: Vec<u32>| {
        move |folder: &DataFolder, is_done: bool| {
            let roll = roll(&Records::open(folder).unwrap(), "1B");
            assert_eq!(examine(folder), []);
            let counts = Vec::from_iter(roll.iter().map(|it| it.1));
            assert_eq!(counts, if is_done { done.clone() } else { vec![30] });
        }
    };
    let answer = |records: &mut Records| {
        let student: Result<_> = ana(records);
        records.record_answers(&answers(student?, "sets", 35, 0), None)
    };
    with_little_room(&two, answer, logs(vec![65]));
    with_little_room(&two, |records| records.erase_student(ana(records)?).map(drop), logs(vec![]));
}
