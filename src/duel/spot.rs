//! Where a card lies. Outside the duel a card is known only by its spot, so that a hidden one
//! has no id to be followed by.

use serde::{Deserialize, Serialize};

use super::Seat;

pub(crate) const COLUMNS: u8 = 5;

/// Columns count from the left of the zone's own player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Zone {
    Monster(Seat, u8),
    /// Shared: 0 lies before `A`'s column 1, and 1 before `A`'s column 3.
    ExtraMonster(u8),
    Spell(Seat, u8),
    Field(Seat),
    /// 0 is left and 1 is right, where they are zones of their own.
    Pendulum(Seat, u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Pile {
    Hand,
    Deck,
    ExtraDeck,
    Graveyard,
    Banished,
}

/// Holds until the next choice is made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Spot {
    Zone(Zone),
    /// Counted from the bottom, or in a hand from the left.
    Pile(Seat, Pile, u8),
    /// Under an Xyz Monster; `Placed::materials` says which.
    Material(u8),
}

impl Zone {
    pub(super) const COUNT: usize = 28;

    pub(crate) fn holds_monsters(self) -> bool {
        matches!(self, Self::Monster(..) | Self::ExtraMonster(_))
    }

    pub(super) fn index(self) -> usize {
        usize::from(match self {
            Self::Monster(seat, column) => seat as u8 * COLUMNS + column,
            Self::ExtraMonster(which) => 10 + which,
            Self::Spell(seat, column) => 12 + seat as u8 * COLUMNS + column,
            Self::Field(seat) => 22 + seat as u8,
            Self::Pendulum(seat, which) => 24 + seat as u8 * 2 + which,
        })
    }

    /// Column and row of a zone for monsters, as `A` sees the field.
    pub(super) fn on_grid(self) -> Option<(i8, i8)> {
        match self {
            Self::Monster(Seat::A, column) => Some((column.cast_signed(), 0)),
            Self::ExtraMonster(which) => Some((1 + 2 * which.cast_signed(), 1)),
            Self::Monster(Seat::B, column) => Some((4 - column.cast_signed(), 2)),
            _ => None,
        }
    }
}

impl Pile {
    pub(crate) const ALL: [Self; 5] =
        [Self::Hand, Self::Deck, Self::ExtraDeck, Self::Graveyard, Self::Banished];
}
