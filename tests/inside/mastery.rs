//! The estimate of mastery, from the log.

use jiff::{SignedDuration, Timestamp};

use crate::bank::{Bank, Key, Level, Library, Posed, PosedChoice, Question, Selection, SkillId};
use crate::files::DataFolder;
use crate::locale::Language::English;
use crate::mastery::{Basis, Evidence, Grasp, Luck, Mastery, Stage};
use crate::records::{Answer, Asked, Period, StudentId};
use crate::tests::records::school::{School, answer, posed};

/// Logs `+` as right and `-` as wrong, a minute apart.
fn log(school: &School, student: usize, question: &Posed, days_ago: i64, marks: &str) {
    let start = Timestamp::now() - SignedDuration::from_hours(24 * days_ago + 1);
    for (minute, mark) in (0..).zip(marks.chars()) {
        let given = answer(school.students[student], "", if mark == '+' { "42" } else { "1" });
        let at = start + SignedDuration::from_mins(minute);
        school.record(Answer { at, asked: Asked::from(question), ..given });
    }
}

fn grasp(school: &School, student: usize, topic: &str) -> Grasp {
    let survey = school.survey(Basis::Lessons).of_student(school.students[student]);
    survey.skills_of(topic).next().unwrap().whole
}

/// Of a student alone in their class.
fn after(question: &Posed, days: &[(i64, &str)]) -> Grasp {
    let school = School::of(&["Ana"]);
    days.iter().for_each(|(days_ago, marks)| log(&school, 0, question, *days_ago, marks));
    grasp(&school, 0, &question.origin.topic)
}

fn at_level(level: Level) -> Posed {
    let mut question = posed("sets");
    question.origin.level = level;
    question
}

#[test]
fn a_skill_is_secure_only_after_right_answers_on_different_days() {
    let stage = |days: &[(i64, &str)]| after(&posed("sets"), days).stage;
    assert_eq!(stage(&[(0, "++++++++++++")]), Stage::Growing);
    assert_eq!(stage(&[(1, "+++"), (0, "++")]), Stage::Secure);
    assert_eq!(stage(&[(1, "---"), (0, "++++++++++++")]), Stage::Growing);
    assert_eq!(stage(&[(1, "++"), (0, "++")]), Stage::TooFewAnswers);
    assert_eq!(stage(&[(1, "-+-"), (0, "--")]), Stage::Weak);
}

#[test]
fn it_fades_with_time_but_never_to_weak_and_slower_after_more_days() {
    let question = posed("sets");
    let old = after(&question, &[(301, "+++"), (300, "+++")]);
    assert_eq!(old.stage, Stage::Faded);
    let spread: Vec<_> = (300..306).rev().map(|days_ago| (days_ago, "+")).collect();
    assert!(after(&question, &spread).chance > old.chance + 0.05);
    assert_eq!(after(&question, &[(3001, "+++"), (3000, "+++")]).stage, Stage::Faded);
    assert_eq!(after(&question, &[(3000, "-----")]).stage, Stage::Weak);
}

#[test]
fn hard_questions_prove_more_and_choices_prove_less() {
    let chance = |question: &Posed| after(question, &[(0, "+-++-+")]).chance;
    let [easy, medium, hard] = Level::ALL.map(|level| chance(&at_level(level)));
    assert!(easy < medium && medium < hard, "{easy} {medium} {hard}");
    let choice = |right| PosedChoice { text: format!("{right}"), right };
    let with = |key| Posed { key, ..posed("sets") };
    let four = [true, false, false, false].map(choice).to_vec();
    let [truth, one, several] =
        [Key::Truth(true), Key::Choice(four.clone()), Key::Choices(four)].map(with);
    assert!(chance(&truth) < chance(&one) && chance(&one) < chance(&several));
    // A lesson counts the options from the question, and the records from what they stored.
    for question in [truth, one, several, posed("sets")] {
        let (mut mastery, student) = (Mastery::default(), StudentId::new());
        let key = mastery.question(&question.origin);
        let luck = Luck { options: question.options(), after_hint: false };
        for is_right in [true, false, true, true, false, true] {
            mastery.learn(key, Evidence { student, at: Timestamp::UNIX_EPOCH, is_right, luck });
        }
        assert!((mastery.survey(&[student]).whole().chance - chance(&question)).abs() < 0.001);
    }
}

#[test]
fn the_class_teaches_it_how_hard_a_question_is() {
    let (mut mastery, mut hard) = (Mastery::default(), posed("sets").origin);
    let easy = mastery.question(&hard);
    hard.question.push('!');
    let hard = mastery.question(&hard);
    let mut answer = |question, is_right| {
        let (student, luck) = (StudentId::new(), Luck::default());
        mastery.learn(question, Evidence { student, at: Timestamp::UNIX_EPOCH, is_right, luck })
    };
    let forecasts: Vec<_> = (0..30).map(|_| [answer(easy, true), answer(hard, false)]).collect();
    assert!(forecasts[29][0] > 0.85 && forecasts[29][1] < 0.15, "{forecasts:?}");
}

#[test]
fn a_strong_student_is_weak_where_they_fail_whatever_others_answer_later() {
    let school = School::of(&["Ana", "Bia"]);
    log(&school, 1, &posed("sets"), 10, &"+".repeat(30));
    log(&school, 0, &posed("areas"), 9, &"+".repeat(30));
    log(&school, 0, &posed("sets"), 8, "-----");
    let before = grasp(&school, 0, "sets");
    assert_eq!(before.stage, Stage::Weak);
    log(&school, 1, &posed("sets"), 2, &"+".repeat(30));
    assert_eq!(grasp(&school, 0, "sets"), before);
    let until = Some(Timestamp::now() - SignedDuration::from_hours(24 * 5));
    let earlier = Period { from: None, until };
    let survey = school.records.survey(school.class, &school.students, earlier, Basis::Lessons);
    assert_eq!(survey.unwrap().whole().tally.asked, 65);
}

#[test]
fn the_dealer_and_the_teams_follow_the_estimate() {
    let school = School::of(&["Ana", "Bia", "Caio"]);
    log(&school, 0, &posed("areas"), 0, "++++++");
    log(&school, 0, &posed("sets"), 0, "------");
    log(&school, 1, &posed("sets"), 0, "++++++");
    log(&school, 1, &posed("areas"), 0, "++++++");
    let mastery = school.records.mastery(school.class, None, Basis::Lessons).unwrap();
    let [areas, sets] = ["areas", "sets"].map(|topic| posed(topic).origin.skill_id());
    let wish = mastery.wish_of(&school.students[..1]);
    assert_eq!((wish.levels[&areas], wish.levels[&sets]), (Level::Hard, Level::Easy));
    assert_eq!(wish.due, [sets]);
    assert_eq!(Mastery::default().wish_of(&school.students).level, Some(Level::Easy));
    let [ana, bia, _] = [0, 1, 2].map(|place| mastery.strength(school.students[place]));
    assert!(bia > ana + 0.2, "{ana} {bia}");
}

#[test]
fn a_teachers_questions_count_for_the_skill_that_they_are_filed_under() {
    let under = SkillId { topic: "percentages".to_owned(), skill: "change".to_owned() };
    let question = |id| Question::plain(id, "What is 10% more than 10?", "11", English);
    let mut bank =
        Bank { questions: ["a", "b", "c"].map(question).into(), ..Bank::new("mine", "Mine") };
    bank.questions[2].skill = bank.file_skill("Sales", None, English);
    bank.file_from(1, &under, English);
    let (place, mut library) = (tempfile::tempdir().unwrap(), Library::built_in());
    library.save(&DataFolder::open(place.path()), bank).unwrap();
    let library = Library::load(&DataFolder::look_into(place.path()));
    let bank = library.bank("mine").unwrap();
    let names =
        bank.questions.iter().map(|it| library.skill_name(&bank.origin(it).skill_id(), English));
    let filed = "Increases and discounts";
    assert_eq!(names.collect::<Vec<_>>(), ["Mine", filed, filed]);
    let ticked = Selection::of_skills(&library, &[under]);
    let own = ticked.questions(&library).into_iter().filter(|(bank, _)| bank.id == "mine");
    assert_eq!(own.map(|(_, it)| &*it.id).collect::<Vec<_>>(), ["b", "c"]);
    assert!(ticked.has("percentages", "change") && !ticked.has("percentages", "basics"));
}
