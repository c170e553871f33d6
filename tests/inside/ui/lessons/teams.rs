//! A whole class in two teams.

use eframe::egui::Key;

use super::{ROOTS, verdicts};
use crate::gate::Stage;
use crate::lesson::Players;
use crate::records::Verdict::{Right, Wrong};
use crate::records::{Occasion, Setting};
use crate::tests::ui::Window;

fn class_of_35() -> Window {
    let mut window = Window::drill(|plan| plan.seat(Players::Teams));
    window.add_class(35);
    window
}

#[test]
fn everyone_works_before_the_draw_and_the_absent_are_in_no_team() {
    let mut window = class_of_35();
    window.click("New duel");
    window.click("Student 07");
    window.click("Start the duel");
    window.play_to_question();
    let gate = window.lesson().gate().unwrap().clone();
    let present = [gate.attackers.members(), gate.defenders.members()];
    assert_eq!(present.map(<[_]>::len), [17, 17]);
    assert!(present.concat().iter().all(|member| member.name != "Student 07"));
    assert!(matches!(gate.stage, Stage::Working(_)) && !window.shows("Student"));
    window.click("Draw who answers");
    let Stage::Answering(_, drawn) = window.lesson().gate().unwrap().stage.clone() else {
        panic!()
    };
    window.expect(&format!("{} answers", drawn.name));
    window.answer(ROOTS);
    let answer = window.log().remove(0).answer;
    assert_eq!((answer.student, answer.setting), (drawn.id, Setting::Team));
}

#[test]
fn after_a_miss_a_defender_wins_a_point_that_does_not_touch_the_duel() {
    let mut window = class_of_35();
    window.start_duel();
    window.play_to_question();
    window.click("Draw who answers");
    window.answer("5");
    assert!(!window.shows("It factors"));
    let duel = |window: &mut Window| {
        serde_json::to_string(&window.lesson().contest().unwrap().duel).unwrap()
    };
    let before = duel(&mut window);
    window.click("Rebound for");
    window.answer(ROOTS);
    window.expect("It factors");
    assert!(window.shows("Right on the rebound!") && !window.shows("Not this time"));
    assert_eq!(duel(&mut window), before);
    let (log, defenders) = (window.log(), window.lesson().gate().unwrap().defenders.clone());
    assert_eq!((verdicts(&log), log[1].answer.occasion), (vec![Wrong, Right], Occasion::Rebound));
    assert!(defenders.members().iter().any(|member| member.id == log[1].answer.student));
}

#[test]
fn the_closing_screen_praises_who_improved_and_names_nobody_else() {
    let mut window = Window::drill(|_| ());
    window.add_class(2);
    window.start_duel();
    let mut names = Vec::new();
    for typed in ["5", "5", "5", ROOTS] {
        window.play_to_question();
        names.push(window.lesson().gate().unwrap().attackers.name().to_owned());
        window.answer(typed);
        window.press(Key::Enter);
    }
    window.click("Teacher");
    window.click("Close the lesson");
    for shown in ["1 of 4 right", "missed 3×", "It factors", &names[3]] {
        window.expect(shown);
    }
    assert!(names[1] != names[3] && !window.shows(&names[1]));
}
