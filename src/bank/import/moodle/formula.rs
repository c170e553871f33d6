//! Translates Moodle's wildcards and its PHP formulas into the template language.

use crate::bank::import::{MAX_TEXT_BYTES, Reason, numbers};
use crate::sheet::text::excerpt;

const MAX_NESTING: usize = 24;
const MAX_FORMULA_BYTES: usize = 2000;

/// Moodle's names, each with ours.
pub(super) struct Wildcards(Vec<(String, String)>);

impl Wildcards {
    /// A longer name might be a function's, or hold a space.
    pub(super) fn new(names: impl Iterator<Item = String>) -> Self {
        let ours = |(at, name): (usize, String)| {
            let is_letter =
                name.len() == 1 && name.starts_with(|sign: char| sign.is_ascii_alphabetic());
            let own = if is_letter { name.clone() } else { format!("value{}", at + 1) };
            (name, own)
        };
        Self(names.enumerate().map(ours).collect())
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(_, own)| own.as_str())
    }

    /// Our name for the `{wildcard}` at the start, and what follows it.
    fn at<'a>(&self, text: &'a str) -> Option<(&str, &'a str)> {
        let inside = text.strip_prefix('{')?;
        self.0.iter().find_map(|(name, own)| {
            Some((own.as_str(), inside.strip_prefix(name.as_str())?.strip_prefix('}')?))
        })
    }

    /// With placeholders for `{a}` and for `{={a}+1}`, whose result `round` rounds.
    pub(super) fn text(
        &self,
        text: &str,
        round: &dyn Fn(&str) -> String,
    ) -> Result<String, Reason> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(Reason::TooLong { limit: MAX_TEXT_BYTES });
        }
        let (mut filled, mut rest) = (String::new(), text);
        while let Some(sign) = rest.chars().next() {
            let (placeholder, after) = if let Some((name, after)) = self.at(rest) {
                (name.to_owned(), after)
            } else if let Some(inside) = rest.strip_prefix("{=") {
                let end =
                    closing(inside, '{', '}').ok_or_else(|| Reason::Formula(excerpt(rest)))?;
                (round(&self.formula(&inside[..end])?), &inside[end + 1..])
            } else {
                filled.push(sign);
                rest = &rest[sign.len_utf8()..];
                continue;
            };
            // In `\frac{a}{b}` and `x^{n}` the braces are LaTeX's as well.
            let in_latex =
                filled.rfind("\\(") > filled.rfind("\\)") || filled.matches("$$").count() % 2 == 1;
            let is_argument = in_latex
                && ["^", "_", "frac", "sqrt", "]]}"].iter().any(|end| filled.ends_with(end));
            filled.push_str(&if is_argument {
                format!("{{[[{placeholder}]]}}")
            } else {
                format!("[[{placeholder}]]")
            });
            rest = after;
        }
        Ok(filled)
    }

    pub(super) fn formula(&self, source: &str) -> Result<String, Reason> {
        self.translate(source.trim().trim_start_matches('='), MAX_NESTING)
            .ok_or_else(|| Reason::Formula(excerpt(source)))
    }

    fn translate(&self, source: &str, depth: usize) -> Option<String> {
        let (mut ours, mut rest) = (String::new(), source.trim());
        while let Some(sign) = rest.chars().next() {
            rest = if let Some((name, after)) = self.at(rest) {
                ours.push_str(name);
                after
            } else if sign.is_ascii_digit() || sign == '.' {
                let (number, after) = rest.split_at(number_length(rest));
                ours.push_str(&numbers::parse(number)?.to_string());
                after
            } else if sign.is_ascii_alphabetic() {
                let (name, inside) = rest.split_once('(')?;
                let end = closing(inside, '(', ')')?;
                let arguments = arguments(&inside[..end])
                    .into_iter()
                    .map(|it| self.translate(it, depth.checked_sub(1)?));
                ours.push_str(&call(
                    &name.trim().to_lowercase(),
                    &arguments.collect::<Option<Vec<_>>>()?,
                )?);
                &inside[end + 1..]
            } else if let Some(after) = rest.strip_prefix("**") {
                ours.push('^');
                after
            } else {
                ours.push(Some(sign).filter(|sign| "+-*/^() \n".contains(*sign))?);
                &rest[1..]
            };
            if ours.len() > MAX_FORMULA_BYTES {
                return None;
            }
        }
        Some(ours.replace('\n', " "))
    }
}

fn call(name: &str, arguments: &[String]) -> Option<String> {
    Some(match (name, arguments) {
        ("pi", []) => "(pi)".to_owned(),
        ("pow", [base, exponent]) => format!("(({base})^({exponent}))"),
        ("log", [x]) => format!("ln({x})"),
        ("log10", [x]) => format!("log({x})"),
        ("log1p", [x]) => format!("ln(1 + ({x}))"),
        ("expm1", [x]) => format!("(exp({x}) - 1)"),
        ("asin" | "acos" | "atan", [x]) => format!("arc{}({x})", &name[1..]),
        ("deg2rad", [x]) => format!("(({x})*pi/180)"),
        ("rad2deg", [x]) => format!("(({x})*180/pi)"),
        ("sinh", [x]) => format!("((exp({x}) - exp(-({x})))/2)"),
        ("cosh", [x]) => format!("((exp({x}) + exp(-({x})))/2)"),
        ("tanh", [x]) => format!("(1 - 2/(exp(2*({x})) + 1))"),
        // PHP's remainder has the sign of the dividend.
        ("fmod", [a, b]) => format!("(sign({a})*mod(abs({a}), abs({b})))"),
        (
            "abs" | "sqrt" | "exp" | "sin" | "cos" | "tan" | "floor" | "ceil" | "round" | "log"
            | "min" | "max",
            [_, ..],
        ) => {
            format!("{name}({})", arguments.join(", "))
        }
        _ => return None,
    })
}

/// Where the bracket closes that opened just before this text.
fn closing(inside: &str, open: char, close: char) -> Option<usize> {
    let mut depth = 1;
    inside.find(|sign: char| {
        depth += i32::from(sign == open) - i32::from(sign == close);
        depth == 0
    })
}

fn arguments(inside: &str) -> Vec<&str> {
    let mut depth = 0;
    let parts = inside.split(|sign: char| {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        sign == ',' && depth == 0
    });
    parts.filter(|part| !part.trim().is_empty()).collect()
}

/// With its exponent, as in `6.02e23`.
fn number_length(text: &str) -> usize {
    let mut previous = ' ';
    let ends = |sign: char| {
        let continues = sign.is_ascii_digit()
            || ".eE".contains(sign)
            || ("+-".contains(sign) && "eE".contains(previous));
        previous = sign;
        !continues
    };
    text.find(ends).unwrap_or(text.len())
}
