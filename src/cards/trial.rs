//! A start that is dealt to try a deck out, finished or not.

use rand::Rng;
use rand::seq::SliceRandom;

use super::{CardNo, Catalogue, Deck, DeckPart, Format, Monster};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Trial {
    /// The monsters that the format puts there.
    pub(crate) field: Vec<CardNo>,
    pub(crate) hand: Vec<CardNo>,
    /// The top card last.
    pile: Vec<CardNo>,
}

impl Trial {
    pub(crate) fn deal(
        deck: &Deck,
        catalogue: &Catalogue,
        format: Format,
        chance: &mut impl Rng,
    ) -> Self {
        let mut pile: Vec<_> =
            deck.cards(DeckPart::Main).filter_map(|id| catalogue.number(id)).collect();
        pile.shuffle(chance);
        let is_small =
            |card: &CardNo| catalogue[*card].monster().is_some_and(Monster::can_open_a_duel);
        let take = |_| Some(pile.remove(pile.iter().rposition(is_small)?));
        let field = (0..format.opening_monsters).map_while(take).collect();
        let kept = format.deck_cut.map_or(pile.len(), usize::from);
        pile.drain(..pile.len().saturating_sub(kept));
        let mut trial = Self { field, hand: Vec::new(), pile };
        (0..format.opening_hand).for_each(|_| trial.draw());
        trial
    }

    pub(crate) fn draw(&mut self) {
        self.hand.extend(self.pile.pop());
    }

    /// How many cards can still be drawn.
    pub(crate) fn left(&self) -> usize {
        self.pile.len()
    }
}
