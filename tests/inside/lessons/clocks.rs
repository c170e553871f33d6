//! The time for a question and for cards, and the bell.

use std::time::Duration;

use super::classroom::{Classroom, ROOTS, students, team_plan, topic, typed};
use crate::bank::Level;
use crate::duel::{self, Choice};
use crate::gate::{Answering, Move, Stage, usual_time};
use crate::lesson::{Chooser, Command, Difficulty, Hold, Pace, Plan, Play, Players};
use crate::school::{Ending, TimeAllowance, Verdict};

fn minutes_to_the_bell(class: &Classroom) -> f64 {
    class.screen().bell.unwrap().left(class.now).as_secs_f64() / 60.0
}

fn play(class: &mut Classroom, play: Play) {
    class.order(Command::Play(class.lesson.contest().unwrap().number, play));
}

#[test]
fn a_questions_time_follows_its_level_and_length_unless_the_teacher_sets_one() {
    assert_eq!(Plan::default().pace, Pace::ByLevel);
    let at = |level, seconds| {
        Classroom::of(Answering::Drawn, |plan| {
            (plan.topics, plan.difficulty) = (topic("linear-equations"), Difficulty::Always(level));
            (plan.pace, plan.question_seconds) = (Pace::ByLevel, seconds);
        })
        .at_question()
    };
    let [easy, medium, hard] = Level::ALL.map(|level| at(level, None).seconds_left());
    assert!(60 <= easy && easy < medium && medium < hard, "{easy} {medium} {hard}");
    assert_eq!(at(Level::Hard, Some(45)).seconds_left(), 45);
    let mut posed = at(Level::Easy, None).posed();
    posed.prompt = "Solve it. ".repeat(32);
    assert_eq!(usual_time(&posed), Duration::from_secs(90));
}

/// M5
#[test]
fn when_time_is_up_only_a_right_answer_in_the_field_counts() {
    for (text, ending, verdict) in
        [(ROOTS, Ending::Answered, Verdict::Right), ("2,", Ending::TimedOut, Verdict::Wrong)]
    {
        let mut class = Classroom::of(Answering::Drawn, |plan| {
            plan.seat(Players::Pair);
            plan.question_seconds = Some(30);
        })
        .at_question();
        class.make(Move::Typing(text.to_owned()));
        class.wait(29);
        assert!(class.log.is_empty());
        class.wait(1);
        assert_eq!(
            (class.log[0].ending, class.log[0].verdict, &*class.log[0].given),
            (ending, verdict, text)
        );
    }
}

#[test]
fn a_round_waits_for_a_student_who_has_extra_time() {
    let (mut plan, mut students) = (team_plan(Answering::Devices), students(4));
    (plan.question_seconds, students[0].time) = (Some(60), TimeAllowance::Percent(150));
    let mut class = Classroom::with(plan, students, 4).at_question();
    class.wait(80);
    assert!(matches!(class.gate().stage, Stage::Working(_)));
    let own = class.lesson.student_view(class.students[0].id).time.unwrap();
    assert_eq!((own.left(class.now).as_secs(), class.seconds_left()), (10, 0));
    class.hand_in(class.students[0].id, ROOTS).unwrap();
    assert!(!matches!(class.gate().stage, Stage::Working(_)));
}

#[test]
fn a_pause_does_not_hold_the_bell_back() {
    let mut class =
        Classroom::of(Answering::Drawn, |plan| plan.lesson_minutes = Some(40)).at_question();
    class.order(Command::Hold(Some(Hold::Desk)));
    class.wait(600);
    assert_eq!(minutes_to_the_bell(&class), 30.0);
}

#[test]
fn a_lesson_of_any_length_and_pace_uses_its_time_and_gives_both_sides_as_many_turns() {
    for (minutes, seconds_a_question) in [(15, 30), (15, 60), (15, 100), (25, 120), (40, 150)] {
        let mut class = Classroom::of(Answering::Drawn, |plan| plan.lesson_minutes = Some(minutes));
        let mut was_announced = false;
        while class.screen().closing.is_none_or(|closing| closing.offers_duel) {
            class.play_cards();
            was_announced |= class.screen().is_last_round;
            if class.lesson.gate().is_some() {
                class.wait(seconds_a_question);
                class.make(Move::DrawStudent);
                class.make(typed(ROOTS));
                class.close();
            } else {
                let next =
                    if class.screen().closing.is_some() { Play::NextDuel } else { Play::Finish };
                play(&mut class, next);
            }
        }
        let (left, duel) = (minutes_to_the_bell(&class), &class.lesson.contest().unwrap().duel);
        if duel.outcome().unwrap().ending == duel::Ending::Time {
            assert!(was_announced && duel.turn() % 2 == 1 && left < 3.0, "{minutes}: {left}");
        }
        assert_eq!(class.screen().closing.unwrap().offers_round, left >= 1.5);
        assert!(left < 5.5, "{minutes}: {left}");
    }
}

#[test]
fn a_class_that_dawdles_over_its_cards_still_ends_before_the_bell() {
    let mut class = Classroom::of(Answering::Drawn, |plan| plan.lesson_minutes = Some(15));
    play(&mut class, Play::Choose(Choice::GoFirst, Chooser::Player));
    class.wait(13 * 60 + 29);
    assert_eq!(class.lesson.contest().unwrap().duel.turn(), 2);
    class.wait(1);
    let duel = &class.lesson.contest().unwrap().duel;
    assert_eq!((duel.turn(), duel.outcome().unwrap().ending), (3, duel::Ending::Time));
}
