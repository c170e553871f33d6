//! What must hold at every prompt of any duel.

use super::{RandomDuel, json, runs};
use crate::cards::{DeckPart, Face, FormatName, Kind, Position, SpellKind};
use crate::duel::{Ask, Choice, Duel, Narrator, PerSeat, Seat, Spot, Viewer, WhyNot};
use crate::locale::Language;

fn duels(few: u64, many: u64) -> impl Iterator<Item = RandomDuel> {
    (0..runs(few, many)).map(|seed| RandomDuel::new(seed, FormatName::Standard))
}

#[test]
fn no_card_is_lost_or_doubled_and_every_duel_ends() {
    for mut game in duels(36, 3000) {
        let owned = PerSeat::from_fn(|seat| {
            let cards = [DeckPart::Main, DeckPart::Extra].map(|part| game.decks[seat].cards(part));
            let mut ids: Vec<_> = cards.into_iter().flatten().cloned().collect();
            ids.sort();
            ids
        });
        while game.step().is_some() {
            assert_eq!(PerSeat::from_fn(|seat| game.duel.census(seat)), owned);
            assert_the_field_is_lawful(&game.duel);
        }
        assert!(game.duel.outcome().is_some());
    }
}

#[test]
fn atk_def_and_restrictions_are_never_out_of_date() {
    for mut game in duels(12, 1000) {
        while game.step().is_some() {
            assert_eq!(game.duel.view(Seat::A), game.duel.rederived().view(Seat::A));
        }
    }
}

/// At a free move, when no effect is half done.
fn assert_the_field_is_lawful(duel: &Duel) {
    if duel.prompt().is_none_or(|prompt| prompt.ask != Ask::Move) {
        return;
    }
    let view = duel.view(Viewer::Public);
    assert!(view.chain.is_empty() && view.attack.is_none());
    assert!(Seat::BOTH.iter().all(|&seat| view.players[seat].life > 0));
    for placed in &view.field {
        let Some(card) = placed.card.map(|card| &duel.cards()[card]) else {
            assert!(placed.counters == 0 && placed.position != Some(Position::Attack));
            continue;
        };
        assert!(card.stays_on_field(), "{} has stayed", card.id);
        assert!(card.kind != Kind::Spell(SpellKind::Equip) || placed.host.is_some());
        assert!(placed.host.is_none_or(|host| view.at(host).unwrap().face == Face::Up));
        let is_link = card.monster().is_some_and(|monster| monster.is_link());
        assert!(!is_link || placed.position != Some(Position::Defence));
    }
}

#[test]
fn every_offered_choice_is_accepted_and_can_be_cancelled_while_the_prompt_says_so() {
    for mut game in duels(6, 300) {
        while let Some(prompt) = game.duel.prompt() {
            let before = game.duel.view(prompt.seat);
            for &choice in &prompt.choices {
                let mut tried = game.duel.clone();
                let events = tried.choose(choice).unwrap();
                assert_ne!(tried.prompt().is_some(), tried.outcome().is_some());
                if tried.prompt().is_some_and(|next| next.can_cancel) && !prompt.can_cancel {
                    assert_eq!(events.seen_by(prompt.seat), []);
                    tried.choose(Choice::Cancel).unwrap();
                    assert_eq!(tried.prompt(), Some(prompt));
                    assert_eq!(tried.view(prompt.seat), before);
                }
            }
            game.step();
        }
    }
}

#[test]
fn a_refused_move_has_a_reason_of_its_own_and_changes_nothing() {
    for mut game in duels(6, 300) {
        while game.step().is_some() {
            let Some(prompt) = game.duel.prompt().filter(|own| own.ask == Ask::Move).cloned()
            else {
                continue;
            };
            let before = game.duel.view(prompt.seat);
            for spot in before.field.iter().map(|placed| Spot::Zone(placed.zone)) {
                for (act, verdict) in game.duel.options(prompt.seat, spot) {
                    let Err(reason) = verdict else { continue };
                    assert_ne!(reason, WhyNot::NotNow);
                    assert_eq!(game.duel.choose(Choice::Act(spot, act)), Err(reason));
                }
            }
            assert_eq!((game.duel.prompt(), game.duel.view(prompt.seat)), (Some(&prompt), before));
        }
    }
}

#[test]
fn a_recorded_duel_replays_to_the_same_state() {
    for mut game in duels(6, 300) {
        let record: Vec<_> = std::iter::from_fn(|| game.step()).collect();
        let mut replay = Duel::new(&game.setup, game.seed);
        for (choice, events) in record {
            assert_eq!(replay.choose(choice), Ok(events));
        }
        assert_eq!(json(&replay), json(&game.duel));
    }
}

#[test]
fn every_event_is_told_in_every_language_with_no_gap() {
    for mut game in duels(6, 300) {
        let cards = game.duel.cards().clone();
        let language = Language::ALL[game.seed as usize / 2 % Language::ALL.len()];
        let narrator = Narrator { cards: &cards, names: PerSeat(["Ana", "Ben"]), language };
        let mut lines = Vec::new();
        while let Some((_, events)) = game.step() {
            lines.extend(events.seen_by(Seat::A).iter().filter_map(|event| narrator.tell(event)));
        }
        assert!(lines.iter().all(|line| !line.contains(['{', '?']) && !line.contains("  ")));
        let winner = narrator.winner(game.duel.outcome().unwrap());
        assert!(lines.last().unwrap().starts_with(&winner));
    }
}
