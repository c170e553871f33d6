//! What the log keeps of one answer.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{AnswerId, Asked, ChallengeId, ClassId, LessonId, StudentId};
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
    pub(crate) delivery: Delivery,
}

/// How an answer came in. By default it was asked of this student, at the computer.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Delivery {
    pub(crate) channel: Channel,
    pub(crate) role: Role,
    /// What could not be read before it, the oldest first.
    pub(crate) handed_back: Vec<String>,
    pub(crate) after_hint: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Channel {
    #[default]
    Computer,
    Device,
    Card,
    /// By the teacher, for a card that the camera did not read.
    Keyed,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    /// The question was this student's own, or the draw fell on them.
    #[default]
    Asked,
    /// One of a round's answers that the draw did not fall on.
    Alongside,
}

/// What the log keeps of a round under the class's name, and under no student's.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct RoundNote {
    pub(crate) challenge: ChallengeId,
    pub(crate) class: ClassId,
    pub(crate) lesson: LessonId,
    pub(crate) at: Timestamp,
    pub(crate) asked: Asked,
    /// Each team's show of hands. None, if another question took its place (M6).
    pub(crate) counts: Option<[Share; 2]>,
    /// A card did that, and not the teacher.
    pub(crate) is_swapped: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Share {
    pub(crate) right: u32,
    pub(crate) of: u32,
}

impl Share {
    pub(crate) fn of_all(shares: impl IntoIterator<Item = Self>) -> Self {
        let add = |sum: Self, one: Self| Self { right: sum.right + one.right, of: sum.of + one.of };
        shares.into_iter().fold(Self::default(), add)
    }

    pub(crate) fn percent(self) -> Option<u32> {
        (self.right * 100 + self.of / 2).checked_div(self.of)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Verdict {
    Wrong,
    Right,
    /// Stays in the log and counts in no figure, as when the question's key was wrong.
    Void,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Ending {
    Answered,
    GaveUp,
    TimedOut,
    /// The attack was let through, because the author's key was wrong.
    WrongKey,
    /// The teacher struck out a question that a student wrote.
    Vetoed,
    /// The teacher asked another question instead.
    Replaced,
    /// A card gave another question instead (Q3).
    Swapped,
    /// It differs from a student's key that the app cannot check, and is void until overruled.
    Disputed,
}

/// Reports never mix these. Answers at a table or on paper are individual.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Setting {
    Individual,
    Team,
    /// Anyone can pick any name for it, so it never reaches the gradebook.
    Practice,
}

impl Setting {
    pub(crate) const ALL: [Self; 3] = [Self::Individual, Self::Team, Self::Practice];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Occasion {
    MonsterAttack,
    DirectAttack,
    /// A defender's answer after the attackers, or the computer, missed.
    Rebound,
    /// A card's own question (Q3).
    Card,
    Paper,
    WarmUp,
    /// The same question with fresh numbers, after neighbours have discussed it.
    SecondTry,
    ExitTicket,
}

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
            Self::Replaced => tr!(language, "records-ending-replaced"),
            Self::Swapped => tr!(language, "records-ending-swapped"),
            Self::Disputed => tr!(language, "records-ending-disputed"),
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
            Self::Card => tr!(language, "records-occasion-card"),
            Self::Paper => tr!(language, "records-occasion-paper"),
            Self::WarmUp => tr!(language, "records-occasion-warm-up"),
            Self::SecondTry => tr!(language, "records-occasion-second-try"),
            Self::ExitTicket => tr!(language, "records-occasion-exit-ticket"),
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
