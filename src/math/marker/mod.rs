//! Marks a typed answer against a key.
//!
//! `working` finds the result of a reading, `claims` follows its steps, `shape` checks that it is
//! of the right kind, `form` that it is finished, and `judge` that it has the key's value.

mod answer;
mod claims;
mod condition;
mod equations;
mod factored;
mod form;
mod infer;
mod judge;
mod key;
mod measures;
mod parts;
mod preview;
mod region;
mod said;
mod sameness;
mod sampling;
mod shape;
mod steps;
mod text;
mod units;
mod verdict;
mod wanted;
mod worked_out;
mod working;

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
    /// For a question whose words are not at hand.
    pub(crate) fn mark(&self, given: &str, language: Language) -> Result<Verdict, KeyError> {
        self.mark_for("", given, language)
    }

    /// The prompt names what is counted, and the parts of a pair. Fails only if the key is faulty.
    pub(crate) fn mark_for(
        &self,
        prompt: &str,
        given: &str,
        language: Language,
    ) -> Result<Verdict, KeyError> {
        self.check_fields()?;
        if self.kind == Kind::Text {
            return Ok(text::mark(&self.expected, given, prompt, language));
        }
        let budget = Budget::new();
        let judge = Judge::new(self, &budget)?;
        let answer = Answer::of_student(
            given,
            self.kind,
            judge.unit.as_deref(),
            prompt,
            Notation::Local(language),
        );
        Ok(answer.map_or_else(|error| Verdict::Retype(error.into()), |it| judge.weigh(&it)))
    }
}

/// What the readings of an answer have come to so far, the likeliest of each sort.
#[derive(Default)]
struct Findings {
    unreadable: Option<Retype>,
    /// Why a reading can be right for no key: it is not of the kind, or not in the form.
    unfit: Option<Retype>,
    /// The verdict on a reading that could have been right.
    judged: Option<Verdict>,
    /// Why a reading that has the key's value does not count.
    nearly: Option<Retype>,
}

impl Judge<'_> {
    /// No guess is free. If any fair reading could be right, a wrong answer is wrong. If none
    /// could, the answer is handed back in words that the key's value has no part in.
    fn weigh(&self, answer: &Answer) -> Verdict {
        let mut found = Findings::default();
        for (said, likelihood) in answer.readings() {
            let claims =
                said.map_err(Retype::from).and_then(|it| self.claims(&it, &answer.setting));
            let claims = claims.unwrap_or_else(|reason| {
                found.unreadable.get_or_insert(reason);
                Vec::new()
            });
            for claim in claims {
                let is_later = found.unfit.is_some() || found.judged.is_some();
                let is_remote = likelihood == Likelihood::Remote
                    || (is_later && repeats_an_item(&claim.shaped));
                match self.judge(&claim, answer) {
                    (Verdict::Right, _) if is_remote => {
                        _ = found.nearly.get_or_insert(Retype::Ambiguous)
                    }
                    _ if is_remote => {}
                    (Verdict::Right, Ok(())) => return Verdict::Right,
                    (value, form) => found.add(value, form),
                }
            }
        }
        match found.judged {
            Some(verdict) => found.nearly.map_or(verdict, Verdict::Retype),
            None => Verdict::Retype(found.unfit.or(found.unreadable).unwrap_or(Retype::Ambiguous)),
        }
    }
}

impl Findings {
    fn add(&mut self, value: Verdict, form: Result<(), Retype>) {
        match (value, form) {
            (value, Err(reason)) => {
                if value == Verdict::Right {
                    self.nearly = Some(reason.clone());
                }
                self.unfit.get_or_insert(reason);
            }
            (Verdict::Retype(reason), _) if !reason.is_near_miss() => {
                _ = self.unfit.get_or_insert(reason)
            }
            (Verdict::Retype(reason), _) => {
                self.nearly.get_or_insert(reason.clone());
                self.judged.get_or_insert(Verdict::Retype(reason));
            }
            // No key makes this reading right, so it takes nothing from a likelier one.
            (Verdict::Wrong(Mistake::Hedge | Mistake::FalseStep), _) if self.unfit.is_some() => {}
            (verdict, _) => _ = self.judged.get_or_insert(verdict),
        }
    }
}

/// `5,5` is a poor way to write the set that holds only 5.
fn repeats_an_item(shaped: &Expr) -> bool {
    matches!(shaped, Expr::Set(items) if items.windows(2).any(|pair| pair[0] == pair[1]))
}
