//! Finds what no textbook prints: `1x`, `0x`, `+ -3`, `2 · -3` and `x^1`.

use super::latex::{Class, Piece, pieces, without_spaces};

pub(super) fn has_blemish(latex: &str) -> bool {
    in_row(&pieces(latex))
}

fn in_row(row: &[Piece]) -> bool {
    let nested = |piece: &Piece| matches!(piece, Piece::Group { inner, .. } if in_row(inner));
    let solid = without_spaces(row);
    row.iter().any(nested)
        || (0..row.len()).any(|at| is_idle_coefficient(row, at))
        || solid.windows(2).any(doubles_a_sign)
        || (0..solid.len()).any(|at| is_idle_exponent(&solid, at))
}

fn is_idle_coefficient(row: &[Piece], at: usize) -> bool {
    let before = row[..at].iter().rfind(|piece| !piece.is(Class::Space));
    matches!(row[at].start(), "0" | "1")
        && before.is_none_or(|piece| piece.is(Class::Sign) || piece.is(Class::Break))
        && row.get(at + 1).is_some_and(|next| next.is(Class::Letter) || next.is(Class::Function))
}

fn doubles_a_sign(pair: &[&Piece]) -> bool {
    let operates = pair[0].is(Class::Sign) || (pair[0].is(Class::Times) && pair[0].start() != ":");
    operates && pair[1].is(Class::Sign)
}

fn is_idle_exponent(solid: &[&Piece], at: usize) -> bool {
    let [base, caret, exponent, ..] = solid[at..] else { return false };
    let exponent = match exponent {
        Piece::Group { open: "{", inner, .. } if inner.len() == 1 => &inner[0],
        other => other,
    };
    let is_index = at > 0 && solid[at - 1].is(Class::Script);
    // `x^0` and `i^1` are what lessons on powers are about.
    matches!(base.start(), "x" | "y" | "z" | "t")
        && !is_index
        && caret.start() == "^"
        && exponent.start() == "1"
}
