//! The timers for questions and cards, and the lesson clock.

use eframe::egui::Key;

use super::{ROOTS, verdicts};
use crate::duel::{self, Phase, Viewer};
use crate::gate::Stage;
use crate::lesson::Players;
use crate::records::Verdict::{Right, Wrong};
use crate::records::{Ending, TimeAllowance};
use crate::tests::ui::Window;

fn timed(allowance: TimeAllowance) -> Window {
    let mut window = Window::drill(|plan| plan.question_seconds = Some(30));
    window.add_class(2);
    let (records, shared) = (window.records(), window.shared());
    for student in records.students(shared.class().unwrap()).unwrap() {
        records.set_time_allowance(student.id, allowance).unwrap();
    }
    shared.settle();
    window.start_duel();
    window.play_to_question();
    window
}

/// M5
#[test]
fn running_out_of_time_is_a_wrong_answer_and_retyping_wins_none() {
    let mut window = timed(TimeAllowance::USUAL);
    window.wait(20);
    window.answer("2,,");
    window.wait(11);
    window.expect("Time is up");
    let log = window.log();
    assert_eq!((verdicts(&log), log[0].answer.ending), (vec![Wrong], Ending::TimedOut));
}

#[test]
fn a_right_answer_that_stands_in_the_field_when_time_is_up_counts() {
    let mut window = timed(TimeAllowance::USUAL);
    window.fill("Your answer", ROOTS);
    window.wait(31);
    assert_eq!(verdicts(&window.log()), [Right]);
}

#[test]
fn chosen_students_get_extra_time_or_no_timer() {
    let limit = |allowance| timed(allowance).question_time().map(|(limit, _)| limit.as_secs());
    assert_eq!(
        [TimeAllowance::Percent(150), TimeAllowance::Unlimited].map(limit),
        [Some(45), None]
    );
}

#[test]
fn the_teachers_pause_stops_the_timer_and_hides_the_question() {
    let mut window = timed(TimeAllowance::USUAL);
    window.press(Key::F2);
    window.wait(40);
    assert!(!window.shows("Find the roots"));
    window.click("Go on");
    assert!(window.question_time().unwrap().1.as_secs() >= 28);
}

#[test]
fn when_a_teams_time_is_up_the_app_draws_who_answers() {
    let mut window = Window::drill(|plan| {
        plan.seat(Players::Teams);
        plan.question_seconds = Some(15);
    });
    window.add_class(6);
    window.start_duel();
    window.play_to_question();
    window.wait(16);
    assert!(matches!(window.lesson().gate().unwrap().stage, Stage::Answering(..)));
}

#[test]
fn the_card_timer_moves_a_slow_player_on() {
    let mut window = Window::drill(|plan| plan.card_seconds = Some(15));
    window.start_duel();
    window.click("Go first");
    window.wait(32);
    let view = window.lesson().contest().unwrap().duel.view(Viewer::Public);
    assert_eq!((view.turn, view.phase), (2, Phase::Battle));
}

#[test]
fn the_lesson_clock_ends_the_duel_after_as_many_turns_for_both() {
    let mut window = Window::drill(|plan| plan.lesson_minutes = Some(4));
    window.start_duel();
    window.click("Go first");
    window.expect("Last minutes");
    window.play_to_question();
    window.wait(150);
    window.answer(ROOTS);
    window.press(Key::Enter);
    let duel = window.lesson().contest().unwrap().duel.clone();
    assert_eq!((duel.turn(), duel.outcome().unwrap().ending), (3, duel::Ending::Time));
}
