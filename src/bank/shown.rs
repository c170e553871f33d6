//! A question without its key, for whoever is to answer it.

use serde::Serialize;

use super::unit_words::unit_in_words;
use super::{Key, Origin, Posed, PosedFigure, Response, TypedKey};
use crate::locale::{Language, tr};
use crate::math::{self, Form, Kind, Retype, Wanted};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Shown {
    pub(crate) origin: Origin,
    pub(crate) language: Language,
    pub(crate) prompt: String,
    pub(crate) figure: Option<PosedFigure>,
    pub(crate) expects: Expects,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) enum Expects {
    Typed(Blank),
    /// The texts of the choices, in order.
    One(Vec<String>),
    Several(Vec<String>),
    Truth,
}

/// What a student may know of a typed key.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Blank {
    pub(crate) kind: Kind,
    form: Option<Form>,
    unit: Option<String>,
    /// Its unit, precision and form, in a few words each.
    pub(crate) demands: Vec<String>,
}

impl Posed {
    pub(crate) fn shown(&self) -> Shown {
        let texts = || self.choices().iter().map(|choice| choice.text.clone()).collect();
        let expects = match &self.key {
            Key::Typed(key) => {
                let key = math::Key { tolerance: self.said_tolerance(), ..key.marker() };
                let Wanted { kind, form, unit } = key.wanted();
                Expects::Typed(Blank { kind, form, unit, demands: demands(&key, self.language) })
            }
            Key::Choice(_) => Expects::One(texts()),
            Key::Choices(_) => Expects::Several(texts()),
            Key::Truth(_) => Expects::Truth,
        };
        let (origin, prompt) = (self.origin.clone(), self.prompt.clone());
        Shown { origin, language: self.language, prompt, figure: self.figure.clone(), expects }
    }

    /// Whether two answers, as the log keeps them, say the same.
    pub(crate) fn is_same_answer(&self, one: &str, other: &str) -> bool {
        let unspaced = |text: &str| text.split_whitespace().collect::<String>();
        let has_same_value = |key: &TypedKey| {
            let read = math::Key::from_typed(key.kind, one, self.language).ok()?;
            let read = math::Key { unit: read.unit.clone().or(key.unit.clone()), ..read };
            let asked = Self { key: Key::Typed(read.into()), mistakes: Vec::new(), ..self.clone() };
            Some(asked.judge(&Response::Typed(other.to_owned())).verdict == math::Verdict::Right)
        };
        one == other
            || unspaced(one) == unspaced(other) && !one.contains(|it: char| it.is_ascii_digit())
            || self.typed_key().and_then(has_same_value).unwrap_or_default()
    }
}

impl Shown {
    /// Empty for a typed answer.
    pub(crate) fn choices(&self) -> Vec<String> {
        match &self.expects {
            Expects::Typed(_) => Vec::new(),
            Expects::One(texts) | Expects::Several(texts) => texts.clone(),
            Expects::Truth => {
                vec![tr!(self.language, "draw-true"), tr!(self.language, "draw-false")]
            }
        }
    }

    /// LaTeX for how a half-typed answer is read.
    pub(crate) fn preview(&self, typed: &str) -> Result<String, Retype> {
        let Expects::Typed(blank) = &self.expects else { return Ok(String::new()) };
        let wanted = Wanted { kind: blank.kind, form: blank.form, unit: blank.unit.clone() };
        wanted.preview(typed, &self.prompt, self.language)
    }
}

/// What a typed answer must keep to, in a few words each: its unit, its precision, its form.
pub(crate) fn demands(key: &math::Key, language: Language) -> Vec<String> {
    let unit = key.shown_unit().map(|unit| unit_in_words(&unit, language));
    let tolerance = key.tolerance.filter(|tolerance| *tolerance > 0.0).and_then(|tolerance| {
        let tolerance = math::Expr::from_f64(tolerance)?.plain(math::Notation::Local(language));
        Some(tr!(language, "draw-demand-tolerance", tolerance = tolerance))
    });
    // An interval has no letter to stand on its own.
    let form = key.form.filter(|form| (*form, key.kind) != (Form::Solved, math::Kind::Interval));
    let form = form.map(|form| tr!(language, "draw-demand-form", form = form.name()));
    [unit, tolerance, form].into_iter().flatten().collect()
}
