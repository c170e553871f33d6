//! Poses a question: `search` draws its numbers, `fill` puts them into its texts, and `filling`
//! works out its key, its choices and its figure.

mod figure;
mod fill;
mod filling;
mod fit;
mod flaws;
mod formulas;
mod search;
mod shown;
mod source;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng as Chance;

use super::{Bank, Cause, Fault, Field, Origin, Posed, Question};
use crate::locale::Language;
use crate::math::{Bindings, Notation};
use filling::Filling;
use formulas::Formulas;
use search::{Allowance, Search};
pub(super) use shown::{currency, money_in_words};

/// How often numbers are drawn anew because they make a poor question.
const MOST_DRAWS: usize = 30;

/// A question whose formulas are read once, however often it is posed.
pub(crate) struct Template<'a> {
    question: &'a Question,
    origin: Origin,
    formulas: Formulas<'a>,
    search: Search<'a>,
}

pub(crate) struct Drawn {
    pub(crate) posed: Posed,
    /// Something that no draw avoided, and that does not keep the question from being played.
    pub(crate) flaw: Option<Fault>,
    numbers: Bindings,
}

impl Bank {
    /// The same seed gives the same question.
    pub(crate) fn pose(
        &self,
        question: &Question,
        seed: u64,
        language: Language,
    ) -> Result<Posed, Fault> {
        Ok(Template::new(question, self.origin(question))?.draw(seed, language)?.posed)
    }
}

impl<'a> Template<'a> {
    pub(crate) fn new(question: &'a Question, origin: Origin) -> Result<Self, Fault> {
        let mut formulas = Formulas::new(&question.parameters)?;
        let search = Search::new(question, &mut formulas)?;
        Ok(Self { question, origin, formulas, search })
    }

    /// What a formula gives in one draw, in key notation.
    pub(crate) fn example(&self, formula: &str) -> Option<String> {
        let mut allowance = Allowance::new(&self.formulas);
        let numbers = self.search.run(&mut Chance::seed_from_u64(0), &mut allowance).ok()?;
        let filling = Filling::new(self.question, &self.formulas, numbers, Language::English);
        Some(filling.result(formula).ok()?.plain(Notation::Key))
    }

    pub(crate) fn draw(&self, seed: u64, language: Language) -> Result<Drawn, Fault> {
        let mut chance = Chance::seed_from_u64(seed);
        let mut allowance = Allowance::new(&self.formulas);
        let mut best = Err(Field::Conditions.has(Cause::Unmet));
        for attempt in 0..if self.question.is_template() { MOST_DRAWS } else { 1 } {
            let numbers = match self.search.run(&mut chance, &mut allowance) {
                Ok(numbers) => numbers,
                Err(fault) if attempt == 0 => return Err(fault),
                Err(_) => break,
            };
            let filling = Filling::new(self.question, &self.formulas, numbers.clone(), language);
            match filling.pose(self.origin.clone(), &mut chance) {
                Ok(posed) => match flaws::first(&posed) {
                    None => return Ok(Drawn { posed, flaw: None, numbers }),
                    flaw => best = Ok(Drawn { posed, flaw, numbers }),
                },
                Err(fault @ Fault { cause: Cause::Unreadable(..), .. }) => return Err(fault),
                Err(fault) => best = best.or(Err(fault)),
            }
        }
        best
    }
}

#[cfg(test)]
impl Template<'_> {
    pub(crate) fn work_done(&self) -> u64 {
        self.formulas.effort.spent()
    }
}

impl Drawn {
    /// Each parameter with its value, in key notation.
    pub(crate) fn parameters(&self) -> impl Iterator<Item = (&str, String)> {
        self.numbers.iter().map(|(name, value)| (name.as_str(), value.plain(Notation::Key)))
    }
}
