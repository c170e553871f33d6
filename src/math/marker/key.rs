//! The right answer to a question, and what the question demands of it.

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::judge::Judge;
use super::{Retype, Verdict};
use crate::locale::{Language, Worded, tr};
use crate::math::evaluate::Budget;
use crate::math::{Expr, Form, Kind, Notation, ReadError};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Key {
    pub(crate) kind: Kind,
    /// In key notation: a decimal point, and commas between items.
    pub(crate) expected: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) form: Option<Form>,
    /// Absolute, with its ends included.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) tolerance: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) unit: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum KeyError {
    /// The key would itself be handed back, for this reason.
    Unusable(Retype),
    BadTolerance,
}

impl Key {
    pub(crate) fn new(kind: Kind, expected: impl Into<String>) -> Self {
        Self { kind, expected: expected.into(), form: None, tolerance: None, unit: None }
    }

    /// Whether answers can be marked against it. It need not be in its own form.
    pub(crate) fn validate(&self) -> Result<(), KeyError> {
        self.check_fields()?;
        if self.kind == Kind::Text {
            return Ok(());
        }
        match Judge::new(self, &Budget::new())?.judge_the_key() {
            Verdict::Retype(reason) => Err(reason.into()),
            _ => Ok(()),
        }
    }

    /// The form that makes typing the question back worthless, if the key itself is in it.
    pub(crate) fn finished_form(&self) -> Option<Form> {
        let candidates: &[Form] = match self.kind {
            Kind::Text => &[],
            Kind::Expression => &[Form::Expanded, Form::Factored, Form::WorkedOut],
            Kind::Inequality | Kind::Interval => &[Form::Solved],
            _ => &[Form::WorkedOut],
        };
        let budget = Budget::new();
        Judge::new(self, &budget).ok()?.first_form_met(candidates)
    }

    pub(super) fn check_fields(&self) -> Result<(), KeyError> {
        if self.tolerance.is_some_and(|tolerance| !tolerance.is_finite() || tolerance < 0.0) {
            return Err(KeyError::BadTolerance);
        }
        if self.expected.trim().is_empty() { Err(ReadError::Empty.into()) } else { Ok(()) }
    }

    /// The key as it is written, and its unit, whether that stands in its field or in its text.
    pub(super) fn read(&self) -> Result<(Expr, Option<String>), ReadError> {
        let unit = self.unit.as_deref().map(str::trim).filter(|unit| !unit.is_empty());
        let said = Answer::of_teacher(&self.expected, self.kind, unit, Notation::Key)?.usual()?;
        let unit = unit.or_else(|| Some(&said.measures().next()?.typed));
        Ok((said.tree(), unit.map(str::to_owned)))
    }
}

impl<Reason: Into<Retype>> From<Reason> for KeyError {
    fn from(reason: Reason) -> Self {
        Self::Unusable(reason.into())
    }
}

impl Worded for KeyError {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Unusable(why) => tr!(language, "math-key-unusable", why = why.words(language)),
            Self::BadTolerance => tr!(language, "math-key-tolerance"),
        }
    }
}
