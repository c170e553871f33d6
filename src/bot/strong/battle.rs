//! A Battle Phase by the numbers alone, in which every attack may fail on its question.

use std::cell::Cell;

use super::weights::Worth;

/// No side has more monsters, and further attacks of one turn are not counted on.
pub(super) const MOST: usize = 7;
/// Of a point, when a target is chosen.
const WORTH_OF_DAMAGE: Worth = 0.3;

/// Which of a side's strikes or targets.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Set(u16);

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Strike {
    /// The monster that makes it, if that is among its side's targets.
    pub(super) by: Set,
    pub(super) atk: f64,
    /// How wide the range is in which an ATK that is only guessed may lie.
    pub(super) doubt: f64,
    /// That the monster is there at all.
    pub(super) presence: f64,
    /// Of a right answer.
    pub(super) chance: f64,
    pub(super) pierces: bool,
    pub(super) is_direct: bool,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Target {
    /// The ATK or DEF that an attacker must beat.
    pub(super) guard: f64,
    pub(super) doubt: f64,
    /// In Attack Position, so that its controller takes the difference.
    pub(super) is_exposed: bool,
    pub(super) survives: bool,
    pub(super) worth: Worth,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// The dearest monsters first, and no attack whose wrong answer loses the duel.
    Spoils,
    /// The most damage.
    Kill,
}

#[derive(Clone, Copy)]
pub(super) struct Battle<'a> {
    /// The weakest first.
    pub(super) strikes: &'a [Strike],
    /// The dearest first.
    pub(super) targets: &'a [Target],
    /// The defender takes no battle damage.
    pub(super) is_shielded: bool,
    pub(super) effort: &'a Effort,
}

/// The work of one decision so far, in attacks that were thought of.
#[derive(Debug, Clone, Default)]
pub(super) struct Effort(Cell<usize>);

/// How far a battle has come.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Stage {
    pub(super) spent: Set,
    /// The attacker's monsters that have made an attack.
    pub(super) committed: Set,
    pub(super) fallen: Set,
    pub(super) life: f64,
    pub(super) defenders_life: f64,
}

/// What a battle brings on average.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Spoils {
    pub(super) worth: Worth,
    pub(super) damage: f64,
    /// For each target, the chance that it is left.
    pub(super) left: [f64; MOST],
}

impl Effort {
    pub(super) fn add(&self, work: usize) {
        self.0.set(self.0.get() + work);
    }

    pub(super) fn so_far(&self) -> usize {
        self.0.get()
    }
}

impl Set {
    pub(super) fn of(member: usize) -> Self {
        Self(1 << member)
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn has(self, member: usize) -> bool {
        self.meets(Self::of(member))
    }

    pub(super) fn first(self) -> Option<usize> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as usize)
    }
}

impl Strike {
    /// The chance that its ATK is above the target's guard.
    pub(super) fn beats(&self, target: &Target) -> f64 {
        let (lead, doubt) = (self.atk - target.guard, self.doubt.max(target.doubt));
        if doubt == 0.0 { f64::from(lead > 0.0) } else { (0.5 + lead / doubt).clamp(0.0, 1.0) }
    }

    /// If it beats the target.
    fn damage_through(&self, target: &Target) -> f64 {
        let least = self.doubt * self.beats(target) / 2.0;
        if target.is_exposed || self.pierces { (self.atk - target.guard).max(least) } else { 0.0 }
    }
}

impl Battle<'_> {
    /// The mean of `ending` over all the ways that the answers may go. A fatal miss counts as 0.
    pub(super) fn play(&self, stage: Stage, aim: Aim, ending: &impl Fn(Stage) -> f64) -> f64 {
        if stage.life <= 0.0 {
            return 0.0;
        }
        let Some((strike, target)) = self.next_attack(stage, aim) else { return ending(stage) };
        let (hit, miss, chance) = self.attack(stage, strike, target);
        let missed = if chance < 1.0 { self.play(miss, aim, ending) } else { 0.0 };
        chance * self.play(hit, aim, ending) + (1.0 - chance) * missed
    }

    /// With every answer right.
    pub(super) fn can_kill(&self, mut stage: Stage) -> bool {
        if self.strikes(stage).map(|(_, strike)| strike.atk).sum::<f64>() < stage.defenders_life {
            return false;
        }
        while let Some((strike, target)) = self.next_attack(stage, Aim::Kill) {
            (stage, ..) = self.attack(stage, strike, target);
        }
        stage.defenders_life <= 0.0
    }

    pub(super) fn chance_to_kill(&self, stage: Stage) -> f64 {
        if !self.can_kill(stage) {
            return 0.0;
        }
        let Some((strike, target)) = self.next_attack(stage, Aim::Kill) else { return 1.0 };
        let (hit, miss, chance) = self.attack(stage, strike, target);
        let missed = if miss.life > 0.0 { self.chance_to_kill(miss) } else { 0.0 };
        chance * self.chance_to_kill(hit) + (1.0 - chance) * missed
    }

    /// Far cheaper than `play`: each attack is shared out over the targets that may still be there.
    pub(super) fn on_average(&self, presence: impl Fn(&Strike) -> f64, fallen: Set) -> Spoils {
        self.effort.add(self.strikes.len());
        let mut spoils = Spoils::default();
        for at in 0..self.targets.len() {
            spoils.left[at] = f64::from(!fallen.has(at));
        }
        let strongest = self.strikes.last().map_or(0.0, |strike| strike.atk);
        let mut lures = [(0.0, 0); MOST];
        let mut count = 0;
        for (at, target) in self.standing(Stage { fallen, ..Stage::default() }) {
            let damage = if target.is_exposed { (strongest - target.guard).max(0.0) } else { 0.0 };
            lures[count] = (target.worth + WORTH_OF_DAMAGE * damage, at);
            count += 1;
        }
        let lures = &mut lures[..count];
        lures.sort_by(|one, other| other.0.total_cmp(&one.0));
        let mut idle = 0.0;
        for strike in self.strikes {
            let force = strike.presence * strike.chance * presence(strike);
            let (mut undecided, mut is_open) = (1.0, 1.0);
            if force == 0.0 {
                continue;
            }
            for &(_, at) in &*lures {
                let (target, left) = (&self.targets[at], &mut spoils.left[at]);
                is_open *= 1.0 - *left;
                let chosen = undecided * *left * strike.beats(target);
                if chosen > 0.0 {
                    undecided -= chosen;
                    spoils.damage += force * chosen * strike.damage_through(target);
                    let falls = if target.survives { 0.0 } else { force * chosen };
                    spoils.worth += falls * target.worth;
                    *left -= falls;
                }
            }
            let direct = if strike.is_direct { undecided } else { is_open };
            spoils.damage += force * direct * strike.atk;
            idle += force * (undecided - direct).max(0.0) * strike.atk;
        }
        // Those that could beat nothing wait for the stronger ones to clear the way.
        let left = spoils.left.iter().take(self.targets.len());
        spoils.damage += idle * left.map(|left| 1.0 - left).product::<f64>();
        Spoils { damage: if self.is_shielded { 0.0 } else { spoils.damage }, ..spoils }
    }

    fn strikes(&self, stage: Stage) -> impl DoubleEndedIterator<Item = (usize, &Strike)> {
        self.strikes.iter().enumerate().filter(move |&(at, _)| !stage.spent.has(at))
    }

    fn standing(&self, stage: Stage) -> impl Iterator<Item = (usize, &Target)> {
        self.targets.iter().enumerate().filter(move |&(at, _)| !stage.fallen.has(at))
    }

    /// Which strike comes next, and on which target unless it is direct.
    fn next_attack(&self, stage: Stage, aim: Aim) -> Option<(usize, Option<usize>)> {
        self.effort.add(1);
        if stage.defenders_life <= 0.0 {
            return None;
        }
        let is_open = self.standing(stage).next().is_none();
        let weakest_for = |(at, target): (usize, &Target)| {
            let mut able = self.strikes(stage).filter(|(_, own)| own.beats(target) > 0.5);
            able.next().filter(|_| !target.survives).map(|(strike, _)| (strike, Some(at)))
        };
        let direct = || {
            let mut able = self.strikes(stage).rev().filter(|(_, own)| is_open || own.is_direct);
            let is_safe = |own: &Strike| own.atk < stage.life || own.chance == 1.0;
            match aim {
                _ if self.is_shielded => None,
                Aim::Spoils => able.find(|(_, own)| is_safe(own) && own.chance > 0.5),
                Aim::Kill => able.min_by_key(|(_, own)| !is_safe(own)),
            }
            .map(|(strike, _)| (strike, None))
        };
        let hardest_blow = || {
            let (strike, strongest) = self.strikes(stage).next_back()?;
            let beaten = self.standing(stage).filter(|(_, own)| strongest.beats(own) > 0.5);
            let blows = beaten.map(|(at, own)| (at, strongest.damage_through(own)));
            let (at, damage) = blows.max_by(|one, other| one.1.total_cmp(&other.1))?;
            (damage > 0.0).then_some(((strike, Some(at)), damage))
        };
        if aim == Aim::Spoils {
            return self.standing(stage).find_map(weakest_for).or_else(direct);
        }
        let blow = hardest_blow();
        let has_strikes_to_spare = self.strikes(stage).count() > self.standing(stage).count()
            && self.standing(stage).all(|target| weakest_for(target).is_some());
        if has_strikes_to_spare && blow.is_none_or(|(_, damage)| damage < stage.defenders_life) {
            let wall = self.standing(stage).find(|(_, own)| !own.is_exposed);
            return wall.or(self.standing(stage).next()).and_then(weakest_for).or_else(direct);
        }
        blow.map(|(attack, _)| attack).or_else(direct)
    }

    /// The stage after a hit, the one after a miss, and the chance of the first.
    fn attack(&self, stage: Stage, at: usize, target: Option<usize>) -> (Stage, Stage, f64) {
        let strike = &self.strikes[at];
        let (spent, committed) = (stage.spent.and(Set::of(at)), stage.committed.and(strike.by));
        let mut miss = Stage { spent, committed, ..stage };
        let mut hit = miss;
        let (damage, chance) = match target {
            Some(at) => {
                let target = &self.targets[at];
                if !target.survives {
                    hit.fallen = hit.fallen.and(Set::of(at));
                }
                (strike.damage_through(target), strike.chance * strike.beats(target))
            }
            None => {
                miss.life -= strike.atk;
                (strike.atk, strike.chance)
            }
        };
        hit.defenders_life -= if self.is_shielded { 0.0 } else { damage };
        (hit, miss, chance)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strike(atk: f64) -> Strike {
        Strike { atk, presence: 1.0, chance: 0.5, ..Strike::default() }
    }

    #[test]
    fn a_kill_takes_the_weaker_attacker_on_the_wall_and_both_answers_right() {
        let wall = Target { guard: 1000.0, worth: 500.0, ..Target::default() };
        let effort = &Effort::default();
        let strikes = [strike(1200.0), strike(2500.0)];
        let battle = Battle { strikes: &strikes, targets: &[wall], is_shielded: false, effort };
        let at = |defenders_life| Stage { life: 8000.0, defenders_life, ..Stage::default() };
        assert_eq!(battle.chance_to_kill(at(2500.0)), 0.25);
        assert_eq!(battle.chance_to_kill(at(2600.0)), 0.0);
    }

    #[test]
    fn a_second_attacker_tries_again_unless_the_first_miss_was_fatal() {
        let effort = &Effort::default();
        let strikes = [strike(1000.0), strike(1000.0)];
        let battle = Battle { strikes: &strikes, targets: &[], is_shielded: false, effort };
        let at = |life| Stage { life, defenders_life: 1000.0, ..Stage::default() };
        assert_eq!(battle.chance_to_kill(at(1100.0)), 0.75);
        assert_eq!(battle.chance_to_kill(at(1000.0)), 0.5);
    }
}
