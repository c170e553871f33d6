//! Makes two teams, and draws who answers for them.

use std::collections::{BTreeMap, HashMap};

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::{Lineup, TeamMaking};
use crate::duel::{PerSeat, Seat};
use crate::gate::{Member, Party};
use crate::locale::{Language, tr};
use crate::school::{StudentId, plain_letters};

/// Each answer that a student is ahead of the least asked divides their chance by this.
const FAVOUR: f64 = 5.0;
/// Past this lead the chance falls no further, so that anyone can be drawn.
const LONGEST_LEAD: u32 = 4;
/// A newcomer starts at most so far behind the class, or they would answer everything.
const LONGEST_LAG: u32 = 3;

/// It holds the absent too, so that one who comes or goes moves nobody else.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Teams {
    /// An empty one stands for the usual name.
    pub(crate) names: PerSeat<String>,
    sides: BTreeMap<StudentId, Seat>,
}

impl Teams {
    /// Picks in turn among those who are present, and only then among the others.
    pub(crate) fn split(
        &mut self,
        [mut present, absent]: [Vec<StudentId>; 2],
        making: TeamMaking,
        strength: impl Fn(StudentId) -> f64,
        rng: &mut impl Rng,
    ) {
        present.shuffle(rng);
        if making == TeamMaking::Balanced {
            present.sort_by(|one, other| strength(*other).total_cmp(&strength(*one)));
        }
        let picks = [Seat::A, Seat::B, Seat::B, Seat::A].into_iter().cycle();
        self.sides = present.into_iter().chain(absent).zip(picks).collect();
    }

    /// Forgets who has left the class, and gives a newcomer to the smaller team.
    pub(crate) fn fit(&mut self, class: &[StudentId]) {
        self.sides.retain(|student, _| class.contains(student));
        for &student in class {
            let first = self.sides.values().filter(|&&seat| seat == Seat::A).count();
            let smaller = if 2 * first > self.sides.len() { Seat::B } else { Seat::A };
            self.sides.entry(student).or_insert(smaller);
        }
    }

    /// The same teams, with each student under the id that they go by now.
    pub(crate) fn renamed<Fault>(
        self,
        now: impl Fn(StudentId) -> Result<StudentId, Fault>,
    ) -> Result<Self, Fault> {
        let sides = self.sides.into_iter().map(|(student, seat)| Ok((now(student)?, seat)));
        Ok(Self { sides: sides.collect::<Result<_, _>>()?, ..self })
    }

    pub(crate) fn seat_of(&self, student: StudentId) -> Option<Seat> {
        self.sides.get(&student).copied()
    }

    pub(crate) fn put(&mut self, student: StudentId, seat: Seat) {
        self.sides.insert(student, seat);
    }

    pub(crate) fn usual_name(seat: Seat, language: Language) -> String {
        match seat {
            Seat::A => tr!(language, "lineup-first-team"),
            Seat::B => tr!(language, "lineup-second-team"),
        }
    }

    pub(crate) fn name(&self, seat: Seat, language: Language) -> String {
        match self.names[seat].trim() {
            "" => Self::usual_name(seat, language),
            name => name.to_owned(),
        }
    }

    /// Each team is in the order of the alphabet, which tells nothing of anyone's record.
    pub(crate) fn members(&self, seat: Seat, present: &[Member]) -> Vec<Member> {
        let own = present.iter().filter(|member| self.seat_of(member.id) == Some(seat));
        let mut members: Vec<Member> = own.cloned().collect();
        members.sort_by_cached_key(|member| plain_letters(&member.name));
        members
    }

    /// Nothing, if a team would be empty.
    pub(crate) fn lineup(&self, present: &[Member], language: Language) -> Option<Lineup> {
        let team = |seat| Party::Team(self.name(seat, language), self.members(seat, present));
        let mut lineup = Lineup::of(PerSeat::from_fn(team));
        lineup.away.clone_from(&self.sides);
        lineup.away.retain(|student, _| present.iter().all(|member| member.id != *student));
        Some(lineup).filter(|lineup| lineup.sides.0.iter().all(|team| !team.members().is_empty()))
    }
}

/// How often each student has been asked, in this lesson and before it.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct FairDraw(BTreeMap<StudentId, u32>);

impl FairDraw {
    pub(super) fn new(present: &[&Member], times_drawn: &HashMap<StudentId, u32>) -> Self {
        let mut draw = Self::default();
        draw.welcome(present, times_drawn);
        draw
    }

    /// Takes in those who are new to it.
    pub(super) fn welcome(&mut self, present: &[&Member], times_drawn: &HashMap<StudentId, u32>) {
        let asked = |member: &&Member| {
            self.0.get(&member.id).or(times_drawn.get(&member.id)).copied().unwrap_or_default()
        };
        let asked: Vec<u32> = present.iter().map(asked).collect();
        let mut counts = asked.clone();
        counts.sort_unstable();
        let least = counts.get(counts.len() / 2).map_or(0, |mid| mid.saturating_sub(LONGEST_LAG));
        for (member, asked) in present.iter().zip(asked) {
            self.0.entry(member.id).or_insert(asked.max(least));
        }
    }

    /// The last draw of this student came to nothing.
    pub(super) fn forget(&mut self, student: StudentId) {
        self.0.entry(student).and_modify(|count| *count = count.saturating_sub(1));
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
    use crate::school::TimeAllowance;

    fn class(size: usize) -> Vec<Member> {
        let member = |number| Member {
            id: StudentId::new(),
            name: format!("Student {number:02}"),
            time: TimeAllowance::USUAL,
        };
        (0..size).map(member).collect()
    }

    #[test]
    fn balanced_teams_have_records_that_add_up_alike() {
        let present = class(32);
        let record: HashMap<_, u32> =
            present.iter().zip(0..).map(|(member, right)| (member.id, right)).collect();
        let (mut made, ids) = (Teams::default(), present.iter().map(|it| it.id).collect());
        made.split(
            [ids, Vec::new()],
            TeamMaking::Balanced,
            |student| record[&student].into(),
            &mut ChaCha8Rng::seed_from_u64(1),
        );
        let teams = PerSeat::from_fn(|seat| made.members(seat, &present));
        let sums = teams.0.each_ref().map(|team| team.iter().map(|it| record[&it.id]).sum::<u32>());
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
        let record = team[1..].iter().map(|member| (member.id, 50)).collect();
        let mut draw = FairDraw::new(&team.iter().collect::<Vec<_>>(), &record);
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let own = (0..20).filter(|_| draw.draw(&team, &mut rng).as_ref() == team.first()).count();
        assert!((3..=7).contains(&own), "{own}");
    }
}
