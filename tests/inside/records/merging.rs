//! Records from several computers.

use std::fs;

use super::school::{School, answer, duel, log, roll, rolled};
use crate::records::{Merged, Progress, RecordsError, Verdict};

fn merge(into: &School, from: &School) -> Merged {
    into.records.merge(&[from.folder.root()]).unwrap()
}

/// Another computer, set up from a backup of this one.
fn copy_of(school: &School) -> School {
    let mut copy = School::of(&[]);
    school.records.back_up_to(&copy.beside("copy.mathduel")).unwrap();
    copy.records.restore(&copy.beside("copy.mathduel")).unwrap();
    (copy.class, copy.students) = (school.class, school.students.clone());
    copy
}

#[test]
fn merging_twice_and_back_again_doubles_nothing_and_changes_no_source() {
    let home = School::of(&["Ana", "Bia"]);
    let shared_answer = home.record(answer(home.students[0], "sets", "forty-two"));
    let lab = copy_of(&home);
    home.score(home.students[0], "sets", 2, 0);
    lab.score(lab.students[1], "areas", 1, 2);
    lab.records.overrule(shared_answer, Verdict::Right, None).unwrap();
    lab.records.rename_student(lab.students[1], "Beatriz").unwrap();
    lab.records.add_students(lab.class, &["Caio"]).unwrap();
    let source = fs::read(lab.database()).unwrap();

    let added = Merged { students: 1, answers: 3, overrules: 1, ..Merged::default() };
    assert_eq!(merge(&home, &lab), added);
    assert_eq!(merge(&home, &lab), Merged::default());
    assert_eq!(merge(&home, &home), Merged::default());
    assert!(fs::read(lab.database()).unwrap() == source);
    assert_eq!(merge(&lab, &home), Merged { answers: 2, ..Merged::default() });
    for School { records, .. } in [&home, &lab] {
        assert_eq!(roll(records, "1B"), rolled(&[("Ana", 3), ("Beatriz", 3), ("Caio", 0)]));
        assert_eq!(records.logged_answer(shared_answer).unwrap().verdict(), Verdict::Right);
    }
    let asked = |school: &School| log(&school.records, lab.students[1]).remove(0).answer;
    assert_eq!(asked(&home), asked(&lab));
}

#[test]
fn a_list_that_was_typed_on_three_computers_is_one_class() {
    let schools = [["Ana", "Bia"], ["bia", "ANA"], ["Ana", "Caio"]].map(|names| School::of(&names));
    for school in &schools {
        school.students.iter().for_each(|student| school.score(*student, "sets", 1, 0));
    }
    let [first, second, third] = &schools;
    for (into, from) in [
        (second, third),
        (first, second),
        (first, third),
        (third, first),
        (second, first),
        (first, third),
    ] {
        merge(into, from);
    }
    for School { records, .. } in &schools {
        let counts: Vec<_> = roll(records, "1B").into_iter().map(|(_, answers)| answers).collect();
        assert_eq!((records.all_classes().unwrap().len(), counts), (1, vec![3, 2, 1]));
    }
}

#[test]
fn namesakes_from_two_lists_are_never_taken_for_each_other() {
    let (home, lab) = (School::of(&["Ana", "Ana"]), School::of(&["Ana"]));
    lab.score(lab.students[0], "sets", 1, 0);
    assert_eq!(merge(&home, &lab), Merged { students: 1, answers: 1, ..Merged::default() });
    assert_eq!(merge(&home, &lab), Merged::default());
    assert_eq!(log(&home.records, lab.students[0]).len(), 1);
}

#[test]
fn a_merge_neither_brings_an_erased_student_back_nor_erases_one() {
    let home = School::of(&["Ana", "Bia"]);
    let lab = copy_of(&home);
    lab.score(lab.students[0], "sets", 2, 0);
    lab.records
        .record_answers(&[], Some(&duel("with Ana", &lab.students, Progress::Finished)))
        .unwrap();
    home.records.erase_student(home.students[0]).unwrap();
    assert_eq!(merge(&home, &lab), Merged::default());
    assert_eq!(roll(&home.records, "1B"), rolled(&[("Bia", 0)]));
    assert_eq!(home.records.saved_duels(Progress::Finished).unwrap(), []);
    assert_eq!(merge(&lab, &home), Merged { erased_there: 1, ..Merged::default() });
    assert_eq!(roll(&lab.records, "1B"), rolled(&[("Ana", 2), ("Bia", 0)]));
}

#[test]
fn a_finished_duel_is_merged_and_a_running_one_stays_on_its_computer() {
    let (home, lab) = (School::of(&["Ana"]), School::of(&["Ana"]));
    let finished = duel("finished", &lab.students, Progress::Finished);
    lab.records.record_answers(&[], Some(&finished)).unwrap();
    lab.records
        .record_answers(&[], Some(&duel("running", &lab.students, Progress::Running)))
        .unwrap();
    merge(&home, &lab);
    merge(&home, &lab);
    assert_eq!(home.records.load_duel(finished.id, 1), lab.records.load_duel(finished.id, 1));
    assert_eq!(home.records.saved_duels(Progress::Running).unwrap(), []);
}

#[test]
fn one_bad_source_among_several_merges_none() {
    let (home, lab) = (School::of(&["Ana"]), School::of(&["Bia"]));
    let letter = home.beside("letter.mathduel");
    fs::write(&letter, "Dear parents").unwrap();
    let refused = home.records.merge(&[lab.folder.root(), &letter]);
    assert_eq!(refused, Err(RecordsError::NotOurs(letter)));
    assert_eq!(roll(&home.records, "1B"), rolled(&[("Ana", 0)]));
}
