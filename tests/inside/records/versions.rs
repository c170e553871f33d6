//! Records of the first version still open; newer and foreign ones are left alone.

use std::fs;
use std::path::Path;

use jiff::Timestamp;

use super::school::{School, log, roll, rolled};
use crate::bank::{Figure, Library};
use crate::files::{FileFault, FileProblem};
use crate::records::{
    DocumentKind, Pin, Progress, Records, RecordsError, Setting, TimeAllowance, Verdict,
};
use crate::tests::project_path;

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
fn newer_or_foreign_records_are_refused_and_left_untouched() {
    let newer = |file: &Path| {
        RecordsError::File(FileProblem::new(file, FileFault::NewerVersion { found: 99, known: 2 }))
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
