//! Backups by hand and automatic ones, and the portable copy.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use jiff::Timestamp;

use super::school::{School, roll, rolled, scribble};
use crate::files::DataFolder;
use crate::records::{Document, DocumentId, DocumentKind, Pin, Records, RecordsError, Versioned};

const FILES: [&str; 7] = [
    "lesson.ron",
    "settings.ron",
    "drafts/editor.json",
    "question_banks/própria.ron",
    "question_banks/sources/exam.gift",
    "cards/mine.ron",
    "cards/decks/mine.ron",
];

fn write(school: &School, name: &str, content: &str) {
    school.folder.write(&school.folder.root().join(name), content.as_bytes()).unwrap();
}

fn read(school: &School, name: &str) -> Option<String> {
    fs::read_to_string(school.folder.root().join(name)).ok()
}

#[test]
fn one_file_brings_everything_to_another_computer_and_can_be_undone() {
    let old = School::of(&["Ana"]);
    old.score(old.students[0], "sets", 2, 1);
    let (kind, body) = (DocumentKind::Preset, Versioned::of(1, &"Mondays").unwrap());
    let preset =
        Document { id: DocumentId::new(), kind, class: Some(old.class), owner: None, body };
    old.records.put_document(&preset).unwrap();
    FILES.iter().for_each(|name| write(&old, name, name));
    let backup = old.beside("stick/all.mathduel");
    old.records.back_up_to(&backup).unwrap();

    let mut new = School::of(&["Zeca"]);
    write(&new, "question_banks/later.ron", "later");
    let before = new.records.restore(&backup).unwrap().unwrap();
    assert_eq!(roll(&new.records, "1B"), rolled(&[("Ana", 3)]));
    assert_eq!(new.records.documents(kind, 1).unwrap(), [preset]);
    assert_eq!(FILES.map(|name| read(&new, name)), FILES.map(|name| Some(name.to_owned())));
    assert_eq!(read(&new, "question_banks/later.ron"), None);

    new.records.restore(&before).unwrap();
    assert_eq!(roll(&new.records, "1B"), rolled(&[("Zeca", 0)]));
    assert_eq!(read(&new, "question_banks/later.ron").as_deref(), Some("later"));
}

#[test]
fn a_restore_keeps_todays_pin_and_brings_the_backups_where_there_is_none() {
    let (mut old, mut new) = (School::of(&["Ana"]), School::of(&[]));
    let backup = old.beside("all.mathduel");
    Pin::of(&old.folder).set("1111").unwrap();
    old.records.back_up_to(&backup).unwrap();
    Pin::of(&old.folder).set("2222").unwrap();
    for (school, pin) in [(&mut old, "2222"), (&mut new, "1111")] {
        school.records.restore(&backup).unwrap();
        let mut guard = Pin::of(&school.folder);
        assert_eq!((guard.is_set(), guard.check(pin, Timestamp::now())), (true, Ok(())));
    }
}

#[test]
fn a_file_that_is_no_whole_backup_replaces_nothing() {
    let mut school = School::of(&["Ana"]);
    write(&school, "question_banks/mine.ron", "the only copy");
    let file = school.beside("bad.mathduel");
    school.records.back_up_to(&file).unwrap();
    let whole = fs::read(&file).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.windows(8).position(|bytes| bytes == b"the only").unwrap()] ^= 1;
    let blank = school.beside("blank.sqlite");
    rusqlite::Connection::open(&blank).unwrap().execute_batch("VACUUM").unwrap();
    let spoilt = [
        &[],
        &whole[..100],
        &whole[..whole.len() / 2],
        &whole[..whole.len() - 16],
        &flipped,
        &fs::read(blank).unwrap(),
    ];
    for bytes in spoilt {
        fs::write(&file, bytes).unwrap();
        let refused = school.records.restore(&file).unwrap_err();
        assert!(
            matches!(refused, RecordsError::FaultyCopy(named) | RecordsError::NotOurs(named) if named == file)
        );
    }
    assert_eq!(roll(&school.records, "1B"), rolled(&[("Ana", 0)]));
    assert_eq!(read(&school, "question_banks/mine.ron").as_deref(), Some("the only copy"));
}

#[test]
fn a_backup_overwrites_neither_the_records_nor_a_good_backup_with_damage() {
    let school = School::of(&["Ana"]);
    let refused = school.records.back_up_to(&school.database());
    assert!(matches!(refused, Err(RecordsError::InTheWay(_))));
    let file = school.beside("all.mathduel");
    school.records.back_up_to(&file).unwrap();
    let good = fs::read(&file).unwrap();
    scribble(&school.database());
    let reader = Records::open(&DataFolder::look_into(school.folder.root()));
    assert!(matches!(reader.and_then(|it| it.back_up_to(&file)), Err(RecordsError::Damaged(_))));
    assert!(fs::read(file).unwrap() == good);
}

#[test]
fn automatic_backups_are_made_only_after_a_change_and_the_old_ones_go() {
    let school = School::of(&["Ana"]);
    let backups = || school.records.automatic_backups().unwrap();
    for _ in 0..8 {
        school.score(school.students[0], "sets", 1, 0);
        school.records.back_up_if_changed().unwrap();
    }
    let kept = backups();
    assert_eq!(kept.len(), 5);
    let mut other = School::of(&[]);
    other.records.restore(&kept[0].file).unwrap();
    assert_eq!(roll(&other.records, "1B"), rolled(&[("Ana", 8)]));

    let database = File::options().write(true).open(school.database()).unwrap();
    database.set_modified(SystemTime::now() - Duration::from_secs(600)).unwrap();
    school.records.back_up_if_changed().unwrap();
    assert_eq!(backups(), kept);
    write(&school, "question_banks/new.ron", "new");
    school.records.back_up_if_changed().unwrap();
    assert_ne!(backups(), kept);
}

#[test]
fn a_portable_copy_has_the_data_beside_the_program_and_overwrites_no_other() {
    let school = School::of(&["Ana"]);
    write(&school, "question_banks/mine.ron", "mine");
    let (program, stick) = (school.beside("mathduel.exe"), school.beside("stick"));
    fs::write(&program, "program").unwrap();
    fs::create_dir(&stick).unwrap();
    let copy = school.records.make_portable(&program, &stick).unwrap();
    let folder = DataFolder::open(DataFolder::beside(&copy));
    assert_eq!(fs::read(copy).unwrap(), b"program");
    assert_eq!(fs::read(folder.banks().join("mine.ron")).unwrap(), b"mine");
    assert_eq!(roll(&Records::open(&folder).unwrap(), "1B"), rolled(&[("Ana", 0)]));
    assert_eq!(fs::read_dir(&stick).unwrap().count(), 2);
    let again = school.records.make_portable(&program, &stick);
    assert_eq!(again, Err(RecordsError::InTheWay(folder.root().to_owned())));
}
