//! The curtain, and responses that give nothing away.

use eframe::egui::Key;

use super::desk::Desk;
use crate::duel::{Choice, Pile, Seat};
use crate::ui::duel::Seating;

const HANDS: &str = r#"(a: (hand: ["sine"], field: [Set("asymptote")]),
    b: (hand: ["cube"], field: [Set("kite")]))"#;

fn seen(desk: &Desk) -> [bool; 4] {
    ["sine", "asymptote", "cube", "kite"].map(|id| desk.shows(&desk.name(id)))
}

#[test]
fn the_curtain_hides_both_hands_while_the_seat_changes() {
    let mut desk = Desk::arranged(HANDS);
    desk.card("sine");
    assert_eq!(seen(&desk), [true, true, false, false]);
    desk.click("End turn");
    desk.expect("Ana, look away.");
    assert_eq!(seen(&desk), [false; 4]);
    desk.click("Show my hand");
    assert_eq!(seen(&desk), [false, false, true, true]);
    desk.click("Hide my hand");
    assert_eq!(seen(&desk), [false; 4]);
}

#[test]
fn the_hand_is_hidden_before_the_next_turn_is_announced() {
    let mut desk = Desk::arranged(HANDS);
    desk.host_mut().shared.settings.animations = true;
    desk.control("End turn").click();
    desk.harness.run_steps(4);
    assert!(desk.host().screen.is_animating());
    assert_eq!(seen(&desk), [false; 4]);
}

#[test]
fn open_hands_need_no_curtain_and_keep_the_other_sides_set_cards_hidden() {
    let mut desk = Desk::arranged(HANDS);
    desk.host_mut().seating = Seating::OpenHands;
    desk.click("End turn");
    assert_eq!(seen(&desk), [true, false, true, true]);
    assert!(!desk.has_control("Show my hand"));
}

#[test]
fn the_computers_cards_stay_hidden_in_its_turn() {
    let mut desk = Desk::arranged(HANDS);
    desk.host_mut().seating = Seating::Computer(Seat::B);
    desk.click("End turn");
    desk.expect("Bruno: is playing");
    assert_eq!(seen(&desk), [true, true, false, false]);
}

fn after_a_spell_against(set: &str) -> Desk {
    let mut desk = Desk::arranged(&format!(
        r#"(a: (hand: ["multiply-by-zero"]), b: (hand: ["cube"], field: [Attack("sine"), Set("{set}")]))"#
    ));
    desk.card("multiply-by-zero");
    desk.click("Activate");
    desk
}

#[test]
fn the_offer_to_respond_is_the_same_with_a_bluff_as_with_an_answer() {
    let [armed, bluffing] = ["counterexample", "raised-power"].map(after_a_spell_against);
    armed.expect("Bruno, respond?");
    assert_eq!(armed.texts(), bluffing.texts());
}

#[test]
fn the_offer_names_the_monster_that_is_being_summoned() {
    let mut desk = Desk::arranged(r#"(a: (hand: ["sine"]), b: (field: [Set("counterexample")]))"#);
    desk.card("sine");
    desk.click("Summon");
    desk.expect("Sine is being summoned.");
}

#[test]
fn declining_to_respond_changes_no_seat() {
    let mut desk = after_a_spell_against("counterexample");
    desk.click("Go on");
    assert!(desk.has_control("End turn") && !desk.has_control("Show my hand"));
}

fn offered() -> Desk {
    let mut desk = Desk::arranged(
        r#"(a: (hand: ["multiply-by-zero", "cosine"]),
        b: (hand: ["cube"], field: [Attack("sine"), Set("counterexample")]))"#,
    );
    desk.card("multiply-by-zero");
    desk.click("Activate");
    desk
}

fn hands_seen(desk: &Desk) -> [bool; 2] {
    ["cosine", "cube"].map(|id| desk.shows(&desk.name(id)))
}

#[test]
fn whoever_presses_respond_sees_no_hand_until_the_curtain_is_lifted() {
    let mut desk = offered();
    desk.keep_picture("offer");
    desk.press(Key::R);
    desk.expect("Ana, look away.");
    assert_eq!(hands_seen(&desk), [false, false]);
    desk.click("Show my hand");
    assert_eq!(hands_seen(&desk), [false, true]);
}

#[test]
fn when_the_offer_or_the_lessons_clock_runs_out_no_hand_comes_back_unasked() {
    for by_lesson in [false, true] {
        let mut desk = offered();
        desk.host_mut().shared.settings.animations = true;
        if by_lesson {
            desk.host_mut().choose(Choice::Pass);
        }
        for _ in 0..120 {
            desk.harness.step();
            assert_eq!(hands_seen(&desk), [false, false]);
        }
        desk.press_until(Key::P, "Bruno, look away.");
        desk.click("Show my hand");
        assert_eq!(hands_seen(&desk), [true, false]);
    }
}

#[test]
fn an_enter_too_many_does_not_decide_for_the_other_player() {
    let mut desk = offered();
    desk.harness.key_press(Key::Enter);
    desk.harness.run_steps(5);
    desk.expect("Bruno, respond?");
    desk.press(Key::P);
    assert_eq!(hands_seen(&desk), [true, false]);
}

#[test]
fn a_response_goes_on_top_of_the_chain_and_resolves_first() {
    let mut desk = after_a_spell_against("counterexample");
    desk.expect("1 · Ana");
    desk.click("Respond");
    desk.click("Show my hand");
    desk.card("counterexample");
    desk.click("Activate");
    desk.click("Show my hand");
    desk.expect(&format!("{}, ATK", desk.name("sine")));
    assert_eq!(desk.view().players[Seat::A].pile(Pile::Graveyard).len(), 1);
}
