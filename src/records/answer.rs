//! What the log keeps of one answer.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::columns::stored_as;
use super::{AnswerId, Asked, ChallengeId, LessonId, StudentId};
use crate::locale::{Language, Worded, tr};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Answer {
    pub(crate) id: AnswerId,
    pub(crate) student: StudentId,
    pub(crate) at: Timestamp,
    pub(crate) asked: Asked,
    /// Exactly as typed, or the text of the choice. Empty if it was spoken or written on paper.
    pub(crate) given: String,
    pub(crate) ending: Ending,
    pub(crate) verdict: Verdict,
    pub(crate) time: Option<Duration>,
    pub(crate) setting: Setting,
    pub(crate) occasion: Occasion,
    pub(crate) source: Source,
    pub(crate) lesson: Option<LessonId>,
    pub(crate) challenge: Option<ChallengeId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Verdict {
    Wrong,
    Right,
    /// Stays in the log and counts in no figure, as when the question's key was wrong.
    Void,
}
stored_as!(Verdict, i64, { Wrong => 0, Right => 1, Void => 2 });

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Answered,
    GaveUp,
    TimedOut,
    /// The attack was let through, because the author's key was wrong.
    WrongKey,
    /// The teacher struck out a question that a student wrote.
    Vetoed,
}
stored_as!(Ending, String, {
    Answered => "answered",
    GaveUp => "gave-up",
    TimedOut => "timed-out",
    WrongKey => "wrong-key",
    Vetoed => "vetoed",
});

/// Reports never mix these. Answers at a table or on paper are individual.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Setting {
    Individual,
    Team,
    /// Anyone can pick any name for it, so it never reaches the gradebook.
    Practice,
}
stored_as!(Setting, i64, { Individual => 0, Team => 1, Practice => 2 });

impl Setting {
    pub(crate) const ALL: [Self; 3] = [Self::Individual, Self::Team, Self::Practice];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Occasion {
    MonsterAttack,
    DirectAttack,
    /// A defender's answer after the attackers missed.
    Rebound,
    Paper,
}
stored_as!(Occasion, String, {
    MonsterAttack => "monster",
    DirectAttack => "direct",
    Rebound => "rebound",
    Paper => "paper",
});

/// Who asked (M8).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Source {
    Bank,
    /// From the bank, by the opponent's choice.
    Picked,
    /// By the opponent. The author is missing if unknown or erased.
    Written(Option<StudentId>),
    Teacher,
}

impl Source {
    pub(super) fn columns(self) -> (&'static str, Option<StudentId>) {
        match self {
            Self::Bank => ("bank", None),
            Self::Picked => ("picked", None),
            Self::Written(author) => ("written", author),
            Self::Teacher => ("teacher", None),
        }
    }

    pub(super) fn from_columns(name: &str, author: Option<StudentId>) -> Option<Self> {
        let all = [Self::Bank, Self::Picked, Self::Written(author), Self::Teacher];
        all.into_iter().find(|source| source.columns().0 == name)
    }
}

impl Worded for Verdict {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Wrong => tr!(language, "records-verdict-wrong"),
            Self::Right => tr!(language, "records-verdict-right"),
            Self::Void => tr!(language, "records-verdict-void"),
        }
    }
}

impl Worded for Ending {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Answered => tr!(language, "records-ending-answered"),
            Self::GaveUp => tr!(language, "records-ending-gave-up"),
            Self::TimedOut => tr!(language, "records-ending-timed-out"),
            Self::WrongKey => tr!(language, "records-ending-wrong-key"),
            Self::Vetoed => tr!(language, "records-ending-vetoed"),
        }
    }
}

impl Worded for Setting {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Individual => tr!(language, "records-setting-individual"),
            Self::Team => tr!(language, "records-setting-team"),
            Self::Practice => tr!(language, "records-setting-practice"),
        }
    }
}

impl Worded for Occasion {
    fn words(&self, language: Language) -> String {
        match self {
            Self::MonsterAttack => tr!(language, "records-occasion-monster"),
            Self::DirectAttack => tr!(language, "records-occasion-direct"),
            Self::Rebound => tr!(language, "records-occasion-rebound"),
            Self::Paper => tr!(language, "records-occasion-paper"),
        }
    }
}

impl Worded for Source {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Bank => tr!(language, "records-source-bank"),
            Self::Picked => tr!(language, "records-source-picked"),
            Self::Written(_) => tr!(language, "records-source-written"),
            Self::Teacher => tr!(language, "records-source-teacher"),
        }
    }
}
