//! A solution as numbered steps.

use kurbo::Circle;

use super::{Colour, Drawing, Pen, Style, label, typeset};
use crate::locale::Language;

/// In ems.
const INDENT: f64 = 1.6;
const RING: f64 = 0.52;
const GAP: f64 = 0.4;
/// Of a line of words, from its top.
const MIDDLE: f64 = 0.62;

/// One under the other. A lone step has no number.
pub(crate) fn steps(
    steps: &[&str],
    language: Language,
    style: Style,
    accent: Colour,
    width: f64,
) -> Drawing {
    match steps {
        [only] => typeset(only, language, style, width),
        _ => numbered_steps(steps, language, style, accent, width),
    }
}

/// The first steps of a solution stand where they will when the others follow.
pub(crate) fn numbered_steps(
    steps: &[&str],
    language: Language,
    style: Style,
    accent: Colour,
    width: f64,
) -> Drawing {
    let em = style.size;
    let step = |(number, text): (u32, &&str)| {
        let words = typeset(text, language, style, width - INDENT * em);
        let mut step = Drawing::new((INDENT * em + words.size.width, words.size.height));
        let centre = ((RING + 0.05) * em, MIDDLE * em + words.baseline_below(&label("1", style)));
        step.stroke(Circle::new(centre, RING * em), Pen::new(0.07 * em, accent));
        step.place_centred(label(&number.to_string(), Style::new(0.7 * em, accent).bold()), centre);
        step.place(words, (INDENT * em, 0.0));
        step
    };
    Drawing::stack((1..).zip(steps).map(step), GAP * em)
}
