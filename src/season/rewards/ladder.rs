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

/// The cards end with the fifth, so that any two built-in topics have skills enough for all.
pub(crate) static LADDER: [Prize; 10] = [
    Prize {
        skills: 1,
        skin: Skin::Blueprint,
        cards: &[
            "margin-note",
            "bold-solver",
            "steady-slope",
            "even-prime",
            "twin-roots",
            "prime-hunt",
            "extra-credit",
            "worked-example",
            "pop-quiz",
        ],
    },
    Prize {
        skills: 2,
        skin: Skin::Honeycomb,
        cards: &[
            "young-gauss",
            "plus-one",
            "germain",
            "scrap-paper",
            "rope-stretcher",
            "take-the-root",
            "off-by-one",
            "solve-for-x",
            "double-check",
        ],
    },
    Prize {
        skills: 3,
        skin: Skin::Aurora,
        cards: &[
            "rising-parabola",
            "vertex-rider",
            "function-machine",
            "burning-candle",
            "full-marks",
            "plot-the-points",
            "steep-climb",
            "train-of-thought",
            "zero-of-a-function",
        ],
    },
    Prize {
        skills: 4,
        skin: Skin::Neon,
        cards: &[
            "root-mole",
            "parity-guard",
            "lone-unit",
            "diophantus",
            "common-divisor",
            "fresh-page",
            "strike-the-evens",
            "casting-out-nines",
        ],
    },
    Prize {
        skills: 5,
        skin: Skin::Blossom,
        cards: &[
            "doubling-colony",
            "domain-keeper",
            "composite-dragon",
            "goldbach-colossus",
            "eureka",
            "key-idea",
            "prime-moment",
            "peer-review",
        ],
    },
    Prize { skills: 6, skin: Skin::StainedGlass, cards: &[] },
    Prize { skills: 7, skin: Skin::Magma, cards: &[] },
    Prize { skills: 8, skin: Skin::Constellation, cards: &[] },
    Prize { skills: 9, skin: Skin::Prism, cards: &[] },
    Prize { skills: 10, skin: Skin::Golden, cards: &[] },
];

impl Prize {
    /// A teacher's own card is open, even one that has the id of a campaign card.
    pub(crate) fn holds(&self, card: &Card) -> bool {
        card.campaign && self.cards.contains(&card.id.as_str())
    }

    pub(crate) fn cards<'a>(&self, catalogue: &'a Catalogue) -> Vec<&'a Card> {
        let cards = self.cards.iter().filter_map(|&id| catalogue.get(&id.into()));
        cards.filter(|card| self.holds(card)).collect()
    }
}
