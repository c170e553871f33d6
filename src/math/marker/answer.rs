//! A typed answer, and what each reading of it says.

use super::said::Said;
use super::{form, shape};
use crate::math::evaluate::Budget;
use crate::math::read::{Author, Likelihood, Prompt, Reader, Setting, normalize};
use crate::math::{Expr, Form, Kind, Notation, ReadError};

pub(super) struct Answer<'a> {
    pub(super) text: String,
    pub(super) setting: Setting<'a>,
    kind: Kind,
    notation: Notation,
}

impl<'a> Answer<'a> {
    pub(super) fn of_student(
        text: &str,
        kind: Kind,
        unit: Option<&'a str>,
        prompt: &'a str,
        notation: Notation,
    ) -> Result<Self, ReadError> {
        let setting = Setting::new(Author::Student, Prompt::new(prompt, notation), unit);
        Ok(Self { text: normalize(text)?, setting, kind, notation })
    }

    pub(super) fn of_teacher(
        text: &str,
        kind: Kind,
        unit: Option<&'a str>,
        notation: Notation,
    ) -> Result<Self, ReadError> {
        let setting = Setting::new(Author::Teacher, Prompt::new("", notation), unit);
        Ok(Self { text: normalize(text)?, setting, kind, notation })
    }

    /// The usual one first.
    pub(super) fn readings(&self) -> impl Iterator<Item = (Result<Said, ReadError>, Likelihood)> {
        let reader =
            Reader { setting: Some(&self.setting), ..Reader::new(self.notation, self.kind) };
        reader.readings(&self.text).map(|reading| {
            let said = reading.clauses.and_then(|all| Said::of(all, self.kind, &self.setting));
            (said, reading.likelihood)
        })
    }

    pub(super) fn usual(&self) -> Result<Said, ReadError> {
        self.readings().next().map_or(Err(ReadError::Empty), |(said, _)| said)
    }

    /// The first fair reading that is of its kind and in the form, or else the nearest to that.
    pub(super) fn likeliest(&self, form: Option<Form>) -> Result<Said, ReadError> {
        let fair = self.readings().filter(|(_, likelihood)| *likelihood != Likelihood::Remote);
        let shaped = fair.filter_map(|(said, _)| {
            let said = said.ok()?;
            Some((shape::of(&said.tree(), self.kind).ok()?, said))
        });
        let budget = Budget::new();
        let shortcomings = |(shaped, said): &(Expr, Said)| {
            let is_met =
                |form| form::is_met(form, shaped, &Expr::Set(Vec::new()), &budget) == Ok(true);
            // Curly brackets around `-1,2` speak for two items.
            let is_lone = matches!(said.tree(), Expr::Set(items) if items.len() == 1)
                && self.text.contains(',');
            let is_hedge = self.kind == Kind::Number && shaped.parts().len() > 1;
            (!form.is_none_or(is_met) || is_hedge && form.is_some(), is_lone)
        };
        shaped.min_by_key(shortcomings).map_or_else(|| self.usual(), |(_, said)| Ok(said))
    }
}
