//! What a question shows beside its text. `docs/figures.md` is the reference.

mod chart;
mod check;
mod diagram;
mod panels;
mod picture;
mod plane;
mod recast;
mod solid;

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Wording;
pub(crate) use chart::{Boxes, Chart, Histogram, Pie, Scale, Series, Values};
pub(crate) use diagram::{
    Branch, FlowStep, Legs, LineMark, NumberLine, UnitCircle, Venn, cells_of,
};
pub(crate) use panels::NUMERALS;
pub(crate) use picture::PictureData;
pub(crate) use plane::{Graph, Mark, Named, Plane, Ticks};
pub(crate) use recast::Recast;
pub(crate) use solid::{Part, Solid};

pub(crate) trait Value: Debug + Clone + PartialEq + Serialize + DeserializeOwned {}
impl<T: Debug + Clone + PartialEq + Serialize + DeserializeOwned> Value for T {}

/// What the values of a figure are, before and after a question is posed.
pub(crate) trait Stage: Debug + Clone + PartialEq + Default {
    type Number: Value + Default;
    type Text: Value + Default;
    type Points: Value + Default;
}

/// Formulas, wordings, and points as in `"0, 0; a, b"`.
#[derive(Debug, Clone, PartialEq, Default)]
pub(crate) struct Written;

impl Stage for Written {
    type Number = String;
    type Text = Wording;
    type Points = String;
}

/// Numbers worked out, and texts in one language. Texts may hold maths.
#[derive(Debug, Clone, PartialEq, Default)]
pub(crate) struct Worked;

impl Stage for Worked {
    type Number = f64;
    type Text = String;
    type Points = Vec<Place>;
}

/// Two coordinates, or three in a solid.
pub(crate) type Place = Vec<f64>;

pub(crate) type PosedFigure = Figure<Worked>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub(crate) enum Figure<S: Stage = Written> {
    Picture {
        data: PictureData,
        /// For those who cannot see it.
        #[serde(default)]
        description: S::Text,
    },
    /// Row by row; the first row is the heading.
    Table(Vec<Vec<S::Text>>),
    Graph(Graph<S>),
    /// Side a lies opposite corner A, and so on. An empty label shows nothing.
    Triangle {
        /// The lengths a, b, c, which give the shape. A right angle is marked.
        sides: [S::Number; 3],
        #[serde(default)]
        side_labels: [S::Text; 3],
        #[serde(default)]
        angle_labels: [S::Text; 3],
        #[serde(default)]
        corner_labels: [S::Text; 3],
    },
    Bars {
        /// What the heights measure.
        #[serde(default)]
        title: S::Text,
        bars: Vec<(S::Text, S::Number)>,
    },
    Chart(Chart<S>),
    Histogram(Histogram<S>),
    Pie(Pie<S>),
    Boxes(Boxes<S>),
    Plane(Plane<S>),
    /// Row by row; see `cells_of`.
    Squares(Vec<S::Text>),
    Solid(Solid<S>),
    Net(Part<S>),
    /// The heights of piles of cubes, the back row first.
    Cubes(Vec<Vec<S::Number>>),
    Tree(Vec<Branch<S>>),
    Venn(Venn<S>),
    NumberLine(NumberLine<S>),
    UnitCircle(UnitCircle<S>),
    Flow(Vec<FlowStep<S>>),
    /// Numbered, so that choices can name them.
    Panels(Vec<Figure<S>>),
    Beside(Vec<Figure<S>>),
    /// The one at the position that a formula gives. Posing puts that one in its place.
    OneOf(String, Vec<Figure<S>>),
}
