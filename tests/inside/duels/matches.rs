//! Proves S5: best of three, with a Side Deck.

use super::{COLLECTION, ready_deck, setup};
use crate::cards::{Deck, DeckPart, FormatName, RuleSet};
use crate::duel::{Ask, Ending, Match, Outcome, Seat, SwapFault};

fn after(winners: &[Option<Seat>]) -> Match {
    let decks = [ready_deck("proofs"), ready_deck("fractals")];
    let mut played = Match::new(setup(decks, RuleSet::Classic, FormatName::Standard));
    winners.iter().for_each(|&winner| played.record(Outcome { winner, ending: Ending::Life }));
    played
}

#[test]
fn two_wins_or_three_duels_end_a_match() {
    let (a, b) = (Some(Seat::A), Some(Seat::B));
    let standing = |winners: &[_]| {
        let played = after(winners);
        (played.next_duel(1).is_none(), Seat::BOTH.map(|seat| played.wins(seat)))
    };
    assert_eq!(standing(&[a]), (false, [1, 0]));
    assert_eq!(standing(&[a, b]), (false, [1, 1]));
    assert_eq!(standing(&[a, a]), (true, [2, 0]));
    assert_eq!(standing(&[a, b, b]), (true, [1, 2]));
    assert_eq!(standing(&[a, None, b]), (true, [1, 1]));
}

#[test]
fn the_loser_chooses_who_starts_the_next_duel() {
    for (winner, seed) in Seat::BOTH.into_iter().flat_map(|seat| (0..4).map(move |n| (seat, n))) {
        let duel = after(&[Some(winner)]).next_duel(seed).unwrap();
        let prompt = duel.prompt().unwrap();
        assert_eq!((prompt.seat, &prompt.ask), (winner.opponent(), &Ask::WhoStarts));
    }
}

#[test]
fn between_duels_cards_are_swapped_one_for_one() {
    let mut played = after(&[Some(Seat::A)]);
    let (axiom, aleph) = ("axiom".into(), "aleph".into());
    played.swap(Seat::A, &axiom, &aleph).unwrap();
    let deck = played.deck(Seat::A);
    let counts = |deck: &Deck| DeckPart::ALL.map(|part| deck.count(part));
    assert_eq!(counts(deck), counts(ready_deck("proofs")));
    assert_eq!(COLLECTION.faults(deck, RuleSet::Classic), []);
    assert!(played.next_duel(1).unwrap().census(Seat::A).contains(&aleph));
}

#[test]
fn no_swap_comes_before_the_first_duel_or_from_outside_the_side_deck() {
    let swap =
        |mut played: Match, out: &str, into: &str| played.swap(Seat::A, &out.into(), &into.into());
    assert_eq!(swap(after(&[]), "axiom", "aleph"), Err(SwapFault::NotBetweenDuels));
    assert_eq!(swap(after(&[None]), "axiom", "mandelbrot"), Err(SwapFault::NoSuchCard));
    assert_eq!(swap(after(&[None]), "syllogism", "aleph"), Err(SwapFault::DifferentDecks));
}
