//! How a duel ends, and what it sounds like on the way.

use eframe::egui::Key;

use super::desk::Desk;
use crate::duel::Seat;
use crate::sound::Sound;
use crate::ui::duel::Seating;

#[test]
fn a_win_by_holding_a_set_shows_its_pieces_and_no_other_card() {
    let mut desk = Desk::arranged(
        r#"(b: (hand: ["tetrahedron", "cube", "octahedron", "icosahedron"],
        field: [Attack("pythagorean-titan")], deck: ["dodecahedron"]))"#,
    );
    desk.click("End turn");
    desk.expect("Bruno wins!");
    desk.expect("All 5 cards in one hand!");
    desk.expect("Tetrahedron · Cube · Dodecahedron · Octahedron · Icosahedron");
    assert_eq!(desk.heard().last(), Some(&Sound::CardWin));
    desk.keep_picture("won-by-holding");
}

#[test]
fn a_win_by_counters_shows_the_card_that_holds_them() {
    let mut desk = Desk::arranged(
        r#"(phase: Battle, a: (field: [Attack("sine"), Up("seven-problems"), Counters(6)]))"#,
    );
    desk.card("sine");
    desk.press(Key::D);
    desk.expect("7 counters gathered!");
    desk.keep_picture("won-by-counters");
}

#[test]
fn a_battle_sounds_event_by_event_and_without_animations_once() {
    use Sound::{Attack, Clash, Damage, Destroy};
    for (animated, expected) in [(true, &[Attack, Clash, Damage, Destroy][..]), (false, &[Clash])] {
        let mut desk = Desk::arranged(super::FIGHT);
        desk.card("pythagorean-titan");
        desk.host_mut().shared.settings.animations = animated;
        desk.control(&desk.name("sine")).click();
        desk.harness.run_steps(50);
        assert_eq!(desk.heard(), expected);
    }
}

#[test]
fn a_win_of_the_computers_gets_no_fanfare() {
    for (seating, sound) in
        [(Seating::Curtain, Sound::Win), (Seating::Computer(Seat::B), Sound::Defeat)]
    {
        let mut desk = Desk::arranged(super::FIGHT);
        desk.host_mut().seating = seating;
        desk.press(Key::Escape);
        desk.click("Ana concedes");
        desk.click("Concede");
        assert_eq!(desk.heard(), [sound]);
    }
}
