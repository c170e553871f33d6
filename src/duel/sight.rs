//! All that the computer opponent is given: its prompt, and duels that would look the same to it.

use rand::seq::SliceRandom;

use super::derived::Stats;
use super::piece::Place;
use super::{Choice, Duel, Pauses, PerSeat, Pile, Prompt, Seat, Spot};
use crate::cards::CardNo;

/// The duel through the eyes of the seat that must decide.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a>(&'a Duel);

impl Duel {
    pub(crate) fn sight(&self) -> Sight<'_> {
        Sight(self)
    }
}

impl<'a> Sight<'a> {
    pub(crate) fn prompt(self) -> Option<&'a Prompt> {
        self.0.prompt()
    }

    /// A duel in which the opponent's hidden cards are `CardNo::UNKNOWN`, and the seat's own Deck
    /// and all future chance follow from `seed`.
    pub(crate) fn imagine(self, seed: u64) -> Option<Duel> {
        let prompt = self.prompt()?;
        let mut duel = self.0.clone();
        (duel.seed, duel.chances_taken) = (seed, 0);
        duel.pauses = PerSeat([Pauses::WhenAble; 2]);
        duel.forget_what_is_hidden_from(prompt.seat);
        let is_from_deck =
            |choice: &Choice| matches!(choice, Choice::Pick(Spot::Pile(_, Pile::Deck, _)));
        // A Deck that is being searched is already sorted, and its spots must hold.
        if !prompt.choices.iter().any(is_from_deck) {
            duel.table.sort_deck(prompt.seat);
            let mut rng = duel.rng();
            duel.table.deck_mut(prompt.seat).shuffle(&mut rng);
        }
        Some(duel)
    }
}

impl Duel {
    fn forget_what_is_hidden_from(&mut self, seat: Seat) {
        let stats = Stats::printed(&self.cards[CardNo::UNKNOWN]);
        for card in self.table.all() {
            let piece = &self.table[card];
            let is_own_deck = piece.is_in(Pile::Deck) && piece.owner == seat;
            if !is_own_deck
                && piece.place != Place::Nowhere
                && self.seen(card, seat.into()).is_none()
            {
                let piece = &mut self.table[card];
                (piece.no, piece.stats) = (CardNo::UNKNOWN, stats);
            }
        }
    }
}
