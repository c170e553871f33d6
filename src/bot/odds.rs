//! What cards do to the chance of a right answer (Q3). These are guesses, not measurements.

use crate::duel::Terms;

/// The share of wrong answers that a card's hint puts right.
const HINT_MENDS: f64 = 1.0 / 3.0;
/// The share of coming misses that a player sees in time, and swaps for another question.
const MISSES_FORESEEN: f64 = 1.0 / 3.0;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Odds {
    pub(crate) is_harder: bool,
    pub(crate) is_hinted: bool,
    pub(crate) may_swap: bool,
}

impl From<Terms> for Odds {
    fn from(terms: Terms) -> Self {
        Self {
            is_harder: terms.harder.is_some(),
            is_hinted: terms.hint.is_some(),
            may_swap: terms.swap.is_some(),
        }
    }
}

impl Odds {
    /// For one question, of a player who usually has this accuracy. A harder one halves the odds.
    pub(crate) fn of_one_question(self, accuracy: f64) -> f64 {
        let chance = if self.is_harder { accuracy / (2.0 - accuracy) } else { accuracy };
        chance + if self.is_hinted { (1.0 - chance) * HINT_MENDS } else { 0.0 }
    }

    /// That the first question is swapped.
    pub(crate) fn of_a_swap(self, accuracy: f64) -> f64 {
        if self.may_swap { (1.0 - self.of_one_question(accuracy)) * MISSES_FORESEEN } else { 0.0 }
    }

    /// For the whole challenge.
    pub(crate) fn of_passing(self, accuracy: f64) -> f64 {
        self.of_one_question(accuracy) * (1.0 + self.of_a_swap(accuracy))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_and_a_swap_help_a_little_and_a_harder_question_hurts() {
        let percent = |is_harder, is_hinted, may_swap, accuracy| {
            (100.0 * Odds { is_harder, is_hinted, may_swap }.of_passing(accuracy)).round()
        };
        assert_eq!(percent(false, false, false, 0.7), 70.0);
        assert_eq!(percent(false, true, false, 0.7), 80.0);
        assert_eq!(percent(false, false, true, 0.7), 77.0);
        assert_eq!(percent(true, false, false, 0.7), 54.0);
        assert_eq!(percent(true, true, true, 1.0), 100.0);
    }
}
