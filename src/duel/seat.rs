//! The two players.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::cards::{Player, Side};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Seat {
    A,
    B,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::A, Self::B];

    pub(crate) const fn opponent(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }

    /// The seats that a card of this seat means.
    pub(super) fn meaning(self, player: Player) -> impl Iterator<Item = Self> {
        let you = (player != Player::Opponent).then_some(self);
        you.into_iter().chain((player != Player::You).then_some(self.opponent()))
    }

    pub(super) fn sees_on(self, side: Side, other: Self) -> bool {
        match side {
            Side::Either => true,
            Side::You => self == other,
            Side::Opponent => self != other,
        }
    }
}

/// One value for each seat, `A`'s first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PerSeat<T>(pub(crate) [T; 2]);

impl<T> PerSeat<T> {
    pub(crate) fn from_fn(value: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::BOTH.map(value))
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}
