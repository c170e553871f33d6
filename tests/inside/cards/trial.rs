//! A trial hand is dealt as a duel would be.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::BUILT_IN;
use crate::cards::{DeckPart, FormatName, RuleSet, Trial};
use crate::duel::{Duel, Pile, Seat, Setup, Start, Viewer};

#[test]
fn a_trial_has_the_field_the_hand_and_the_deck_of_a_duel_in_each_format() {
    let (deck, cards) = (&BUILT_IN.decks[0], &BUILT_IN.catalogue);
    for format in FormatName::ALL.map(FormatName::format) {
        let setup = Setup::new(&BUILT_IN, [deck; 2], RuleSet::School, format).unwrap();
        let view = Duel::started(&setup, Start::First(Seat::A), 1).view(Viewer::Public);
        let field = view.field.iter().filter(|placed| placed.controller == Seat::B).count();
        let [hand, left] = [Pile::Hand, Pile::Deck].map(|it| view.players[Seat::B].pile(it).len());
        let trial = Trial::deal(deck, cards, format, &mut ChaCha8Rng::seed_from_u64(1));
        assert_eq!([trial.field.len(), trial.hand.len(), trial.left()], [field, hand, left]);
        let level = |card| cards[card].monster().and_then(|monster| monster.class.level());
        assert!(trial.field.iter().all(|&card| matches!(level(card), Some(1..=4))));
    }
}

#[test]
fn drawing_on_gives_each_card_of_an_unfinished_deck_once() {
    let (mut deck, cards) = (BUILT_IN.decks[0].clone(), &BUILT_IN.catalogue);
    deck.main = deck.main.into_iter().take(3).collect();
    let format = FormatName::Quick.format();
    let mut trial = Trial::deal(&deck, cards, format, &mut ChaCha8Rng::seed_from_u64(1));
    (0..20).for_each(|_| trial.draw());
    let mut seen: Vec<_> = trial.field.iter().chain(&trial.hand).map(|&it| &cards[it].id).collect();
    seen.sort();
    assert_eq!(seen, deck.cards(DeckPart::Main).collect::<Vec<_>>());
}
