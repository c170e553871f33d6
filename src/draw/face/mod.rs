//! The faces of cards. Lengths are millimetres of a printed card.

mod back;
mod board;
mod frame;
mod full;
mod marks;
mod patterns;
mod skin;

use kurbo::Size;

use super::{Drawing, Finish};
use crate::cards::{Card, Catalogue};
use crate::locale::Language;

use frame::Frame;
pub(crate) use frame::NIGHT;
pub(crate) use skin::Skin;

pub(crate) const CARD_SIZE: Size = Size::new(59.0, 86.0);

#[derive(Debug, Clone, Copy)]
pub(crate) enum Face<'a> {
    /// Name, picture and figures, large enough to be read on the board.
    Board {
        card: &'a Card,
        stats: Option<Stats>,
    },
    /// As it is printed, with its rules and flavour.
    Full {
        card: &'a Card,
        catalogue: &'a Catalogue,
    },
    /// The picture takes the room of the texts, for a screen that writes them beside it.
    Poster(&'a Card),
    Back,
}

/// How a monster stands in a duel.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Stats {
    pub(crate) atk: u32,
    pub(crate) def: Option<u32>,
    /// Its player sits opposite the reader, so its Link arrows point the other way.
    pub(crate) is_opposite: bool,
}

impl Face<'_> {
    pub(crate) fn draw(self, language: Language, finish: Finish) -> Drawing {
        self.dressed(language, finish, None)
    }

    /// For the screen.
    pub(crate) fn draw_in(self, skin: Option<Skin>, language: Language) -> Drawing {
        self.dressed(language, Finish::Colour, skin)
    }

    fn dressed(self, language: Language, finish: Finish, skin: Option<Skin>) -> Drawing {
        let frame = |card| Frame::of(card, finish, skin);
        match self {
            Self::Board { card, stats } => board::draw(card, stats, language, frame(card)),
            Self::Full { card, catalogue } => full::draw(card, catalogue, language, frame(card)),
            Self::Poster(card) => full::poster(card, language, frame(card)),
            Self::Back => skin.map_or_else(|| back::draw(finish), back::in_skin),
        }
    }
}
