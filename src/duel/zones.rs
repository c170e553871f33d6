//! Which zones are free for a card (Z1, U15).

use super::piece::Ix;
use super::{Duel, Pile, Seat, Zone};
use crate::cards::{Kind, PendulumZones, SpellKind};

/// Cards fill the field from its middle.
const COLUMN_ORDER: [u8; 5] = [2, 1, 3, 0, 4];

impl Duel {
    fn is_free(&self, zone: Zone, leaving: &[Ix]) -> bool {
        self.table.in_zone(zone).is_none_or(|card| leaving.contains(&card))
    }

    pub(super) fn free_main_zones(&self, seat: Seat, leaving: &[Ix]) -> impl Iterator<Item = Zone> {
        let zones = COLUMN_ORDER.into_iter().map(move |column| Zone::Monster(seat, column));
        zones.filter(|&zone| self.is_free(zone, leaving))
    }

    /// A player uses one of the two at most.
    pub(super) fn free_extra_zones(
        &self,
        seat: Seat,
        leaving: &[Ix],
    ) -> impl Iterator<Item = Zone> {
        let zones = [Zone::ExtraMonster(0), Zone::ExtraMonster(1)].into_iter();
        let uses_one = (zones.clone().filter_map(|zone| self.table.in_zone(zone)))
            .any(|card| self.table[card].controller == seat && !leaving.contains(&card));
        zones.filter(move |&zone| self.rules.links && !uses_one && self.is_free(zone, leaving))
    }

    pub(super) fn is_linked(&self, zone: Zone, leaving: &[Ix]) -> bool {
        self.table.field().any(|card| !leaving.contains(&card) && self.points_to(card, zone))
    }

    pub(super) fn points_to(&self, card: Ix, zone: Zone) -> bool {
        let piece = &self.table[card];
        let Some((column, row)) = piece.zone().and_then(Zone::on_grid) else { return false };
        let facing = if piece.controller == Seat::A { 1 } else { -1 };
        let arrows = self.card(card).monster().map_or(&[][..], |own| own.class.arrows());
        (arrows.iter().map(|arrow| arrow.offset()))
            .any(|(right, up)| zone.on_grid() == Some((column + right * facing, row + up * facing)))
    }

    pub(super) fn needs_linked_zone(&self, card: Ix) -> bool {
        self.rules.links && self.table[card].is_in(Pile::ExtraDeck)
    }

    /// Where a monster can go, once the `leaving` cards have gone.
    pub(super) fn zones_for(
        &self,
        card: Ix,
        seat: Seat,
        leaving: &[Ix],
    ) -> impl Iterator<Item = Zone> {
        let is_bound = self.needs_linked_zone(card);
        let extra = is_bound.then(|| self.free_extra_zones(seat, leaving)).into_iter().flatten();
        let main = self.free_main_zones(seat, leaving);
        extra.chain(main.filter(move |&zone| !is_bound || self.is_linked(zone, leaving)))
    }

    pub(super) fn has_room(&self, card: Ix, seat: Seat, leaving: &[Ix]) -> bool {
        self.zones_for(card, seat, leaving).next().is_some()
    }

    /// Leaves the zones that arrows point to, or soon may, for the monsters that need them.
    pub(super) fn best_main_zone(&self, seat: Seat) -> Option<Zone> {
        self.free_main_zones(seat, &[]).min_by_key(|&zone| {
            let is_under_extra_zone = matches!(zone, Zone::Monster(_, 1 | 3));
            self.rules.links.then(|| (self.is_linked(zone, &[]), is_under_extra_zone))
        })
    }

    pub(super) fn free_spell_zone(&self, seat: Seat) -> Option<Zone> {
        let mut zones = COLUMN_ORDER.into_iter().map(|column| Zone::Spell(seat, column));
        zones.find(|&zone| self.is_free(zone, &[]))
    }

    pub(super) fn pendulum_zones(&self, seat: Seat) -> Option<[Zone; 2]> {
        match self.rules.pendulum_zones {
            PendulumZones::None => None,
            PendulumZones::OfTheirOwn => Some([0, 1].map(|which| Zone::Pendulum(seat, which))),
            PendulumZones::OuterSpellZones => Some([0, 4].map(|column| Zone::Spell(seat, column))),
        }
    }

    /// Where a card from the hand goes as a Spell or Trap. A Field Zone makes room (Z2).
    pub(super) fn zone_as_spell(&self, card: Ix, seat: Seat) -> Option<Zone> {
        match self.card(card).kind {
            Kind::Spell(SpellKind::Field) => Some(Zone::Field(seat)),
            Kind::Spell(_) | Kind::Trap(_) => self.free_spell_zone(seat),
            Kind::Monster(_) => {
                self.pendulum_zones(seat)?.into_iter().find(|&zone| self.is_free(zone, &[]))
            }
        }
    }
}
