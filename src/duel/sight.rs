//! All that the computer opponent is given: its prompt, and duels that would look the same to it.

use rand::seq::SliceRandom;

use super::derived::Stats;
use super::piece::{Ix, Place};
use super::{Choice, Duel, Pauses, PerSeat, Pile, Prompt, Seat, Spot};
use crate::cards::{CardNo, Face};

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
            duel.guess_deck(prompt.seat);
        }
        Some(duel)
    }
}

impl Duel {
    /// A player knows neither the order of their Deck nor which cards the format has cut from it.
    fn guess_deck(&mut self, seat: Seat) {
        let size = self.table.pile(seat, Pile::Deck).len();
        for card in self.table.all() {
            let is_of_deck =
                self.table[card].owner == seat && !self.card(card).is_extra_deck_monster();
            if is_of_deck && self.was_cut(card) {
                self.table.put(card, Place::Pile(Pile::Deck), seat, Face::Down);
            }
        }
        self.table.sort_deck(seat);
        let mut rng = self.rng();
        self.table.pile_mut(seat, Pile::Deck).shuffle(&mut rng);
        self.table.cut(seat, Pile::Deck, size);
    }

    fn was_cut(&self, card: Ix) -> bool {
        self.table[card].place == Place::Nowhere && !self.card(card).is_token()
    }

    fn forget_what_is_hidden_from(&mut self, seat: Seat) {
        let stats = Stats::printed(&self.cards[CardNo::UNKNOWN]);
        for card in self.table.all() {
            let piece = &self.table[card];
            let is_hidden = match piece.place {
                Place::Pile(Pile::Deck) => piece.owner != seat,
                Place::Nowhere => piece.owner != seat && self.was_cut(card),
                _ => self.seen(card, seat.into()).is_none(),
            };
            if is_hidden {
                let piece = &mut self.table[card];
                (piece.no, piece.stats) = (CardNo::UNKNOWN, stats);
            }
        }
    }
}
