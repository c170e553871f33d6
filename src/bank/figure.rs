//! What a question shows beside its text: a picture, a table, or a drawing.

use std::convert::Infallible;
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

impl<Number, Text> Figure<Number, Text> {
    /// The same figure with each number, text and curve changed.
    pub(crate) fn try_map<N, T, E>(
        &self,
        number: impl Fn(&Number) -> Result<N, E>,
        text: impl Fn(&Text) -> Result<T, E>,
        curve: impl Fn(&str) -> Result<String, E>,
    ) -> Result<Figure<N, T>, E> {
        let range = |(low, high): &(Number, Number)| Ok((number(low)?, number(high)?));
        let three = |[a, b, c]: &[Text; 3]| Ok([text(a)?, text(b)?, text(c)?]);
        Ok(match self {
            Self::Picture { data, description } => {
                Figure::Picture { data: data.clone(), description: text(description)? }
            }
            Self::Table(rows) => {
                let rows = rows.iter().map(|row| row.iter().map(&text).collect());
                Figure::Table(rows.collect::<Result<_, E>>()?)
            }
            Self::Graph { curves, x, y, points } => {
                let point = |(x, y, label): &(_, _, _)| Ok((number(x)?, number(y)?, text(label)?));
                Figure::Graph {
                    curves: curves.iter().map(|it| curve(it)).collect::<Result<_, E>>()?,
                    x: range(x)?,
                    y: range(y)?,
                    points: points.iter().map(point).collect::<Result<_, E>>()?,
                }
            }
            Self::Triangle { sides: [a, b, c], side_labels, angle_labels, corner_labels } => {
                Figure::Triangle {
                    sides: [number(a)?, number(b)?, number(c)?],
                    side_labels: three(side_labels)?,
                    angle_labels: three(angle_labels)?,
                    corner_labels: three(corner_labels)?,
                }
            }
            Self::Bars { title, bars } => {
                let bars = bars.iter().map(|(label, height)| Ok((text(label)?, number(height)?)));
                Figure::Bars { title: text(title)?, bars: bars.collect::<Result<_, E>>()? }
            }
        })
    }

    pub(crate) fn texts(&self) -> Vec<&Text> {
        match self {
            Self::Picture { description, .. } => vec![description],
            Self::Table(rows) => rows.iter().flatten().collect(),
            Self::Graph { points, .. } => points.iter().map(|(_, _, label)| label).collect(),
            Self::Triangle { side_labels, angle_labels, corner_labels, .. } => {
                side_labels.iter().chain(angle_labels).chain(corner_labels).collect()
            }
            Self::Bars { title, bars } => {
                bars.iter().map(|(label, _)| label).chain([title]).collect()
            }
        }
    }
}

impl PosedFigure {
    /// As an author would write it.
    pub(crate) fn as_written(&self) -> Figure {
        let Ok(figure) = self.try_map::<_, _, Infallible>(
            |number| Ok(number.to_string()),
            |text| Ok(text.as_str().into()),
            |curve| Ok(curve.to_owned()),
        );
        figure
    }
}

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
