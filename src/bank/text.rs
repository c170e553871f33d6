//! Splits the text of a question into words and maths.
//!
//! Maths is LaTeX between `$…$`, `$$…$$`, `\(…\)` or `\[…\]`, or plain, such as `x^2/3`.
//! A single `$` opens maths only before a non-space and closes it only after one, and never as
//! part of a currency sign, so that `R$ 8 e R$ 5` and `$5 or $8` are money. `\$` is a dollar sign.

use std::borrow::Cow;

use super::layout;
use super::runs::{formula_runs, needs_setting};

/// Letters that make a currency of the `$` after them.
const CURRENCIES: [&str; 2] = ["R", "US"];
const PAIRS: [(&str, &str); 3] = [("$$", "$$"), (r"\(", r"\)"), (r"\[", r"\]")];
/// Plain notation, which LaTeX would show as something else.
const PLAIN_SIGNS: [&str; 10] =
    ["sqrt(", "cbrt(", "raiz(", "*", "<=", ">=", "^(", "^-", "^+", "_("];
/// Stands for a placeholder while the text around it is read.
pub(super) const HOLE: char = '\u{e000}';

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Span<'a> {
    /// May hold line breaks.
    Words(&'a str),
    /// Without its delimiters.
    Latex(&'a str),
    /// Maths as one types it.
    Plain(&'a str),
}

impl<'a> Span<'a> {
    pub(crate) fn source(self) -> &'a str {
        let (Self::Words(source) | Self::Latex(source) | Self::Plain(source)) = self;
        source
    }

    /// What the typesetter gets. None for words, and for plain maths whose layout is in doubt.
    pub(crate) fn latex(self) -> Option<Cow<'a, str>> {
        match self {
            Self::Words(_) => None,
            Self::Latex(latex) if !self.is_plain() => Some(latex.into()),
            Self::Latex(plain) | Self::Plain(plain) => layout::latex(plain).map(Cow::Owned),
        }
    }

    /// Also between dollar signs, where `2^10` and `sqrt(2)` are no LaTeX.
    pub(crate) fn is_plain(self) -> bool {
        let Self::Latex(source) = self else { return matches!(self, Self::Plain(_)) };
        let has_long_script = source
            .as_bytes()
            .windows(3)
            .any(|signs| matches!(signs, [b'^' | b'_', b'0'..=b'9', b'0'..=b'9']));
        !source.contains(['\\', '{'])
            && !source.contains("^*")
            && (has_long_script || PLAIN_SIGNS.iter().any(|sign| source.contains(sign)))
    }
}

pub(crate) fn split(text: &str) -> Vec<Span<'_>> {
    let mut spans = Vec::new();
    for span in split_delimited(text) {
        match span {
            Span::Words(words) => split_plain(words, &mut spans),
            maths => spans.push(maths),
        }
    }
    spans
}

/// Finds only the LaTeX. Every span is a slice of `text`.
pub(super) fn split_delimited(text: &str) -> Vec<Span<'_>> {
    let mut spans = Vec::new();
    let (mut start, mut at) = (0, 0);
    while let Some(found) = text[at..].find(['$', '\\']) {
        at += found;
        if text[at..].starts_with(r"\$") {
            spans.push(Span::Words(&text[start..at]));
            (start, at) = (at + 1, at + 2);
        } else if let Some((latex, end)) = latex_at(text, at) {
            spans.extend([Span::Words(&text[start..at]), Span::Latex(latex)]);
            (start, at) = (end, end);
        } else {
            at += 1;
        }
    }
    spans.push(Span::Words(&text[start..]));
    spans.retain(|span| *span != Span::Words(""));
    spans
}

/// The LaTeX that opens here, and where its closing delimiter ends.
fn latex_at(text: &str, at: usize) -> Option<(&str, usize)> {
    let (before, rest) = text.split_at(at);
    if let Some((opening, closing)) = PAIRS.iter().find(|(opening, _)| rest.starts_with(opening)) {
        let (latex, _) = rest[opening.len()..].split_once(closing)?;
        return Some((latex, at + opening.len() + latex.len() + closing.len()));
    }
    let body = rest.strip_prefix('$').filter(|_| !ends_in_currency(before))?;
    let (length, _) = body.match_indices('$').find(|(end, _)| !body[..*end].ends_with('\\'))?;
    let (latex, after) = (&body[..length], &body[length + 1..]);
    let spaced = (latex.starts_with(char::is_whitespace), latex.ends_with(char::is_whitespace));
    let is_maths = match spaced {
        (false, false) => !is_amount(latex, after),
        // `$ x^2 $` is maths all the same, and `5 $ or 8 $` is not.
        (true, true) => latex.contains(['\\', '^', '_', '=']) && !starts_with_digit(after),
        _ => false,
    };
    is_maths.then_some((latex, at + length + 2))
}

/// Whether the `$` between these two belongs to a price.
fn is_amount(before: &str, after: &str) -> bool {
    let priced = ends_in_currency(before) && starts_with_digit(after.trim_start());
    let names_the_unit = before.ends_with('(') && after.starts_with(')');
    starts_with_digit(after) || ((priced || names_the_unit) && starts_with_digit(before))
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|sign: char| sign.is_ascii_digit())
}

fn ends_in_currency(text: &str) -> bool {
    let mut stems = CURRENCIES.iter().filter_map(|letters| text.strip_suffix(letters));
    stems.any(|stem| !stem.ends_with(char::is_alphanumeric))
}

fn split_plain<'a>(words: &'a str, spans: &mut Vec<Span<'a>>) {
    let mut start = 0;
    for run in formula_runs(words) {
        let formula = &words[run.clone()];
        if needs_setting(formula) {
            spans.extend((start < run.start).then(|| Span::Words(&words[start..run.start])));
            spans.push(Span::Plain(formula));
            start = run.end;
        }
    }
    spans.extend((start < words.len()).then(|| Span::Words(&words[start..])));
}

#[cfg(test)]
mod tests {
    use super::Span::{Latex, Plain, Words};
    use super::split;

    #[test]
    fn latex_stands_between_any_of_its_delimiters() {
        for text in ["Solve $x=1$.", "Solve $$x=1$$.", r"Solve \(x=1\).", r"Solve \[x=1\]."] {
            assert_eq!(split(text), [Words("Solve "), Latex("x=1"), Words(".")]);
        }
        assert_eq!(split("$ x^2 $"), [Latex(" x^2 ")]);
        assert_eq!(split("raio $R$ 5 cm"), [Words("raio "), Latex("R"), Words(" 5 cm")]);
    }

    #[test]
    fn money_is_not_maths() {
        for text in ["R$ 8 e R$ 5", "R$8,00 e R$5,00", "$5 or $8", "$5-$8", "5 $ oder 8 $", "$"] {
            assert_eq!(split(text), [Words(text)]);
        }
        assert_eq!(split("$4 each. Total ($)"), [Words("$4 each. Total ($)")]);
        assert_eq!(split("R$ 8 por $x$"), [Words("R$ 8 por "), Latex("x")]);
        assert_eq!(split("$8 for $x$"), [Words("$8 for "), Latex("x")]);
        assert_eq!(split(r"\$x\$"), [Words("$x"), Words("$")]);
    }

    #[test]
    fn plain_maths_is_found_among_words() {
        assert_eq!(
            split("Resolva a x^2/3 - 2x = 0, e sqrt(2)."),
            [
                Words("Resolva a "),
                Plain("x^2/3 - 2x = 0"),
                Words(", e "),
                Plain("sqrt(2)"),
                Words(".")
            ]
        );
        assert_eq!(split("on 1/2/2020, 3 - 4 km/h"), [Words("on 1/2/2020, 3 - 4 km/h")]);
    }
}
