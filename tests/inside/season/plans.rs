//! The opponents at play. `MATHDUEL_FULL=1` tries all of them, and prints how each one fares.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::bot::{Bot, Strength};
use crate::cards::{CardId, Collection, FormatName};
use crate::duel::{Ask, Attempt, Cause, Choice, Duel, Earning, Event, PerSeat, Seat, Setup};
use crate::season::{CAST, Character, RULES};
use crate::tests::is_full_run;

const DUELS: u64 = 12;

/// A beginner's deck, at 70% right, meets the opponent as it is first met. Gives the winner, and
/// the cards that the opponent has summoned or activated.
fn meet(character: &Character, cards: &Collection, seed: u64) -> (Option<Seat>, Vec<CardId>) {
    let decks = [&cards.decks[0], &character.deck.deck(cards).unwrap()];
    let setup = Setup::new(cards, decks, RULES, FormatName::Quick.format()).unwrap();
    let (mut duel, mut played) = (Duel::new(&setup.with_insight(), seed), Vec::new());
    let (strength, accuracy) =
        if character.is_cunning { (Strength::Fair, 0.75) } else { (Strength::Gentle, 0.6) };
    let mut bots = PerSeat([Bot::new(Strength::Fair, seed), Bot::new(strength, seed)]);
    let mut luck = ChaCha8Rng::seed_from_u64(!seed);
    while let Some(prompt) = duel.prompt() {
        let (seat, is_asked) = (prompt.seat, matches!(prompt.ask, Ask::Challenge(_)));
        let is_right = is_asked && luck.random_bool(PerSeat([0.7, accuracy])[seat]);
        let choice = match (is_asked, is_right) {
            (false, _) => bots[seat].choose(&duel.sight()).unwrap(),
            (true, true) => Choice::Answer(Attempt::Passed),
            (true, false) => Choice::Answer(Attempt::Failed),
        };
        for event in duel.choose(choice).unwrap().seen_by(Seat::B) {
            if let Event::Activated { seat: Seat::B, card, .. }
            | Event::Summoned { seat: Seat::B, card, .. }
            | Event::Moved {
                seat: Seat::B, card: Some(card), cause: Cause::Summoned, ..
            } = event
            {
                played.push(duel.cards()[card].id.clone());
            }
        }
        if is_right {
            duel.earn(seat, Earning::Answer);
        }
    }
    (duel.outcome().and_then(|outcome| outcome.winner), played)
}

#[test]
fn an_opponent_plays_the_cards_that_it_shows_as_its_plan() {
    let (cards, mut idle) = (Collection::built_in(), Vec::new());
    let everyone = CAST.opponents.iter().chain(&CAST.stand_ins).chain([&CAST.sparring_partner]);
    for character in everyone.take(if is_full_run() { usize::MAX } else { 1 }) {
        let duels: Vec<_> = (0..DUELS).map(|seed| meet(character, &cards, seed)).collect();
        let duels_with = |card| duels.iter().filter(|(_, played)| played.contains(card)).count();
        let uses: Vec<_> = character.deck.keys.iter().map(|(card, _)| duels_with(card)).collect();
        let wins = duels.iter().filter(|(winner, _)| *winner == Some(Seat::B)).count();
        println!("{}: wins {wins} of {DUELS}, plays its key cards in {uses:?}", character.id);
        // A quick duel shows only half of a deck, and ends before all of that is drawn.
        idle.extend((uses[..3].iter().sum::<usize>() < duels.len() / 2).then_some(&character.id));
    }
    assert!(idle.is_empty(), "{idle:?}");
}
