//! Solids.

use serde::{Deserialize, Serialize};

use super::{Mark, Named, Stage};

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default, bound = "")]
pub(crate) struct Solid<S: Stage> {
    /// From the bottom up.
    pub(crate) parts: Vec<Part<S>>,
    /// How high water stands in it.
    pub(crate) level: Option<S::Number>,
    pub(crate) points: Named<S>,
    pub(crate) draw: Vec<Mark<S>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub(crate) enum Part<S: Stage> {
    /// Width, depth and height.
    Cuboid {
        size: [S::Number; 3],
        #[serde(default)]
        labels: [S::Text; 3],
    },
    /// With `n` sides of length `a`.
    Prism {
        n: S::Number,
        a: S::Number,
        h: S::Number,
        #[serde(default)]
        edge: S::Text,
        #[serde(default)]
        height: S::Text,
    },
    /// `top` is the upper edge of one that is cut off.
    Pyramid {
        n: S::Number,
        a: S::Number,
        h: S::Number,
        #[serde(default)]
        top: Option<S::Number>,
        #[serde(default)]
        edge: S::Text,
        #[serde(default)]
        height: S::Text,
        #[serde(default)]
        slant: S::Text,
        #[serde(default)]
        top_edge: S::Text,
    },
    Cylinder {
        r: S::Number,
        h: S::Number,
        #[serde(default)]
        radius: S::Text,
        #[serde(default)]
        diameter: S::Text,
        #[serde(default)]
        height: S::Text,
    },
    /// `top` is the upper radius of one that is cut off.
    Cone {
        r: S::Number,
        h: S::Number,
        #[serde(default)]
        top: Option<S::Number>,
        #[serde(default)]
        radius: S::Text,
        #[serde(default)]
        diameter: S::Text,
        #[serde(default)]
        height: S::Text,
        #[serde(default)]
        slant: S::Text,
        #[serde(default)]
        top_radius: S::Text,
    },
    Sphere {
        r: S::Number,
        #[serde(default)]
        radius: S::Text,
        #[serde(default)]
        diameter: S::Text,
    },
    Dome {
        r: S::Number,
        #[serde(default)]
        radius: S::Text,
        #[serde(default)]
        diameter: S::Text,
    },
    Bowl {
        r: S::Number,
        #[serde(default)]
        radius: S::Text,
        #[serde(default)]
        diameter: S::Text,
    },
    /// A polygon, drawn out to the back.
    Block {
        front: S::Points,
        depth: S::Number,
        #[serde(default)]
        sides: Vec<S::Text>,
        #[serde(default)]
        length: S::Text,
    },
}
