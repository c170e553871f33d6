//! The computer's own question: its answer is shown, and a student may correct a miss.
//!
//! Its answer is no `Ruling`, so it has no way into the log.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Classroom, Gate, Objection, Question, Raise, Stage};
use crate::bank::Posed;
use crate::duel::Attempt;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ComputersAnswer {
    pub(crate) attempt: Attempt,
    /// It may hold maths. The computer gives up where no wrong answer would be believed.
    pub(crate) given: Option<String>,
    /// What went wrong, if the question names this mistake.
    pub(crate) hint: Option<String>,
}

impl ComputersAnswer {
    fn right(posed: &Posed) -> Self {
        Self { attempt: Attempt::Passed, given: Some(posed.right_answer()), hint: None }
    }

    fn wrong(posed: &Posed, seed: u64) -> Self {
        let wrong = posed.wrong_answer(seed);
        let hint = wrong.as_ref().and_then(|wrong| posed.judge(&wrong.response).hint);
        Self { attempt: Attempt::Failed, given: wrong.map(|wrong| wrong.shown), hint }
    }
}

impl Gate {
    pub(crate) fn is_computers(&self) -> bool {
        self.attackers.is_computer()
    }

    /// `accuracy` is its chance on a question that no card has touched.
    pub(crate) fn ask_computer(
        &mut self,
        accuracy: f64,
        rng: &mut impl Rng,
        class: &mut impl Classroom,
    ) -> Result<(), Objection> {
        self.weigh_raise(class);
        let chance = self.chance_of_computer(accuracy);
        let mut is_right = rng.random_bool(chance);
        // Of a third of its misses it sees in time that it is stuck.
        if !is_right && rng.random_ratio(1, 3) && self.spend_swap(class).is_ok() {
            is_right = rng.random_bool(chance);
        }
        let posed = self.deal(class)?;
        self.computers = Some(match is_right {
            true => ComputersAnswer::right(&posed),
            false => ComputersAnswer::wrong(&posed, rng.random()),
        });
        let mut question = Question::Dealt(posed);
        self.round = class.round_for(self, &mut question);
        self.stage = match !is_right && question.allows_rebound() {
            true => Stage::Slipped(question),
            false => Stage::Settled(question, None, None),
        };
        Ok(())
    }

    /// A harder question halves the odds, and a hint mends a third of the misses.
    fn chance_of_computer(&self, accuracy: f64) -> f64 {
        let is_harder = matches!(self.terms.raise(), Some(Raise::Above(_)));
        let chance = if is_harder { accuracy / (2.0 - accuracy) } else { accuracy };
        if self.terms.has_hint() { chance + (1.0 - chance) / 3.0 } else { chance }
    }

    /// The student leaves the computer's miss alone, which is no answer. Says whether there was one.
    pub(crate) fn decline_correction(&mut self) -> bool {
        let (Stage::Slipped(question) | Stage::Rebound(question, None, _)) = &self.stage else {
            return false;
        };
        self.stage = Stage::Settled(question.clone(), None, None);
        true
    }

    /// What went wrong would give the key away before the rebound.
    pub(crate) fn computers_answer(&self) -> Option<ComputersAnswer> {
        let answer = self.computers.clone()?;
        Some(ComputersAnswer { hint: answer.hint.filter(|_| self.is_settled()), ..answer })
    }
}
