//! One number of the estimate, which moves less the more answers stand behind it.

/// In log-odds of a right answer.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Rating {
    pub(super) value: f64,
    answers: u32,
}

/// How far a surprise moves a rating.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    at_first: f64,
    slowing: f64,
    /// Never nothing, since students go on learning.
    in_the_end: f64,
}

impl Pace {
    pub(super) const STUDENT: Self = Self { at_first: 0.75, slowing: 0.07, in_the_end: 0.03 };
    pub(super) const STUDENT_IN_SKILL: Self =
        Self { at_first: 0.35, slowing: 0.1, in_the_end: 0.07 };
    pub(super) const SKILL: Self = Self { at_first: 0.6, slowing: 0.2, in_the_end: 0.005 };
    pub(super) const QUESTION: Self = Self { at_first: 0.85, slowing: 0.15, in_the_end: 0.02 };
}

impl Rating {
    /// Gives how far it has moved.
    pub(super) fn learn(&mut self, surprise: f64, pace: Pace) -> f64 {
        let early = pace.at_first / (1.0 + pace.slowing * f64::from(self.answers));
        let step = surprise * (early + pace.in_the_end);
        self.value += step;
        self.answers += 1;
        step
    }

    pub(super) fn is_new(self) -> bool {
        self.answers == 0
    }
}

pub(super) fn chance(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}
