//! Makes two teams, and draws who answers for them.

use std::collections::{BTreeMap, HashMap};

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::TeamMaking;
use crate::duel::{PerSeat, Seat};
use crate::gate::Member;
use crate::records::{StudentId, Tally, plain_letters};

/// Each answer that a student is ahead of the least asked divides their chance by this.
const FAVOUR: f64 = 5.0;
/// Past this lead the chance falls no further, so that anyone can be drawn.
const LONGEST_LEAD: u32 = 4;
/// A newcomer starts at most so far behind the class, or they would answer everything.
const LONGEST_LAG: u32 = 3;

/// Each team is in the order of the alphabet, which tells nothing of anyone's record.
pub(crate) fn split(
    mut present: Vec<Member>,
    making: TeamMaking,
    record: &HashMap<StudentId, Tally>,
    rng: &mut impl Rng,
) -> PerSeat<Vec<Member>> {
    present.shuffle(rng);
    if making == TeamMaking::Balanced {
        // Few answers say little, so each record starts from one right answer in two.
        let strength = |member: &Member| {
            let tally = record.get(&member.id).copied().unwrap_or_default();
            f64::from(tally.right + 1) / f64::from(tally.asked + 2)
        };
        present.sort_by(|one, other| strength(other).total_cmp(&strength(one)));
    }
    let mut teams = PerSeat::<Vec<Member>>::default();
    let picks = [Seat::A, Seat::B, Seat::B, Seat::A].into_iter().cycle();
    for (member, seat) in present.into_iter().zip(picks) {
        teams[seat].push(member);
    }
    for team in &mut teams.0 {
        team.sort_by_cached_key(|member| plain_letters(&member.name));
    }
    teams
}

/// How often each student has been asked, in this lesson and before it.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct FairDraw(BTreeMap<StudentId, u32>);

impl FairDraw {
    pub(super) fn new(present: &[&Member], record: &HashMap<StudentId, Tally>) -> Self {
        let asked = |member: &&Member| record.get(&member.id).map_or(0, |tally| tally.asked);
        let mut counts: Vec<u32> = present.iter().map(asked).collect();
        counts.sort_unstable();
        let least = counts.get(counts.len() / 2).map_or(0, |mid| mid.saturating_sub(LONGEST_LAG));
        Self(present.iter().map(|member| (member.id, asked(member).max(least))).collect())
    }

    pub(super) fn draw(&mut self, team: &[Member], rng: &mut impl Rng) -> Option<Member> {
        let asked = |member: &Member| self.0.get(&member.id).copied().unwrap_or_default();
        let least = team.iter().map(asked).min()?;
        let lead = |member: &Member| (asked(member) - least).min(LONGEST_LEAD);
        let drawn = team.choose_weighted(rng, |member| FAVOUR.powf(-f64::from(lead(member))));
        let drawn = drawn.ok()?.clone();
        *self.0.entry(drawn.id).or_default() += 1;
        Some(drawn)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::records::{TimeAllowance, Verdict};

    fn class(size: usize) -> Vec<Member> {
        let member = |number| Member {
            id: StudentId::new(),
            name: format!("Student {number:02}"),
            time: TimeAllowance::USUAL,
        };
        (0..size).map(member).collect()
    }

    fn tally(right: usize, asked: usize) -> Tally {
        let verdict = |number| if number < right { Verdict::Right } else { Verdict::Wrong };
        (0..asked).map(|number| Tally::one(verdict(number), None)).sum()
    }

    #[test]
    fn balanced_teams_have_records_that_add_up_alike() {
        let present = class(32);
        let record: HashMap<_, _> =
            present.iter().zip(0..).map(|(member, right)| (member.id, tally(right, 40))).collect();
        let teams =
            split(present, TeamMaking::Balanced, &record, &mut ChaCha8Rng::seed_from_u64(1));
        let sums =
            teams.0.each_ref().map(|team| team.iter().map(|it| record[&it.id].right).sum::<u32>());
        assert_eq!(sums, [248_u32, 248]);
        assert!(teams.0.iter().all(|team| team.is_sorted_by_key(|member| &member.name)));
    }

    #[test]
    fn whoever_has_just_answered_can_be_drawn_again_but_seldom() {
        let (team, mut rng) = (class(10), ChaCha8Rng::seed_from_u64(1));
        let twice = |_: &u32| {
            let mut draw = FairDraw::default();
            draw.draw(&team, &mut rng) == draw.draw(&team, &mut rng)
        };
        // The chance is 0.2 in 9.2, against 1 in 10 for a blind draw.
        assert!((20..80).contains(&(0..2000).filter(twice).count()));
    }

    #[test]
    fn a_newcomer_is_favoured_but_does_not_answer_everything() {
        let team = class(10);
        let record = team[1..].iter().map(|member| (member.id, tally(20, 50))).collect();
        let mut draw = FairDraw::new(&team.iter().collect::<Vec<_>>(), &record);
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let own = (0..20).filter(|_| draw.draw(&team, &mut rng).as_ref() == team.first()).count();
        assert!((3..=7).contains(&own), "{own}");
    }
}
