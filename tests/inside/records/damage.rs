//! A damaged database, and a second process on the same data.

use std::fs;
use std::path::Path;

use super::school::{School, answer, roll, rolled, scribble};
use crate::files::{DataFolder, FileFault, FileProblem};
use crate::records::{Records, RecordsError, examine};

const MISHAPS: [fn(&Path); 6] = [
    scribble,
    |file| fs::write(file, "not a database, and long enough to be mistaken for one").unwrap(),
    |file| fs::write(file, &fs::read(file).unwrap()[..20_000]).unwrap(),
    |file| fs::write(file, "S").unwrap(),
    |file| fs::write(file, "").unwrap(),
    |file| fs::remove_file(file).unwrap(),
];

fn backed_up() -> School {
    let school = School::of(&["Ana"]);
    school.score(school.students[0], "sets", 2, 0);
    school.records.back_up_if_changed().unwrap();
    school
}

#[test]
fn damage_is_noticed_at_the_start_set_aside_and_undone_by_the_last_good_backup() {
    for mishap in MISHAPS {
        let mut school = backed_up();
        let mut remains = Vec::new();
        school.restart(|file| {
            mishap(file);
            remains = fs::read(file).unwrap_or_default();
        });
        // The offer outlasts another start.
        school.restart(|_| ());
        let damage = school.records.damage().unwrap();
        let mut kept = fs::read_dir(&damage.set_aside_in).unwrap();
        assert!(kept.any(|file| fs::read(file.unwrap().path()).unwrap() == remains));
        assert_eq!(examine(&school.folder).len(), 1);

        school.records.repair_from(&damage.last_good.unwrap()).unwrap();
        assert_eq!(roll(&school.records, "1B"), rolled(&[("Ana", 2)]));
        assert_eq!((school.records.damage(), examine(&school.folder)), (None, Vec::new()));
    }
}

#[test]
fn a_database_cut_to_one_byte_is_noticed_even_without_a_backup() {
    let mut school = School::of(&["Ana"]);
    school.records = Records::in_memory();
    fs::write(school.database(), "S").unwrap();
    let found = examine(&DataFolder::look_into(school.folder.root()));
    assert_eq!(found, [RecordsError::Damaged(school.database())]);
}

#[test]
fn a_damaged_backup_is_passed_over_and_a_repair_keeps_newer_banks() {
    let mut school = backed_up();
    school.score(school.students[0], "sets", 1, 0);
    school.records.back_up_if_changed().unwrap();
    scribble(&school.records.automatic_backups().unwrap()[0].file);
    let bank = school.folder.banks().join("new.ron");
    school.folder.write(&bank, b"new").unwrap();
    school.restart(scribble);
    let backup = school.records.damage().unwrap().last_good.unwrap();
    school.records.repair_from(&backup).unwrap();
    assert_eq!(roll(&school.records, "1B"), rolled(&[("Ana", 2)]));
    assert!(bank.exists());
}

#[test]
fn the_backup_that_a_teacher_declined_is_not_rotated_away() {
    let mut school = backed_up();
    school.restart(scribble);
    school.records.dismiss_damage().unwrap();
    for number in 0..7 {
        school.records.add_class(&number.to_string()).unwrap();
        school.records.back_up_if_changed().unwrap();
    }
    let oldest = school.records.automatic_backups().unwrap().pop().unwrap();
    school.records.restore(&oldest.file).unwrap();
    assert_eq!(roll(&school.records, "1B"), rolled(&[("Ana", 2)]));
}

#[test]
fn a_second_window_reads_along_and_changes_nothing() {
    let school = backed_up();
    let (ana, backups) = (school.students[0], school.records.automatic_backups().unwrap());
    let mut second = Records::start(&DataFolder::open(school.folder.root()));
    let in_use = RecordsError::File(FileProblem::new(school.folder.root(), FileFault::InUse));
    assert_eq!(second.refusal(), Some(&in_use));
    let attempts = [
        second.record_answers(&[answer(ana, "sets", "42")], None),
        second.erase_student(ana).map(drop),
        second.merge(&[&backups[0].file]).map(drop),
        second.restore(&backups[0].file).map(drop),
    ];
    assert_eq!(attempts, [(); 4].map(|()| Err(in_use.clone())));
    school.score(ana, "sets", 1, 0);
    assert_eq!(roll(&second, "1B"), rolled(&[("Ana", 3)]));
    assert_eq!(second.automatic_backups().unwrap(), backups);
}
