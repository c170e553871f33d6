//! What is printed on an answer card, and what it says when it is held up.

use serde::{Deserialize, Serialize};

/// The first 64 markers of ArUco's `DICT_4X4_100`. At any turn, two differ in four cells or more.
const PATTERNS: [u16; Marker::COUNT] = [
    0xb532, 0x0f9a, 0x332d, 0x9946, 0x549e, 0x79cd, 0x9e2e, 0xc4f2, 0xfeda, 0xcf56, 0xf991, 0x11a7,
    0x0eb7, 0x2a0f, 0x24b1, 0x263e, 0x4665, 0x6600, 0x6c5e, 0x76af, 0x868b, 0xb02b, 0xccd5, 0xdd82,
    0xfe47, 0x9471, 0xace4, 0xa554, 0x2123, 0x346f, 0x4415, 0x57b2, 0x9ecf, 0xf0cb, 0x08ae, 0x0929,
    0x1875, 0x04ff, 0x0df6, 0x1c5a, 0x1718, 0x2a28, 0x328c, 0x38b2, 0x24e8, 0x2eeb, 0x2d3f, 0x4b64,
    0x502e, 0x5013, 0x5194, 0x5568, 0x5d41, 0x5f97, 0x6801, 0x6867, 0x6124, 0x61e9, 0x6b12, 0x6fe5,
    0x67df, 0x7e1b, 0x80a0, 0x8344,
];

/// The black square on a card, from 0 to 63.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Marker(u8);

/// Quarter turns clockwise, as someone who faces the card sees them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Turns(u8);

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display,
)]
pub(crate) enum Letter {
    A,
    B,
    C,
    D,
}

/// A card, and how it is held.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Reading {
    pub(crate) marker: Marker,
    pub(crate) turns: Turns,
}

/// The 4 × 4 cells inside a marker's black border: row by row from the highest bit, white as 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Pattern(pub(super) u16);

impl Marker {
    pub(crate) const COUNT: usize = 64;
    /// Along each side, with the border.
    pub(crate) const CELLS: usize = 6;

    pub(crate) fn new(index: u8) -> Option<Self> {
        (usize::from(index) < Self::COUNT).then_some(Self(index))
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// What people call the card: it is printed on it, and counts from 1.
    pub(crate) fn number(self) -> u8 {
        self.0 + 1
    }

    /// Whether a cell of the upright marker is white. The border counts.
    pub(crate) fn is_white(self, row: usize, column: usize) -> bool {
        self.pattern().is_white(row, column)
    }

    /// The letter that is on top. Printed cards are kept for a year, so this must never change.
    pub(crate) fn letter(self, turns: Turns) -> Letter {
        // One of the 24 orders of four letters. A step of 7 reaches them all, and gives cards with
        // neighbouring numbers different letters on top.
        let order = usize::from(self.0) * 7 % 24;
        let mut left = Letter::ALL.to_vec();
        [order / 6, order % 6 / 2, order % 2, 0].map(|pick| left.remove(pick))[usize::from(turns.0)]
    }

    pub(super) fn pattern(self) -> Pattern {
        Pattern(PATTERNS[usize::from(self.0)])
    }
}

impl Turns {
    pub(crate) const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub(crate) fn quarters(self) -> u8 {
        self.0
    }
}

impl Letter {
    pub(crate) const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];
}

impl Reading {
    pub(crate) fn letter(self) -> Letter {
        self.marker.letter(self.turns)
    }

    pub(super) fn pattern(self) -> Pattern {
        (0..self.turns.0).fold(self.marker.pattern(), |pattern, _| pattern.turned())
    }
}

impl Pattern {
    /// Rows and columns count the border, which is black.
    pub(super) fn of(is_white: impl Fn(usize, usize) -> bool) -> Self {
        Self(
            (0..16)
                .fold(0, |bits, cell| bits << 1 | u16::from(is_white(1 + cell / 4, 1 + cell % 4))),
        )
    }

    pub(super) fn is_white(self, row: usize, column: usize) -> bool {
        let is_inside = matches!((row, column), (1..=4, 1..=4));
        is_inside && self.0 >> (20 - 4 * row - column) & 1 == 1
    }

    pub(super) fn mirrored(self) -> Self {
        Self::of(|row, column| self.is_white(row, 5 - column))
    }

    /// In how many cells they differ.
    pub(super) fn distance(self, other: Self) -> u32 {
        (self.0 ^ other.0).count_ones()
    }

    /// The length of the outline of its white parts, in cells.
    pub(super) fn edges(self) -> usize {
        let places = (0..5).flat_map(|row| (0..5).map(move |column| (row, column)));
        let edges = places.flat_map(|(y, x)| [((y, x), (y + 1, x)), ((y, x), (y, x + 1))]);
        edges.filter(|&(a, b)| self.is_white(a.0, a.1) != self.is_white(b.0, b.1)).count()
    }

    fn turned(self) -> Self {
        Self::of(|row, column| self.is_white(5 - column, row))
    }
}
