//! How far a teacher's verdict reaches in a round, and what it says of a student's own key.

use super::{Ending, Verdict};
use crate::bank::{Key, Posed};
use crate::math;

/// An answer with the verdict that stands.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Marked<'a> {
    pub(crate) given: &'a str,
    pub(crate) ending: Ending,
    pub(crate) verdict: Verdict,
}

/// A new verdict on one answer of a round.
pub(crate) struct Overruling<'a> {
    pub(crate) question: Option<&'a Posed>,
    pub(crate) answer: Marked<'a>,
    pub(crate) verdict: Verdict,
}

/// Who is right, where an answer differs from a key that the app cannot check.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Settlement {
    Answer,
    Author,
    Neither,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum KeyStanding {
    /// A bank's, or a student's that the app has checked or the teacher has upheld.
    Sound,
    /// A student's, which nobody has questioned.
    Unchecked,
    /// It was wrong, and this answer is the right one.
    Corrected(String),
    /// It is in dispute or was overruled, and no answer is known to be right.
    Withdrawn,
}

impl Marked<'_> {
    pub(crate) fn is_open_dispute(self) -> bool {
        (self.ending, self.verdict) == (Ending::Disputed, Verdict::Void)
    }
}

impl Overruling<'_> {
    /// It counts for everyone who gave that answer to the same numbers, and settles an open
    /// dispute for all. A void question counts for nobody.
    pub(crate) fn verdict_for(&self, other: Marked, has_same_numbers: bool) -> Option<Verdict> {
        let Self { question, answer, verdict } = *self;
        if verdict == Verdict::Void {
            return Some(verdict);
        }
        let question = question.filter(|_| has_same_numbers && !answer.given.is_empty())?;
        if answer.is_open_dispute() {
            let winner =
                if verdict == Verdict::Right { Settlement::Answer } else { Settlement::Author };
            return winner.verdict_for(other, question, answer.given);
        }
        (other.verdict == answer.verdict && question.is_same_answer(answer.given, other.given))
            .then_some(verdict)
    }
}

impl Settlement {
    /// For any answer of the round in which `disputed` was set against the author's key.
    pub(crate) fn verdict_for(
        self,
        answer: Marked,
        question: &Posed,
        disputed: &str,
    ) -> Option<Verdict> {
        match (self, answer.ending) {
            (Self::Neither, _) => Some(Verdict::Void),
            (_, Ending::Vetoed | Ending::Replaced | Ending::Swapped | Ending::WrongKey) => None,
            (Self::Author, Ending::Answered) => Some(Verdict::Right),
            (Self::Answer, _) if question.is_same_answer(disputed, answer.given) => {
                Some(Verdict::Right)
            }
            (Self::Author | Self::Answer, _) => Some(Verdict::Wrong),
        }
    }
}

impl KeyStanding {
    /// What the verdicts on its answers say of a key that the app cannot check.
    pub(crate) fn after(answers: &[Marked]) -> Self {
        let disputed = |verdict| {
            answers.iter().find(|it| (it.ending, it.verdict) == (Ending::Disputed, verdict))
        };
        let is_struck = |it: &Marked| {
            it.is_open_dispute() || it.ending == Ending::Answered && it.verdict != Verdict::Right
        };
        match disputed(Verdict::Right) {
            Some(right) => Self::Corrected(right.given.to_owned()),
            None if answers.iter().any(is_struck) => Self::Withdrawn,
            None if disputed(Verdict::Wrong).is_some() => Self::Sound,
            None => Self::Unchecked,
        }
    }

    /// Whether the key that was asked with must not be shown as right.
    pub(crate) fn is_struck(&self) -> bool {
        matches!(self, Self::Corrected(_) | Self::Withdrawn)
    }

    /// The question with the key that holds, if any does.
    pub(crate) fn posed(&self, posed: &Posed) -> Option<Posed> {
        match self {
            Self::Sound | Self::Unchecked => Some(posed.clone()),
            Self::Corrected(right) => {
                let key = Key::Typed(math::Key::infer(right, posed.language).into());
                Some(Posed { key, ..posed.clone() })
            }
            Self::Withdrawn => None,
        }
    }
}
