//! The computer's own question: its answer is shown, and a student may correct a miss.
//!
//! Its answer is no `Ruling`, so it has no way into the log.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Classroom, Gate, Objection, Question, Stage};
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
        let odds = self.terms.odds();
        let (chance, luck) = (odds.of_one_question(accuracy), rng.random::<f64>());
        let mut is_right = luck < chance;
        // It sees some of its misses coming.
        if luck > 1.0 - odds.of_a_swap(accuracy) {
            self.spend_swap(class)?;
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
