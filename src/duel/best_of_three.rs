//! A match, with swaps from the Side Deck between its duels (S5).

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::SharedCards;
use super::{Duel, Outcome, PerSeat, Seat, Setup, Start};
use crate::cards::{CardId, Catalogue, Deck, DeckPart};
use crate::locale::{Language, Worded, tr};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Match {
    setup: Setup,
    outcomes: Vec<Outcome>,
}

/// All that a screen is given between two duels: the score, and at most one player's deck.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Siding {
    cards: SharedCards,
    pub(crate) wins: PerSeat<usize>,
    pub(crate) has_side_deck: PerSeat<bool>,
    deck: Option<(Seat, Deck)>,
}

impl Siding {
    pub(crate) fn cards(&self) -> &Catalogue {
        &self.cards
    }

    pub(crate) fn deck(&self, seat: Seat) -> Option<&Deck> {
        self.deck.as_ref().filter(|(owner, _)| *owner == seat).map(|(_, deck)| deck)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SwapFault {
    NotBetweenDuels,
    NoSuchCard,
    /// One belongs in the Deck and the other in the Extra Deck.
    DifferentDecks,
}

impl Match {
    pub(crate) fn new(setup: Setup) -> Self {
        Self { setup, outcomes: Vec::new() }
    }

    pub(crate) fn siding(&self, seat: Option<Seat>) -> Siding {
        Siding {
            cards: SharedCards(Arc::clone(&self.setup.cards)),
            wins: PerSeat::from_fn(|seat| self.wins(seat)),
            has_side_deck: PerSeat::from_fn(|seat| !self.deck(seat).side.is_empty()),
            deck: seat.map(|seat| (seat, self.deck(seat).clone())),
        }
    }

    pub(crate) fn deck(&self, seat: Seat) -> &Deck {
        &self.setup.decks[seat]
    }

    pub(crate) fn next_duel(&self, seed: u64) -> Option<Duel> {
        (!self.is_over()).then(|| Duel::new(&self.setup, seed))
    }

    pub(crate) fn record(&mut self, outcome: Outcome) {
        self.outcomes.push(outcome);
        let loser = outcome.winner.map(Seat::opponent);
        self.setup.start = loser.map_or(Start::Toss, Start::ChosenBy);
    }

    pub(crate) fn duels_played(&self) -> usize {
        self.outcomes.len()
    }

    pub(crate) fn wins(&self, seat: Seat) -> usize {
        self.outcomes.iter().filter(|outcome| outcome.winner == Some(seat)).count()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.duels_played() >= 3 || Seat::BOTH.into_iter().any(|seat| self.wins(seat) >= 2)
    }

    /// Trades a card of the Deck or Extra Deck for one of the Side Deck.
    pub(crate) fn swap(
        &mut self,
        seat: Seat,
        leaving: &CardId,
        entering: &CardId,
    ) -> Result<(), SwapFault> {
        if self.outcomes.is_empty() || self.is_over() {
            return Err(SwapFault::NotBetweenDuels);
        }
        let home = |id| match self.setup.cards.get(id) {
            Some(card) if card.is_extra_deck_monster() => Ok(DeckPart::Extra),
            Some(_) => Ok(DeckPart::Main),
            None => Err(SwapFault::NoSuchCard),
        };
        let part = home(leaving)?;
        if part != home(entering)? {
            return Err(SwapFault::DifferentDecks);
        }
        let deck = &mut self.setup.decks[seat];
        if !deck.part(part).contains_key(leaving) || !deck.side.contains_key(entering) {
            return Err(SwapFault::NoSuchCard);
        }
        for (card, from, to) in [(leaving, part, DeckPart::Side), (entering, DeckPart::Side, part)]
        {
            deck.remove(from, card);
            deck.add(to, card);
        }
        Ok(())
    }
}

impl Worded for SwapFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::NotBetweenDuels => tr!(language, "swap-not-between-duels"),
            Self::NoSuchCard => tr!(language, "swap-no-such-card"),
            Self::DifferentDecks => tr!(language, "swap-different-decks"),
        }
    }
}
