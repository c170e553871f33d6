//! Judges what a student hands in, and words the right answer.

use std::collections::BTreeSet;

use super::key_style::tuple_latex;
use super::{Key, Posed, PosedChoice, Response, TypedKey, plain_text};
use crate::locale::{Language, tr};
use crate::math::{self, Expr, Kind, Mistake, Notation, ReadError, Retype, Verdict};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Judgement {
    pub(crate) verdict: Verdict,
    /// What went wrong, if the question names this mistake. It may hold maths.
    pub(crate) hint: Option<String>,
}

impl Posed {
    pub(crate) fn judge(&self, response: &Response) -> Judgement {
        let verdict = self.verdict(response);
        let is_wrong = matches!(verdict, Verdict::Wrong(_));
        Judgement { verdict, hint: is_wrong.then(|| self.hint(response)).flatten() }
    }

    fn verdict(&self, response: &Response) -> Verdict {
        match (&self.key, response) {
            (Key::Typed(key), Response::Typed(typed)) => {
                key.mark(&self.prompt, typed, self.language)
            }
            (Key::Truth(truth), Response::Truth(said)) if truth == said => Verdict::Right,
            (Key::Truth(_), Response::Truth(_)) => Verdict::Wrong(Mistake::Value),
            (Key::Choice(_), Response::Picked(picked)) if picked.len() > 1 => {
                Verdict::Wrong(Mistake::Hedge)
            }
            (Key::Choice(_) | Key::Choices(_), Response::Picked(picked)) if !picked.is_empty() => {
                let picked: BTreeSet<_> = picked.iter().copied().collect();
                let right: BTreeSet<_> = right_positions(self.choices()).collect();
                match picked.is_subset(&right) {
                    true if picked == right || matches!(self.key, Key::Choice(_)) => Verdict::Right,
                    true => Verdict::Wrong(Mistake::Incomplete),
                    false => Verdict::Wrong(Mistake::Value),
                }
            }
            _ => Verdict::Retype(ReadError::Empty.into()),
        }
    }

    fn hint(&self, response: &Response) -> Option<String> {
        let made = |answer: &str| match (&self.key, response) {
            (Key::Typed(key), Response::Typed(typed)) => {
                key.in_any_form(answer).mark_for(&self.prompt, typed, self.language)
                    == Ok(Verdict::Right)
            }
            (_, Response::Picked(picked)) => self.picked(picked).any(|it| it.text == answer),
            // There is only one way to be wrong.
            _ => true,
        };
        self.mistakes.iter().find(|mistake| made(&mistake.answer)).map(|it| it.hint.clone())
    }

    /// A text with `$maths$`, in the reader's notation, with its unit.
    pub(crate) fn right_answer(&self) -> String {
        match &self.key {
            Key::Typed(key) if key.kind == Kind::Text => key.expected.clone(),
            Key::Typed(key) => key.as_money(self.language).unwrap_or_else(|| {
                let is_bare_tuple = key.kind == Kind::Tuple && key.unit.is_none();
                let own = is_bare_tuple
                    .then(|| tuple_latex(&key.expected, &self.prompt, self.language))
                    .flatten();
                format!("${}$", own.unwrap_or_else(|| key.as_shown().latex(self.language)).trim())
            }),
            Key::Truth(truth) => truth_in_words(*truth, self.language),
            Key::Choice(choices) | Key::Choices(choices) => {
                joined(choices.iter().filter(|choice| choice.right))
            }
        }
    }

    /// What a student who is right would hand in.
    pub(crate) fn right_response(&self) -> Response {
        match &self.key {
            Key::Typed(key) => Response::Typed(key.in_any_form(&key.expected).plain(self.language)),
            Key::Choice(choices) => Response::Picked(right_positions(choices).take(1).collect()),
            Key::Choices(choices) => Response::Picked(right_positions(choices).collect()),
            Key::Truth(truth) => Response::Truth(*truth),
        }
    }

    pub(crate) fn plain_prompt(&self) -> String {
        plain_text(&self.prompt)
    }

    pub(crate) fn plain_answer(&self) -> String {
        match self.typed_key() {
            Some(key) => key.as_shown().plain(self.language),
            None => plain_text(&self.right_answer()),
        }
    }

    pub(crate) fn plain_response(&self, response: &Response) -> String {
        match response {
            Response::Typed(typed) => typed.clone(),
            Response::Picked(picked) => plain_text(&joined(self.picked(picked))),
            Response::Truth(said) => truth_in_words(*said, self.language),
        }
    }

    fn picked<'a>(&'a self, positions: &'a [usize]) -> impl Iterator<Item = &'a PosedChoice> {
        positions.iter().filter_map(|position| self.choices().get(*position))
    }
}

impl TypedKey {
    /// With the form that is really demanded.
    pub(crate) fn marker(&self) -> math::Key {
        self.finished(self.in_any_form(&self.expected))
    }

    fn finished(&self, key: math::Key) -> math::Key {
        math::Key { form: self.form.or_else(|| key.finished_form()), ..key }
    }

    /// A key of the same kind, tolerance and unit.
    pub(super) fn in_any_form(&self, expected: &str) -> math::Key {
        let tolerance = self.tolerance.as_deref().and_then(|number| number.parse().ok());
        math::Key { tolerance, unit: self.unit.clone(), ..math::Key::new(self.kind, expected) }
    }

    pub(super) fn mark(&self, prompt: &str, typed: &str, language: Language) -> Verdict {
        let mark = |key: &math::Key| mark_against(key, prompt, typed, language);
        let mut verdict = mark(&self.marker());
        for accepted in &self.accepted {
            if verdict == Verdict::Right || accepted.trim() == typed.trim() {
                return Verdict::Right;
            }
            let mut key = self.in_any_form(accepted);
            let own = math::Key::from_typed(self.kind, accepted, Language::English);
            key.unit = own.ok().and_then(|own| own.unit).or(key.unit);
            let key = self.finished(key);
            verdict = match (verdict, mark(&key)) {
                (_, Verdict::Right) => return Verdict::Right,
                (
                    Verdict::Wrong(_),
                    Verdict::Retype(
                        near @ (Retype::Wording
                        | Retype::Rounded
                        | Retype::Ambiguous
                        | Retype::Slip),
                    ),
                ) => Verdict::Retype(near),
                // Written like an accepted answer, it could have been right, and is no free guess.
                (Verdict::Retype(Retype::NotInForm(_)), wrong @ Verdict::Wrong(_))
                    if key.validate().is_ok()
                        && matches!(mark(&self.in_any_form(&self.expected)), Verdict::Wrong(_)) =>
                {
                    wrong
                }
                (verdict, _) => verdict,
            };
        }
        verdict
    }

    /// Where the question allows rounding, a long decimal is cut to the places that count.
    fn as_shown(&self) -> math::Key {
        let key = self.in_any_form(&self.expected);
        let rounded = || {
            let tolerance = key.tolerance.filter(|it| *it > 0.0 && key.kind == Kind::Number)?;
            let places = (1.0 - tolerance.log10()).clamp(0.0, 12.0) as usize;
            let (_, written) = key.expected.split_once('.')?;
            let value: f64 = key.expected.parse().ok().filter(|_| written.len() > places.max(4))?;
            Some(Expr::from_f64(format!("{value:.places$}").parse().ok()?)?.plain(Notation::Key))
        };
        math::Key { expected: rounded().unwrap_or_else(|| key.expected.clone()), ..key }
    }
}

/// A key that is no maths after all is compared as text, so that no answer is handed back for ever.
fn mark_against(key: &math::Key, prompt: &str, typed: &str, language: Language) -> Verdict {
    let as_text = || math::Key::new(Kind::Text, key.expected.as_str()).mark(typed, language);
    match key.mark_for(prompt, typed, language) {
        Ok(verdict) if !matches!(verdict, Verdict::Retype(_)) || key.validate().is_ok() => verdict,
        _ => as_text().unwrap_or(Verdict::Wrong(Mistake::Value)),
    }
}

impl From<math::Key> for TypedKey {
    fn from(math::Key { kind, expected, form, tolerance, unit }: math::Key) -> Self {
        let tolerance = tolerance.map(|number| number.to_string());
        Self { kind, expected, accepted: Vec::new(), form, tolerance, unit }
    }
}

fn right_positions(choices: &[PosedChoice]) -> impl Iterator<Item = usize> {
    choices.iter().enumerate().filter(|(_, choice)| choice.right).map(|(position, _)| position)
}

fn joined<'a>(choices: impl Iterator<Item = &'a PosedChoice>) -> String {
    choices.map(|choice| choice.text.as_str()).collect::<Vec<_>>().join("; ")
}

fn truth_in_words(truth: bool, language: Language) -> String {
    if truth { tr!(language, "bank-true") } else { tr!(language, "bank-false") }
}
