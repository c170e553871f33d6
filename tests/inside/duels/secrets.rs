//! Proves Z4: what is public, and that nothing else reaches a seat.

use super::{RandomDuel, position, position_with, runs};
use crate::cards::{CardNo, Face, FormatName};
use crate::duel::{Ask, Cause, Choice, Duel, Event, Pauses, PerSeat, Pile, Seat, View, Viewer};

#[test]
fn a_seats_view_and_events_hold_nothing_hidden() {
    for seed in 0..runs(12, 1000) {
        let mut game = RandomDuel::new(seed, FormatName::Standard);
        while let Some((_, events)) = game.step() {
            for seat in Seat::BOTH {
                assert_nothing_hidden(&game.duel, &game.duel.view(seat), seat.opponent());
                for event in events.seen_by(seat) {
                    if let Event::Moved { seat: mover, card, cause, .. } = event
                        && matches!(cause, Cause::Drawn | Cause::Set)
                    {
                        assert_eq!(card.is_some(), mover == seat);
                    }
                }
            }
        }
    }
}

fn assert_nothing_hidden(duel: &Duel, view: &View, other: Seat) {
    let known = |seat, pile| view.players[seat].pile(pile).iter().flatten();
    assert_eq!(known(other, Pile::Hand).count(), 0);
    // Only a Pendulum Monster lies face-up in an Extra Deck.
    let is_pendulum = |&card: &CardNo| duel.cards()[card].monster().unwrap().scale.is_some();
    assert!(known(other, Pile::ExtraDeck).all(is_pendulum));
    for seat in Seat::BOTH {
        assert_eq!(known(seat, Pile::Deck).count(), 0);
        assert!(view.players[seat].pile(Pile::Graveyard).iter().all(Option::is_some));
    }
    for placed in view.field.iter().filter(|placed| placed.controller == other) {
        assert_eq!(placed.card.is_some(), placed.face == Face::Up);
        assert!(placed.figures.is_none() || placed.face == Face::Up);
    }
    assert!(view.deck_offer.is_empty() || duel.prompt().unwrap().seat != other);
}

#[test]
fn the_duel_that_the_computer_imagines_looks_the_same_and_has_none_of_the_others_secrets() {
    for seed in 0..runs(6, 300) {
        let mut game = RandomDuel::new(seed, FormatName::ALL[seed as usize / 3 % 2]);
        while let Some(seat) = game.duel.prompt().map(|prompt| prompt.seat) {
            let imagined = game.duel.sight().imagine(seed).unwrap();
            assert_eq!(imagined.view(seat), game.duel.view(seat));
            let (theirs, other) = (imagined.view(seat.opponent()), seat.opponent());
            let set = theirs.field.iter().filter(|own| own.controller == other);
            let set = set.filter(|own| own.face == Face::Down).map(|own| own.card);
            let hand = theirs.players[other].pile(Pile::Hand).iter().copied();
            assert!(set.chain(hand).all(|card| card == Some(CardNo::UNKNOWN)));
            game.step();
        }
    }
}

#[test]
fn the_computer_does_not_know_which_cards_the_quick_format_has_cut() {
    let mut game = RandomDuel::new(0, FormatName::Quick);
    game.step();
    let seat = game.duel.prompt().unwrap().seat;
    let imagined = game.duel.sight().imagine(1).unwrap();
    assert_eq!(imagined.census(seat).len(), game.duel.census(seat).len());
    assert_ne!(imagined.census(seat), game.duel.census(seat));
}

#[test]
fn the_projector_shows_both_hands_and_the_room_sees_none() {
    let duel = position(r#"(a: (hand: ["pi"]), b: (hand: ["seven"], field: [Set("zero")]))"#);
    let seen = |viewer| {
        let view = duel.view(viewer);
        let hand = |seat| view.players[seat].pile(Pile::Hand)[0].is_some();
        [hand(Seat::A), hand(Seat::B), view.field[0].card.is_some()]
    };
    assert_eq!(seen(Viewer::Public), [false, false, false]);
    assert_eq!(seen(Viewer::OpenHands(Some(Seat::A))), [true, true, false]);
    assert_eq!(seen(Viewer::OpenHands(Some(Seat::B))), [true, true, true]);
}

#[test]
fn a_pause_for_a_response_does_not_tell_a_trap_from_a_bluff() {
    let notable_pauses = |set_card: &str| {
        let text = format!(r#"(a: (hand: ["seven"]), b: (field: [Set("{set_card}")]))"#);
        let mut duel = position_with(&text, PerSeat([Pauses::WhenPlausible; 2]));
        duel.choose(duel.prompt().unwrap().choices[0]).unwrap();
        let mut pauses = Vec::new();
        while let Some(prompt) = duel.prompt().filter(|prompt| prompt.ask != Ask::Move) {
            pauses.extend((!prompt.is_routine()).then(|| (prompt.seat, prompt.ask.clone())));
            duel.choose(Choice::Pass).unwrap();
        }
        pauses
    };
    assert_eq!(notable_pauses("gap-in-the-domain"), notable_pauses("take-away"));
    assert_eq!(notable_pauses("take-away").len(), 2);
}
