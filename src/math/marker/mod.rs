//! Marks a typed answer against a key.
//!
//! `answer` frees the maths from the words and units around it, `shape` checks that a reading is
//! of the right kind, `form` that it is finished, and `judge` that it has the key's value.

mod answer;
mod condition;
mod equations;
mod factored;
mod form;
mod in_words;
mod infer;
mod judge;
mod key;
mod labels;
mod measures;
mod nouns;
mod phrases;
mod preview;
mod region;
mod sameness;
mod sampling;
mod shape;
mod steps;
mod text;
mod units;
mod verdict;
mod wanted;
mod worked_out;

use super::evaluate::Budget;
use super::read::Likelihood;
use super::{Expr, Kind, Notation};
use crate::locale::Language;
use answer::Answer;
use judge::Judge;
pub(crate) use key::{Key, KeyError};
pub(crate) use verdict::{Mistake, Retype, Verdict};
pub(crate) use wanted::Wanted;

impl Key {
    /// Fails only if the key itself is faulty.
    pub(crate) fn mark(&self, given: &str, language: Language) -> Result<Verdict, KeyError> {
        self.check_fields()?;
        if self.kind == Kind::Text {
            return Ok(text::mark(&self.expected, given));
        }
        let budget = Budget::new();
        let judge = Judge::new(self, &budget)?;
        let answer =
            Answer::new(given, self.kind, judge.unit.as_deref(), Notation::Local(language));
        Ok(answer.map_or_else(|error| Verdict::Retype(error.into()), |it| judge.weigh(&it)))
    }
}

impl Judge<'_> {
    /// The verdict of the likeliest reading, unless another one is right.
    fn weigh(&self, answer: &Answer) -> Verdict {
        if self.key.kind == Kind::Number && answer.is_in_mixed_units(self.unit.as_deref()) {
            let unit = self.unit.as_deref().map(units::printed);
            return Verdict::Retype(unit.map_or(Retype::NotOfKind(Kind::Number), Retype::Unit));
        }
        let (mut likeliest, mut unreadable, mut nearly) = (None, None, None);
        for reading in answer.readings() {
            let shaped =
                reading.tree.map_err(Retype::from).and_then(|it| shape::of(&it, self.key.kind));
            let shaped = match shaped {
                Ok(shaped) => shaped,
                Err(reason) => {
                    unreadable.get_or_insert(reason);
                    continue;
                }
            };
            let remote = reading.likelihood == Likelihood::Remote
                || (likeliest.is_some() && repeats_an_item(&shaped));
            let (value, form) = self.judge(&shaped, answer);
            match (value, form) {
                (Verdict::Right, _) if remote => nearly = nearly.or(Some(Retype::Ambiguous)),
                _ if remote => {}
                (Verdict::Right, Ok(())) => return Verdict::Right,
                (Verdict::Right, Err(reason)) => nearly = Some(reason),
                (Verdict::Retype(reason), Ok(())) if reason.is_near_miss() => {
                    nearly = nearly.or(Some(reason));
                }
                (_, Err(reason)) => likeliest = likeliest.or(Some(Verdict::Retype(reason))),
                (verdict, Ok(())) => likeliest = likeliest.or(Some(verdict)),
            }
        }
        let unreadable = || Verdict::Retype(unreadable.unwrap_or(Retype::Ambiguous));
        nearly.map(Verdict::Retype).or(likeliest).unwrap_or_else(unreadable)
    }
}

/// `5,5` is a poor way to write the set that holds only 5.
fn repeats_an_item(shaped: &Expr) -> bool {
    matches!(shaped, Expr::Set(items) if items.windows(2).any(|pair| pair[0] == pair[1]))
}
