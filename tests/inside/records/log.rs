//! Answers, overrules and saved duels.

use std::time::Duration;

use jiff::Timestamp;

use super::school::{School, answer, answers, duel, log, posed};
use crate::bank::{Figure, PictureData};
use crate::records::{
    Answer, Asked, ChallengeId, DuelSave, LogFilter, Period, Progress, RecordsError, Setting,
    StudentId, Verdict, Write,
};

#[test]
fn an_answer_comes_back_as_it_was_given_and_a_picture_is_kept_once() {
    let mut school = School::of(&["Ana"]);
    let ana = school.students[0];
    let pictured = |number: usize| {
        let (mut posed, data) = (posed("sets"), PictureData(vec![7; 200_000].into()));
        posed.prompt = format!("Question {number}");
        posed.figure = Some(Figure::Picture { data, description: "sevens".to_owned() });
        Answer { asked: Asked::from(&posed), ..answer(ana, "sets", "=1+1; 'x' \"y\"") }
    };
    let mut given: Vec<_> = (0..10).map(pictured).collect();
    school.records.record_answers(&given, None).unwrap();
    school.restart(|file| assert!(file.metadata().unwrap().len() < 500_000));
    given.reverse();
    assert!(log(&school.records, ana).into_iter().map(|logged| logged.answer).eq(given));
}

#[test]
fn an_overrule_keeps_every_verdict_and_the_last_one_counts() {
    let school = School::of(&["Ana"]);
    let id = school.record(answer(school.students[0], "sets", "forty-two"));
    let right_of_asked = |verdict| {
        school.records.overrule(id, verdict, None).unwrap();
        let tally = school.survey(crate::mastery::Basis::Lessons).whole().tally;
        (tally.right, tally.asked)
    };
    assert_eq!(right_of_asked(Verdict::Void), (0, 0));
    assert_eq!(right_of_asked(Verdict::Right), (1, 1));
    let logged = school.records.logged_answer(id).unwrap();
    let later: Vec<_> = logged.overrules.iter().map(|overrule| overrule.verdict).collect();
    assert_eq!(
        (logged.answer.verdict, later),
        (Verdict::Wrong, vec![Verdict::Void, Verdict::Right])
    );
}

#[test]
fn pages_of_the_log_miss_and_repeat_nothing_even_within_one_millisecond() {
    let school = School::of(&["Ana"]);
    let (ana, at) = (school.students[0], Timestamp::UNIX_EPOCH);
    let given: Vec<_> =
        answers(ana, "sets", 23, 0).into_iter().map(|a| Answer { at, ..a }).collect();
    school.records.record_answers(&given, None).unwrap();
    let (mut read, mut after) = (Vec::new(), None);
    while let page @ [.., last] =
        &school.records.log(ana, &LogFilter::default(), after, 5).unwrap()[..]
    {
        after = Some(last.place);
        read.extend(page.iter().map(|logged| logged.answer.id));
    }
    assert!(read.into_iter().rev().eq(given.iter().map(|answer| answer.id)));
}

#[test]
fn the_log_is_filtered_by_day_topic_verdict_and_setting() {
    let school = School::of(&["Ana", "Bia"]);
    let ana = school.students[0];
    let day = jiff::civil::date(2026, 3, 9);
    let period = Period::of_days(Some(day), Some(day));
    assert_eq!(period.days(), (Some(day), Some(day)));
    school.record(Answer { at: period.from.unwrap(), ..answer(ana, "sets", "first") });
    school.record(Answer { at: period.until.unwrap(), ..answer(ana, "areas", "next day") });
    school.record(Answer { setting: Setting::Team, ..answer(ana, "sets", "42") });
    school.record(answer(school.students[1], "areas", "42"));
    let found = |filter: LogFilter| -> Vec<_> {
        let found = school.records.log(ana, &filter, None, 9).unwrap();
        found.into_iter().map(|logged| logged.answer.given).collect()
    };
    let all = LogFilter::default;
    assert_eq!(found(LogFilter { period, ..all() }), ["first"]);
    assert_eq!(found(LogFilter { topic: Some("areas".to_owned()), ..all() }), ["next day"]);
    assert_eq!(found(LogFilter { verdict: Some(Verdict::Wrong), ..all() }), ["next day", "first"]);
    assert_eq!(found(LogFilter { setting: Some(Setting::Team), ..all() }), ["42"]);
}

#[test]
fn answers_and_their_duel_are_saved_together_or_not_at_all() {
    let School { records, students, .. } = &School::of(&["Ana"]);
    let saved = duel("first", students, Progress::Running);
    let given = [answer(students[0], "sets", "42"), answer(StudentId::new(), "sets", "42")];
    assert_eq!(records.record_answers(&given, Some(&saved)), Err(RecordsError::Gone));
    assert_eq!((log(records, students[0]).len(), records.is_mid_duel()), (0, false));
    for _ in 0..2 {
        records.record_answers(&given[..1], Some(&saved)).unwrap();
    }
    assert_eq!((log(records, students[0]).len(), records.is_mid_duel()), (1, true));
}

#[test]
fn a_duel_keeps_its_events_but_for_those_undone() {
    let School { records, students, .. } = &School::of(&["Ana"]);
    let saved = duel("first", students, Progress::Running);
    records.record_answers(&[], Some(&saved)).unwrap();
    let new_events = vec!["other".to_owned()];
    records
        .record_answers(&[], Some(&DuelSave { events_kept: 1, new_events, ..saved.clone() }))
        .unwrap();
    assert_eq!(records.load_duel(saved.id, 1).unwrap().events, ["first", "other"]);
    assert!(matches!(records.load_duel(saved.id, 0), Err(RecordsError::File(_))));
}

#[test]
fn a_restart_with_a_question_open_wins_no_time_and_stands_in_the_log() {
    let mut school = School::of(&["Ana"]);
    let (challenge, used) = (ChallengeId::new(), Duration::from_secs(17));
    let saved = duel("first", &school.students, Progress::Running);
    let open = Write::OpenChallenges(saved.id, vec![(challenge, used)]);
    school.records.commit(&[Write::Duel(saved.clone()), open]).unwrap();
    for _ in 0..2 {
        school.restart(|_| ());
        assert_eq!(school.records.log_restart(challenge), Ok(used));
    }
    let challenge = Some(challenge);
    let id = school.record(Answer { challenge, ..answer(school.students[0], "sets", "42") });
    assert_eq!(school.records.logged_answer(id).unwrap().restarts, 2);
}
