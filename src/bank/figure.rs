//! What a question shows beside its text: a picture, a table, or a drawing.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Wording;

/// An author gives each `Number` as a formula and each `Text` as a wording; see `PosedFigure`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(bound(deserialize = "Number: Deserialize<'de>, Text: Deserialize<'de> + Default"))]
pub(crate) enum Figure<Number = String, Text = Wording> {
    Picture {
        data: PictureData,
        /// For those who cannot see it.
        #[serde(default)]
        description: Text,
    },
    /// Row by row; the first row is the heading.
    Table(Vec<Vec<Text>>),
    Graph {
        /// Expressions in `x`, in the notation of keys.
        #[serde(default)]
        curves: Vec<String>,
        /// The ranges shown, from the lower end to the upper.
        x: (Number, Number),
        y: (Number, Number),
        /// Marked points: x, y and a label, which may be empty.
        #[serde(default)]
        points: Vec<(Number, Number, Text)>,
    },
    /// Side a lies opposite corner A, and so on. An empty label shows nothing.
    Triangle {
        /// The lengths a, b, c, which give the shape. A right angle is marked.
        sides: [Number; 3],
        #[serde(default)]
        side_labels: [Text; 3],
        #[serde(default)]
        angle_labels: [Text; 3],
        #[serde(default)]
        corner_labels: [Text; 3],
    },
    Bars {
        /// What the heights measure.
        #[serde(default)]
        title: Text,
        bars: Vec<(Text, Number)>,
    },
}

/// With its numbers worked out, and its texts in one language. Texts may hold maths.
pub(crate) type PosedFigure = Figure<f64, String>;

/// The bytes of a PNG, JPEG or GIF file, written as Base64.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct PictureData(pub(crate) Arc<[u8]>);

impl Serialize for PictureData {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for PictureData {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut text = String::deserialize(deserializer)?;
        text.retain(|sign| !sign.is_whitespace());
        STANDARD.decode(text).map(|bytes| Self(bytes.into())).map_err(serde::de::Error::custom)
    }
}
