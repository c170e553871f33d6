//! The figures that are made from the log.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::school::{School, answer, answers, log, posed};
use crate::bank::{Key, Library, PosedMistake, Response};
use crate::locale::Language;
use crate::mastery::Basis;
use crate::math;
use crate::records::{
    Answer, Asked, ClassResults, Demo, Ending, Period, Records, RecordsError, Setting, Source,
    StudentResults, Verdict,
};

fn results(school: &School) -> ClassResults {
    school.records.class_results(school.class, Period::default()).unwrap()
}

fn names(students: Vec<&StudentResults>) -> Vec<&str> {
    students.into_iter().map(|one| one.student.name.as_str()).collect()
}

#[test]
fn team_individual_and_practice_answers_are_never_mixed() {
    let school = School::of(&["Ana"]);
    let ana = school.students[0];
    for (setting, right, wrong) in
        [(Setting::Individual, 1, 0), (Setting::Team, 2, 1), (Setting::Practice, 0, 7)]
    {
        for answer in answers(ana, "sets", right, wrong) {
            school.record(Answer { setting, ..answer });
        }
    }
    let class = results(&school);
    let counts = Setting::ALL.map(|setting| class.of(setting).topic("sets"));
    assert_eq!(counts.map(|tally| (tally.right, tally.asked)), [(1, 1), (2, 3), (0, 7)]);
    assert_eq!(counts[1].mean_time(), Some(Duration::from_secs(10)));
    assert_eq!(class.main_setting(), Setting::Team);
    let asked = |basis| school.survey(basis).whole().tally.asked;
    assert_eq!([Basis::Lessons, Basis::WithPractice].map(asked), [4, 11]);
    assert_eq!(school.records.skill_records(ana).unwrap().len(), 4);
}

#[test]
fn only_five_answers_or_more_make_a_student_or_a_topic_weak() {
    let school = School::of(&["Ana", "Bia", "Caio"]);
    school.score(school.students[0], "sets", 0, 4);
    school.score(school.students[1], "areas", 1, 4);
    school.score(school.students[1], "powers", 9, 0);
    school.score(school.students[2], "ratio", 3, 2);
    let class = results(&school);
    let survey = school.survey(Basis::Lessons);
    let needs_help = school.students.iter().map(|it| survey.of_student(*it).needs_help());
    assert_eq!(needs_help.collect::<Vec<_>>(), [false, true, false]);
    let weakest = class.of(Setting::Individual).weakest_topics();
    assert_eq!(weakest.iter().map(|(topic, _)| *topic).collect::<Vec<_>>(), ["areas", "ratio"]);
}

#[test]
fn progress_goes_by_day_and_practice_is_not_being_asked() {
    let school = School::of(&["Ana", "Bia", "Caio"]);
    let days_ago = |days: i64, student: usize, given| Answer {
        at: Timestamp::now() - SignedDuration::from_hours(24 * days),
        ..answer(school.students[student], "sets", given)
    };
    for answer in
        [days_ago(3, 0, "42"), days_ago(9, 0, "1"), days_ago(9, 1, "42"), days_ago(6, 1, "1")]
    {
        school.record(answer);
    }
    school.record(Answer { setting: Setting::Practice, ..days_ago(0, 2, "42") });
    let class = results(&school);
    assert_eq!(names(class.longest_unasked()), ["Caio", "Bia", "Ana"]);
    let progress = |most| -> Vec<_> {
        let points = class.of(Setting::Individual).progress(most);
        points.iter().map(|(_, tally)| (tally.right, tally.asked)).collect()
    };
    assert_eq!(progress(9), [(1, 2), (0, 1), (1, 1)]);
    assert_eq!(progress(2), [(1, 3), (1, 1)]);
}

#[test]
fn the_hardest_question_counts_one_mistake_whatever_the_numbers() {
    let school = School::of(&["Ana"]);
    let ana = school.students[0];
    let added = |product: &str, sum: &str| {
        let mut posed = posed("products");
        let Key::Typed(key) = &mut posed.key else { panic!("it is typed") };
        key.expected = product.to_owned();
        let hint = format!("{sum} is the sum, not the product.");
        posed.mistakes = vec![PosedMistake { answer: sum.to_owned(), hint }];
        Answer { asked: Asked::from(&posed), ..answer(ana, "products", sum) }
    };
    let slips = ["- 42", "-42", "7"].map(|given| answer(ana, "products", given));
    for answer in [added("12", "7"), added("30", "11"), added("30", "11")].into_iter().chain(slips)
    {
        school.record(answer);
    }
    school.score(ana, "sets", 5, 1);
    school.score(ana, "areas", 0, 2);
    let other_class = school.records.add_class("2A").unwrap();
    school.score(school.records.add_students(other_class, &["Bia"]).unwrap()[0], "products", 0, 9);

    let hardest = school.records.hardest_questions(&results(&school), Setting::Individual).unwrap();
    let topics: Vec<_> = hardest.iter().map(|question| &question.asked.origin.topic).collect();
    assert_eq!(topics, ["products", "sets"]);
    let wrong: Vec<_> =
        hardest[0].wrong.iter().map(|one| (one.count, one.given.as_str())).collect();
    assert_eq!(wrong, [(3, "11"), (2, "- 42"), (1, "7")]);
    assert_eq!(hardest[0].wrong[0].hint.as_deref(), Some("11 is the sum, not the product."));
}

#[test]
fn written_questions_stand_under_their_author() {
    let school = School::of(&["Ana", "Bia"]);
    let (ana, bia) = (school.students[0], school.students[1]);
    let source = Source::Written(Some(bia));
    school.record(Answer { source, ..answer(ana, "sets", "42") });
    school.record(Answer {
        source,
        ending: Ending::WrongKey,
        verdict: Verdict::Void,
        ..answer(ana, "sets", "1")
    });
    let authors = school.records.authors(school.class).unwrap();
    assert_eq!(authors.iter().map(|(one, count)| (one.id, *count)).collect::<Vec<_>>(), [(bia, 1)]);
    let [written] = &school.records.written_by(bia).unwrap()[..] else { panic!("one question") };
    assert_eq!(
        (written.right, written.answers, written.wrong_key, written.vetoed),
        (1, 1, true, false)
    );
}

#[test]
fn made_up_answers_are_as_many_as_asked_for_and_marked_as_the_marker_would() {
    let (records, library) = (Records::in_memory(), Library::built_in());
    let demo = Demo { students: 7, answers: 150, seed: 3, language: Language::Portuguese };
    let students = records.students(records.fill_with(demo, &library).unwrap()).unwrap();
    let all: Vec<_> = students.iter().flat_map(|one| log(&records, one.id)).collect();
    assert_eq!((students.len(), all.len()), (7, 150));
    for Answer { asked, given, verdict, .. } in all.into_iter().map(|logged| logged.answer) {
        let posed = asked.posed.unwrap();
        if matches!(posed.key, Key::Typed(_)) && !given.is_empty() {
            let is_right =
                posed.judge(&Response::Typed(given.clone())).verdict == math::Verdict::Right;
            assert_eq!(is_right, verdict == Verdict::Right, "{given} to {}", posed.prompt);
        }
    }
    assert!(matches!(records.fill_with(demo, &library), Err(RecordsError::NotEmpty(_))));
}
