//! Rounds in which the whole class answers: overrules, students' own keys, counts and exports.

use jiff::{SignedDuration, Timestamp};

use super::reports::saved;
use super::school::{School, answer, hands, log, round, written};
use crate::bank::{Library, Response};
use crate::gate::Draft;
use crate::locale::Language;
use crate::math;
use crate::office::{Reach, overrule};
use crate::records::Verdict::{self, Right, Void, Wrong};
use crate::records::{
    Answer, Asked, Demo, Ending, Occasion, Period, Records, Setting, Source, Write,
};
use crate::report::{Layout, Spreadsheet};
use crate::school::{Channel, KeyStanding, Role, RoundNote};

const FIVE: [&str; 5] = ["Ana", "Bia", "Caio", "Davi", "Enzo"];

fn recorded(school: &School, answers: Vec<Answer>) -> Vec<Answer> {
    school.records.record_answers(&answers, None).unwrap();
    answers
}

fn verdicts(school: &School, answers: &[Answer]) -> Vec<Verdict> {
    answers.iter().map(|it| school.records.logged_answer(it.id).unwrap().verdict()).collect()
}

/// Gives the number of answers that it has changed.
fn rule(school: &School, answer: &Answer, verdict: Verdict) -> usize {
    overrule(&school.records, answer.id, verdict, Reach::Round).unwrap().answers
}

/// With the headings as its first row.
fn exported(school: &School) -> Vec<Vec<String>> {
    let file = saved(school, Layout::Answers(Spreadsheet::Csv), Language::English);
    let rows = csv::ReaderBuilder::new().has_headers(false).from_path(file).unwrap().into_records();
    rows.map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

fn key_of(school: &School, answer: &Answer) -> KeyStanding {
    school.records.logged_answer(answer.id).unwrap().key
}

#[test]
fn an_overrule_counts_for_all_who_gave_that_answer_to_the_same_numbers_in_the_round() {
    let school = School::of(&FIVE);
    let mut answers = round(&school.students, &["13", "13.0", "7", "42", "13"]);
    answers[4].asked.prompt = "Other numbers".to_owned();
    answers.extend(round(&school.students, &["13"]));
    let answers = recorded(&school, answers);
    assert_eq!(rule(&school, &answers[0], Right), 2);
    assert_eq!(verdicts(&school, &answers), [Right, Right, Wrong, Right, Wrong, Wrong]);
    overrule(&school.records, answers[1].id, Wrong, Reach::Student).unwrap();
    assert_eq!(verdicts(&school, &answers), [Right, Wrong, Wrong, Right, Wrong, Wrong]);
    assert_eq!(rule(&school, &answers[2], Void), 5);
    assert_eq!(verdicts(&school, &answers), [Void, Void, Void, Void, Void, Wrong]);
}

#[test]
fn those_who_handed_nothing_in_gave_no_same_answer() {
    let school = School::of(&FIVE);
    let answers = recorded(&school, round(&school.students, &["", ""]));
    assert_eq!(rule(&school, &answers[0], Right), 1);
}

#[test]
fn a_disputed_key_is_right_nowhere_until_the_teacher_decides_for_the_whole_round() {
    let corrected = KeyStanding::Corrected("4".to_owned());
    let cases = [
        (Right, [Right, Right, Wrong, Wrong], corrected, ["4", "5"]),
        (Wrong, [Wrong, Wrong, Right, Wrong], KeyStanding::Sound, ["5", ""]),
    ];
    for (verdict, marked, standing, columns) in cases {
        let school = School::of(&FIVE);
        let (author, given) = (school.students[4], ["4", "4.0", "5", "22"]);
        let answers = recorded(&school, written(author, &school.students, &given));
        // Another day, someone agrees with the author.
        let later = recorded(&school, written(author, &school.students, &["5"])).remove(0);
        let expect = |standing: &KeyStanding, columns: [&str; 2]| {
            assert_eq!(key_of(&school, &later), *standing);
            assert_eq!(school.records.written_by(author).unwrap()[0].key, *standing);
            let keys: Vec<_> = exported(&school)[1..]
                .iter()
                .map(|row| [row[5].clone(), row[17].clone()])
                .collect();
            assert_eq!(keys, [columns; 5]);
        };
        expect(&KeyStanding::Withdrawn, ["", "5"]);
        rule(&school, &answers[0], verdict);
        assert_eq!(verdicts(&school, &answers), marked);
        expect(&standing, columns);
    }
}

#[test]
fn an_overrule_of_the_first_version_withdraws_a_key_unless_the_app_had_checked_it() {
    let school = School::of(&FIVE);
    let (author, language) = (school.students[4], Language::German);
    let as_released = |answer| Answer { ending: Ending::Answered, verdict: Wrong, ..answer };
    let unchecked = as_released(written(author, &school.students, &["4"]).remove(0));
    let (question, key) = ("2 + 2".to_owned(), "4".to_owned());
    let draft = Draft { author, topic: String::new(), question, answer: key, language };
    let asked = Asked::from(&draft.compose().unwrap().posed);
    let checked =
        as_released(Answer { asked, ..written(author, &school.students, &["3"]).remove(0) });
    let answers = recorded(&school, vec![unchecked, checked]);
    let keys = || answers.iter().map(|it| key_of(&school, it)).collect::<Vec<_>>();
    assert_eq!(keys(), [KeyStanding::Unchecked, KeyStanding::Sound]);
    let corrected = KeyStanding::Corrected("4".to_owned());
    for (verdict, standing) in [(Right, corrected), (Void, KeyStanding::Withdrawn)] {
        answers.iter().for_each(|answer| assert_eq!(rule(&school, answer, verdict), 1));
        assert_eq!(keys(), [standing, KeyStanding::Sound]);
    }
}

#[test]
fn reports_count_every_answer_of_a_round_and_only_the_drawn_student_was_asked() {
    let school = School::of(&["Ana", "Bia"]);
    recorded(&school, round(&school.students, &["42", "13"]));
    let class = school.records.class_results(school.class, Period::default()).unwrap();
    let total = class.of(Setting::Team).total;
    assert_eq!((total.right, total.asked), (1, 2));
    let waiting = class.longest_unasked();
    let waiting: Vec<_> =
        waiting.iter().map(|it| (&*it.student.name, it.last_asked.is_some())).collect();
    assert_eq!(waiting, [("Bia", false), ("Ana", true)]);
    assert_eq!(school.records.times_drawn(school.class).unwrap(), [(school.students[0], 1)].into());
}

#[test]
fn the_export_tells_how_each_answer_came_in_after_its_released_columns() {
    let school = School::of(&["Ana", "Bia", "Caio"]);
    let mut answers = round(&school.students, &["42", "42"]);
    answers[0].delivery.handed_back = vec!["4 2".to_owned(), "42+".to_owned()];
    answers[0].delivery.after_hint = true;
    answers[1].asked =
        Asked::from(&answers[1].asked.posed.as_ref().unwrap().as_choices(1).unwrap());
    answers[1].delivery.channel = Channel::Card;
    answers.push(Answer { occasion: Occasion::Paper, ..answer(school.students[2], "Knots", "") });
    recorded(&school, answers);
    let rows = exported(&school);
    let released = "Student,When,Topic,Question,Answer given,Right answer,Verdict,\
                    Before the overrule,Seconds,Setting,Occasion,Remark";
    assert_eq!(rows[0][..12].join(","), released);
    assert_eq!(
        rows.iter().map(|row| row[12..].join(",")).collect::<Vec<_>>(),
        [
            "Came in,Typed or chosen,Part in the round,Handed back,Hint,Withdrawn key",
            "On a device,Typed,Decided the attack,4 2 | 42+,With a hint,",
            "By answer card,Chosen,Along with the class,,,",
            ",,Asked in person,,,",
        ]
    );
}

#[test]
fn shows_of_hands_are_counted_by_topic_but_not_if_replaced_void_or_on_other_days() {
    let school = School::of(&["Ana"]);
    let drawn = recorded(&school, round(&school.students, &["42"])).remove(0);
    let note = |topic, right| hands(school.class, topic, right);
    let day_ago = Timestamp::now() - SignedDuration::from_hours(24);
    let notes = [
        RoundNote { challenge: drawn.challenge.unwrap(), ..note("Knots", Some([1, 2])) },
        note("Knots", Some([3, 4])),
        note("Braids", None),
        RoundNote { at: day_ago - SignedDuration::from_hours(1), ..note("Sets", Some([5, 5])) },
    ];
    school.records.commit(&notes.map(|note| Write::Round(note.into()))).unwrap();
    let counted = || {
        let period = Period { from: Some(day_ago), until: None };
        let class = school.records.class_rounds(school.class, period).unwrap();
        let topics = class.counted.topics.iter();
        let topics = topics.map(|(topic, it)| format!("{topic} {}/{}", it.right, it.asked));
        (class.rounds.len(), topics.collect::<String>())
    };
    assert_eq!(counted(), (3, "Knots 10/40".to_owned()));
    let class = school.records.class_results(school.class, Period::default()).unwrap();
    assert_eq!(class.of(Setting::Team).total.asked, 1);
    rule(&school, &drawn, Void);
    assert_eq!(counted(), (3, "Knots 7/20".to_owned()));
}

#[test]
fn the_made_up_class_has_rounds_of_every_kind() {
    let (records, language) = (Records::in_memory(), Language::English);
    let demo = Demo { students: 24, answers: 700, seed: 1, language };
    let class = records.fill_with(demo, &Library::built_in()).unwrap();
    let students = records.students(class).unwrap();
    let all: Vec<_> = students.iter().flat_map(|one| log(&records, one.id)).collect();
    assert_eq!(all.len(), 700);
    for channel in [Channel::Computer, Channel::Device, Channel::Card, Channel::Keyed] {
        assert!(all.iter().any(|it| it.answer.delivery.channel == channel), "{channel:?}");
    }
    for Answer { challenge, delivery, asked, .. } in all.iter().map(|it| &it.answer) {
        let is_drawn = |it: &&Answer| it.challenge == *challenge && it.delivery.role == Role::Asked;
        let drawn = all.iter().map(|it| &it.answer).filter(is_drawn).count();
        assert!(challenge.is_none() || drawn == 1);
        for typed in &delivery.handed_back {
            let judged = asked.posed.as_ref().unwrap().judge(&Response::Typed(typed.clone()));
            assert!(matches!(judged.verdict, math::Verdict::Retype(_)), "{typed}");
        }
    }
    let written = || all.iter().filter(|it| matches!(it.answer.source, Source::Written(_)));
    assert!(written().any(|it| it.key == KeyStanding::Withdrawn));
    assert!(written().any(|it| matches!(it.key, KeyStanding::Corrected(_))));
    let notes = records.round_notes(class, Period::default()).unwrap();
    assert!(
        notes.iter().any(|it| it.counts.is_some()) && notes.iter().any(|it| it.counts.is_none())
    );
}

#[test]
fn a_question_that_a_card_changed_is_told_from_one_that_the_teacher_replaced() {
    let school = School::of(&["Ana"]);
    let swapped = RoundNote { is_swapped: true, ..hands(school.class, "Knots", None) };
    let notes = [swapped, hands(school.class, "Sets", None)];
    school.records.commit(&notes.map(|note| Write::Round(note.into()))).unwrap();
    let read = school.records.round_notes(school.class, Period::default()).unwrap();
    let mut read: Vec<_> =
        read.iter().map(|it| (&*it.asked.origin.topic, it.counts, it.is_swapped)).collect();
    read.sort_by_key(|it| it.0);
    assert_eq!(read, [("Knots", None, true), ("Sets", None, false)]);
}
