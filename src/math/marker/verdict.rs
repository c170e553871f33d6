//! What the marker says of an answer, and why.

use crate::locale::{Language, Worded, tr};
use crate::math::{EvalError, Form, Kind, ReadError};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Verdict {
    Right,
    Wrong(Mistake),
    /// Handed back at no cost.
    Retype(Retype),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Mistake {
    Value,
    /// Several answers where one was asked for.
    Hedge,
    /// An `=` between two things that are not equal.
    FalseStep,
    Unit,
    /// All that is given is right, and something is missing.
    Incomplete,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Retype {
    Unreadable(ReadError),
    NoValue(EvalError),
    NotOfKind(Kind),
    NotInForm(Form),
    /// Only a far-fetched reading is right.
    Ambiguous,
    /// A rounding of the key, where the question allows none.
    Rounded,
    /// The answer must be given in this unit.
    Unit(String),
    /// The answer must be written with this letter.
    Letter(String),
    /// The items of a set, in the brackets of a point or an interval.
    Brackets,
    /// `8%` for a key of 8, whose question may well have asked for a rate.
    PercentSign,
    /// A short text that is nearly the key.
    Wording,
    /// The result is right, and the working before it is not.
    Slip,
    /// The question asks how many of these there are, and the answer counts something else.
    Counted(String),
}

impl Verdict {
    pub(super) fn of(is_right: bool) -> Self {
        if is_right { Self::Right } else { Self::Wrong(Mistake::Value) }
    }

    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong(_) => "wrong",
            Self::Retype(_) => "retype",
        }
    }
}

impl Retype {
    /// Whether the value is right, and only its writing is not.
    pub(super) fn is_near_miss(&self) -> bool {
        matches!(
            self,
            Self::Rounded
                | Self::Unit(_)
                | Self::Letter(_)
                | Self::Brackets
                | Self::PercentSign
                | Self::Slip
        )
    }
}

impl From<ReadError> for Retype {
    fn from(error: ReadError) -> Self {
        Self::Unreadable(error)
    }
}

impl From<EvalError> for Retype {
    fn from(error: EvalError) -> Self {
        Self::NoValue(error)
    }
}

impl Worded for Verdict {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Right => tr!(language, "math-right"),
            Self::Wrong(mistake) => mistake.words(language),
            Self::Retype(reason) => reason.words(language),
        }
    }
}

impl Worded for Mistake {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Value => tr!(language, "math-wrong-value"),
            Self::Hedge => tr!(language, "math-wrong-hedge"),
            Self::FalseStep => tr!(language, "math-wrong-step"),
            Self::Unit => tr!(language, "math-wrong-unit"),
            Self::Incomplete => tr!(language, "math-wrong-incomplete"),
        }
    }
}

impl Worded for Retype {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Unreadable(error) => error.words(language),
            Self::NoValue(error) => error.words(language),
            Self::NotOfKind(kind) => tr!(language, "math-retype-kind", kind = kind.name()),
            Self::NotInForm(form) => tr!(language, "math-retype-form", form = form.name()),
            Self::Ambiguous => tr!(language, "math-retype-ambiguous"),
            Self::Rounded => tr!(language, "math-retype-rounded"),
            Self::Unit(unit) => tr!(language, "math-retype-unit", unit = unit),
            Self::Letter(letter) => tr!(language, "math-retype-letter", letter = letter),
            Self::Brackets => tr!(language, "math-retype-brackets"),
            Self::PercentSign => tr!(language, "math-retype-percent"),
            Self::Wording => tr!(language, "math-retype-wording"),
            Self::Slip => tr!(language, "math-retype-slip"),
            Self::Counted(things) => tr!(language, "math-retype-counted", things = things),
        }
    }
}
