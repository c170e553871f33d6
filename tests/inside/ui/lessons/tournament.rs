//! A tournament over several lessons.

use crate::duel::Seat;
use crate::lesson::Play;
use crate::tests::ui::Window;

#[test]
fn a_knock_out_with_a_bye_and_an_absentee_outlasts_a_restart_and_finds_its_champion() {
    let mut window = Window::drill(|_| ());
    window.add_class(3);
    window.click("Tournament");
    window.click("New tournament");
    window.click("Make the draw");
    window.expect("With a bye: Student");
    window.click("Enter the result");
    window.click("is absent");

    let mut window = window.restart();
    window.click("Tournament");
    window.click("Play Student");
    window.click("Start the duel");
    let winner = window.lesson().contest().unwrap().names()[Seat::A].to_owned();
    window.play(Play::Concede(Seat::B)).unwrap();
    window.click("Continue");
    window.click("Finish");
    window.expect(&format!("First place: {winner}"));
}
