//! The rules, the computer opponent and simulations.

mod blunders;
mod boards;
mod computer;
mod insight;
mod matches;
mod no_attack;
mod random_play;
mod saving;
mod scenarios;
mod secrets;
mod setting_up;
mod working;

use std::path::Path;
use std::sync::LazyLock;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::cards::{Card, Collection, Deck, DeckPart, FormatName, RuleSet};
use crate::duel::{Choice, Duel, Events, Layout, Pauses, PerSeat, Setup};
use crate::files::ron_file;
use crate::tests::is_full_run;

static COLLECTION: LazyLock<Collection> = LazyLock::new(Collection::built_in);

/// How many to try: few in an ordinary run, and many with `MATHDUEL_FULL=1`.
fn runs(few: u64, many: u64) -> u64 {
    if is_full_run() { many } else { few }
}

fn ready_deck(id: &str) -> &'static Deck {
    COLLECTION.deck(&id.into()).unwrap()
}

fn setup(decks: [&Deck; 2], rule_set: RuleSet, format: FormatName) -> Setup {
    Setup::new(&COLLECTION, decks, rule_set, format.format()).unwrap()
}

/// From a position as a scenario writes it.
fn position(text: &str) -> Duel {
    position_with(text, PerSeat::default())
}

fn position_with(text: &str, pauses: PerSeat<Pauses>) -> Duel {
    let layout: Layout = ron_file::parse(Path::new("position"), text).unwrap();
    Duel::arranged(&layout, &COLLECTION.catalogue, pauses, 0).unwrap()
}

/// A legal deck of any cards at all, so that cards meet which no ready deck brings together.
fn random_deck(rule_set: RuleSet, rng: &mut ChaCha8Rng) -> Deck {
    let empty = Default::default;
    let mut deck =
        Deck { main: empty(), extra: empty(), side: empty(), ..ready_deck("numbers").clone() };
    let is_legal = |card: &Card| {
        !card.is_token() && card.monster().is_none_or(|own| rule_set.rules().allow(&own.class))
    };
    while deck.count(DeckPart::Main) < 40 {
        let card = COLLECTION.catalogue.cards().choose(rng).unwrap();
        let part = if card.is_extra_deck_monster() { DeckPart::Extra } else { DeckPart::Main };
        let has_room = deck.count(part) < *part.size().end()
            && deck.copies_of(&card.id) < COLLECTION.limits.copies_allowed(&card.id);
        if is_legal(card) && has_room {
            deck.add(part, &card.id);
        }
    }
    deck
}

/// A duel of random legal play. All of it follows from the seed, which a failing test prints.
struct RandomDuel {
    seed: u64,
    decks: PerSeat<Deck>,
    setup: Setup,
    duel: Duel,
    rng: ChaCha8Rng,
}

impl RandomDuel {
    /// The seeds take turns through the rule sets, and through ready and random decks.
    fn new(seed: u64, format: FormatName) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let rule_set = RuleSet::ALL[seed as usize % 3];
        let ready: Vec<_> = COLLECTION.decks_for(rule_set).collect();
        let decks = PerSeat::from_fn(|_| match seed % 2 {
            0 => (*ready.choose(&mut rng).unwrap()).clone(),
            _ => random_deck(rule_set, &mut rng),
        });
        let mut setup = setup(decks.0.each_ref(), rule_set, format);
        let pauses = if rng.random_ratio(1, 4) { Pauses::WhenPlausible } else { Pauses::WhenAble };
        setup.pauses = PerSeat([pauses; 2]);
        Self { seed, decks, duel: Duel::new(&setup, seed), setup, rng }
    }

    /// Nothing once the duel is over.
    fn step(&mut self) -> Option<(Choice, Events)> {
        assert!(self.duel.turn() < 200, "seed {}: the duel does not end", self.seed);
        let choices = &self.duel.prompt()?.choices;
        let &choice = choices.choose(&mut self.rng).expect("a prompt has an answer");
        Some((choice, self.duel.choose(choice).unwrap()))
    }
}

impl Drop for RandomDuel {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in the duel of seed {}, turn {}", self.seed, self.duel.turn());
        }
    }
}

fn json(duel: &Duel) -> String {
    serde_json::to_string(duel).unwrap()
}
