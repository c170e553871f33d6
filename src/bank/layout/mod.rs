//! Sets plain maths such as `f(x) = x^2/2` as LaTeX. This is layout, not algebra.
//!
//! Every symbol stays where it was typed, and so does every bracket but those that a fraction bar,
//! a root, an exponent or an index replaces. `items` cuts the text up, `factors` raises and lowers,
//! and `fractions` stacks. A slash whose reach is in doubt stays a slash, and a formula with such
//! an exponent or index is not set at all.

mod factors;
mod fractions;
mod items;

pub(super) use items::is_function;
use items::{Item, items};

/// As much as the typesetter takes.
const MOST_BYTES: usize = 4000;

/// None if it is to be shown as it was typed.
pub(super) fn latex(plain: &str) -> Option<String> {
    (plain.len() <= MOST_BYTES).then(|| row(&items(plain)?)).flatten()
}

fn row(items: &[Item]) -> Option<String> {
    Some(fractions::stacked(&factors::of(items)?))
}
