//! Puts the drawn numbers into a text.

use super::filling::Filling;
use super::fit::fitted;
use super::formulas::ANSWER;
use super::shown::{Shape, Shown, padded};
use crate::bank::key_style::tuple_latex;
use crate::bank::runs::{OPERATORS, formula_runs, needs_setting};
use crate::bank::text::{HOLE, Span, split_delimited};
use crate::bank::{Cause, Wording};
use crate::math::{EvalError, Kind, Notation};

const MOST_PLACEHOLDERS: usize = 500;
const MOST_TEXT_BYTES: usize = 50_000;

impl Filling<'_> {
    pub(super) fn text(&self, wording: &Wording) -> Result<String, Cause> {
        let text = wording.get(self.language);
        if !self.question.is_template() {
            return Ok(text.to_owned());
        }
        let worded = replace_placeholders(text, |content| {
            Ok(self.word(content.trim()).map_or_else(|| format!("[[{content}]]"), str::to_owned))
        })?;
        let mut values = Vec::new();
        let holed = replace_placeholders(&worded.replace(HOLE, ""), |content| {
            if values.len() == MOST_PLACEHOLDERS {
                return Err(Cause::TooMany { limit: MOST_PLACEHOLDERS });
            }
            values.push(self.shown(content.trim())?);
            Ok(HOLE.into())
        })?;
        Ok(with_values(&holed, &values))
    }

    fn word(&self, name: &str) -> Option<&str> {
        let (_, parameter) = self.question.parameters.0.iter().find(|(own, _)| own == name)?;
        let words = parameter.words()?;
        let position = self.formulas.read(name).ok()?.position(&self.numbers, words.len()).ok()?;
        Some(words[position].get(self.language))
    }

    fn shown(&self, content: &str) -> Result<Shown, Cause> {
        let (style, source) = content.split_once(':').unwrap_or(("", content));
        let places = style.strip_prefix("fixed").and_then(|places| places.parse::<u8>().ok());
        match (style, places) {
            ("money", _) => Ok(Shown::money(&self.rounded(source, 2)?, self.language)),
            (_, Some(places @ 0..=9)) => {
                Ok(Shown::number(&self.rounded(source, places.into())?, self.language))
            }
            _ => match &self.key {
                Some(key) if content == ANSWER && key.kind == Kind::Text => {
                    Ok(Shown::text(&key.expected))
                }
                Some(key) if content == ANSWER && key.kind == Kind::Interval => {
                    Ok(Shown::from_latex(&key.latex(self.language)))
                }
                Some(key) if content == ANSWER && key.kind == Kind::Tuple => {
                    let prompt = self.question.prompt.get(self.language);
                    Ok(match tuple_latex(&key.expected, prompt, self.language) {
                        Some(latex) => Shown::from_latex(&latex),
                        None => Shown::maths(self.result(content)?, self.language),
                    })
                }
                _ => Ok(Shown::maths(self.result(content)?, self.language)),
            },
        }
    }

    /// Digits with a decimal point, and so many places.
    fn rounded(&self, source: &str, places: usize) -> Result<String, Cause> {
        let formula = self.formulas.read(source)?;
        formula.number(&self.numbers)?;
        let rounding = self.formulas.read(&format!("decimal(round({source}, {places}))"))?;
        let digits = rounding.result(&self.numbers)?.plain(Notation::Key);
        digits.parse::<f64>().map_err(|_| formula.no_value(EvalError::NotANumber))?;
        Ok(padded(&digits, places))
    }
}

/// A placeholder holds no square bracket, so those around it are the text's own.
fn replace_placeholders(
    text: &str,
    mut replace: impl FnMut(&str) -> Result<String, Cause>,
) -> Result<String, Cause> {
    let (mut replaced, mut rest) = (String::new(), text);
    while let Some(opening) = rest.find("[[") {
        let inside = &rest[opening + 2..];
        let (content, after) = inside.split_at(inside.find(['[', ']']).unwrap_or(inside.len()));
        if let Some(after) = after.strip_prefix("]]") {
            replaced.extend([&rest[..opening], &replace(content)?]);
            rest = after;
        } else if content.is_empty() || (after.starts_with(']') && content.contains([',', ';'])) {
            // An interval's bracket, or a matrix.
            replaced.push_str(&rest[..=opening]);
            rest = &rest[opening + 1..];
        } else {
            return Err(Cause::UnclosedPlaceholder);
        }
        if replaced.len() + rest.len() > MOST_TEXT_BYTES {
            return Err(Cause::TooMany { limit: MOST_TEXT_BYTES });
        }
    }
    Ok(replaced + rest)
}

fn with_values(holed: &str, mut values: &[Shown]) -> String {
    let (mut filled, mut done) = (String::new(), 0);
    for span in split_delimited(holed) {
        let part = span.source();
        let start = part.as_ptr() as usize - holed.as_ptr() as usize;
        let own = values.split_off(..part.matches(HOLE).count()).unwrap_or_default();
        filled.push_str(&holed[done..start]);
        filled.push_str(&match span {
            _ if own.is_empty() => part.to_owned(),
            Span::Latex(_) => fitted(&span.latex().unwrap_or(part.into()), own),
            _ => among_words(part, own),
        });
        done = start + part.len();
    }
    filled + &holed[done..]
}

fn among_words(words: &str, values: &[Shown]) -> String {
    let (mut filled, mut done) = (String::new(), 0);
    let from = |at: usize| &values[words[..at].matches(HOLE).count()..];
    for run in formula_runs(words).into_iter().filter(|run| words[run.clone()].contains(HOLE)) {
        if let Some(formula) = plain_formula(&words[run.clone()], from(run.start)) {
            filled.push_str(&one_by_one(&words[done..run.start], from(done), Shown::among_words));
            filled.push_str(&formula);
            done = run.end;
        }
    }
    filled + &one_by_one(&words[done..], from(done), Shown::among_words)
}

fn one_by_one(words: &str, values: &[Shown], write: impl Fn(&Shown) -> String) -> String {
    let values = values.iter().map(write);
    let mut parts = words.split(HOLE);
    let first = parts.next().unwrap_or_default().to_owned();
    values.zip(parts).fold(first, |filled, (value, part)| filled + &value + part)
}

/// Plain maths such as `[[a]]x + [[b]] = 0`, with its numbers put in.
fn plain_formula(run: &str, values: &[Shown]) -> Option<String> {
    let is_operator = |sign| OPERATORS.contains(sign);
    let operates = run.trim_start_matches(is_operator).contains(is_operator) || needs_setting(run);
    // `[[a]]km/h` and `[[a]]m^2` are measures.
    let is_measure = run.strip_prefix(HOLE).is_some_and(|unit| {
        !unit.contains([HOLE, ' ', '=']) && unit.starts_with(['k', 'm', 'c', 'd', 'g'])
    });
    let own = values.get(..run.matches(HOLE).count())?;
    if !operates || is_measure || run.starts_with("- ") || own.iter().any(|it| it.tree.is_none()) {
        return None;
    }
    // Where the layout is in doubt, a value must still hold together.
    let held = |value: &Shown| match value.is_negative() || value.shape != Shape::Single {
        true => format!("({})", value.among_words()),
        false => value.among_words(),
    };
    Some(match Span::Plain(run).latex() {
        Some(latex) => format!("${}$", fitted(&latex, own)),
        None => one_by_one(run, own, held),
    })
}
