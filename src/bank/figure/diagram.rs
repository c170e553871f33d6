//! Trees, Venn diagrams, number lines, the unit circle and flowcharts.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Scale, Stage};

/// What stands at its end, what stands along it, and the branches that follow.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Branch<S: Stage>(
    pub(crate) S::Text,
    #[serde(default)] pub(crate) S::Text,
    #[serde(default)] pub(crate) Vec<Branch<S>>,
);

/// A region is named by the sets that it lies in, as in `AC`.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default, bound = "")]
pub(crate) struct Venn<S: Stage> {
    pub(crate) sets: Vec<S::Text>,
    pub(crate) regions: BTreeMap<String, S::Text>,
    pub(crate) shaded: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub(crate) struct NumberLine<S: Stage> {
    pub(crate) x: Scale<S::Number>,
    /// The ticks that show their number, if not all do.
    #[serde(default)]
    pub(crate) numbered: Option<Vec<S::Number>>,
    #[serde(default)]
    pub(crate) marks: Vec<LineMark<S>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum LineMark<S: Stage> {
    Dot(S::Number, #[serde(default)] S::Text),
    Ring(S::Number, #[serde(default)] S::Text),
    Span(S::Number, S::Number, #[serde(default)] S::Text),
    Jump(S::Number, S::Number, #[serde(default)] S::Text),
}

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default, bound = "")]
pub(crate) struct UnitCircle<S: Stage> {
    /// Degrees, the label of the point, and the label of the arc.
    pub(crate) angles: Vec<(S::Number, S::Text, S::Text)>,
    pub(crate) legs: Legs,
}

/// The lines from a point of the unit circle to the axes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
pub(crate) enum Legs {
    #[default]
    Hidden,
    Dashed,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum FlowStep<S: Stage> {
    Step(S::Text),
    /// The question, and what is done on yes and on no.
    If(S::Text, S::Text, #[serde(default)] S::Text),
    /// The question, and what is done as long as it holds.
    While(S::Text, S::Text),
}

impl<S: Stage> Venn<S> {
    /// Whether the region lies in each of the sets.
    pub(crate) fn memberships(&self, region: &str) -> Vec<bool> {
        ('A'..='C').take(self.sets.len()).map(|set| region.contains(set)).collect()
    }
}

/// The squares of one row. Spaces part them, except inside maths.
pub(crate) fn cells_of(row: &str) -> Vec<&str> {
    let mut in_maths = false;
    let parts = |sign: char| {
        in_maths ^= sign == '$';
        sign == ' ' && !in_maths
    };
    row.split(parts).filter(|cell| !cell.is_empty()).collect()
}
