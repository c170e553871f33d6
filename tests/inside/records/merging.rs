//! Records from several computers.

use std::fs;

use super::school::{School, answer, duel, log, roll, rolled};
use crate::duel::Seat;
use crate::lesson::teams::Teams;
use crate::office::teams::{ClassRecord, keep_teams};
use crate::records::{Merged, Progress, Records, RecordsError, Status, TimeAllowance, Verdict};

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

#[test]
fn a_student_who_was_deleted_on_one_computer_keeps_her_answers_of_another_in_either_order() {
    let one = School::of(&["Ana", "Bia"]);
    let other = copy_of(&one);
    other.score(other.students[0], "sets", 2, 1);
    one.records.erase_student(one.students[0]).unwrap();
    for order in [[&one, &other], [&other, &one]] {
        let empty = Records::in_memory();
        order.iter().for_each(|from| _ = empty.merge(&[from.folder.root()]).unwrap());
        assert_eq!(roll(&empty, "1B"), rolled(&[("Ana", 3), ("Bia", 0)]));
    }
}

#[test]
fn where_a_class_was_typed_on_both_later_changes_arrive_and_none_undoes_another() {
    let home = School::of(&["Ana", "Bia", "Caio"]);
    home.records.set_time_allowance(home.students[0], TimeAllowance::Percent(150)).unwrap();
    let lab = School::of(&["ANA", "Bia", "Caio"]);
    merge(&home, &lab);
    lab.records.rename_student(lab.students[0], "Ana Souza").unwrap();
    lab.records.set_time_allowance(lab.students[1], TimeAllowance::Unlimited).unwrap();
    lab.records.set_student_status(lab.students[2], Status::Archived).unwrap();
    lab.records.rename_class(lab.class, "1º B").unwrap();
    home.records.rename_student(home.students[1], "Beatriz").unwrap();
    // A form that is saved sets every field, changed or not.
    home.records.set_time_allowance(home.students[1], TimeAllowance::USUAL).unwrap();
    merge(&home, &lab);
    merge(&lab, &home);
    for School { records, class, .. } in [&home, &lab] {
        assert_eq!(records.find_class("1º B").unwrap().id, *class);
        let students = records.all_students(*class).unwrap();
        assert_eq!(
            Vec::from_iter(students.iter().map(|it| (&*it.label, it.time, it.status))),
            [
                ("Ana Souza", TimeAllowance::Percent(150), Status::Active),
                ("Beatriz", TimeAllowance::Unlimited, Status::Active),
                ("Caio", TimeAllowance::USUAL, Status::Archived),
            ]
        );
    }
}

#[test]
fn a_name_that_has_passed_to_another_class_or_student_joins_only_the_one_who_bears_it() {
    let (home, lab) = (School::of(&["Ana"]), School::of(&["Ana", "Bia"]));
    home.records.rename_class(home.class, "2B").unwrap();
    let new = home.records.add_class("1B").unwrap();
    let first = home.records.add_students(new, &["Ana"]).unwrap()[0];
    home.records.rename_student(first, "Bia").unwrap();
    lab.score(lab.students[0], "sets", 1, 0);
    lab.score(lab.students[1], "sets", 2, 0);
    merge(&home, &lab);
    assert_eq!(roll(&home.records, "1B"), rolled(&[("Ana", 1), ("Bia", 2)]));
    assert_eq!(roll(&home.records, "2B"), rolled(&[("Ana", 0)]));
}

#[test]
fn last_years_class_is_not_taken_for_this_years_of_its_name() {
    let mut home = School::of(&[]);
    home.records
        .restore(&crate::tests::project_path("tests/fixtures/records/v1.mathduel"))
        .unwrap();
    let old = home.records.find_class("Made up").unwrap().id;
    home.records.set_class_status(old, Status::Archived).unwrap();
    // An id starts with the time at which it was made: this one is of the year 2527.
    let lab = Records::in_memory();
    lab.add_class("Made up").unwrap();
    let later = "UPDATE classes SET id = x'10000000000070008000000000000000';
                 UPDATE known_as SET id = x'10000000000070008000000000000000'";
    lab.database().execute_batch(later).unwrap();
    assert_eq!(home.records.merge_opened(&[&lab]).unwrap().classes, 1);
    assert_eq!(home.records.find_class("Made up (2)").unwrap().id, old);
}

#[test]
fn teams_cards_and_codes_of_a_class_that_was_typed_on_both_work_here_unless_ours_are_printed() {
    let [lab, home, printed] = [(); 3].map(|()| School::of(&["Bia", "Caio"]));
    let cards = |school: &School| {
        Vec::from_iter(school.records.card_numbers(school.class).unwrap().iter().map(|it| it.1))
    };
    let codes = |school: &School| {
        Vec::from_iter(school.records.passes(school.class).unwrap().into_iter().map(|it| it.code))
    };
    lab.records.add_students(lab.class, &["Ana"]).unwrap();
    let mut teams = Teams::default();
    teams.put(lab.students[1], Seat::B);
    keep_teams(&lab.records, lab.class, Some(&teams)).unwrap();
    let (theirs, ours) = ((cards(&lab), codes(&lab)), codes(&printed));
    assert_eq!(cards(&printed), [0, 1]);
    merge(&home, &lab);
    merge(&printed, &lab);
    let works = |at: &School| at.records.is_code_of(at.students[0], &theirs.1[1]).unwrap();
    assert_eq!([works(&home), works(&printed)], [true, false]);
    assert_eq!((cards(&home), codes(&home)), theirs);
    assert_eq!((cards(&printed), &codes(&printed)[1..]), (vec![2, 0, 1], &ours[..]));
    let kept = ClassRecord::read(&home.records, home.class).unwrap().kept_teams.unwrap();
    assert_eq!(kept.seat_of(home.students[1]), Some(Seat::B));
}
