//! Two students, one window, and every attack behind a question.

use eframe::egui::Key;

use super::{ROOTS, verdicts};
use crate::bank::Selection;
use crate::duel::Seat;
use crate::gate::Stage;
use crate::lesson::Play;
use crate::lesson::{Length, Stand};
use crate::records::Verdict::{Right, Wrong};
use crate::records::{Ending, Occasion, Setting};
use crate::tests::ui::Window;
use crate::ui::Route;

impl Window {
    fn summon(&mut self) {
        self.click("Show my hand");
        self.press(Key::Num1);
        self.click("Summon");
    }

    fn attack_directly(&mut self) {
        self.click("can be used");
        self.click("Direct attack");
    }

    fn turn_player(&mut self) -> Seat {
        self.lesson().contest().unwrap().duel.prompt().unwrap().seat
    }

    /// The second question of a drill is a direct attack by the player who began.
    fn play_to_direct_attack(&mut self) -> Seat {
        self.start_duel();
        self.play_to_question();
        self.answer(ROOTS);
        self.click("Attack!");
        self.play_to_question();
        self.turn_player()
    }

    fn concede(&mut self, seat: Seat) {
        self.play(Play::Concede(seat)).unwrap();
        self.click("Continue");
    }
}

#[test]
fn a_whole_duel_is_played_by_clicks_and_its_answers_are_in_the_teacher_panel() {
    let mut window = Window::drill(|_| ());
    window.start_duel();
    window.click("Go first");
    let seat = window.turn_player();
    let name = ["Ana", "Bruno"][seat as usize];
    window.summon();
    window.click("End turn");
    window.click("Show my hand");
    window.click("End turn");

    window.summon();
    window.click("To battle");
    window.attack_directly();
    window.expect("A wrong answer costs you 3000 LP.");
    window.answer("2,,");
    assert!(window.log().is_empty());
    window.answer("2");
    window.expect("Not this time");
    window.click("Continue");
    assert_eq!((window.life()[seat], window.life()[seat.opponent()]), (5000, 8000));
    window.attack_directly();
    window.answer(ROOTS);
    window.click("Attack!");
    window.click("End turn");
    window.click("Show my hand");
    window.click("End turn");
    window.click("can be used");

    window.click("Show my hand");
    window.click("To battle");
    for typed in ["x=-1 ou x=2", "{-1; 2}"] {
        window.attack_directly();
        window.answer(typed);
        window.expect("Right!");
        window.press(Key::Enter);
    }
    window.expect(&format!("{name} wins"));
    window.click("Continue");
    window.expect("3 of 4 right");
    window.click("Finish");

    let log = window.log();
    assert_eq!(verdicts(&log), [Wrong, Right, Right, Right]);
    assert!(log.iter().all(|logged| logged.answer.occasion == Occasion::DirectAttack));
    window.click("Teacher");
    window.click("Results");
    window.click("Students × topics");
    window.click(name);
    window.click("Every answer");
    window.expect("x=-1 ou x=2");
    window.expect("{-1; 2}");
}

/// M5
#[test]
fn giving_up_is_a_wrong_answer_and_an_unreadable_one_is_none() {
    let mut window = Window::drill(|_| ());
    let seat = window.play_to_direct_attack();
    window.answer("((2");
    assert!(matches!(window.lesson().gate().unwrap().stage, Stage::Answering(..)));
    window.click("Give up");
    window.click("Yes, give up");
    assert_eq!(window.life()[seat], 5000);
    let log = window.log();
    assert_eq!((verdicts(&log), log[1].answer.ending), (vec![Right, Wrong], Ending::GaveUp));
}

/// M6
#[test]
fn undo_stops_at_a_question() {
    let mut window = Window::drill(|_| ());
    window.start_duel();
    window.click("Go first");
    window.summon();
    window.click("Undo");
    assert!(!window.lesson().contest().unwrap().can_undo());
    window.play_to_question();
    window.press(Key::Escape);
    assert!(window.play(Play::Undo).is_err());
    window.answer("7");
    window.click("Continue");
    assert!(!window.lesson().contest().unwrap().can_undo());
    assert_eq!(verdicts(&window.log()), [Wrong]);
}

#[test]
fn an_overrule_gives_the_penalty_back_and_lets_the_attack_through() {
    let mut window = Window::drill(|_| ());
    let seat = window.play_to_direct_attack();
    window.answer("{2; 5}");
    window.click("Continue");
    window.click("Teacher");
    window.click("Accept this answer from now on");
    window.click("Count as right");
    window.play_to_question();
    assert_eq!((window.life()[seat], window.life()[seat.opponent()]), (8000, 5000));
    let overruled = window.log().remove(1);
    assert_eq!((overruled.answer.verdict, overruled.verdict()), (Wrong, Right));
    window.answer("{2; 5}");
    window.expect("Right!");
}

#[test]
fn an_overrule_brings_back_a_duel_that_the_penalty_ended() {
    let mut window = Window::drill(|_| ());
    window.play_to_direct_attack();
    while window.lesson().gate().is_some() {
        window.answer(if window.shows("directly") { "9" } else { ROOTS });
        window.press(Key::Enter);
        window.play_to_question();
    }
    assert!(window.life().0.contains(&0));
    let loser = Seat::BOTH.into_iter().find(|&seat| window.life()[seat] == 0).unwrap();
    window.click("Teacher");
    window.click("Count as right");
    assert_eq!(window.life()[loser], 2000);
}

#[test]
fn a_student_cannot_overrule_or_add_a_name_without_the_pin() {
    let mut window = Window::drill(|_| ());
    window.play_to_direct_attack();
    window.shared().pin.set("2468").unwrap();
    window.answer("9");
    window.press(Key::F2);
    assert!(!window.shows("Count as right"));
    window.fill("PIN", "2468");
    window.press(Key::Enter);
    window.click("Leave, and resume later");
    window.click("New duel");
    window.click("New student");
    window.fill("Name of player 2", "Intruder");
    window.click("Start the duel");
    window.click("Cancel");
    assert_eq!(window.records().classes().unwrap()[0].students, 2);
}

#[test]
fn no_duel_starts_on_an_empty_pool_or_with_one_student_on_both_sides() {
    let mut window = Window::drill(|plan| plan.topics = Selection::default());
    window.click("New duel");
    window.fill("Name of player 1", "Ana");
    window.fill("Name of player 2", " ana");
    window.click("Start the duel");
    window.expect("Choose two different students.");
    window.fill("Name of player 2", "Bruno");
    window.click("Start the duel");
    window.expect("No question is in play.");
    window.click("Topics");
    window.click("Drill");
    window.click("Done");
    window.click("Start the duel");
    window.expect("Go first");
}

/// S5
#[test]
fn a_match_ends_with_two_wins_and_the_loser_chooses_who_starts() {
    let mut window = Window::drill(|plan| plan.length = Length::Match);
    window.start_duel();
    for loser in [Seat::A, Seat::B] {
        window.concede(loser);
        assert_eq!(window.turn_player(), loser);
    }
    window.concede(Seat::A);
    assert_eq!(window.lesson().contest().unwrap().stand, Stand::Over);
    window.expect("Ana  1 : 2  Bruno");
}

#[test]
fn practice_is_logged_apart_and_the_computer_plays_by_itself() {
    let mut window = Window::drill(|plan| plan.topics = Selection::of_bank("steps"));
    window.add_class(2);
    window.click("Practise alone");
    window.click("Strong");
    window.click("Start the duel");
    window.practise_to_question();
    window.answer("7");
    assert_eq!(window.log()[0].answer.setting, Setting::Practice);
    let (records, shared) = (window.records(), window.shared());
    let results = records.class_results(shared.class().unwrap(), Default::default()).unwrap();
    assert_eq!(Setting::ALL.map(|setting| results.of(setting).total.asked), [0, 0, 1]);
}

#[test]
fn a_saved_lesson_takes_three_clicks_from_launch_to_its_first_turn() {
    let mut window = Window::drill(|_| ());
    window.add_class(35);
    window.click("Teacher");
    window.click("The whole class, in teams");
    window.click("Time for a question");
    window.click("The same for all");
    window.click("Save this lesson");
    window.fill("Name of the lesson", "Monday");
    window.press(Key::Enter);
    window.click("Two students");
    window.go(Route::Title);

    let mut window = window.restart();
    window.click("Monday");
    window.click("Start the duel");
    window.click("Go first");
    window.expect("Turn 1");
    assert_eq!(window.lesson().plan().question_seconds, Some(90));
    assert_eq!(window.lesson().game().setting(), Setting::Team);
}
