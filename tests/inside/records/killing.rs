//! Kills a process while it writes. That process is this test, run again with a variable set.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::de::DeserializeOwned;

use super::school::{answer, bank, duel};
use super::two_folders::TwoFolders;
use crate::bank::{Bank, Library, Question};
use crate::files::{DataFolder, files_in};
use crate::records::{AnswerId, DuelSave, Progress, Records, Versioned, examine};
use crate::tests::is_full_run;

const WRITE_IN: &str = "MATHDUEL_TEST_WRITE_IN";
const THIS_TEST: &str = "a_killed_program_loses_no_acknowledged_answer_and_no_bank";
const THAT_TEST: &str = "a_killed_program_that_restores_or_merges_leaves_the_old_data_or_the_new";
const BANK_SIZE: usize = 300;

/// What the writer says once it is on the disk.
#[derive(Debug, serde::Serialize, serde::Deserialize)]
enum Saved {
    Answer(AnswerId),
    /// With the number of the last answer as its topic.
    Bank(u32),
}

#[test]
fn a_killed_program_loses_no_acknowledged_answer_and_no_bank() {
    if let Some(folder) = env::var_os(WRITE_IN) {
        return write_until_killed(&DataFolder::open(folder));
    }
    let kills = if is_full_run() { 200 } else { 10 };
    let (place, mut chance) = (tempfile::tempdir().unwrap(), ChaCha8Rng::seed_from_u64(1));
    let (mut answers, mut last_bank) = (Vec::new(), None);
    for _ in 0..kills {
        for saved in run_and_kill(THIS_TEST, place.path(), 25, &mut chance) {
            match saved {
                Saved::Answer(id) => answers.push(id),
                Saved::Bank(number) => last_bank = Some(number),
            }
        }
        let folder = DataFolder::look_into(place.path());
        assert_eq!(examine(&folder), []);
        let records = Records::open(&folder).unwrap();
        assert!(answers.iter().all(|id| records.logged_answer(*id).is_ok()));
        assert_duel_matches_log(&records);
        let banks = files_in(&folder.banks(), "ron").unwrap();
        let banks: Vec<_> = banks.iter().map(|file| Bank::read(file).unwrap()).collect();
        assert!(banks.iter().all(|bank| bank.questions.len() == BANK_SIZE));
        assert!(banks.first().map(|bank| bank.topic.parse().unwrap()) >= last_bank);
    }
    assert!(answers.len() >= kills && last_bank.is_some());
}

#[test]
fn a_killed_program_that_restores_or_merges_leaves_the_old_data_or_the_new() {
    if let Some(place) = env::var_os(WRITE_IN) {
        return restore_and_merge_until_killed(Path::new(&place));
    }
    let kills = if is_full_run() { 200 } else { 8 };
    let (place, mut chance) = (tempfile::tempdir().unwrap(), ChaCha8Rng::seed_from_u64(1));
    let (two, root) = (TwoFolders::saved_in(place.path()), place.path().join("data"));
    for _ in 0..kills {
        run_and_kill::<()>(THAT_TEST, place.path(), 120, &mut chance);
        Records::settle_killed_restore(&root);
        two.state_of(&DataFolder::look_into(&root));
    }
}

fn restore_and_merge_until_killed(place: &Path) {
    let mut records = Records::open(&DataFolder::open(place.join("data"))).unwrap();
    let [old, new] = TwoFolders::backups_in(place);
    for _ in 0..1000 {
        records.restore(&old).unwrap();
        println!("\nnull");
        records.merge(&[&new]).unwrap();
        println!("\nnull");
        records.restore(&new).unwrap();
        println!("\nnull");
    }
}

/// Each answer was saved with a duel that counts the answers.
fn assert_duel_matches_log(records: &Records) {
    let student = &records.students(records.find_class("1B").unwrap().id).unwrap()[0];
    let duels = records.saved_duels(Progress::Running).unwrap();
    let count = |id| records.load_duel(id, 1).unwrap().snapshot.read::<u32>().unwrap();
    assert_eq!(
        duels.iter().map(|duel| count(duel.id)).max(),
        records.answer_count(student.id).ok()
    );
}

/// Gives all that was acknowledged before the kill.
fn run_and_kill<Said: DeserializeOwned>(
    test: &str,
    folder: &Path,
    most_millis: u64,
    chance: &mut ChaCha8Rng,
) -> Vec<Said> {
    let mut writer = Command::new(env::current_exe().unwrap())
        .args([test, "--nocapture"])
        .env(WRITE_IN, folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(writer.stdout.take().unwrap()).lines().map_while(Result::ok);
    let mut said = lines.filter_map(|line| serde_json::from_str(&line).ok());
    let mut saved: Vec<_> = said.by_ref().take(chance.random_range(1..8)).collect();
    thread::sleep(Duration::from_micros(chance.random_range(0..most_millis * 1000)));
    assert!(writer.try_wait().unwrap().is_none(), "the writer stopped by itself");
    writer.kill().unwrap();
    writer.wait().unwrap();
    saved.extend(said);
    saved
}

fn write_until_killed(folder: &DataFolder) {
    let acknowledge = |saved: Saved| println!("\n{}", serde_json::to_string(&saved).unwrap());
    let records = Records::open(folder).unwrap();
    let class = records.class_named("1B").unwrap();
    records.add_missing_students(class, &["Ana"]).unwrap();
    let student = records.students(class).unwrap()[0].id;
    let (running, mut bank) = (duel("running", &[student], Progress::Running), bank("own"));
    let copy = |id: usize| Question { id: id.to_string(), ..bank.questions[0].clone() };
    bank.questions = (0..BANK_SIZE).map(copy).collect();
    let mut library = Library::load(folder);
    // Far more than it gets to, and yet an end if nobody is left to kill it.
    for count in (records.answer_count(student).unwrap() + 1..).take(10_000) {
        let given = answer(student, "sets", "42");
        let running = DuelSave { snapshot: Versioned::of(1, &count).unwrap(), ..running.clone() };
        records.record_answers(std::slice::from_ref(&given), Some(&running)).unwrap();
        acknowledge(Saved::Answer(given.id));
        if count % 3 == 0 {
            bank.topic = count.to_string();
            library.save(folder, bank.clone()).unwrap();
            acknowledge(Saved::Bank(count));
        }
        if count % 10 == 0 {
            records.back_up_if_changed().unwrap();
        }
    }
}
