//! Plays the cards of a running lesson, for tests and measurements.

use super::PlayScreen;
use crate::duel::{Act, Choice, Phase};
use crate::lesson::{Chooser, Lesson};

impl PlayScreen {
    pub(in crate::ui) fn lesson(&mut self) -> Option<&mut Lesson> {
        match self {
            Self::Running(running) => Some(&mut running.lesson),
            Self::Setup(_) => None,
        }
    }
}

impl Lesson {
    /// Both sides summon and attack at every chance, up to the next question or the end.
    pub(crate) fn play_cards(&mut self) {
        while let Some(contest) = self.contest().filter(|it| it.challenge().is_none())
            && let Some(prompt) = contest.duel.prompt()
            && let Some(&choice) = prompt.choices.iter().min_by_key(|&&choice| reluctance(choice))
            && self.choose(choice, Chooser::App).is_ok()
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
