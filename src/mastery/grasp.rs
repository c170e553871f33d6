//! The estimate in plain words, with the counts behind it.

use crate::locale::{Language, Worded, tr};
use crate::school::{ENOUGH_ANSWERS, Tally};

/// A skill is secure only after right answers on so many different days.
pub(crate) const SECURE_DAYS: u32 = 2;
const WEAK_BELOW: f64 = 0.5;
const SECURE_FROM: f64 = 0.75;

/// Of a student or a group, in a skill or in several.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Grasp {
    pub(crate) stage: Stage,
    /// Of solving a medium question today, with no luck.
    pub(crate) chance: f64,
    pub(crate) tally: Tally,
    /// With a right answer and no hint. For a group, the most that one of it has.
    pub(crate) right_days: u32,
}

/// The most pressing first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Weak,
    /// It was secure, a long time ago.
    Faded,
    Growing,
    Secure,
    TooFewAnswers,
}

impl Grasp {
    pub(super) fn of_one(tally: Tally, right_days: u32, [then, now]: [f64; 2]) -> Self {
        let stage = match right_days >= SECURE_DAYS {
            true if now >= SECURE_FROM => Stage::Secure,
            true if then >= SECURE_FROM => Stage::Faded,
            _ => Stage::Growing,
        };
        Self { stage, chance: now, tally, right_days }.bounded()
    }

    /// Each part weighs by its answers. The whole is secure if three quarters of it are.
    pub(crate) fn together(parts: impl Iterator<Item = Self> + Clone) -> Self {
        let tally: Tally = parts.clone().map(|part| part.tally).sum();
        let mean = |value: &dyn Fn(Self) -> f64| {
            let weighed = parts.clone().map(|part| value(part) * f64::from(part.tally.asked));
            weighed.sum::<f64>() / f64::from(tally.asked.max(1))
        };
        let mostly = |stages: &[Stage]| mean(&|it| f64::from(stages.contains(&it.stage))) >= 0.75;
        let stage = if mostly(&[Stage::Secure]) {
            Stage::Secure
        } else if mostly(&[Stage::Secure, Stage::Faded]) {
            Stage::Faded
        } else {
            Stage::Growing
        };
        let right_days = parts.clone().map(|part| part.right_days).max().unwrap_or_default();
        Self { stage, chance: mean(&|part| part.chance), tally, right_days }.bounded()
    }

    fn bounded(self) -> Self {
        let stage = match self.chance {
            _ if self.tally.asked < ENOUGH_ANSWERS => Stage::TooFewAnswers,
            ..WEAK_BELOW => Stage::Weak,
            _ => self.stage,
        };
        Self { stage, ..self }
    }

    /// Not a skill that goes well and only waits for its second day.
    pub(crate) fn needs_work(self) -> bool {
        self.stage != Stage::TooFewAnswers && self.chance < SECURE_FROM
    }

    /// Sorts the weakest first, and last those with too few answers to judge.
    pub(crate) fn need(self) -> impl Ord {
        (self.stage == Stage::TooFewAnswers, (self.chance * 1000.0) as u32)
    }
}

impl Stage {
    pub(crate) const ALL: [Self; 5] =
        [Self::Weak, Self::Faded, Self::Growing, Self::Secure, Self::TooFewAnswers];
}

impl Worded for Stage {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Weak => tr!(language, "mastery-weak"),
            Self::Faded => tr!(language, "mastery-faded"),
            Self::Growing => tr!(language, "mastery-growing"),
            Self::Secure => tr!(language, "mastery-secure"),
            Self::TooFewAnswers => tr!(language, "report-too-few"),
        }
    }
}
