//! What a duel starts from, and its opening (S1, S4).

use std::sync::Arc;

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::flow::{Step, Waiting};
use super::piece::Place;
use super::{Ask, Cause, Choice, Duel, Event, Pauses, PerSeat, Pile, Seat, Zone};
use crate::cards::{
    Catalogue, Collection, Deck, DeckFault, DeckPart, Face, Format, Monster, RuleSet, Rules,
};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(super) cards: Arc<Catalogue>,
    pub(super) decks: PerSeat<Deck>,
    rules: Rules,
    pub(crate) format: Format,
    pub(crate) start: Start,
    pub(crate) pauses: PerSeat<Pauses>,
    #[serde(default)]
    has_insight: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Start {
    /// Its winner chooses.
    Toss,
    ChosenBy(Seat),
    First(Seat),
}

impl Setup {
    /// Refuses a deck that is not legal, with its first fault.
    pub(crate) fn new(
        collection: &Collection,
        decks: [&Deck; 2],
        rule_set: RuleSet,
        format: Format,
    ) -> Result<Self, DeckFault> {
        if let Some(fault) = decks.iter().flat_map(|deck| collection.faults(deck, rule_set)).next()
        {
            return Err(fault);
        }
        let ids = decks.iter().flat_map(|deck| DeckPart::ALL.map(|part| deck.part(part).keys()));
        Ok(Self {
            cards: Arc::new(collection.catalogue.subset(ids.flatten())),
            decks: PerSeat(decks.map(Deck::clone)),
            rules: rule_set.rules(),
            format,
            start: Start::Toss,
            pauses: PerSeat::default(),
            has_insight: false,
        })
    }

    pub(crate) fn with_insight(self) -> Self {
        Self { has_insight: true, ..self }
    }
}

impl Duel {
    /// The events of the opening wait in `take_events`.
    pub(crate) fn new(setup: &Setup, seed: u64) -> Self {
        Self::started(setup, setup.start, seed)
    }

    pub(crate) fn started(setup: &Setup, start: Start, seed: u64) -> Self {
        let mut duel = Self::empty(Arc::clone(&setup.cards), setup.rules, setup.format, seed);
        duel.pauses = setup.pauses;
        duel.insight = setup.has_insight.then(PerSeat::default);
        for seat in Seat::BOTH {
            for (part, pile) in [(DeckPart::Main, Pile::Deck), (DeckPart::Extra, Pile::ExtraDeck)] {
                for no in setup.decks[seat].cards(part).filter_map(|id| setup.cards.number(id)) {
                    let card = duel.create(no, seat);
                    duel.table.put(card, Place::Pile(pile), seat, Face::Down);
                }
            }
        }
        match start {
            Start::First(seat) => duel.open(seat),
            Start::ChosenBy(seat) => duel.ask_who_starts(seat),
            Start::Toss => {
                let winner = if duel.rng().random() { Seat::A } else { Seat::B };
                duel.emit(Event::TossWon(winner));
                duel.ask_who_starts(winner);
            }
        }
        duel.run();
        duel
    }

    fn ask_who_starts(&mut self, seat: Seat) {
        self.ask(seat, Ask::WhoStarts, vec![Choice::GoFirst, Choice::GoSecond], Waiting::WhoStarts);
    }

    pub(super) fn open(&mut self, first: Seat) {
        for seat in [first, first.opponent()] {
            self.shuffle(seat);
            self.place_opening_monsters(seat);
            self.cut_decks(seat);
            self.draw(seat, self.format.opening_hand);
        }
        self.steps.push(Step::BeginTurn(first));
    }

    fn cut_decks(&mut self, seat: Seat) {
        if let Some(size) = self.format.deck_cut {
            self.table.cut(seat, Pile::Deck, size.into());
        }
        if let Some(size) = self.format.extra_deck_cut {
            let mut rng = self.rng();
            self.table.pile_mut(seat, Pile::ExtraDeck).shuffle(&mut rng);
            self.table.cut(seat, Pile::ExtraDeck, size.into());
        }
    }

    fn place_opening_monsters(&mut self, seat: Seat) {
        for column in [2, 1, 3, 0, 4].into_iter().take(self.format.opening_monsters.into()) {
            let is_small =
                |&card: &_| self.card(card).monster().is_some_and(Monster::can_open_a_duel);
            let deck = self.table.pile(seat, Pile::Deck);
            let Some(card) = deck.iter().rev().copied().find(is_small) else { break };
            let zone = Place::Zone(Zone::Monster(seat, column));
            self.relocate(card, zone, seat, Face::Up, Cause::Summoned);
        }
    }
}
