//! How saved duels are kept.

use rand::distr::{Alphanumeric, SampleString};

use super::school::{School, duel};
use crate::cards::Collection;
use crate::records::{DuelSave, Progress, Records, RecordsError, Versioned};

fn bytes(records: &Records) -> u32 {
    let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    records.database().query_row(sql, [], |row| row.get(0)).unwrap()
}

#[test]
fn cards_and_pictures_are_kept_once_for_all_duels_and_go_with_the_last() {
    let School { records, students, folder, .. } = &School::of(&["Ana"]);
    let cards = serde_json::to_string(&Collection::load(folder).catalogue).unwrap();
    let picture = Alphanumeric.sample_string(&mut rand::rng(), 100_000);
    let save = |number: usize| {
        let text = format!(
            r#"{{"á":{number},"cards":{cards},"Picture":{{"data":"{picture}"}},"again":{{"cards":{cards}}}}}"#
        );
        let snapshot = Versioned { version: 1, text };
        let saved = DuelSave { snapshot, ..duel("made up", students, Progress::Finished) };
        records.record_answers(&[], Some(&saved)).unwrap();
        assert!(records.load_duel(saved.id, 1).unwrap().snapshot == saved.snapshot);
    };
    let empty = bytes(records);
    save(0);
    let with_one = bytes(records);
    (1..5).for_each(save);
    assert!(with_one - empty > 70_000 && bytes(records) - with_one <= 8192);
    records.erase_student(students[0]).unwrap();
    assert!(bytes(records) <= empty);
}

#[test]
fn events_are_added_and_undone_across_the_runs_that_they_are_packed_in() {
    let (records, mut events) = (Records::in_memory(), Vec::new());
    let saved = duel("made up", &[], Progress::Running);
    for (step, (kept, new)) in
        [(0, 31), (31, 1), (32, 0), (32, 70), (64, 0), (33, 2), (5, 40), (0, 0)]
            .into_iter()
            .enumerate()
    {
        let new_events = Vec::from_iter((0..new).map(|number| format!("é{step}.{number}")));
        events.truncate(kept as usize);
        events.extend(new_events.clone());
        let next = DuelSave { events_kept: kept, new_events, ..saved.clone() };
        records.record_answers(&[], Some(&next)).unwrap();
        assert_eq!(records.load_duel(saved.id, 1).unwrap().events, events);
    }
}

#[test]
fn a_duel_that_cannot_be_unpacked_is_unreadable_and_no_damage_to_the_records() {
    let (records, saved) = (Records::in_memory(), duel("made up", &[], Progress::Finished));
    records.record_answers(&[], Some(&saved)).unwrap();
    records.database().execute("UPDATE duels SET packed = x'0102030405'", []).unwrap();
    assert!(matches!(records.load_duel(saved.id, 1), Err(RecordsError::Unreadable(_))));
}
