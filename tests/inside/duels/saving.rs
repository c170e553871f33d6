//! A duel can be saved wherever it stops.

use std::collections::BTreeSet;

use super::{RandomDuel, json, position, runs};
use crate::cards::FormatName;
use crate::duel::{Ask, Duel};

/// Random play seldom comes to a replay by itself.
const REPLAY_AHEAD: &str = r#"(phase: Battle,
    a: (field: [Attack("pi"), Attack("seven"), Attack("kite")], deck: []),
    b: (field: [Set("self-similarity")], deck: []))"#;

/// Saves and loads the duel, and lets the loaded one take the next step in its place.
fn step_through_a_save(game: &mut RandomDuel) {
    let mut kept = game.duel.clone();
    game.duel = serde_json::from_str::<Duel>(&json(&kept)).unwrap();
    assert_eq!(game.duel.prompt(), kept.prompt());
    let (choice, events) = game.step().unwrap();
    assert_eq!(kept.choose(choice), Ok(events));
    assert_eq!(game.duel.prompt(), kept.prompt());
}

#[test]
fn a_duel_that_is_saved_at_every_prompt_ends_as_one_that_never_was() {
    for seed in 0..runs(1, 60) {
        let [mut saved, mut unsaved] = [(); 2].map(|()| RandomDuel::new(seed, FormatName::Quick));
        while saved.duel.prompt().is_some() {
            step_through_a_save(&mut saved);
            unsaved.step();
        }
        assert_eq!(json(&saved.duel), json(&unsaved.duel));
    }
}

#[test]
fn every_kind_of_prompt_survives_a_save() {
    let kind = |ask: &Ask| match ask {
        Ask::Pick { purpose, .. } => format!("Pick {purpose:?}"),
        Ask::Respond { window, .. } => format!("Respond {window:?}"),
        other => format!("{other:?}").chars().take_while(char::is_ascii_alphabetic).collect(),
    };
    let mut seen = BTreeSet::new();
    for seed in 0..80 {
        let mut game = RandomDuel::new(seed, FormatName::Standard);
        if seed >= 24 {
            game.duel = position(REPLAY_AHEAD);
        }
        while let Some(prompt) = game.duel.prompt() {
            if seen.insert(kind(&prompt.ask)) {
                step_through_a_save(&mut game);
            } else {
                game.step();
            }
        }
    }
    let asks: BTreeSet<_> = seen.iter().filter_map(|kind| kind.split(' ').next()).collect();
    assert_eq!(asks.len(), 10, "{asks:?}");
}
