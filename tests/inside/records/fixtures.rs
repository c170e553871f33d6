//! The fixtures of version 3: how they are made, and what they must hold for ever.

use std::fs;

use jiff::civil::{Date, date};

use super::school::{School, bank, duel, log, roll, rolled};
use crate::bank::Library;
use crate::locale::Language;
use crate::office::grades::{Grade, Rules, Term};
use crate::records::{
    Calling, DuelSave, GradeChange, Listed, Progress, Records, TimeAllowance, Verdict, Write,
};
use crate::school::{Presence, RollCall};
use crate::tests::project_path;

pub(super) const DATABASE: &str = "tests/fixtures/records/v3.sqlite";
pub(super) const BACKUP: &str = "tests/fixtures/records/v3.mathduel";
const DAY: Date = date(2026, 3, 9);

/// With a part that is kept apart.
fn snapshot() -> String {
    format!(r#"{{"Picture":{{"data":"{}"}}}}"#, "made up ".repeat(40))
}

/// More than one run.
fn events() -> Vec<String> {
    (0..40).map(|number| format!("event {number}")).collect()
}

fn changed_grade() -> GradeChange<Grade> {
    GradeChange { grade: Grade::OfTen(750), note: "Made up".to_owned() }
}

#[test]
#[ignore = "it writes the fixtures"]
fn make_the_fixtures_of_version_3() {
    let (home, lab) = (School::of(&["Ana", "Bia"]), School::of(&["Ana", "Caio", "Bia"]));
    let (records, &[ana, bia]) = (&home.records, &home.students[..]) else { unreachable!() };
    home.score(ana, "sets", 1, 1);
    records.overrule(log(records, ana)[0].answer.id, Verdict::Right, None).unwrap();
    lab.score(lab.students[2], "sets", 1, 0);
    lab.records.set_time_allowance(lab.students[2], TimeAllowance::Percent(150)).unwrap();
    lab.records.card_numbers(lab.class).unwrap();
    lab.records.passes(lab.class).unwrap();
    records.merge(&[lab.folder.root()]).unwrap();
    records.rename_class(home.class, "Made up").unwrap();
    records.rename_student(bia, "Beatriz").unwrap();

    records
        .set_listed(&[(bia, Listed::numbered(Some(3))), (ana, Listed::numbered(Some(7)))])
        .unwrap();
    let mut finished =
        DuelSave { new_events: events(), ..duel("Made up", &[ana], Progress::Finished) };
    finished.snapshot.text = snapshot();
    let call = RollCall { day: DAY, here: vec![ana], away: vec![bia] };
    records.commit(&[Write::Duel(finished), Write::Roll(call, Calling::Opens)]).unwrap();
    records.correct_attendance(&[bia], DAY, Some(Presence::Excused)).unwrap();
    let term = Term::new("Made up".to_owned(), [DAY; 2], Rules::usual(Language::Portuguese));
    term.save(records).unwrap();
    records.change_grade(ana, term.id, Some(&changed_grade())).unwrap();
    Library::load(&home.folder).save(&home.folder, bank("products")).unwrap();

    records.back_up_to(&project_path(BACKUP)).unwrap();
    fs::copy(home.database(), project_path(DATABASE)).unwrap();
}

pub(super) fn assert_holds_the_third_fixture(records: &Records) {
    assert_eq!(roll(records, "Made up"), rolled(&[("Beatriz", 1), ("Ana", 2), ("Caio", 0)]));
    let class = records.find_class("Made up").unwrap().id;
    let [bia, ana, caio] = &records.students(class).unwrap()[..] else { panic!("three students") };
    assert_eq!([bia, ana, caio].map(|it| it.listed.number), [Some(3), Some(7), None]);
    assert_eq!(bia.time, TimeAllowance::Percent(150));
    assert!(log(records, ana.id).iter().all(|it| it.verdict() == Verdict::Right));
    assert_eq!(records.card_numbers(class).unwrap(), [(bia.id, 1), (ana.id, 0), (caio.id, 2)]);
    let attended = [ana, bia].map(|it| records.attendance(it.id, &(DAY..=DAY)).unwrap()[&DAY]);
    assert_eq!(
        attended.map(|it| (it.presence, it.is_corrected)),
        [(Presence::Present, false), (Presence::Excused, true)]
    );
    let term = Term::all(records).unwrap().whole().unwrap().remove(0);
    assert_eq!(records.grade_changes(term.id).unwrap(), [(ana.id, changed_grade())].into());
    let duel = records.saved_duels(Progress::Finished).unwrap().remove(0);
    let duel = records.load_duel(duel.id, 1).unwrap();
    assert_eq!((duel.snapshot.text, duel.events), (snapshot(), events()));
}
