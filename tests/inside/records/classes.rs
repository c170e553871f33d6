//! Classes and students.

use std::time::Duration;

use super::school::{School, answer, roll, rolled};
use crate::records::{RecordsError, Status, TimeAllowance};

#[test]
fn namesakes_are_numbered_and_keep_their_own_answers() {
    let school = School::of(&["Zeca", "Ana", "Álvaro", "ANA"]);
    school.score(school.students[3], "sets", 2, 0);
    let expected = [("Álvaro", 0), ("Ana (1)", 0), ("ANA (2)", 2), ("Zeca", 0)];
    assert_eq!(roll(&school.records, "1b"), rolled(&expected));
    school.records.rename_student(school.students[3], "Ana  P.").unwrap();
    assert_eq!(roll(&school.records, "1B")[1..3], rolled(&[("Ana", 0), ("Ana P.", 2)]));
}

#[test]
fn the_same_list_twice_doubles_nobody() {
    let School { records, class, .. } = &School::of(&["Ana", "Bia"]);
    let list = ["ana", "Caio", "Ana", "Bia "];
    assert_eq!(records.add_missing_students(*class, &list).unwrap(), ["Caio", "Ana"]);
    assert_eq!(records.add_missing_students(*class, &list).unwrap(), [""; 0]);
    assert_eq!(records.students(*class).unwrap().len(), 4);
}

#[test]
fn a_list_with_a_bad_name_adds_nobody_and_sql_in_a_name_is_only_a_name() {
    let School { records, class, .. } = &School::of(&[]);
    assert_eq!(records.add_students(*class, &["Ana", " "]), Err(RecordsError::EmptyName));
    let name = "Bob'); DROP TABLE students; --";
    records.add_students(*class, &[name]).unwrap();
    assert_eq!(roll(records, "1B"), rolled(&[(name, 0)]));
    assert_eq!(records.add_class(" 1b"), Err(RecordsError::ClassExists("1B".to_owned())));
}

#[test]
fn records_follow_a_student_who_is_moved_or_archived() {
    let school = School::of(&["Ana", "Bia"]);
    let (records, ana, bia) = (&school.records, school.students[0], school.students[1]);
    school.score(ana, "sets", 3, 0);
    school.score(bia, "sets", 1, 0);
    let other = records.add_class("2A").unwrap();
    records.move_student(ana, other).unwrap();
    records.set_student_status(bia, Status::Archived).unwrap();
    assert_eq!(roll(records, "2A"), rolled(&[("Ana", 3)]));
    assert_eq!(records.students(school.class).unwrap(), []);

    records.merge_classes(school.class, other).unwrap();
    assert_eq!(roll(records, "2A"), rolled(&[("Ana", 3), ("Bia", 1)]));
    assert_eq!(records.classes().unwrap().len(), 1);
}

#[test]
fn a_student_entered_twice_becomes_one_even_for_a_duel_that_is_still_open() {
    let school = School::of(&["Ana", "Ana Lima"]);
    let (double, heir) = (school.students[0], school.students[1]);
    school.score(double, "sets", 2, 0);
    school.score(heir, "sets", 1, 0);
    school.records.merge_students(double, heir).unwrap();
    school.record(answer(double, "sets", "42"));
    assert_eq!(roll(&school.records, "1B"), rolled(&[("Ana Lima", 4)]));
    assert_eq!(school.records.student(double).unwrap().unwrap().id, heir);
}

#[test]
fn extra_time_stretches_or_lifts_the_limit() {
    let School { records, students, .. } = &School::of(&["Ana"]);
    let limit = |time| {
        records.set_time_allowance(students[0], time).unwrap();
        records.student(students[0]).unwrap().unwrap().time.limit(Duration::from_secs(60))
    };
    assert_eq!(limit(TimeAllowance::Percent(150)), Some(Duration::from_secs(90)));
    assert_eq!(limit(TimeAllowance::Unlimited), None);
}
