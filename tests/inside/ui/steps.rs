//! A solution is taught one step at a time, and its first step is the hint.

use eframe::egui::Key;

use super::Window;
use crate::bank::Selection;

impl Window {
    /// Lets the computer play until the student is asked.
    pub(super) fn practise_to_question(&mut self) {
        while self.lesson().gate().is_none_or(|gate| gate.is_computers()) {
            self.harness.run_steps(10);
            self.play_to_question();
        }
    }
}

fn with_steps() -> Window {
    let mut window = Window::drill(|plan| plan.topics = Selection::of_bank("steps"));
    window.add_class(2);
    window
}

#[test]
fn one_key_reveals_the_next_step_and_the_next_verdict_starts_again() {
    let mut window = with_steps();
    window.start_duel();
    let shown = |window: &Window| ["Undo what", "Take 4", "Divide both"].map(|it| window.shows(it));
    window.play_to_question();
    assert!(!window.shows("Hint"), "without Insight a duel has none");
    window.answer("1");
    assert_eq!(shown(&window), [true, false, false]);
    window.press(Key::F3);
    assert_eq!(shown(&window), [true, true, false]);
    window.look_at("steps");
    window.press(Key::PageDown);
    assert_eq!((shown(&window), window.shows("(F3)")), ([true; 3], false));
    window.press(Key::Enter);
    window.play_to_question();
    window.answer("1");
    assert_eq!(shown(&window), [true, false, false]);
    window.click("All steps");
    assert_eq!(shown(&window), [true; 3]);
}

#[test]
fn in_practice_the_hint_is_free_and_the_log_shows_it_even_after_a_restart() {
    let mut window = with_steps();
    window.click("Practise alone");
    window.click("Start the duel");
    window.practise_to_question();
    assert!(!window.shows("Undo what"));
    window.click("Hint (F3)");
    window.look_at("hint");
    let mut window = window.restart();
    window.click("Resume");
    assert!(window.shows("Undo what") && !window.shows("Take 4"));
    window.answer("7");
    assert!(window.log()[0].answer.delivery.after_hint);
}
