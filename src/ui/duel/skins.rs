//! A card wears the skin of the side on which it lies, so a skin tells nothing of a hidden card.

use super::offers::Target;
use super::stage::{Inspected, Stage};
use crate::draw::Skin;
use crate::duel::{Pile, Seat, Spot, Zone};

impl Stage<'_> {
    pub(super) fn skin_at(&self, target: Target) -> Option<Skin> {
        let seat = match target {
            Target::Pile(seat, _) | Target::Spot(Spot::Pile(seat, ..)) => seat,
            Target::Spot(Spot::Zone(zone)) => match zone {
                Zone::Monster(seat, _)
                | Zone::Spell(seat, _)
                | Zone::Field(seat)
                | Zone::Pendulum(seat, _) => seat,
                Zone::ExtraMonster(_) => self.view.at(zone)?.controller,
            },
            Target::Spot(Spot::Material(_)) => return None,
        };
        self.table.skins[seat]
    }

    /// Off the field, that of the nearer side which is seen to have such a card.
    pub(super) fn skin_of(&self, Inspected { card, zone }: Inspected) -> Option<Skin> {
        if let Some(zone) = zone {
            return self.skin_at(Target::Spot(Spot::Zone(zone)));
        }
        let has_it = |&seat: &Seat| {
            let mut field = self.view.field.iter().filter(|placed| placed.controller == seat);
            Pile::ALL.iter().any(|&pile| self.view.players[seat].pile(pile).contains(&Some(card)))
                || field.any(|placed| placed.card == Some(card))
        };
        self.table.skins
            [[self.layout.near, self.layout.near.opponent()].into_iter().find(has_it)?]
    }
}
