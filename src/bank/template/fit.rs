//! Fits each placeholder of a LaTeX formula to its neighbours, as a textbook would print it.

use super::shown::{Shape, Shown};
use crate::bank::latex::{Class, Piece, command_name, pieces, without_spaces};
use crate::bank::text::HOLE;

/// Letters after a number that make a measure of it, and not a coefficient.
const UNITS: [&str; 16] =
    ["mm", "cm", "dm", "km", "m", "mg", "kg", "g", "ml", "mL", "L", "min", "h", "s", "ha", "N"];

/// `values` has one for each hole, in order.
pub(super) fn fitted(latex: &str, values: &[Shown]) -> String {
    let fitted = Fitter { latex, values }.row(&pieces(latex));
    // The space of `\ ` must stay, or the backslash would escape the closing `$`.
    let trimmed = fitted.trim();
    if trimmed.ends_with('\\') { format!("{trimmed} {{}}") } else { trimmed.to_owned() }
}

struct Fitter<'a> {
    latex: &'a str,
    values: &'a [Shown],
}

impl Fitter<'_> {
    /// The values of the holes from this slice of the formula on.
    fn values_from(&self, slice: &str) -> &[Shown] {
        let before = &self.latex[..slice.as_ptr() as usize - self.latex.as_ptr() as usize];
        self.values.get(before.matches(HOLE).count()..).unwrap_or_default()
    }

    fn value(&self, piece: &Piece) -> Option<&Shown> {
        piece.is(Class::Hole).then(|| self.values_from(piece.start()).first()).flatten()
    }

    fn row(&self, row: &[Piece]) -> String {
        let ends_sum = |piece: &Piece| piece.is(Class::Break) || piece.is(Class::Text);
        let mut written = String::new();
        for part in row.split_inclusive(ends_sum) {
            match part.split_last() {
                Some((end, sum)) if ends_sum(end) => {
                    append(&mut written, &self.sum(sum));
                    append(&mut written, &self.verbatim(end.start()));
                }
                _ => append(&mut written, &self.sum(part)),
            }
        }
        written
    }

    fn verbatim(&self, token: &str) -> String {
        let mut values = self.values_from(token).iter();
        let sign = |sign: char| match sign {
            HOLE => values.next().map(Shown::in_text).unwrap_or_default(),
            _ => sign.to_string(),
        };
        token.chars().map(sign).collect()
    }

    fn sum(&self, sum: &[Piece]) -> String {
        let is_letter =
            |it: &Piece| it.is(Class::Letter) || self.value(it).is_some_and(|it| it.has_letters);
        let has_letters = sum.iter().any(|piece| piece.holds(&is_letter));
        let (mut written, mut lost_a_term) = (String::new(), false);
        for (sign, body) in terms(sum) {
            let Some((new_sign, body)) = self.term(sign, body, has_letters) else {
                lost_a_term = true;
                continue;
            };
            let is_first = written.trim().is_empty();
            if is_first && (lost_a_term || new_sign != sign) {
                append(&mut written, if new_sign == "+" { "" } else { new_sign });
                append(&mut written, body.trim_start());
            } else {
                append(&mut written, new_sign);
                append(&mut written, &body);
            }
        }
        if lost_a_term {
            let kept = if written.trim().is_empty() { "0" } else { written.trim() };
            let gap =
                |end: Option<&Piece>| end.is_some_and(|it| it.is(Class::Space)).then_some(" ");
            written =
                [gap(sum.first()), Some(kept), gap(sum.last())].into_iter().flatten().collect();
        }
        written
    }

    /// The sign and the rest of a term, unless it vanishes.
    fn term<'s>(&self, sign: &'s str, term: &[Piece], algebra: bool) -> Option<(&'s str, String)> {
        let start = term.iter().position(|piece| !piece.is(Class::Space)).unwrap_or(0);
        let Some(value) = term.get(start).and_then(|lead| self.value(lead)) else {
            return Some((sign, self.factors(term, 0, String::new())));
        };
        let after = &term[start + 1..];
        let (is_alone, is_coefficient) = (without_spaces(after).is_empty(), self.multiplies(after));
        if value.latex == "0" && (is_coefficient || (is_alone && algebra)) {
            return None;
        }
        let spreads = is_alone && matches!(sign, "" | "+");
        let flipped = match sign {
            "+" => Some("-"),
            "-" | "−" => Some("+"),
            _ => None,
        };
        let merges = algebra || is_coefficient || value.shape == Shape::Sum;
        let (sign, lead) = match flipped.filter(|_| merges) {
            _ if needs_brackets_before(value, after) => (sign, value.bracketed()),
            _ if value.shape == Shape::Sum && !spreads => (sign, value.bracketed()),
            _ if !value.is_negative() || sign.is_empty() => (sign, value.latex.clone()),
            Some(flipped) => (flipped, value.latex[1..].to_owned()),
            None => (sign, value.bracketed()),
        };
        let lead = match lead.as_str() {
            "1" | "-1" if is_coefficient => &lead[..lead.len() - 1],
            _ => &lead,
        };
        let gap = if start > 0 { " " } else { "" };
        Some((sign, self.factors(term, start + 1, [gap, lead].concat())))
    }

    /// Adds the pieces of a term from this one on.
    fn factors(&self, term: &[Piece], from: usize, mut written: String) -> String {
        for (at, piece) in term.iter().enumerate().skip(from) {
            let mut earlier = term[..at].iter().rev().filter(|piece| !piece.is(Class::Space));
            let before = [earlier.next(), earlier.next(), earlier.next()];
            let part = match (piece, self.value(piece)) {
                (_, Some(value)) => self.later_factor(value, before[0], &term[at + 1..]),
                (Piece::Group { open, inner, close }, _) => {
                    self.group([open, close], inner, before[0])
                }
                (Piece::Atom(_, token), _) => self.verbatim(token),
            };
            let is_filled = piece.holds(&|it| it.is(Class::Hole));
            if is_filled && part == "{1}" && self.sheds_exponent(before) {
                written.truncate(written.trim_end().len() - 1);
            } else {
                append(&mut written, &part);
            }
        }
        written
    }

    fn later_factor(&self, value: &Shown, before: Option<&Piece>, after: &[Piece]) -> String {
        match before.and_then(Piece::class) {
            Some(Class::Script) => format!("{{{}}}", value.latex),
            Some(Class::Function) if value.latex == "1" && self.multiplies(after) => String::new(),
            Some(Class::Other) if value.shape != Shape::Sum && !is_raised(after) => {
                value.latex.clone()
            }
            _ if value.is_negative() || value.shape == Shape::Sum => value.bracketed(),
            _ if needs_brackets_before(value, after) => value.bracketed(),
            _ => value.latex.clone(),
        }
    }

    fn group(&self, [open, close]: [&str; 2], inner: &[Piece], before: Option<&Piece>) -> String {
        let content = self.row(inner);
        let is_filled = inner.iter().any(|piece| piece.is(Class::Hole));
        let is_argument = before.is_some_and(|it| it.is(Class::Letter) || it.is(Class::Function));
        let is_one_letter = matches!(content.trim().as_bytes(), [it] if it.is_ascii_alphabetic());
        match open {
            "\\sqrt[" if is_filled && content == "2" => "\\sqrt".to_owned(),
            "(" | "\\left(" if is_filled && is_one_letter && !is_argument => content.trim().into(),
            _ => {
                let mut written = open.to_owned();
                append(&mut written, &content);
                written + close
            }
        }
    }

    /// Whether a number before these pieces is their coefficient.
    fn multiplies(&self, after: &[Piece]) -> bool {
        let start = after.iter().position(|piece| !piece.is(Class::Space));
        let Some((start, next)) = start.map(|start| (start, &after[start])) else { return false };
        let letters = after[start..].iter().take_while(|piece| piece.is(Class::Letter));
        let letters: String = letters.map(Piece::start).collect();
        let is_unit = UNITS.contains(&letters.as_str()) && (start > 0 || letters.len() > 1);
        match next {
            Piece::Atom(Class::Letter | Class::Function, _) => !is_unit,
            Piece::Group { open, .. } => *open != "{",
            _ => self.value(next).is_some_and(|it| it.has_letters || it.shape == Shape::Sum),
        }
    }

    /// From the three pieces before an exponent, the nearest first. `2^1` and `\int_a^1` keep it.
    fn sheds_exponent(&self, [caret, base, before]: [Option<&Piece>; 3]) -> bool {
        let is_algebra = |base: &Piece| {
            base.is(Class::Letter)
                || base.start().ends_with('(')
                || self.value(base).is_some_and(|value| value.has_letters)
        };
        caret.is_some_and(|caret| caret.start() == "^")
            && base.is_some_and(is_algebra)
            && !before.is_some_and(|piece| piece.is(Class::Script))
    }
}

/// Each with its sign, which is empty for a first term without one.
fn terms<'p, 'a>(sum: &'p [Piece<'a>]) -> Vec<(&'a str, &'p [Piece<'a>])> {
    let (mut terms, mut sign, mut start, mut awaits_factor) = (Vec::new(), "", 0, false);
    for (at, piece) in sum.iter().enumerate().filter(|(_, piece)| !piece.is(Class::Space)) {
        if piece.is(Class::Sign) && !awaits_factor {
            terms.push((sign, &sum[start..at]));
            (sign, start) = (piece.start(), at + 1);
        }
        awaits_factor = piece.is(Class::Times) || piece.is(Class::Script);
    }
    terms.push((sign, &sum[start..]));
    terms
}

fn needs_brackets_before(value: &Shown, after: &[Piece]) -> bool {
    is_raised(after) && (value.is_negative() || value.shape != Shape::Single)
}

/// Whether a power or a factorial follows. The ring of `-30^\circ` is neither.
fn is_raised(after: &[Piece]) -> bool {
    let mut solid = after.iter().filter(|piece| !piece.is(Class::Space));
    match solid.next().map(Piece::start) {
        Some("^") => !solid.next().is_some_and(|it| it.holds(&|it| it.start() == "\\circ")),
        next => matches!(next, Some("!" | "²" | "³")),
    }
}

/// Keeps `\cdot` and `x` from becoming `\cdotx`.
fn append(written: &mut String, part: &str) {
    if part.starts_with(|sign: char| sign.is_ascii_alphabetic()) {
        let stem = written.trim_end_matches(|sign: char| sign.is_ascii_alphabetic());
        let command = stem.len().checked_sub(1).and_then(|at| written.get(at..));
        if command.is_some_and(|command| !command_name(command).is_empty()) {
            written.push(' ');
        }
    }
    written.push_str(part);
}
