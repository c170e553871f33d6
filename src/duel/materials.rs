//! Which monsters make a Ritual, Fusion, Synchro, Xyz, Link or Pendulum Summon, or solve an
//! equation (U6 to U15).

use super::piece::Ix;
use super::selection::{Goal, Progress};
use super::{Duel, Pile, Seat};
use crate::cards::{Class, Equation, Face, FusionSources, LevelSum, Rule, Site, Sort, Traits};

impl Duel {
    fn class_of(&self, card: Ix) -> Option<&Class> {
        self.card(card).monster().map(|monster| &monster.class)
    }

    pub(super) fn equation_of(&self, card: Ix) -> Option<&Equation> {
        self.card(card).monster()?.equation()
    }

    /// Whether its Special Summon with no effect takes materials.
    pub(super) fn is_made_of_materials(&self, card: Ix) -> bool {
        self.card(card).is_extra_deck_monster() || self.equation_of(card).is_some()
    }

    fn level_sum(&self, cards: &[Ix]) -> u32 {
        cards.iter().filter_map(|&card| self.table[card].stats.level).map(u32::from).sum()
    }

    pub(super) fn material_candidates(&self, seat: Seat, card: Ix) -> Vec<Ix> {
        let on_field = self.table.monsters(seat);
        let face_up = on_field.clone().filter(|&own| self.table[own].face == Face::Up);
        let with_hand = on_field.chain(self.table.pile(seat, Pile::Hand).iter().copied());
        let level = |own: Ix| self.table[own].stats.level;
        match self.class_of(card) {
            Some(Class::Ritual(_)) if !self.is_under(seat, Rule::NoTributes) => {
                with_hand.filter(|&own| own != card && level(own).is_some()).collect()
            }
            Some(Class::Fusion { materials, .. }) => with_hand
                .filter(|&own| self.card(own).monster().is_some())
                .filter(|&own| materials.iter().any(|traits| self.has_traits(traits, own, card)))
                .collect(),
            Some(Class::Synchro(_) | Class::Level(_)) => {
                face_up.filter(|&own| level(own).is_some()).collect()
            }
            Some(Class::Xyz { rank, .. }) => face_up
                .filter(|&own| level(own) == Some(*rank) && !self.card(own).is_token())
                .collect(),
            Some(Class::Link(_)) => face_up.collect(),
            _ => Vec::new(),
        }
    }

    /// With a sum for a Ritual Monster.
    pub(super) fn material_goal(card: Ix, sum: Option<LevelSum>) -> Goal {
        sum.map_or(Goal::Materials(card), |sum| Goal::RitualTributes(card, sum))
    }

    pub(super) fn has_materials(&self, seat: Seat, card: Ix, sum: Option<LevelSum>) -> bool {
        let candidates = self.material_candidates(seat, card);
        !candidates.is_empty() && self.can_meet(seat, &Self::material_goal(card, sum), &candidates)
    }

    pub(super) fn material_progress(&self, seat: Seat, card: Ix, picked: &[Ix]) -> Progress {
        let (is_enough, can_grow) = match self.class_of(card) {
            Some(Class::Fusion { materials, .. }) => {
                if !self.fill_slots(picked, materials, card, 0) {
                    return Progress::Hopeless;
                }
                let sources_fit = self.rules.fusion_sources == FusionSources::HandOrField
                    || picked.iter().any(|&own| self.table[own].zone().is_some());
                (picked.len() == materials.len() && sources_fit, picked.len() < materials.len())
            }
            Some(&Class::Synchro(level)) => {
                let tuners =
                    picked.iter().filter(|&&own| self.is_of_sort(own, Sort::Tuner)).count();
                let (sum, level) = (self.level_sum(picked), u32::from(level));
                (tuners == 1 && picked.len() >= 2 && sum == level, tuners <= 1 && sum < level)
            }
            Some(&Class::Xyz { materials, .. }) => {
                (picked.len() == usize::from(materials), picked.len() < materials.into())
            }
            Some(Class::Link(arrows)) => {
                // Bit n is set if the materials can count as n.
                let totals = picked.iter().fold(1_u64, |totals, &own| {
                    let rating = self.class_of(own).map_or(0, |class| class.arrows().len());
                    (totals << 1) | (totals << rating.max(1))
                });
                (totals >> arrows.len() & 1 == 1, picked.len() < arrows.len())
            }
            _ => self.equation_of(card).map_or((false, false), |equation| {
                let can_grow = picked.len() < equation.unknowns().len();
                (!can_grow && equation.place(&self.levels_of(picked), &[]).is_some(), can_grow)
            }),
        };
        match (is_enough && self.has_room(card, seat, picked), can_grow) {
            (true, _) => Progress::Complete,
            (false, true) => Progress::Partial,
            (false, false) => Progress::Hopeless,
        }
    }

    /// Whether each picked monster can stand for a listed material of its own.
    fn fill_slots(&self, picked: &[Ix], slots: &[Traits], fusion: Ix, taken: u8) -> bool {
        let Some((&first, rest)) = picked.split_first() else { return true };
        slots.iter().enumerate().any(|(at, traits)| {
            taken & (1 << at) == 0
                && self.has_traits(traits, first, fusion)
                && self.fill_slots(rest, slots, fusion, taken | (1 << at))
        })
    }

    pub(super) fn ritual_progress(
        &self,
        seat: Seat,
        card: Ix,
        sum: LevelSum,
        picked: &[Ix],
    ) -> Progress {
        let (needed, given) = (self.level_sum(&[card]), self.level_sum(picked));
        if given < needed {
            return Progress::Partial;
        }
        let fits = match sum {
            LevelSum::Exactly => given == needed,
            LevelSum::AtLeast => picked.iter().all(|&own| given - self.level_sum(&[own]) < needed),
        };
        if fits && self.has_room(card, seat, picked) {
            Progress::Complete
        } else {
            Progress::Hopeless
        }
    }

    /// The lower and the higher scale, if both Pendulum Zones are filled.
    pub(super) fn scales(&self, seat: Seat) -> Option<(u8, u8)> {
        let [left, right] = self.pendulum_zones(seat)?.map(|zone| {
            let card = self.table.in_zone(zone)?;
            self.card(card)
                .monster()?
                .scale
                .filter(|_| self.site_of(card) == Some(Site::PendulumZone))
        });
        Some((left?.min(right?), left?.max(right?)))
    }

    pub(super) fn pendulum_candidates(&self, seat: Seat) -> Vec<Ix> {
        let (low, high) = self.scales(seat).unwrap_or_default();
        let extra = self.table.pile(seat, Pile::ExtraDeck).iter();
        let extra = extra.filter(|&&card| self.table[card].face == Face::Up);
        let fits = |&card: &Ix| {
            self.table[card].stats.level.is_some_and(|level| low < level && level < high)
                && self.may_be_special_summoned(card, seat)
        };
        self.table.pile(seat, Pile::Hand).iter().chain(extra).copied().filter(fits).collect()
    }

    pub(super) fn pendulum_progress(&self, seat: Seat, picked: &[Ix]) -> Progress {
        let bound = picked.iter().filter(|&&card| self.needs_linked_zone(card)).count();
        let main = self.free_main_zones(seat, &[]).count();
        let linked = self.free_main_zones(seat, &[]).filter(|&zone| self.is_linked(zone, &[]));
        let extra = self.free_extra_zones(seat, &[]).count().min(bound).min(1);
        match picked.len() {
            0 => Progress::Partial,
            all if all <= main + extra && bound <= linked.count() + extra => Progress::Complete,
            _ => Progress::Hopeless,
        }
    }
}
