//! What the first, second, third… mastered skill earns, whichever skill it is.
//!
//! A card never moves to a later prize, or students would lose it.

use crate::cards::{Card, Catalogue};
use crate::draw::Skin;

#[derive(Debug, PartialEq)]
pub(crate) struct Prize {
    /// How many must have been mastered.
    pub(crate) skills: usize,
    pub(crate) skin: Skin,
    cards: &'static [&'static str],
}

pub(crate) static LADDER: [Prize; 10] = [
    Prize { skills: 1, skin: Skin::Blueprint, cards: &[] },
    Prize { skills: 2, skin: Skin::Honeycomb, cards: &[] },
    Prize { skills: 3, skin: Skin::Aurora, cards: &[] },
    Prize { skills: 4, skin: Skin::Neon, cards: &[] },
    Prize { skills: 5, skin: Skin::Blossom, cards: &[] },
    Prize { skills: 6, skin: Skin::StainedGlass, cards: &[] },
    Prize { skills: 7, skin: Skin::Magma, cards: &[] },
    Prize { skills: 8, skin: Skin::Constellation, cards: &[] },
    Prize { skills: 9, skin: Skin::Prism, cards: &[] },
    Prize { skills: 10, skin: Skin::Golden, cards: &[] },
];

impl Prize {
    /// A teacher's own card is open, even one that has the id of a campaign card.
    pub(crate) fn holds(&self, card: &Card) -> bool {
        self.cards.contains(&card.id.as_str())
    }

    pub(crate) fn cards<'a>(&self, catalogue: &'a Catalogue) -> Vec<&'a Card> {
        let cards = self.cards.iter().filter_map(|&id| catalogue.get(&id.into()));
        cards.filter(|card| self.holds(card)).collect()
    }
}
