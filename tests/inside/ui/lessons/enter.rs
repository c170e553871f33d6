//! At the gate an Enter is never lost, and never counts twice.

use std::time::Duration;

use eframe::egui::{Event, InputOptions, Key, Modifiers};

use super::{ROOTS, verdicts};
use crate::bank::Selection;
use crate::duel::Attempt;
use crate::records::Verdict::Right;
use crate::tests::ui::Window;
use crate::tests::ui::waiting::{hold_the_host, release};

fn key(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}

fn stroke(struck: Key) -> Vec<Event> {
    vec![key(struck, true), key(struck, false)]
}

/// As a keyboard sends it, with the Enter that follows.
fn entered(text: &str) -> Vec<Event> {
    let sign = |sign: char| [key(Key::X, true), Event::Text(sign.to_string()), key(Key::X, false)];
    text.chars().flat_map(sign).chain(stroke(Key::Enter)).collect()
}

impl Window {
    fn in_one_frame(&mut self, events: Vec<Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
    }

    /// Presses that follow each other closely count as doubled, as they do outside the tests.
    fn with_human_hands(mut self) -> Self {
        self.harness.ctx.options_mut(|it| it.input_options = InputOptions::default());
        self.wait(1);
        self
    }
}

fn at_question(seconds: Option<u32>) -> Window {
    let mut window = Window::drill(|plan| plan.question_seconds = seconds);
    window.start_duel();
    window.play_to_question();
    window.with_human_hands()
}

#[test]
fn an_enter_in_the_frame_of_the_typing_hands_in_and_a_doubled_one_skips_no_verdict() {
    for frames_between in [0, 1, 4, 12] {
        let mut window = at_question(None);
        let mut events = entered(ROOTS);
        if frames_between > 0 {
            window.in_one_frame(std::mem::take(&mut events));
            window.harness.run_steps(frames_between - 1);
        }
        window.in_one_frame([events, stroke(Key::Enter)].concat());
        window.harness.run_steps(6);
        window.wait(1);
        window.expect("Right!");
        assert_eq!(verdicts(&window.log()), [Right]);

        window.in_one_frame(stroke(Key::Enter));
        window.harness.run_steps(frames_between);
        window.in_one_frame(stroke(Key::Enter));
        window.harness.run_steps(6);
        window.wait(1);
        window.expect("Show my hand");
    }
}

#[test]
fn an_enter_that_is_held_down_stops_at_the_verdict_and_again_at_the_board() {
    let mut window = at_question(None);
    let hold_down = |window: &mut Window| {
        for _ in 0..40 {
            window.in_one_frame(vec![key(Key::Enter, true)]);
        }
        window.in_one_frame(vec![key(Key::Enter, false)]);
        window.wait(1);
    };
    window.fill("Your answer", ROOTS);
    hold_down(&mut window);
    window.expect("Right!");
    hold_down(&mut window);
    window.expect("Show my hand");
}

#[test]
fn enters_that_a_slow_host_leaves_waiting_count_once_and_skip_no_verdict() {
    let mut window = at_question(None);
    let hold = hold_the_host(&mut window);
    window.in_one_frame(entered(ROOTS));
    for _ in 0..5 {
        window.wait(1);
        window.in_one_frame(stroke(Key::Enter));
    }
    release(&mut window, hold);
    window.wait(1);
    window.expect("Right!");

    let hold = hold_the_host(&mut window);
    window.press(Key::Enter);
    release(&mut window, hold);
    assert!(window.lesson().gate().is_none());
    assert_eq!(verdicts(&window.log()), [Right]);
}

#[test]
fn an_answer_that_is_typed_before_a_slow_host_shows_its_field_is_not_lost() {
    let mut window = Window::drill(|plan| plan.topics = Selection::of_bank("steps"));
    window.begin_at_computers(Attempt::Failed);
    let mut window = window.with_human_hands();
    let hold = hold_the_host(&mut window);
    window.in_one_frame(stroke(Key::Enter));
    window.in_one_frame(entered("7"));
    window.wait(5);
    release(&mut window, hold);
    window.wait(1);
    window.expect("Right on the rebound!");
}

#[test]
fn an_answer_that_was_in_time_is_right_though_the_host_reads_it_too_late() {
    let mut window = at_question(Some(10));
    window.is_host_held.set(true);
    let host = window.shared().host.clone();
    let hold = host.hang_until(host.now() + Duration::from_secs(15));
    window.in_one_frame(entered("2,")[..6].to_vec());
    window.in_one_frame(entered(" -1"));
    window.harness.run_steps(4);
    release(&mut window, hold);
    assert_eq!(verdicts(&window.log()), [Right]);
}
