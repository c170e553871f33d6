//! What simulated duels add up to.

use std::iter::Sum;

use serde::Serialize;

use crate::duel::{Ask, Attempt, ChallengeKind, Choice, Outcome, PerSeat, Prompt};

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
    /// The questions that were answered wrong.
    pub(crate) misses: u64,
    pub(crate) turns: u64,
    /// Wins of a player who had trailed by a quarter of the starting Life Points.
    pub(crate) comebacks: u64,
    pub(crate) cards_bought: u64,
    pub(crate) hints_bought: u64,
    /// Of the questions, those that a card asked, and those that a card made harder.
    pub(crate) card_questions: u64,
    pub(crate) harder_questions: u64,
    /// Questions that were swapped for another, which are not among `questions`.
    pub(crate) swaps: u64,
}

impl Tally {
    pub(super) fn count_decision(&mut self, prompt: &Prompt, choice: Choice) {
        self.decisions += 1;
        self.misses += u64::from(choice == Choice::Answer(Attempt::Failed));
        self.cards_bought += u64::from(choice == Choice::BuyCard);
        // The window passes a routine prompt without showing it.
        let is_shown = !(prompt.is_routine() && choice == Choice::Pass);
        match prompt.ask {
            Ask::Challenge(challenge) => {
                self.questions += 1;
                self.card_questions += u64::from(challenge.kind == ChallengeKind::Card);
                self.harder_questions += u64::from(challenge.terms.harder.is_some());
            }
            _ => self.card_decisions += u64::from(is_shown && prompt.choices.len() > 1),
        }
    }

    pub(super) fn count_duel(
        &mut self,
        outcome: Option<Outcome>,
        turns: u16,
        was_far_behind: PerSeat<bool>,
    ) {
        self.duels += 1;
        self.turns += u64::from(turns);
        let Some(outcome) = outcome else { return };
        self.finished += 1;
        self.comebacks += u64::from(outcome.winner.is_some_and(|seat| was_far_behind[seat]));
        match outcome.winner {
            Some(seat) => self.wins[seat as usize] += 1,
            None => self.draws += 1,
        }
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
            misses: all.misses + one.misses,
            turns: all.turns + one.turns,
            comebacks: all.comebacks + one.comebacks,
            cards_bought: all.cards_bought + one.cards_bought,
            hints_bought: all.hints_bought + one.hints_bought,
            card_questions: all.card_questions + one.card_questions,
            harder_questions: all.harder_questions + one.harder_questions,
            swaps: all.swaps + one.swaps,
        })
    }
}
