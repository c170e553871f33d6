//! A text for a browser, which breaks the lines itself: words stay words, and maths is drawn.

use super::formula::Formula;
use super::markup::{Part, parts};
use super::paragraph::{cut, with_units_tied};
use super::{Drawing, Style, spoken_maths};
use crate::locale::Language;

pub(crate) enum Flowing {
    Words(String),
    Maths(Inline),
}

/// A formula, or as much of it as fits a line.
pub(crate) struct Inline {
    pub(crate) drawing: Drawing,
    /// How far it reaches below the baseline.
    pub(crate) descent: f64,
    /// The first piece of a formula says all of it, and the others nothing.
    pub(crate) spoken: String,
}

/// No piece of maths is wider than `width`.
pub(crate) fn flow(text: &str, language: Language, style: Style, width: f64) -> Vec<Flowing> {
    let flowing = |part| match part {
        Part::Words(words) => vec![Flowing::Words(with_units_tied(&words))],
        Part::Maths { latex, source } => flow_maths(&latex, language, style, width)
            .unwrap_or_else(|| vec![Flowing::Words(source.to_owned())]),
    };
    parts(&cut(text), language).into_iter().flat_map(flowing).collect()
}

/// `None` if it is no LaTeX.
pub(crate) fn flow_maths(
    latex: &str,
    language: Language,
    style: Style,
    width: f64,
) -> Option<Vec<Flowing>> {
    // A picture is cut at its edges, and slanted letters lean out of their boxes.
    let margin = 0.08 * style.size;
    let mut spoken = spoken_maths(latex, language);
    let mut flowing = Vec::new();
    for piece in Formula::parse(latex)?.pieces(style, width - 2.0 * margin) {
        flowing.extend((!flowing.is_empty()).then(|| Flowing::Words(" ".to_owned())));
        let (descent, wide) = (piece.descent, piece.width + 2.0 * margin);
        let drawing = piece.into_drawing().centred_in(wide);
        let spoken = std::mem::take(&mut spoken);
        flowing.push(Flowing::Maths(Inline { drawing, descent, spoken }));
    }
    Some(flowing)
}
