//! No way round the maths: wins that must be earned, and the best decks
//! that `tools/balance search` has found for a player who never attacks.

use std::fs;

use super::{COLLECTION, position, runs, setup};
use crate::cards::{Deck, FormatName};
use crate::duel::{Attempt, Choice, Event, PerSeat, Phase, Seat, Viewer};
use crate::files::{files_in, ron_file};
use crate::simulate::{PlayerKind, Simulation, Tally};
use crate::tests::project_path;

#[test]
fn the_room_is_told_once_a_turn_of_a_win_that_waits_and_of_a_draw_that_is_spared() {
    let mut duel = position(
        r#"(earned_wins: true, phase: Battle, a: (field: [Attack("seven")], deck: []),
            b: (hand: ["tetrahedron", "cube", "octahedron", "dodecahedron"], deck: ["icosahedron"]))"#,
    );
    let attack = duel.prompt().unwrap().choices[0];
    let (right, end) = (Choice::Answer(Attempt::Passed), Choice::GoTo(Phase::End));
    let choices = [attack, Choice::Direct, right, end, end];
    let events = choices.map(|choice| duel.choose(choice).unwrap().seen_by(Viewer::Public));
    let is_told =
        |event: &Event| matches!(event, Event::WinWaits { .. } | Event::DrawSpared { .. });
    let told = [
        Event::WinWaits { seat: Seat::B, own: 0, others: 1 },
        Event::DrawSpared { seat: Seat::A, own: 1, others: 0 },
    ];
    assert_eq!(events.into_iter().flatten().filter(is_told).collect::<Vec<_>>(), told);
}

#[test]
fn the_best_decks_that_never_attack_win_under_a_tenth_of_their_duels() {
    let files = files_in(&project_path("tests/fixtures/never-attacks"), "ron").unwrap();
    let mut tallies = Vec::new();
    for (seed, file) in (1..).zip(files) {
        let deck: Deck = ron_file::parse(&file, &fs::read_to_string(&file).unwrap()).unwrap();
        let is_quick = deck.id.as_str().ends_with("quick");
        let format = if is_quick { FormatName::Quick } else { FormatName::Standard };
        let rivals = COLLECTION.decks_for(deck.rules[0]).take(runs(1, 10) as usize);
        tallies.extend(rivals.map(|rival| {
            let setup = setup([&deck, rival], deck.rules[0], format);
            let (players, accuracy) =
                (PerSeat([PlayerKind::Passive, PlayerKind::Bot]), PerSeat([0.7; 2]));
            Simulation { setup, players, accuracy, sides: None, seed }.run(runs(2, 40))
        }));
    }
    let tally: Tally = tallies.into_iter().sum();
    assert!(tally.duels >= 8 && tally.finished == tally.duels, "{tally:?}");
    assert!(tally.wins[0] * 10 < tally.duels, "{tally:?}");
}
