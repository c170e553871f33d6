//! A solution, step by step. Its first step is the hint.

use super::plain::plain_maths;
use super::text::{Span, split, split_delimited};
use super::{Key, Posed, TypedKey, plain_text};
use crate::math::{Kind, Verdict};

impl Posed {
    /// The lines of the solution, without the numbers that their author may have given them.
    pub(crate) fn steps(&self) -> Vec<&str> {
        let lines = lines_outside_maths(&self.solution);
        let bare = (1..).zip(&lines).map(|(number, line)| without_number(line, number));
        bare.collect::<Option<Vec<_>>>().filter(|steps| steps.len() > 1).unwrap_or(lines)
    }

    /// The first step, unless it is the only one or would give the key away. It may hold maths.
    pub(crate) fn first_step_as_hint(&self) -> Option<&str> {
        match self.steps()[..] {
            [first, _, ..] if !self.is_key_stated_in(first) => Some(first),
            _ => None,
        }
    }

    /// In doubt it says yes, which only costs a hint.
    pub(super) fn is_key_stated_in(&self, step: &str) -> bool {
        let words = plain_text(step).to_lowercase();
        let names = |text: &str| stands_in(&plain_text(text).to_lowercase(), &words);
        match &self.key {
            // A step that goes through all the choices singles none out.
            Key::Choice(choices) | Key::Choices(choices) => {
                choices.iter().any(|choice| choice.right && names(&choice.text))
                    && !choices.iter().all(|choice| names(&choice.text))
            }
            Key::Truth(_) => names(&self.right_answer()),
            Key::Typed(key) if key.kind == Kind::Text => {
                key.accepted.iter().chain([&key.expected]).any(|text| names(text))
            }
            Key::Typed(key) => self.has_numbers_of(key, &words) || self.works_out(key, step),
        }
    }

    /// Those of the prompt alone tell nothing new.
    fn has_numbers_of(&self, key: &TypedKey, words: &str) -> bool {
        let leeway = key.tolerance.as_deref().and_then(|it| it.parse().ok()).unwrap_or(0.0);
        let [wanted, said, given] =
            [&self.plain_answer(), words, &self.plain_prompt()].map(numbers_in);
        let is_among = |number: &[f64; 2], others: &[[f64; 2]]| {
            let is_near = |other: &f64| number.iter().any(|it| (it - other).abs() <= leeway);
            others.iter().flatten().any(is_near)
        };
        !matches!(key.kind, Kind::Expression | Kind::Equation)
            && wanted.iter().all(|number| is_among(number, &said))
            && !wanted.iter().all(|number| is_among(number, &given))
    }

    /// Whether a formula that the prompt lacks, or its last side, is right when typed in.
    fn works_out(&self, key: &TypedKey, step: &str) -> bool {
        let prompt = self.plain_prompt();
        let formulas = split(step).into_iter().filter_map(|span| match span {
            Span::Words(words) => words.contains('=').then(|| words.to_owned()),
            Span::Latex(latex) => Some(plain_maths(latex)),
            Span::Plain(formula) => Some(formula.to_owned()),
        });
        let is_right =
            |typed: &str| key.mark(&self.prompt, typed.trim(), self.language) == Verdict::Right;
        formulas.filter(|formula| !prompt.contains(formula.trim())).any(|formula| {
            let formula = formula.trim_end_matches(['.', ' ']);
            is_right(formula) || formula.rsplit_once(['=', '≈']).is_some_and(|it| is_right(it.1))
        })
    }
}

/// A formula may run over several lines.
fn lines_outside_maths(text: &str) -> Vec<&str> {
    let mut ends = Vec::new();
    for span in split_delimited(text) {
        let Span::Words(words) = span else { continue };
        let start = words.as_ptr().addr() - text.as_ptr().addr();
        ends.extend(words.match_indices('\n').map(|(at, _)| start + at));
    }
    let mut start = 0;
    let line = |end| text[std::mem::replace(&mut start, end)..end].trim();
    ends.into_iter().chain([text.len()]).map(line).filter(|line| !line.is_empty()).collect()
}

/// `2. Divide.` and `2) Divide.`
fn without_number(line: &str, number: u32) -> Option<&str> {
    let rest = line.strip_prefix(&number.to_string())?.strip_prefix(['.', ')'])?;
    Some(rest.strip_prefix(' ')?.trim_start())
}

/// As whole words or numbers.
fn stands_in(part: &str, text: &str) -> bool {
    let part = part.trim_end_matches('.');
    !part.is_empty()
        && text.match_indices(part).any(|(at, _)| {
            !text[..at].ends_with(char::is_alphanumeric)
                && !text[at + part.len()..].starts_with(char::is_alphanumeric)
        })
}

/// Without their signs. Each is read with a decimal point, and with a decimal comma.
fn numbers_in(text: &str) -> Vec<[f64; 2]> {
    let runs = text.split(|sign: char| !sign.is_ascii_digit() && !".,".contains(sign));
    let readings = |run: &str| {
        let run = run.trim_matches(['.', ',']);
        let read = |thousands: char, decimal: char| {
            let (whole, places) = run.split_once(decimal).unwrap_or((run, "0"));
            let is_grouped = whole.split(thousands).skip(1).all(|group| group.len() == 3);
            let number = format!("{}.{places}", whole.replace(thousands, ""));
            number.parse::<f64>().ok().filter(|_| is_grouped && !whole.is_empty())
        };
        let (point, comma) = (read(',', '.'), read('.', ','));
        Some([point.or(comma)?, comma.or(point)?])
    };
    runs.filter_map(readings).collect()
}
