//! What a lesson knows of its whole class: who is at school, and which team has won.

use super::{Change, Contest, Lesson};
use crate::locale::dates;
use crate::school::{RollCall, Setting};

impl Lesson {
    pub(crate) fn roll_call(&self) -> Option<RollCall> {
        let lineup = &self.contest_of_class()?.lineup;
        Some(RollCall {
            day: dates::local(self.moment.now).date(),
            here: self.game.members().iter().map(|member| member.id).collect(),
            away: lineup.away.keys().copied().collect(),
        })
    }

    /// What the duel that has just ended adds to the class's score.
    pub(super) fn team_win(&self) -> Option<Change> {
        let winner = self.contest_of_class()?.duel.outcome()?.winner?;
        Some(Change::TeamWon(self.id, self.plan.class?, winner, self.moment.now))
    }

    /// Only a team lesson is about the whole class, and not one that plays itself.
    fn contest_of_class(&self) -> Option<&Contest> {
        self.contest().filter(|_| self.game.setting() == Setting::Team && !self.is_unattended())
    }
}
