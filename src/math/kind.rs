//! The kinds of answer, and the forms that a question can demand.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::locale::{Language, Worded, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Kind {
    Number,
    Expression,
    Equation,
    Inequality,
    Set,
    Interval,
    Tuple,
    Matrix,
    Text,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Form {
    Factored,
    Expanded,
    LowestTerms,
    WorkedOut,
    Solved,
    Scientific,
    Fraction,
    /// `y = mx + b`
    SlopeIntercept,
}

impl Kind {
    pub(crate) const ALL: [Self; 9] = [
        Self::Number,
        Self::Expression,
        Self::Equation,
        Self::Inequality,
        Self::Set,
        Self::Interval,
        Self::Tuple,
        Self::Matrix,
        Self::Text,
    ];

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// Whether a comma may well stand between items.
    pub(super) fn has_items(self) -> bool {
        !matches!(self, Self::Number | Self::Expression | Self::Equation | Self::Text)
    }

    /// Whether letters are what the answer is about, so that `x2` is a square and no label.
    pub(super) fn is_algebraic(self) -> bool {
        matches!(self, Self::Expression | Self::Equation | Self::Inequality | Self::Interval)
    }
}

impl Form {
    pub(crate) const ALL: [Self; 8] = [
        Self::Factored,
        Self::Expanded,
        Self::LowestTerms,
        Self::WorkedOut,
        Self::Solved,
        Self::Scientific,
        Self::Fraction,
        Self::SlopeIntercept,
    ];

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|form| form.name() == name)
    }
}

impl Worded for Kind {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Number => tr!(language, "math-kind-number"),
            Self::Expression => tr!(language, "math-kind-expression"),
            Self::Equation => tr!(language, "math-kind-equation"),
            Self::Inequality => tr!(language, "math-kind-inequality"),
            Self::Set => tr!(language, "math-kind-set"),
            Self::Interval => tr!(language, "math-kind-interval"),
            Self::Tuple => tr!(language, "math-kind-tuple"),
            Self::Matrix => tr!(language, "math-kind-matrix"),
            Self::Text => tr!(language, "math-kind-text"),
        }
    }
}

impl Worded for Form {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Factored => tr!(language, "math-form-factored"),
            Self::Expanded => tr!(language, "math-form-expanded"),
            Self::LowestTerms => tr!(language, "math-form-lowest-terms"),
            Self::WorkedOut => tr!(language, "math-form-worked-out"),
            Self::Solved => tr!(language, "math-form-solved"),
            Self::Scientific => tr!(language, "math-form-scientific"),
            Self::Fraction => tr!(language, "math-form-fraction"),
            Self::SlopeIntercept => tr!(language, "math-form-slope-intercept"),
        }
    }
}
