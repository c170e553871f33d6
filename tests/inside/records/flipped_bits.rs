//! Backups in which one bit has changed.

use std::fs;
use std::path::Path;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::school::{School, log, roll, rolled};
use crate::files::{FileFault, FileProblem};
use crate::locale::{Language, Worded};
use crate::records::{NotReached, Records, RecordsError, examine, last_good_backup};
use crate::tests::{is_full_run, project_path};

fn flip(whole: &[u8], at: usize, bit: u8, file: &Path) {
    let mut bytes = whole.to_vec();
    bytes[at] ^= 1 << bit;
    fs::write(file, bytes).unwrap();
}

#[test]
fn no_backup_with_a_flipped_bit_is_restored_merged_or_called_good() {
    let mut school = School::of(&["Ana"]);
    school.score(school.students[0], "sets", 20, 10);
    school.records.back_up_if_changed().unwrap();
    let file = school.records.automatic_backups().unwrap().remove(0).file;
    let (whole, mut chance) = (fs::read(&file).unwrap(), ChaCha8Rng::seed_from_u64(1));
    let anywhere = Vec::from_iter((0..100).map(|_| chance.random_range(0..whole.len())));
    let faulty = RecordsError::FaultyCopy(file.clone());
    for at in (0..100).chain(anywhere).chain(whole.len() - 16..whole.len()) {
        flip(&whole, at, chance.random_range(0..8), &file);
        assert_eq!(school.records.restore(&file), Err(faulty.clone()), "byte {at}");
        assert_eq!(school.records.merge(&[&file]), Err(faulty.clone()), "byte {at}");
    }
    assert_eq!(examine(&school.folder), std::slice::from_ref(&faulty));
    assert_eq!((last_good_backup(&school.folder), school.records.damage()), (None, None));
    assert!(!faulty.words(Language::English).contains("doctor"));
    assert_eq!(roll(&school.records, "1B"), rolled(&[("Ana", 30)]));

    // Erasing must not put a fresh checksum on it.
    assert_eq!(school.records.erase_student(school.students[0]), Ok(NotReached(vec![file])));
    assert_eq!(examine(&school.folder), [faulty]);
}

/// All that the figures are made of, and each question as it was asked.
fn counted(records: &Records) -> Vec<String> {
    let mut lines = Vec::new();
    for class in records.all_classes().unwrap() {
        for student in records.all_students(class.id).unwrap() {
            for logged in log(records, student.id) {
                let it = &logged.answer;
                let facts = (it.student, it.at, it.setting, it.time, logged.verdict(), &it.asked);
                lines.push(format!("{:?} {facts:?}", student.status));
            }
        }
    }
    lines.sort();
    lines
}

#[test]
fn a_flipped_bit_in_a_backup_without_a_checksum_is_refused_or_changes_no_figure() {
    let (place, mut chance) = (tempfile::tempdir().unwrap(), ChaCha8Rng::seed_from_u64(1));
    let (file, flips) = (place.path().join("old.mathduel"), if is_full_run() { 5000 } else { 80 });
    for name in ["v1.mathduel", "v2.mathduel"] {
        let whole = fs::read(project_path("tests/fixtures/records").join(name)).unwrap();
        let restored = || {
            let mut records = Records::in_memory();
            records.restore(&file).map(|_| counted(&records))
        };
        fs::write(&file, &whole).unwrap();
        let (sound, mut refused) = (restored().unwrap(), 0);
        let in_use = Vec::from_iter((0..whole.len()).filter(|&at| whole[at] != 0));
        let anywhere = Vec::from_iter((0..flips).map(|_| *in_use.choose(&mut chance).unwrap()));
        let header = if is_full_run() { 16..100 } else { 16..24 };
        for at in header.chain(anywhere) {
            flip(&whole, at, chance.random_range(0..8), &file);
            match restored() {
                Ok(figures) => assert_eq!(figures, sound, "byte {at} of {name}"),
                Err(
                    RecordsError::FaultyCopy(_)
                    | RecordsError::NotOurs(_)
                    | RecordsError::File(FileProblem {
                        cause: FileFault::NewerVersion { .. }, ..
                    }),
                ) => refused += 1,
                Err(other) => panic!("byte {at} of {name}: {other:?}"),
            }
        }
        assert!(refused > flips / 3, "{refused} of {name}");
    }
}
