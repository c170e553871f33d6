//! The parameters of a template.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Wording;

/// Formulas may name the parameters that stand before them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Parameter {
    /// A whole number, ends included.
    Int(i64, i64),
    /// The same, but never 0.
    NonZero(i64, i64),
    /// From, to, step: `Step(0.5, 4, 0.25)`. It prints as a decimal.
    Step(f64, f64, f64),
    /// One of these formulas.
    Pick(Vec<String>),
    /// Derived from the others.
    Is(String),
    /// The formula at a position, counted from 1, that another formula gives.
    At(String, Vec<String>),
    /// One of these texts. In a formula it stands for its position, counted from 1.
    Word(Vec<Wording>),
    /// The text at a position, counted from 1, that a formula gives.
    WordAt(String, Vec<Wording>),
}

impl Parameter {
    /// The texts that it stands for, if it is no number.
    pub(crate) fn words(&self) -> Option<&[Wording]> {
        if let Self::Word(words) | Self::WordAt(_, words) = self { Some(words) } else { None }
    }
}

/// Written as a map from name to parameter, whose order is kept.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Parameters(pub(crate) Vec<(String, Parameter)>);

impl Parameters {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Serialize for Parameters {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, parameter)| (name, parameter)))
    }
}

impl<'de> Deserialize<'de> for Parameters {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(InOrder)
    }
}

struct InOrder;

impl<'de> Visitor<'de> for InOrder {
    type Value = Parameters;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(r#"{ "a": Int(1, 9) }"#)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Parameters, A::Error> {
        let entries = std::iter::from_fn(|| map.next_entry().transpose());
        entries.collect::<Result<_, _>>().map(Parameters)
    }
}
