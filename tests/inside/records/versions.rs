//! Records of every version still open; newer and foreign ones are left alone.

use std::fs;
use std::path::Path;

use jiff::Timestamp;

use super::fixtures::{BACKUP, DATABASE, assert_holds_the_third_fixture};
use super::school::{School, log, roll, rolled};
use crate::bank::{Figure, Library};
use crate::files::{DataFolder, FileFault, FileProblem};
use crate::records::{
    Code, DocumentKind, Ending, Occasion, Period, Pin, Progress, Records, RecordsError, Setting,
    TimeAllowance, TokenHash, Verdict,
};
use crate::school::{Channel, KeyStanding, Role, Share};
use crate::tests::project_path;

const NEW_TABLES: [&str; 4] = ["rounds", "card_numbers", "codes", "devices"];

fn alter(file: &Path, sql: &str) {
    rusqlite::Connection::open(file).unwrap().execute_batch(sql).unwrap();
}

fn assert_holds_the_first_fixture(records: &Records) {
    assert_eq!(roll(records, "Made up"), rolled(&[("Ana (1)", 2), ("Ana (2)", 0), ("João", 1)]));
    let students = records.students(records.find_class("Made up").unwrap().id).unwrap();
    assert_eq!(students[2].time, TimeAllowance::Percent(150));
    let [team, overruled] = &log(records, students[0].id)[..] else { panic!("two answers") };
    assert_eq!((team.answer.setting, team.restarts), (Setting::Team, 1));
    assert_eq!((overruled.answer.verdict, overruled.verdict()), (Verdict::Wrong, Verdict::Right));
    assert_eq!(overruled.answer.given, "forty-two");
    let posed = log(records, students[2].id).remove(0).answer.asked.posed.unwrap();
    assert_eq!(posed.prompt, "What is $6 \\cdot 7$?");
    assert!(
        matches!(posed.figure, Some(Figure::Picture { data, .. }) if data.0.starts_with(b"GIF"))
    );
    let duel = records.saved_duels(Progress::Finished).unwrap().remove(0);
    assert_eq!(records.load_duel(duel.id, 1).unwrap().events, ["first", "second"]);
    assert_eq!(records.documents(DocumentKind::Deck, 1).unwrap()[0].owner, Some(students[2].id));
}

#[test]
fn a_database_of_version_1_opens() {
    let mut school = School::of(&[]);
    school.restart(|file| drop(fs::copy(project_path("tests/fixtures/records/v1.sqlite"), file)));
    assert_eq!(school.records.refusal(), None);
    assert_holds_the_first_fixture(&school.records);
}

#[test]
fn a_backup_of_version_1_is_restored_and_merged() {
    let (mut restored, merged) = (School::of(&[]), School::of(&[]));
    let backup = project_path("tests/fixtures/records/v1.mathduel");
    restored.records.restore(&backup).unwrap();
    assert_holds_the_first_fixture(&restored.records);
    assert_eq!(Library::load(&restored.folder).bank("products").unwrap().questions.len(), 1);
    let mut pin = Pin::of(&restored.folder);
    assert_eq!((pin.is_set(), pin.check("2468", Timestamp::now())), (true, Ok(())));
    merged.records.merge(&[backup]).unwrap();
    assert_holds_the_first_fixture(&merged.records);
}

#[test]
fn a_backup_or_a_folder_of_version_1_is_read_without_being_changed() {
    let (mut school, fixtures) = (School::of(&[]), project_path("tests/fixtures/records"));
    let (folder, backup) = (school.beside("lab"), school.beside("old.mathduel"));
    let database = folder.join("records.sqlite");
    fs::create_dir(&folder).unwrap();
    let files = [("v1.sqlite", &database), ("v1.mathduel", &backup)];
    for (name, copy) in files {
        fs::copy(fixtures.join(name), copy).unwrap();
    }
    assert_holds_the_first_fixture(&Records::open(&DataFolder::look_into(&folder)).unwrap());
    for source in [&folder, &database, &backup] {
        school.records.merge(&[source]).unwrap();
        assert_holds_the_first_fixture(&school.records);
    }
    school.records.restore(&backup).unwrap();
    for (name, copy) in files {
        assert!(fs::read(copy).unwrap() == fs::read(fixtures.join(name)).unwrap(), "{name}");
    }
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}

/// Gives the devices, which stay with their computer in a merge.
fn assert_holds_the_second_fixture(records: &Records) -> Vec<Option<TokenHash>> {
    assert_eq!(roll(records, "Made up"), rolled(&[("Ana", 3), ("Bia", 2), ("João", 1)]));
    let class = records.find_class("Made up").unwrap().id;
    let ids: Vec<_> = records.students(class).unwrap().iter().map(|it| it.id).collect();
    let all: Vec<_> = ids.iter().flat_map(|&id| log(records, id).into_iter().rev()).collect();
    let ways = all.iter().map(|it| &it.answer);
    let ways = ways.map(|it| (it.delivery.channel, it.delivery.role, it.occasion, it.ending));
    assert_eq!(
        ways.collect::<Vec<_>>(),
        [
            (Channel::Device, Role::Asked, Occasion::WarmUp, Ending::Answered),
            (Channel::Device, Role::Asked, Occasion::SecondTry, Ending::Disputed),
            (Channel::Computer, Role::Asked, Occasion::ExitTicket, Ending::Replaced),
            (Channel::Card, Role::Alongside, Occasion::WarmUp, Ending::Answered),
            (Channel::Device, Role::Alongside, Occasion::SecondTry, Ending::Answered),
            (Channel::Keyed, Role::Alongside, Occasion::WarmUp, Ending::Answered),
        ]
    );
    let first = &all[0].answer;
    assert_eq!(
        (first.delivery.handed_back.join(";"), first.delivery.after_hint),
        ("4 2;42+".into(), true)
    );
    assert_eq!(records.round_answers(first.challenge.unwrap()).unwrap().len(), 3);
    assert_eq!(
        (all[4].verdict(), &all[4].key),
        (Verdict::Wrong, &KeyStanding::Corrected("4".into()))
    );
    let notes = records.round_notes(class, Period::default()).unwrap();
    let notes: Vec<_> =
        notes.iter().map(|it| (&*it.asked.origin.topic, &*it.asked.expected, it.counts)).collect();
    let counts = [3, 8].map(|right| Share { right, of: 10 });
    assert_eq!(notes, [("Braids", "42", Some(counts)), ("Links", "42", None)]);
    assert_eq!(records.card_numbers(class).unwrap(), [(ids[0], 7), (ids[1], 8), (ids[2], 9)]);
    let passes = records.passes(class).unwrap();
    let codes: Vec<_> = passes.iter().map(|pass| pass.code.clone()).collect();
    assert_eq!(codes, ["CDF 234", "HJK 567", "MNP 892"].map(Code::typed));
    passes.into_iter().map(|pass| pass.device).collect()
}

fn restored_from_version_2() -> School {
    let mut school = School::of(&[]);
    school.records.restore(&project_path("tests/fixtures/records/v2.mathduel")).unwrap();
    school.class = school.records.find_class("Made up").unwrap().id;
    school.students =
        school.records.students(school.class).unwrap().iter().map(|it| it.id).collect();
    school
}

fn rows(file: &Path) -> [u32; 4] {
    let db = rusqlite::Connection::open(file).unwrap();
    let count =
        |table| db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0));
    NEW_TABLES.map(|table| count(table).unwrap())
}

#[test]
fn a_database_of_version_2_opens_and_its_backup_is_restored() {
    let mut opened = School::of(&[]);
    opened.restart(|file| drop(fs::copy(project_path("tests/fixtures/records/v2.sqlite"), file)));
    for School { records, .. } in [&opened, &restored_from_version_2()] {
        let devices = assert_holds_the_second_fixture(records);
        assert_eq!(devices, [Some(TokenHash::of("made-up token")), None, None]);
    }
}

#[test]
fn merging_keeps_rounds_card_numbers_and_codes_even_of_a_class_that_was_typed_here_too() {
    for name in ["v2.mathduel", "v2.sqlite"] {
        let (empty, typed) = (School::of(&[]), School::of(&["João", "Bia", "Ana"]));
        typed.records.rename_class(typed.class, "Made up").unwrap();
        let source = empty.beside(name);
        fs::copy(project_path("tests/fixtures/records").join(name), &source).unwrap();
        for School { records, .. } in [&empty, &typed, &typed] {
            records.merge(&[&source]).unwrap();
            assert_eq!(assert_holds_the_second_fixture(records), [None; 3]);
        }
    }
}

#[test]
fn erasing_removes_a_students_card_code_and_device_and_the_rounds_of_a_class_from_backups_too() {
    let school = restored_from_version_2();
    school.records.back_up_if_changed().unwrap();
    let backups = school.records.automatic_backups().unwrap();
    let backup = &backups.iter().find(|it| rows(&it.file) == [2, 3, 3, 1]).unwrap().file;
    school.records.erase_student(school.students[0]).unwrap();
    assert_eq!([rows(&school.database()), rows(backup)], [[2, 2, 2, 0]; 2]);
    assert_eq!(school.records.round_notes(school.class, Period::default()).unwrap().len(), 2);
    school.records.erase_class(school.class).unwrap();
    school.records.merge(&[project_path("tests/fixtures/records/v2.mathduel")]).unwrap();
    assert_eq!([rows(&school.database()), rows(backup)], [[0; 4]; 2]);
}

#[test]
fn a_database_of_version_3_opens_and_its_backup_is_restored_and_merged() {
    let (mut opened, mut restored, merged) =
        (School::of(&[]), School::of(&[]), Records::in_memory());
    opened.restart(|file| drop(fs::copy(project_path(DATABASE), file)));
    restored.records.restore(&project_path(BACKUP)).unwrap();
    merged.merge(&[project_path(BACKUP)]).unwrap();
    // This checks that it has every table, which it lacks after an addition to the schema.
    merged.merge(&[opened.folder.root()]).unwrap();
    [&opened.records, &restored.records, &merged]
        .into_iter()
        .for_each(assert_holds_the_third_fixture);
    assert_eq!(Library::load(&restored.folder).bank("products").unwrap().questions.len(), 1);
}

#[test]
fn newer_or_foreign_records_are_refused_and_left_untouched() {
    let newer = |file: &Path| {
        RecordsError::File(FileProblem::new(file, FileFault::NewerVersion { found: 99, known: 3 }))
    };
    let foreign = |file: &Path| RecordsError::NotOurs(file.to_owned());
    let cases = [
        ("PRAGMA user_version = 99", newer as fn(&Path) -> _),
        ("PRAGMA application_id = 7", foreign),
    ];
    for (change, refusal) in cases {
        let (mut school, mut other) = (School::of(&["Ana"]), School::of(&[]));
        let (file, mut before) = (school.database(), Vec::new());
        school.restart(|file| {
            alter(file, change);
            before = fs::read(file).unwrap();
        });
        let attempts = [
            school.records.add_class("2A").map(drop),
            school.records.restore(&other.database()).map(drop),
            school.records.back_up_to(&other.beside("empty.mathduel")),
            other.records.merge(&[&file]).map(drop),
            other.records.restore(&file).map(drop),
        ];
        assert_eq!(attempts, [(); 5].map(|()| Err(refusal(&file))));
        assert_eq!(school.records.damage(), None);
        assert!(fs::read(file).unwrap() == before);
    }
}
