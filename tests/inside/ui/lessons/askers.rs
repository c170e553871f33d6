//! Each source of questions (M8).

use eframe::egui::Key;

use super::{ROOTS, verdicts};
use crate::gate::{Asker, Askers, Stage};
use crate::records::Verdict::{Right, Void, Wrong};
use crate::records::{Ending, Source};
use crate::tests::ui::Window;

fn asked_by(asker: Asker) -> Window {
    Window::drill(|plan| plan.askers = Askers { monster: asker, direct: asker })
}

fn at_first_gate(asker: Asker) -> Window {
    let mut window = asked_by(asker);
    window.start_duel();
    window.play_to_question();
    window
}

impl Window {
    pub(in crate::tests::ui) fn write(&mut self, question: &str, answer: &str) {
        self.fill("Your question", question);
        self.fill("Its answer", answer);
        self.press(Key::Enter);
    }
}

#[test]
fn the_opponent_picks_one_of_three_questions_and_sees_no_answer() {
    let mut window = asked_by(Asker::OpponentPicks);
    window.tick_topic("quadratic-equations");
    window.start_duel();
    window.play_to_question();
    let Stage::Picking(offer) = window.lesson().gate().unwrap().stage.clone() else { panic!() };
    assert!(offer[0] != offer[1] && offer[1] != offer[2] && !window.shows("Right answer"));
    window.click("Question 2");
    assert_eq!(window.open_question(), offer[1]);
    window.answer_rightly();
    assert_eq!(
        (verdicts(&window.log()), window.log()[0].answer.source),
        (vec![Right], Source::Picked)
    );
}

#[test]
fn a_written_question_is_checked_hidden_and_logged_under_its_author() {
    let mut window = at_first_gate(Asker::OpponentWrites);
    let author = window.lesson().gate().unwrap().defenders.members()[0].id;
    window.write("987654321*123456789", "1");
    assert!(matches!(window.lesson().gate().unwrap().stage, Stage::Writing));
    window.fill("Its answer", "x = 2 or x = -1");
    assert!(!window.shows("x = 2 or"));
    window.write("x2-x-2", "x = 2 or x = -1");
    window.answer(ROOTS);
    let log = window.log();
    assert_eq!(
        (verdicts(&log), log[0].answer.source),
        (vec![Right], Source::Written(Some(author)))
    );
}

#[test]
fn a_wrong_key_lets_the_attack_through() {
    let mut window = at_first_gate(Asker::OpponentWrites);
    window.write("3*4+1", "15");
    window.expect("The attack goes through.");
    let log = window.log();
    assert_eq!((verdicts(&log), log[0].answer.ending), (vec![Void], Ending::WrongKey));
}

#[test]
fn the_teacher_settles_a_dispute_that_the_app_cannot() {
    let mut window = at_first_gate(Asker::OpponentWrites);
    window.write("How many sides has a hexagon?", "7");
    window.answer("6");
    window.expect("The teacher decides");
    assert_eq!(verdicts(&window.log()), [Void]);
    window.press(Key::Num1);
    window.expect("The author gave: 7");
    window.expect("The attack goes through.");
    assert_eq!(verdicts(&window.log()), [Right]);
}

#[test]
fn one_key_vetoes_a_written_question_and_the_bank_asks_instead() {
    let mut window = at_first_gate(Asker::OpponentWrites);
    window.write("What number am I thinking of?", "41");
    window.press(Key::F8);
    window.answer(ROOTS);
    let log = window.log();
    assert_eq!((verdicts(&log), log[1].answer.source), (vec![Void, Right], Source::Bank));
}

#[test]
fn a_question_prepared_before_the_duel_is_posed_once() {
    let mut window = asked_by(Asker::OpponentWrites);
    window.add_class(2);
    window.click("New duel");
    window.click("Prepare questions");
    for author in ["Student 01", "Student 02"] {
        window.click("Who writes it?");
        window.click(author);
        window.write("2x+1=7", "3");
    }
    window.click("Done");
    window.click("Start the duel");
    window.play_to_question();
    window.click("Ask no. 1");
    window.answer("x=3");
    assert_eq!(verdicts(&window.log()), [Right]);
    let kept = window.records().documents(crate::records::DocumentKind::PreparedQuestion, 1);
    assert_eq!(kept.unwrap().len(), 1);
}

#[test]
fn the_teacher_asks_aloud_and_marks_with_one_key() {
    let mut window = at_first_gate(Asker::Teacher);
    for key in [Key::Num1, Key::Num0] {
        window.expect("The teacher asks");
        window.press(key);
        window.press(Key::Enter);
        window.play_to_question();
    }
    let log = window.log();
    assert_eq!((verdicts(&log), log[0].answer.source), (vec![Right, Wrong], Source::Teacher));
    assert_eq!(log[0].answer.asked.origin.topic, "drill");
}

/// M8
#[test]
fn one_choice_at_the_setup_gives_the_game_as_written() {
    let mut window = Window::drill(|_| ());
    window.add_class(2);
    window.click("New duel");
    window.click("Who asks");
    window.click("The game as written");
    window.click("Start the duel");
    assert_eq!(window.lesson().plan().askers, Askers::AS_WRITTEN);
}

#[test]
fn attacks_on_monsters_and_direct_attacks_each_have_their_own_source() {
    let askers = Askers { monster: Asker::OpponentAndTeacher, direct: Asker::Bank };
    let mut window = Window::drill(|plan| plan.askers = askers);
    window.start_duel();
    window.play_to_question();
    window.press(Key::Num3);
    for _ in 0..2 {
        window.answer(ROOTS);
        window.press(Key::Enter);
        window.play_to_question();
    }
    window.press(Key::Num1);
    let sources: Vec<_> = window.log().iter().map(|logged| logged.answer.source).collect();
    assert_eq!(sources, [Source::Picked, Source::Bank, Source::Teacher]);
}
