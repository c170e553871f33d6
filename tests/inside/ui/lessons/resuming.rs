//! Saved duels: after a crash, after an edit of their cards, and as replays.

use std::fs;

use eframe::egui::Key;

use super::{ROOTS, verdicts};
use crate::duel::Seat;
use crate::gate::{Asker, Stage};
use crate::lesson::Play;
use crate::records::Verdict::{Right, Wrong};
use crate::tests::project_path;
use crate::tests::ui::Window;
use crate::tests::ui::drill::copy_folder;

/// M6
#[test]
fn a_killed_program_resumes_to_the_same_question_with_its_time_left() {
    let mut window = Window::drill(|plan| plan.question_seconds = Some(90));
    window.tick_topic("quadratic-equations");
    window.start_duel();
    window.play_to_question();
    window.wait(37);
    let (question, (_, left)) = (window.open_question(), window.question_time().unwrap());

    let mut window = window.restart();
    window.click("Resume: Ana × Bruno");
    assert_eq!(window.open_question(), question);
    assert!(window.question_time().unwrap().1.abs_diff(left).as_secs() < 5);
    assert!((50..54).contains(&left.as_secs()));
    window.answer_rightly();
    assert_eq!(window.log()[0].restarts, 1);
}

#[test]
fn a_restart_after_a_wrong_answer_gives_no_second_try() {
    let mut window = Window::drill(|_| ());
    window.start_duel();
    window.play_to_question();
    window.answer("5");
    let mut window = window.restart();
    window.click("Resume");
    assert!(matches!(window.lesson().gate().unwrap().stage, Stage::Settled(..)));
    assert_eq!(verdicts(&window.log()), [Wrong]);
}

#[test]
fn a_saved_duel_holds_its_cards_and_can_be_replayed_when_it_has_ended() {
    let mut window = Window::drill(|_| ());
    window.start_duel();
    window.play_to_question();
    window.answer(ROOTS);
    window.press(Key::Enter);
    fs::remove_dir_all(window.folder().join("cards")).unwrap();

    let mut window = window.restart();
    window.click("Resume");
    window.play_to_question();
    window.expect("A wrong answer costs you 3000 LP.");
    window.answer("5");
    window.press(Key::Enter);
    window.play(Play::Concede(Seat::A)).unwrap();
    window.click("Continue");
    window.click("Finish");
    assert!(!window.shows("Resume"));

    window.click("Saved duels");
    window.click("Ana × Bruno");
    assert!(!window.shows("5000 LP"));
    (0..5).for_each(|_| window.click("Next turn"));
    window.expect("5000 LP");
    window.expect("Bruno wins");
    window.click("To the start");
    assert!(!window.shows("5000 LP"));
}

#[test]
fn all_that_the_first_version_kept_of_lessons_still_opens() {
    let fixture = project_path("tests/fixtures/lessons-1");
    let mut window = Window::open_with(|folder| copy_folder(&fixture, folder.root()));
    assert_eq!(window.shared().problems(), [""; 0]);
    assert_eq!(window.shared().plan().askers.direct, Asker::OpponentWrites);
    window.expect("Monday");
    window.click("Tournament");
    window.expect("Class cup");
    window.click("Back");
    window.click("Saved duels");
    window.click("Table mode");
    window.expect("Table 1");
    window.click("Back");
    window.click("Saved duels");
    window.click("Student 01 × Student 02");
    window.answer(ROOTS);
    window.press(Key::Enter);
    window.play_to_question();
    window.click("Ask no. 1");
    window.answer("3");
    assert_eq!(verdicts(&window.log()), [Right, Right]);
}
