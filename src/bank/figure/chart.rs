//! Charts of data.

use serde::{Deserialize, Serialize};

use super::Stage;

/// From, to, and the step of the grid.
pub(crate) type Scale<Number> = (Number, Number, Number);

/// Over `categories`, or else over the numbers of `x`.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default, bound = "")]
pub(crate) struct Chart<S: Stage> {
    pub(crate) title: S::Text,
    pub(crate) x_title: S::Text,
    pub(crate) y_title: S::Text,
    pub(crate) categories: Vec<S::Text>,
    pub(crate) x: Option<Scale<S::Number>>,
    pub(crate) y: Option<Scale<S::Number>>,
    pub(crate) series: Vec<Series<S>>,
    pub(crate) values: Values,
}

/// Each starts with its name in the legend.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum Series<S: Stage> {
    Line(S::Text, Vec<S::Number>),
    Columns(S::Text, Vec<S::Number>),
    Path(S::Text, S::Points),
    Dots(S::Text, S::Points),
    Curve(S::Text, String),
}

/// How a chart tells its values.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
pub(crate) enum Values {
    #[default]
    OnAxis,
    Printed,
    Hidden,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub(crate) struct Histogram<S: Stage> {
    #[serde(default)]
    pub(crate) title: S::Text,
    #[serde(default)]
    pub(crate) x_title: S::Text,
    #[serde(default)]
    pub(crate) y_title: S::Text,
    pub(crate) from: S::Number,
    pub(crate) width: S::Number,
    pub(crate) counts: Vec<S::Number>,
    #[serde(default)]
    pub(crate) y: Option<Scale<S::Number>>,
    #[serde(default)]
    pub(crate) values: Values,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub(crate) struct Pie<S: Stage> {
    #[serde(default)]
    pub(crate) title: S::Text,
    /// Name, size and label, clockwise from the top.
    pub(crate) slices: Vec<(S::Text, S::Number, S::Text)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub(crate) struct Boxes<S: Stage> {
    #[serde(default)]
    pub(crate) title: S::Text,
    #[serde(default)]
    pub(crate) x: Option<Scale<S::Number>>,
    /// A name with the least value, the three quartiles and the greatest value.
    pub(crate) boxes: Vec<(S::Text, Vec<S::Number>)>,
}

impl<S: Stage> Series<S> {
    pub(crate) fn name(&self) -> &S::Text {
        match self {
            Self::Line(name, _)
            | Self::Columns(name, _)
            | Self::Path(name, _)
            | Self::Dots(name, _)
            | Self::Curve(name, _) => name,
        }
    }
}
