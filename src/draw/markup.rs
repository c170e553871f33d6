//! Turns the text of a question into words and LaTeX, forgiving what teachers really write.

use std::borrow::Cow;

use crate::bank::text::{Span, split};
use crate::locale::Language;

/// Names of functions that schools use and LaTeX lacks.
const OPERATORS: [&str; 11] =
    ["sen", "tg", "cotg", "cossec", "arcsen", "arctg", "mdc", "mmc", "ggT", "kgV", "sgn"];
const IN_PORTUGUESE: [(&str, &str); 6] = [
    ("sin", "sen"),
    ("tan", "tg"),
    ("cot", "cotg"),
    ("csc", "cossec"),
    ("arcsin", "arcsen"),
    ("arctan", "arctg"),
];
const LENGTHS: [&str; 10] = ["mm", "cm", "dm", "km", "m/s", "km/h", "g/cm", "kg/m", "kg/dm", "N/m"];

pub(super) enum Part<'a> {
    Words(Cow<'a, str>),
    /// `source` is shown if the LaTeX cannot be laid out.
    Maths {
        latex: String,
        source: &'a str,
    },
}

pub(super) fn parts<'a>(text: &'a str, language: Language) -> Vec<Part<'a>> {
    let part = |span: Span<'a>| {
        let source = span.source();
        match (span, unit(source), span.latex()) {
            (Span::Plain(_), Some(unit), _) => Part::Words(unit.into()),
            (_, _, None) => Part::Words(source.into()),
            (_, _, Some(latex)) if span.is_plain() => Part::Maths { latex: latex.into(), source },
            (_, _, Some(latex)) => Part::Maths { latex: localised(&latex, language), source },
        }
    };
    let mut parts = Vec::new();
    for next in split(text).into_iter().map(part) {
        match (parts.last_mut(), next) {
            (Some(Part::Words(before)), Part::Words(words)) => before.to_mut().push_str(&words),
            (_, next) => parts.push(next),
        }
    }
    parts
}

/// `cm^2` is no product of letters.
fn unit(source: &str) -> Option<String> {
    let (length, power) = source.split_once('^')?;
    let power = ["2", "3"].iter().position(|digit| *digit == power)?;
    let name = length.trim_start_matches(|sign: char| sign.is_ascii_digit() || ".,".contains(sign));
    LENGTHS.contains(&name).then(|| format!("{length}{}", ['²', '³'][power]))
}

/// With the language's names of functions, no gap after a decimal comma, and `%` as a sign.
fn localised(source: &str, language: Language) -> String {
    let mut latex = String::with_capacity(source.len());
    let mut rest = source;
    while let Some(sign) = rest.chars().next() {
        rest = &rest[sign.len_utf8()..];
        match sign {
            '\\' => {
                let after = rest.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
                let sign = rest.chars().next().map_or(0, char::len_utf8);
                let (name, after) = rest.split_at((rest.len() - after.len()).max(sign));
                latex.push_str(&command(name, language));
                rest = after;
            }
            '%' => latex.push_str(r"\%"),
            ',' if latex.ends_with(|it: char| it.is_ascii_digit()) && joins(rest, language) => {
                latex.push_str("{,}");
            }
            _ => latex.push(sign),
        }
    }
    latex
}

/// Whether a comma between a digit and this text stands inside a number.
fn joins(after: &str, language: Language) -> bool {
    let digits = after.chars().take_while(char::is_ascii_digit).count();
    if language.decimal_mark() == ',' { digits > 0 } else { digits == 3 }
}

fn command(name: &str, language: Language) -> String {
    let local = IN_PORTUGUESE.iter().find(|(usual, _)| *usual == name);
    match local.filter(|_| language == Language::Portuguese).map_or(name, |(_, local)| local) {
        name if OPERATORS.contains(&name) => format!(r"\operatorname{{{name}}}"),
        "euro" => r"\text{€}".to_owned(),
        name => format!(r"\{name}"),
    }
}
