//! What a lesson knows of who is at school.

use super::Lesson;
use crate::locale::dates;
use crate::school::{RollCall, Setting};

impl Lesson {
    /// Only a team lesson is about the whole class. One that plays itself takes no roll.
    pub(crate) fn roll_call(&self) -> Option<RollCall> {
        let has_roll = self.game.setting() == Setting::Team && !self.is_unattended();
        let lineup = &self.contest().filter(|_| has_roll)?.lineup;
        Some(RollCall {
            day: dates::local(self.moment.now).date(),
            here: self.game.members().iter().map(|member| member.id).collect(),
            away: lineup.away.keys().copied().collect(),
        })
    }
}
