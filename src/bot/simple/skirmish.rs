//! A Battle Phase by the numbers alone.

use std::cmp::Reverse;

use super::appraisal::Score;

pub(super) struct Fighter {
    /// The ATK or DEF that an attacker must beat.
    pub(super) guard: u32,
    /// In Attack Position, so that its controller takes the difference.
    pub(super) is_exposed: bool,
    /// With which it attacks in its own turn, if it may.
    pub(super) next_atk: Option<u32>,
    pub(super) worth: Score,
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct Spoils {
    pub(super) worth: Score,
    pub(super) damage: u32,
}

/// Each defender, the dearest first, falls to the weakest attack that beats it. Leaves the survivors.
pub(super) fn skirmish(mut attacks: Vec<u32>, defenders: &mut Vec<Fighter>) -> Spoils {
    let mut spoils = Spoils::default();
    attacks.sort_unstable();
    defenders.sort_by_key(|defender| Reverse(defender.worth));
    defenders.retain(|defender| {
        let Some(at) = attacks.iter().position(|&atk| atk > defender.guard) else { return true };
        let excess = attacks.remove(at) - defender.guard;
        spoils.worth += defender.worth;
        spoils.damage = spoils.damage.saturating_add(if defender.is_exposed { excess } else { 0 });
        false
    });
    if defenders.is_empty() {
        spoils.damage = attacks.into_iter().fold(spoils.damage, u32::saturating_add);
    }
    spoils
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weaker_attacker_clears_the_way_for_the_stronger() {
        let wall = Fighter { guard: 1000, is_exposed: false, next_atk: None, worth: 500 };
        let spoils = skirmish(vec![2500, 1200], &mut vec![wall]);
        assert_eq!(spoils, Spoils { worth: 500, damage: 2500 });
    }
}
