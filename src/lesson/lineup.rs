//! Who plays, and who comes, goes or changes sides during the lesson.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::tournament::BoutRef;
use super::{Quest, Refusal};
use crate::bot::Strength;
use crate::duel::{PerSeat, Seat};
use crate::gate::{Member, Party};
use crate::locale::{Language, tr};
use crate::school::{StudentId, plain_letters};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Lineup {
    pub(crate) sides: PerSeat<Party>,
    /// It plays `Seat::B`.
    pub(crate) computer: Option<Strength>,
    /// Where the result goes, in a tournament.
    pub(crate) bout: Option<BoutRef>,
    /// The teams that the absent belong to.
    #[serde(default)]
    pub(super) away: BTreeMap<StudentId, Seat>,
    /// In a duel of a student's campaign.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) quest: Option<Quest>,
}

impl Lineup {
    pub(crate) fn pair(players: [Member; 2], bout: Option<BoutRef>) -> Self {
        Self { bout, ..Self::of(PerSeat(players.map(Party::Student))) }
    }

    pub(crate) fn practice(student: Member, strength: Strength, language: Language) -> Self {
        let computer = Party::Team(tr!(language, "lineup-computer"), Vec::new());
        Self { computer: Some(strength), ..Self::of(PerSeat([Party::Student(student), computer])) }
    }

    pub(crate) fn campaign(student: Member, foe: &str, strength: Strength, quest: Quest) -> Self {
        let sides = PerSeat([Party::Student(student), Party::Team(foe.to_owned(), Vec::new())]);
        Self { computer: Some(strength), quest: Some(quest), ..Self::of(sides) }
    }

    pub(super) fn of(sides: PerSeat<Party>) -> Self {
        Self { sides, computer: None, bout: None, away: BTreeMap::new(), quest: None }
    }

    pub(super) fn admit(&mut self, member: Member) -> Result<(), Refusal> {
        if self.sides.0.iter().any(|team| team.has(member.id)) {
            return Err(Refusal::Stale);
        }
        let [first, second] = self.sides.0.each_ref().map(|team| team.members().len());
        let smaller = if second < first { Seat::B } else { Seat::A };
        let seat = self.away.remove(&member.id).unwrap_or(smaller);
        self.put(member, seat)
    }

    pub(super) fn excuse(&mut self, student: StudentId) -> Result<(), Refusal> {
        let (_, seat) = self.take(student)?;
        self.away.insert(student, seat);
        Ok(())
    }

    pub(super) fn move_to(&mut self, student: StudentId, seat: Seat) -> Result<(), Refusal> {
        if self.sides[seat].has(student) {
            return Err(Refusal::Stale);
        }
        let (member, _) = self.take(student)?;
        self.put(member, seat)
    }

    fn put(&mut self, member: Member, seat: Seat) -> Result<(), Refusal> {
        let team = self.team(seat)?;
        team.push(member);
        team.sort_by_cached_key(|member| plain_letters(&member.name));
        Ok(())
    }

    fn take(&mut self, student: StudentId) -> Result<(Member, Seat), Refusal> {
        let seat = Seat::BOTH.into_iter().find(|&seat| self.sides[seat].has(student));
        let seat = seat.ok_or(Refusal::Stale)?;
        let team = self.team(seat)?;
        let at = team.iter().position(|member| member.id == student).filter(|_| team.len() > 1);
        Ok((team.remove(at.ok_or(Refusal::LastOfTeam)?), seat))
    }

    fn team(&mut self, seat: Seat) -> Result<&mut Vec<Member>, Refusal> {
        match &mut self.sides[seat] {
            Party::Team(_, members) => Ok(members),
            Party::Student(_) => Err(Refusal::Stale),
        }
    }
}
