//! Boards that come late, from another thread, each with the whole history.

use eframe::egui::{Event, Key, Modifiers};

use super::desk::Desk;
use crate::duel::{Choice, Phase, Seat};
use crate::ui::duel::{DuelAction, DuelScreen, Seating};

const HANDS: &str = r#"(a: (hand: ["sine"], field: [Set("asymptote")]),
    b: (hand: ["cube"], field: [Set("kite")]))"#;
const END_TURN: DuelAction = DuelAction::Choose(Choice::GoTo(Phase::End));

fn slow(seating: Seating) -> Desk {
    let mut desk = Desk::arranged(HANDS);
    (desk.host_mut().seating, desk.host_mut().delay) = (seating, 8);
    desk.harness.run_steps(20);
    desk
}

fn chosen(desk: &Desk) -> Vec<DuelAction> {
    let is_chosen = |action: &&DuelAction| matches!(action, DuelAction::Choose(_));
    desk.host().actions.iter().filter(is_chosen).copied().collect()
}

#[test]
fn a_key_or_click_that_is_repeated_before_the_board_comes_counts_once() {
    for by_key in [true, false] {
        let mut desk = slow(Seating::OpenHands);
        for _ in 0..2 {
            if by_key {
                desk.harness.key_press(Key::E)
            } else {
                desk.control("End turn").click()
            }
            desk.harness.step();
        }
        desk.harness.run_steps(40);
        assert_eq!(chosen(&desk), [END_TURN]);
        assert_eq!(desk.view().turn_player, Seat::B);
    }
}

#[test]
fn another_key_waits_for_the_board_and_then_counts() {
    let mut desk = slow(Seating::OpenHands);
    desk.harness.key_press(Key::B);
    desk.harness.key_press(Key::E);
    desk.harness.run_steps(60);
    assert_eq!(chosen(&desk), [DuelAction::Choose(Choice::GoTo(Phase::Battle)), END_TURN]);
}

#[test]
fn keys_that_arrive_in_one_slow_frame_each_meet_the_screen_that_the_last_one_left() {
    let mut desk = Desk::arranged(r#"(a: (hand: ["sine"]))"#);
    desk.click("Hide my hand");
    for key in [Key::Enter, Key::Num1, Key::Enter] {
        let modifiers = Modifiers::NONE;
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        desk.harness.input_mut().events.extend([true, false].map(event));
    }
    desk.settle();
    assert_eq!(desk.view().field.len(), 1, "{:?}", desk.texts());
}

#[test]
fn a_key_after_the_curtain_waits_for_the_players_own_board() {
    let mut desk = slow(Seating::Curtain);
    desk.click("Hide my hand");
    desk.harness.run_steps(20);
    desk.harness.key_press(Key::Enter);
    desk.harness.key_press(Key::E);
    desk.harness.step();
    assert_eq!(chosen(&desk), []);
    desk.harness.run_steps(20);
    assert_eq!(chosen(&desk), [END_TURN]);
}

#[test]
fn the_last_viewers_board_shows_none_of_their_secrets() {
    let mut desk = slow(Seating::Curtain);
    let secrets = ["sine", "asymptote"].map(|id| desk.name(id));
    assert!(secrets.iter().all(|name| desk.shows(name)));
    desk.harness.key_press(Key::H);
    for _ in 0..12 {
        desk.harness.step();
        assert!(!secrets.iter().any(|name| desk.shows(name)));
    }
}

#[test]
fn a_move_that_is_never_answered_does_not_lock_the_screen() {
    let mut desk = slow(Seating::OpenHands);
    desk.host_mut().delay = 1000;
    desk.harness.key_press(Key::B);
    desk.harness.run_steps(40);
    desk.harness.key_press(Key::L);
    desk.harness.run_steps(3);
    assert!(desk.has_control("Back to the duel"), "{:?}", desk.texts());
}

#[test]
fn a_new_duels_opening_is_played_and_nothing_of_a_resumed_one() {
    let mut desk = Desk::dealt(["shapes", "numbers"], Seating::Curtain, 3);
    desk.click("Go first");
    let plays_on_a_new_screen = |desk: &mut Desk| {
        desk.host_mut().screen = DuelScreen::default();
        desk.host_mut().shared.settings.animations = true;
        desk.harness.run_steps(2);
        let plays = desk.host().screen.is_animating();
        desk.host_mut().shared.settings.animations = false;
        desk.settle();
        plays
    };
    assert!(plays_on_a_new_screen(&mut desk));
    desk.click("Show my hand");
    desk.click("End turn");
    assert!(!plays_on_a_new_screen(&mut desk));
    desk.expect("Turn 2");
}

#[test]
fn stopping_everywhere_is_asked_of_the_lesson() {
    let mut desk = Desk::arranged(HANDS);
    desk.press(Key::Escape);
    desk.click("Ask Bruno at every chance");
    assert_eq!(desk.host().actions, [DuelAction::StopEverywhere(Seat::B, true)]);
}
