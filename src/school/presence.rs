//! Who was at school on a day.

use jiff::civil::Date;
use serde::Serialize;

use super::StudentId;
use crate::locale::{Language, Worded, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Presence {
    Present,
    Late,
    /// Left during the lesson.
    Left,
    Absent,
    /// Absent with a reason, which only the teacher can know.
    Excused,
}

/// Who is in a lesson just now, and who of the class is not.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct RollCall {
    pub(crate) day: Date,
    pub(crate) here: Vec<StudentId>,
    pub(crate) away: Vec<StudentId>,
}

impl Presence {
    pub(crate) const ALL: [Self; 5] =
        [Self::Present, Self::Absent, Self::Excused, Self::Late, Self::Left];

    /// What a day comes to when the roll is called once more.
    pub(crate) fn after_call(before: Option<Self>, is_here: bool) -> Self {
        match (before, is_here) {
            (None, true) => Self::Present,
            (None, false) => Self::Absent,
            (Some(Self::Absent), true) => Self::Late,
            (Some(Self::Present | Self::Late), false) => Self::Left,
            (Some(before), _) => before,
        }
    }

    pub(crate) fn is_absence(self) -> bool {
        matches!(self, Self::Absent | Self::Excused)
    }

    pub(crate) fn legend(language: Language) -> String {
        Self::ALL.map(|it| format!("{}: {}", it.letter(language), it.words(language))).join(" · ")
    }

    /// As a register abbreviates it.
    pub(crate) fn letter(self, language: Language) -> String {
        match self {
            Self::Present => tr!(language, "presence-present.letter"),
            Self::Late => tr!(language, "presence-late.letter"),
            Self::Left => tr!(language, "presence-left.letter"),
            Self::Absent => tr!(language, "presence-absent.letter"),
            Self::Excused => tr!(language, "presence-excused.letter"),
        }
    }
}

impl Worded for Presence {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Present => tr!(language, "presence-present"),
            Self::Late => tr!(language, "presence-late"),
            Self::Left => tr!(language, "presence-left"),
            Self::Absent => tr!(language, "presence-absent"),
            Self::Excused => tr!(language, "presence-excused"),
        }
    }
}
