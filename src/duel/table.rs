//! Where every card lies. It keeps its lists in step, and knows no rule.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::piece::{Ix, Piece, Place, Stamp};
use super::{PerSeat, Pile, Seat, Spot, Zone};
use crate::cards::{Card, CardNo, Face};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Table {
    pieces: Vec<Piece>,
    piles: PerSeat<[Vec<Ix>; 5]>,
    zones: [Option<Ix>; Zone::COUNT],
    /// The cards of `zones`, in the order in which they came.
    field: Vec<Ix>,
    materials: Vec<Ix>,
    /// Counts the changes of each seat's monsters, for replays (B6).
    pub(super) lineups: PerSeat<u32>,
    clock: u32,
    /// Something has changed on which ATK, DEF or a restriction may depend.
    #[serde(skip)]
    pub(super) is_stale: bool,
}

impl Table {
    pub(super) fn create(&mut self, no: CardNo, printed: &Card, owner: Seat) -> Ix {
        self.pieces.push(Piece::new(no, printed, owner));
        Ix((self.pieces.len() - 1) as u16)
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Ix> + use<> {
        (0..self.pieces.len() as u16).map(Ix)
    }

    pub(super) fn pile(&self, seat: Seat, pile: Pile) -> &[Ix] {
        &self.piles[seat][pile as usize]
    }

    /// A slice, so that it can be reordered and no more.
    pub(super) fn pile_mut(&mut self, seat: Seat, pile: Pile) -> &mut [Ix] {
        &mut self.piles[seat][pile as usize]
    }

    /// Puts a Deck in an order that tells nothing about the one that it had.
    pub(super) fn sort_deck(&mut self, seat: Seat) {
        let deck = &mut self.piles[seat][Pile::Deck as usize];
        deck.sort_by_key(|card| (self.pieces[usize::from(card.0)].no, *card));
    }

    pub(super) fn cut(&mut self, seat: Seat, pile: Pile, size: usize) {
        while let Some(&card) = self.pile(seat, pile).get(size) {
            self.put(card, Place::Nowhere, seat, Face::Down);
        }
    }

    pub(super) fn field(&self) -> impl Iterator<Item = Ix> + Clone {
        self.field.iter().copied()
    }

    pub(super) fn nth_on_field(&self, at: usize) -> Option<Ix> {
        self.field.get(at).copied()
    }

    pub(super) fn for_each_on_field(&mut self, mut visit: impl FnMut(Ix, &mut Piece)) {
        for &card in &self.field {
            visit(card, &mut self.pieces[usize::from(card.0)]);
        }
    }

    pub(super) fn field_of(&self, seat: Seat) -> impl Iterator<Item = Ix> + Clone {
        self.field().filter(move |&card| self[card].controller == seat)
    }

    pub(super) fn monsters(&self, seat: Seat) -> impl Iterator<Item = Ix> + Clone {
        self.field_of(seat).filter(|&card| self[card].is_in_monster_zone())
    }

    pub(super) fn materials_of(&self, host: Ix) -> impl Iterator<Item = Ix> {
        self.materials.iter().copied().filter(move |&card| self[card].place == Place::Under(host))
    }

    pub(super) fn bound_to(&self, host: Ix) -> impl Iterator<Item = Ix> {
        self.field().filter(move |&card| self[card].bond.is_some_and(|bond| bond.host == host))
    }

    pub(super) fn in_zone(&self, zone: Zone) -> Option<Ix> {
        *self.zones.get(zone.index())?
    }

    pub(super) fn at(&self, spot: Spot) -> Option<Ix> {
        match spot {
            Spot::Zone(zone) => self.in_zone(zone),
            Spot::Pile(seat, pile, at) => self.pile(seat, pile).get(usize::from(at)).copied(),
            Spot::Material(at) => self.materials.get(usize::from(at)).copied(),
        }
    }

    pub(super) fn spot(&self, card: Ix) -> Option<Spot> {
        let among = |cards: &[Ix]| cards.iter().rposition(|&other| other == card)?.try_into().ok();
        let piece = &self[card];
        match piece.place {
            Place::Zone(zone) => Some(Spot::Zone(zone)),
            Place::Pile(pile) => {
                Some(Spot::Pile(piece.owner, pile, among(self.pile(piece.owner, pile))?))
            }
            Place::Under(_) => among(&self.materials).map(Spot::Material),
            Place::Nowhere => None,
        }
    }

    pub(super) fn stamp(&self, card: Ix) -> Stamp {
        Stamp { card, moves: self[card].moves }
    }

    /// The card, if it has not moved since.
    pub(super) fn find(&self, stamp: Stamp) -> Option<Ix> {
        (self[stamp.card].moves == stamp.moves).then_some(stamp.card)
    }

    pub(super) fn tick(&mut self) -> u32 {
        self.clock += 1;
        self.is_stale = true;
        self.clock
    }

    /// A pile is always its owner's.
    pub(super) fn put(&mut self, card: Ix, place: Place, controller: Seat, face: Face) {
        let Piece { owner, place: old, controller: old_controller, .. } = self[card];
        if let Place::Zone(zone) = old {
            self.zones[zone.index()] = None;
            self.lineups[old_controller] += u32::from(zone.holds_monsters());
        }
        if let Some(list) = self.list(old, owner)
            && let Some(at) = list.iter().rposition(|&other| other == card)
        {
            list.remove(at);
        }
        if let Place::Zone(zone) = place {
            self.zones[zone.index()] = Some(card);
            self.lineups[controller] += u32::from(zone.holds_monsters());
        }
        if let Some(list) = self.list(place, owner) {
            list.push(card);
        }
        let piece = &mut self[card];
        (piece.place, piece.controller, piece.face) = (place, controller, face);
    }

    fn list(&mut self, place: Place, owner: Seat) -> Option<&mut Vec<Ix>> {
        match place {
            Place::Pile(pile) => Some(&mut self.piles[owner][pile as usize]),
            Place::Zone(_) => Some(&mut self.field),
            Place::Under(_) => Some(&mut self.materials),
            Place::Nowhere => None,
        }
    }
}

impl Index<Ix> for Table {
    type Output = Piece;

    fn index(&self, card: Ix) -> &Piece {
        &self.pieces[usize::from(card.0)]
    }
}

impl IndexMut<Ix> for Table {
    fn index_mut(&mut self, card: Ix) -> &mut Piece {
        self.is_stale = true;
        &mut self.pieces[usize::from(card.0)]
    }
}
