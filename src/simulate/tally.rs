//! What simulated duels add up to, and how long they would take in a lesson.

use std::iter::Sum;

use serde::Serialize;

use crate::duel::{Ask, Choice, Outcome, Prompt};

const SECONDS_A_QUESTION: u64 = 55;
const SECONDS_A_CARD_DECISION: u64 = 4;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Tally {
    pub(crate) duels: u64,
    pub(crate) finished: u64,
    pub(crate) wins: [u64; 2],
    pub(crate) draws: u64,
    /// Every prompt that was answered.
    pub(crate) decisions: u64,
    /// Those that a person would have to think about.
    pub(crate) card_decisions: u64,
    pub(crate) questions: u64,
    pub(crate) turns: u64,
}

impl Tally {
    pub(super) fn count_decision(&mut self, prompt: &Prompt, choice: Choice) {
        self.decisions += 1;
        // The window passes a routine prompt without showing it.
        let is_shown = !(prompt.is_routine() && choice == Choice::Pass);
        match prompt.ask {
            Ask::Challenge(_) => self.questions += 1,
            _ => self.card_decisions += u64::from(is_shown && prompt.choices.len() > 1),
        }
    }

    pub(super) fn count_duel(&mut self, outcome: Option<Outcome>, turns: u16) {
        self.duels += 1;
        self.turns += u64::from(turns);
        let Some(outcome) = outcome else { return };
        self.finished += 1;
        match outcome.winner {
            Some(seat) => self.wins[seat as usize] += 1,
            None => self.draws += 1,
        }
    }

    fn seconds(&self) -> f64 {
        let seconds =
            self.questions * SECONDS_A_QUESTION + self.card_decisions * SECONDS_A_CARD_DECISION;
        seconds.max(1) as f64
    }

    /// From 0 to 1.
    pub(crate) fn maths_share(&self) -> f64 {
        (self.questions * SECONDS_A_QUESTION) as f64 / self.seconds()
    }

    pub(crate) fn questions_in_40_minutes(&self) -> f64 {
        self.questions as f64 * 40.0 * 60.0 / self.seconds()
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |all, one| Self {
            duels: all.duels + one.duels,
            finished: all.finished + one.finished,
            wins: [0, 1].map(|seat| all.wins[seat] + one.wins[seat]),
            draws: all.draws + one.draws,
            decisions: all.decisions + one.decisions,
            card_decisions: all.card_decisions + one.card_decisions,
            questions: all.questions + one.questions,
            turns: all.turns + one.turns,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_counts_55_seconds_and_a_card_decision_four() {
        let tally = Tally { questions: 4, card_decisions: 5, ..Tally::default() };
        assert_eq!(tally.maths_share(), 220.0 / 240.0);
        assert_eq!(tally.questions_in_40_minutes(), 40.0);
    }
}
