//! Plays the cards of a running lesson, for tests and measurements.

use crate::duel::{Act, Choice, Phase};
use crate::lesson::{Chooser, Command, Lesson, Play};

impl Lesson {
    /// Both sides summon and attack at every chance. Nothing at a student's question, or at the end.
    pub(crate) fn eager_move(&self) -> Option<Command> {
        if let Some(gate) = self.gate().filter(|gate| gate.is_computers()) {
            return Some(Command::CloseGate(gate.id));
        }
        let contest = self.contest().filter(|_| self.gate().is_none())?;
        let choices = contest.duel.prompt()?.choices.iter();
        let choice = *choices.min_by_key(|&&choice| reluctance(choice))?;
        Some(Command::Play(contest.number, Play::Choose(choice, Chooser::App)))
    }
}

#[cfg(test)]
impl crate::host::Host {
    /// Up to the next question, or the end.
    pub(crate) fn play_cards(&self) {
        while let Some(command) = self.lesson().and_then(|lesson| lesson.eager_move())
            && self.wait(self.give(crate::lesson::Actor::Screen, command)).is_ok()
        {}
    }
}

fn reluctance(choice: Choice) -> u8 {
    match choice {
        Choice::Act(_, Act::Attack | Act::NormalSummon) | Choice::Pass => 0,
        Choice::GoTo(Phase::Battle) => 1,
        Choice::GoTo(Phase::End) => 2,
        _ => 3,
    }
}
