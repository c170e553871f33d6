//! The duel screen, played as two people at one mouse would.

mod desk;
mod endings;
mod insight;
mod reach;
mod secrets;
mod siding;
mod summons;
mod waiting;
mod working;

use eframe::egui::Key;

use crate::duel::{Choice, Ending, Phase, Seat, WhyNot};
use crate::ui::duel::Seating;
use desk::Desk;

const FIGHT: &str = r#"(phase: Battle,
    a: (field: [Attack("pythagorean-titan")], graveyard: ["kite", "cube"]),
    b: (field: [Attack("sine"), Defence("cosine")]))"#;

#[test]
fn a_card_that_cannot_be_played_says_why() {
    let mut desk = Desk::arranged(r#"(a: (hand: ["asymptote", "pythagorean-titan"]))"#);
    desk.card("asymptote");
    desk.click("Set face-down");
    desk.card("asymptote");
    desk.expect_reason(WhyNot::SetThisTurn);
    desk.card("pythagorean-titan");
    desk.expect_reason(WhyNot::NotEnoughTributes);
    assert!(!desk.has_control("Summon"));
}

#[test]
fn a_summon_can_be_cancelled_halfway_through_its_tributes() {
    let mut desk = Desk::arranged(
        r#"(a: (hand: ["pythagorean-titan"], field: [Attack("sine"), Attack("cosine"), Attack("kite")]))"#,
    );
    let before = desk.view();
    desk.card("pythagorean-titan");
    desk.click("Summon");
    desk.card("sine");
    desk.expect("picked");
    desk.click("Cancel");
    assert_eq!(desk.view(), before);
    assert!(!desk.shows("picked"));
}

#[test]
fn an_attack_can_be_cancelled_until_it_has_a_target() {
    let mut desk = Desk::arranged(FIGHT);
    desk.card("pythagorean-titan");
    desk.press(Key::Escape);
    assert_eq!(desk.host().challenges, 0);
    desk.card("pythagorean-titan");
    desk.card("sine");
    assert_eq!(desk.host().challenges, 1);
    let [titan, sine] = ["pythagorean-titan", "sine"].map(|id| desk.atk(id));
    desk.expect(&format!("{titan} − {sine} = {}", titan - sine));
    desk.expect(&format!("Bruno: {} LP", 8000 - (titan - sine)));
}

#[test]
fn a_graveyard_can_be_looked_through() {
    let mut desk = Desk::arranged(FIGHT);
    desk.click("Graveyard of Ana, 2 cards");
    desk.card("kite");
    desk.expect("half the product of its diagonals");
    desk.click("See the field");
    assert!(!desk.has_control(&desk.name("kite")));
}

#[test]
fn a_card_from_a_pile_is_read_before_it_is_taken() {
    let mut desk = Desk::arranged(r#"(a: (hand: ["carry-the-one"], graveyard: ["kite", "cube"]))"#);
    desk.card("carry-the-one");
    desk.click("Activate");
    desk.card("cube");
    desk.expect("eight times as much");
    assert!(desk.host().duel.prompt().unwrap().can_cancel);
    desk.click("Choose this card");
    assert!(!desk.has_control("See the field"));
}

#[test]
fn a_number_key_picks_in_the_graveyard_also_after_the_card_was_read() {
    for is_read in [false, true] {
        let mut desk =
            Desk::arranged(r#"(a: (hand: ["carry-the-one"], graveyard: ["kite", "cube"]))"#);
        desk.card("carry-the-one");
        desk.click("Activate");
        if is_read {
            desk.card("kite");
        }
        desk.press(if is_read { Key::Num1 } else { Key::Num2 });
        desk.press_until(Key::Num1, &format!("{}, ATK", desk.name("kite")));
    }
}

#[test]
fn a_replay_asks_for_a_new_target_and_no_new_question() {
    let mut desk = Desk::arranged(
        r#"(phase: Battle, a: (field: [Attack("pythagorean-titan")]),
        b: (field: [Attack("sine"), Set("recursion")], graveyard: ["cosine"]))"#,
    );
    desk.card("pythagorean-titan");
    desk.card("sine");
    desk.click("Respond");
    desk.click("Show my hand");
    desk.card("recursion");
    desk.click("Activate");
    for _ in 0..6 {
        if !desk.shows("The field has changed") {
            desk.press(if desk.has_control("Go on") { Key::P } else { Key::Enter });
        }
    }
    desk.expect("The field has changed");
    desk.card("cosine");
    assert_eq!(desk.host().challenges, 1);
    desk.click("Graveyard of Bruno");
    desk.card("cosine");
}

#[test]
fn a_long_press_reads_a_card_that_a_tap_would_pick() {
    let mut desk = Desk::arranged(FIGHT);
    desk.card("pythagorean-titan");
    desk.control(&desk.name("sine")).click_secondary();
    desk.settle();
    desk.expect("The height of a point");
    assert_eq!(desk.host().challenges, 0);
}

#[test]
fn the_tutorial_lights_only_what_it_asks_for() {
    let mut desk = Desk::arranged(r#"(a: (hand: ["sine"]))"#);
    desk.host_mut().only = Some(vec![Choice::GoTo(Phase::End)]);
    desk.settle();
    assert!(desk.has_control("End turn"));
    assert!(!desk.has_control("can be used") && !desk.has_control("To battle"));
}

#[test]
fn animations_end_by_themselves_or_at_a_key_and_then_nothing_repaints() {
    for skipped in [false, true] {
        let mut desk = Desk::arranged(FIGHT);
        desk.card("pythagorean-titan");
        desk.host_mut().shared.settings.animations = true;
        desk.control(&desk.name("sine")).click();
        desk.harness.run_steps(4);
        assert!(desk.host().screen.is_animating());
        desk.expect("Bruno: 8000 LP");
        if skipped {
            desk.harness.key_press(Key::E);
        }
        desk.harness.run_steps(if skipped { 2 } else { 40 });
        assert!(!desk.host().screen.is_animating() && !desk.shows("Bruno: 8000 LP"));
        assert_eq!(desk.view().phase, Phase::Battle, "the key that skips makes no move");
        assert!(desk.harness.try_run().is_ok());
    }
}

#[test]
fn a_whole_duel_is_played_by_keyboard_alone() {
    let mut desk = Desk::dealt(["shapes", "numbers"], Seating::Curtain, 3);
    for _ in 0..300 {
        if desk.host().finished {
            break;
        }
        // Whatever has the keyboard is the likely next step; a player summons and attacks first.
        let in_main = desk.view().phase.is_main();
        let key = if desk.shows("Choose a glowing card") {
            match desk.summonable() {
                Some(place) => {
                    desk.press([Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5][place]);
                    Key::Enter
                }
                None if desk.has_control("To battle") => Key::B,
                None => Key::E,
            }
        } else if desk.shows("No card can be used now") {
            if in_main && desk.has_control("To battle") { Key::B } else { Key::E }
        } else if desk.has_control("Go on") {
            Key::P
        } else {
            Key::Enter
        };
        desk.press(key);
    }
    assert!(desk.host().finished, "stuck at {:?}", desk.texts());
    assert!(desk.host().challenges > 1);
    assert_eq!(desk.view().outcome.unwrap().ending, Ending::Life);
}

#[test]
fn a_player_concedes_only_after_being_asked() {
    let mut desk = Desk::arranged(FIGHT);
    desk.press(Key::Escape);
    desk.click("Bruno concedes");
    assert_eq!(desk.view().outcome, None);
    desk.click("Concede");
    assert_eq!(desk.view().outcome.unwrap().winner, Some(Seat::A));
}
