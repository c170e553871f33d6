//! Drawings in the plane, with axes or without.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Stage;

/// Points by their names. A name that starts with a capital is shown.
pub(crate) type Named<S> = BTreeMap<String, <S as Stage>::Points>;

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default, bound = "")]
pub(crate) struct Plane<S: Stage> {
    pub(crate) points: Named<S>,
    pub(crate) draw: Vec<Mark<S>>,
    /// The width of the squares behind it.
    pub(crate) grid: Option<S::Number>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub(crate) struct Graph<S: Stage> {
    /// Expressions in `x`, in the notation of keys.
    #[serde(default)]
    pub(crate) curves: Vec<String>,
    /// The ranges shown, from the lower end to the upper.
    pub(crate) x: (S::Number, S::Number),
    pub(crate) y: (S::Number, S::Number),
    /// Marked points: x, y and a label, which may be empty.
    #[serde(default)]
    pub(crate) points: Vec<(S::Number, S::Number, S::Text)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) axes: Option<(S::Text, S::Text)>,
    #[serde(default, skip_serializing_if = "Ticks::is_plain")]
    pub(crate) ticks: Ticks,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) steps: Option<(S::Number, S::Number)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) draw: Vec<Mark<S>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
pub(crate) enum Ticks {
    #[default]
    Plain,
    Pi,
    Hidden,
}

/// One item of a drawing. Angles are in degrees.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum Mark<S: Stage> {
    Polygon(S::Points),
    Segment(S::Points, #[serde(default)] S::Text),
    Arrow(S::Points, #[serde(default)] S::Text),
    /// Only the label.
    Length(S::Points, S::Text),
    Dimension(S::Points, #[serde(default)] S::Text),
    Circle(S::Points, S::Number),
    /// Centre, radius, and the directions that it runs from and to.
    Arc(S::Points, S::Number, S::Number, S::Number),
    Sector(S::Points, S::Number, S::Number, S::Number),
    /// Centre, radius and the number of corners.
    Regular(S::Points, S::Number, S::Number),
    Angle(S::Points, #[serde(default)] S::Text),
    Right(S::Points),
    Ticks(S::Points, S::Number),
    Dot(S::Points, #[serde(default)] S::Text),
    Ring(S::Points, #[serde(default)] S::Text),
    Text(S::Points, S::Text),
    Curve(String, #[serde(default)] S::Text),
    Piece(String, S::Number, S::Number, #[serde(default)] S::Text),
    Area(String, String, S::Number, S::Number),
    Dashed(Vec<Mark<S>>),
    Bold(Vec<Mark<S>>),
    /// Shapes, and the holes in them.
    Shaded(Vec<Mark<S>>, #[serde(default)] Vec<Mark<S>>),
    Hatched(Vec<Mark<S>>, #[serde(default)] Vec<Mark<S>>),
    /// Posing puts the items in its place, or drops them.
    If(String, Vec<Mark<S>>),
}

impl<S: Stage> Graph<S> {
    pub(crate) fn new(
        curves: Vec<String>,
        x: (S::Number, S::Number),
        y: (S::Number, S::Number),
    ) -> Self {
        let (points, axes, ticks, steps, draw) = Default::default();
        Self { curves, x, y, points, axes, ticks, steps, draw }
    }
}

impl Ticks {
    fn is_plain(&self) -> bool {
        *self == Self::Plain
    }
}

impl<S: Stage> Mark<S> {
    /// The items of a list, and those inside its groups.
    pub(crate) fn all(marks: &[Self]) -> Vec<&Self> {
        let mut all = Vec::new();
        for mark in marks {
            all.push(mark);
            match mark {
                Self::Dashed(inner) | Self::Bold(inner) | Self::If(_, inner) => {
                    all.extend(Self::all(inner));
                }
                Self::Shaded(shapes, holes) | Self::Hatched(shapes, holes) => {
                    all.extend(Self::all(shapes).into_iter().chain(Self::all(holes)));
                }
                _ => {}
            }
        }
        all
    }
}
