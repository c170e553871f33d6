//! Verdicts and clocks are heard, until one key mutes them.

use std::sync::mpsc::Receiver;

use eframe::egui::Key;

use super::ROOTS;
use crate::sound::{Sound, Speaker};
use crate::tests::ui::Window;

fn at_a_question() -> (Window, Receiver<Sound>) {
    let mut window = Window::drill(|plan| plan.question_seconds = Some(12));
    window.start_duel();
    window.play_to_question();
    let (speaker, sounds) = Speaker::with_listener();
    window.shared().speaker = speaker;
    (window, sounds)
}

#[test]
fn the_last_five_seconds_tick_and_the_verdict_sounds_once() {
    let (mut window, sounds) = at_a_question();
    window.wait(5);
    assert_eq!(sounds.try_recv().ok(), None);
    window.wait(10);
    let expected = [&[Sound::Tick; 5][..], &[Sound::Wrong]].concat();
    assert_eq!(Vec::from_iter(sounds.try_iter()), expected);
}

#[test]
fn one_key_mutes_while_an_answer_is_typed_and_that_is_remembered() {
    let (mut window, sounds) = at_a_question();
    window.fill("Your answer", ROOTS);
    window.press(Key::F9);
    window.expect("Sound is off");
    window.press(Key::Enter);
    window.expect("Right answer");
    assert_eq!(sounds.try_recv().ok(), None);
    assert!(!window.restart().shared().settings.sound);

    let (mut window, sounds) = at_a_question();
    window.answer(ROOTS);
    assert_eq!(Vec::from_iter(sounds.try_iter()), [Sound::Right]);
}
