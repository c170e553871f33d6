//! One physical card in a duel.

use serde::{Deserialize, Serialize};

use super::derived::Stats;
use super::{Pile, Seat, Zone};
use crate::cards::{Card, CardNo, Face, Position};

/// A physical card. It never leaves the duel, which would let hidden cards be followed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Ix(pub(super) u16);

/// A card for as long as it stays where it is (Z8, H12).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stamp {
    pub(super) card: Ix,
    pub(super) moves: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Place {
    Pile(Pile),
    Zone(Zone),
    /// An Xyz material.
    Under(Ix),
    /// A token before and after its time on the field.
    Nowhere,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Piece {
    pub(super) no: CardNo,
    pub(super) owner: Seat,
    pub(super) controller: Seat,
    pub(super) place: Place,
    pub(super) moves: u16,
    pub(super) face: Face,
    pub(super) position: Position,
    /// When it came face-up onto the field. Older effects apply first.
    pub(super) since: u32,
    /// Its summon has not succeeded yet, or its activation has not resolved (H8, K7).
    pub(super) pending: bool,
    /// U16.
    pub(super) properly_summoned: bool,
    /// A Gemini after its second Normal Summon.
    pub(super) unlocked: bool,
    pub(super) counters: u8,
    pub(super) bond: Option<Bond>,
    /// Whom it goes back to, at the end of which turn.
    pub(super) borrowed: Option<(Seat, u16)>,
    pub(super) marks: Marks,
    pub(super) stats: Stats,
}

/// Ties a card in a Spell/Trap Zone to a monster.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Bond {
    pub(super) host: Ix,
    pub(super) kind: BondKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum BondKind {
    Equip,
    /// The host is destroyed when this card leaves.
    Revival,
    /// A monster that another card's effect has equipped (C13).
    Absorbed,
}

/// What has happened to a card in this turn.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Marks {
    pub(super) arrived: bool,
    pub(super) changed_position: bool,
    pub(super) turned_up: bool,
    /// It equipped or unequipped as a Union; this mark outlasts that move (C12).
    pub(super) union_moved: bool,
    pub(super) attacks: u8,
    /// A bit for each effect.
    pub(super) effects_used: u32,
}

impl Piece {
    pub(super) fn new(no: CardNo, printed: &Card, owner: Seat) -> Self {
        Self {
            no,
            owner,
            controller: owner,
            place: Place::Nowhere,
            moves: 0,
            face: Face::Down,
            position: Position::Attack,
            since: 0,
            pending: false,
            properly_summoned: false,
            unlocked: false,
            counters: 0,
            bond: None,
            borrowed: None,
            marks: Marks::default(),
            stats: Stats::printed(printed),
        }
    }

    pub(super) fn zone(&self) -> Option<Zone> {
        match self.place {
            Place::Zone(zone) => Some(zone),
            _ => None,
        }
    }

    pub(super) fn is_in_monster_zone(&self) -> bool {
        self.zone().is_some_and(Zone::holds_monsters)
    }

    pub(super) fn is_face_up_monster(&self) -> bool {
        self.is_in_monster_zone() && self.face == Face::Up
    }

    pub(super) fn is_in(&self, pile: Pile) -> bool {
        self.place == Place::Pile(pile)
    }
}
