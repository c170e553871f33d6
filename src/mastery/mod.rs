//! How well each student masters each skill, estimated from the log. `docs/mastery.md` has the model.
//!
//! `estimate` learns from answers in the order of time, `grasp` puts its numbers into words, and
//! `survey` says what follows for a class.

mod estimate;
mod grasp;
mod rating;
mod survey;

pub(crate) use estimate::{Evidence, Luck, Mastery};
pub(crate) use grasp::{Grasp, SECURE_DAYS, Stage};
pub(crate) use survey::{SkillSurvey, Survey};

use crate::school::Setting;

/// Which answers an estimate rests on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Basis {
    Lessons,
    WithPractice,
}

impl Basis {
    pub(crate) fn of(setting: Setting) -> Self {
        if setting == Setting::Practice { Self::WithPractice } else { Self::Lessons }
    }

    pub(crate) fn settings(self) -> &'static [Setting] {
        match self {
            Self::Lessons => &[Setting::Individual, Setting::Team],
            Self::WithPractice => &Setting::ALL,
        }
    }
}
