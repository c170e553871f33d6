//! Draws numbers that meet a template's conditions.
//!
//! Blind draws come first, since they are fair to every solution. If these fail, a backtracking
//! search goes through the values in a random order, and jumps back to the parameter at fault.

use num_integer::Integer;
use rand::RngExt;

use super::Chance;
use super::formulas::{Formula, Formulas};
use super::source::{Source, is_decimal};
use crate::bank::{Cause, Fault, Field, Question};
use crate::math::{Bindings, Effort, EvalError};

/// How many values are tried in all. Counted and not timed, so that a seed means the same anywhere.
const MOST_STEPS: u32 = 100_000;
/// What their formulas may take in all, since a step with long numbers costs a hundred others.
const MOST_WORK: u64 = 1_000_000;
const BLIND_DRAWS: u32 = 60;
/// Each later search starts afresh, with twice the steps.
const FIRST_SEARCH_STEPS: u32 = 500;

/// A set of parameters, one bit each.
type Blame = u64;

pub(super) struct Search<'a>(Vec<Level<'a>>);

/// What is left for the searches of one draw.
pub(super) struct Allowance<'a> {
    steps: u32,
    effort: &'a Effort,
    most_effort: u64,
}

struct Level<'a> {
    name: &'a str,
    source: Source,
    /// This parameter, and those that its value comes from.
    depends: Blame,
    /// The conditions that can be checked once it has its value, with what each depends on.
    conditions: Vec<(Formula, Blame)>,
}

enum Stop {
    /// No value fits, unless one of these parameters changes.
    DeadEnd(Blame),
    OutOfSteps,
    Faulty(Fault),
}

struct Walk<'a> {
    numbers: Bindings,
    chance: &'a mut Chance,
    allowance: &'a Allowance<'a>,
    steps: u32,
    /// How many values of each parameter to try.
    breadth: u64,
}

impl<'a> Allowance<'a> {
    pub(super) fn new(formulas: &'a Formulas) -> Self {
        let effort = &*formulas.effort;
        Self { steps: MOST_STEPS, effort, most_effort: effort.spent() + MOST_WORK }
    }

    fn is_work_left(&self) -> bool {
        self.effort.spent() < self.most_effort
    }
}

impl<'a> Search<'a> {
    pub(super) fn new(question: &'a Question, formulas: &mut Formulas<'a>) -> Result<Self, Fault> {
        let mut search = Self(Vec::new());
        for (name, parameter) in &question.parameters.0 {
            let field = Field::Parameter(name.clone());
            let source = Source::of(parameter, formulas).map_err(|cause| field.has(cause))?;
            let mut depends = 1 << search.0.len();
            for formula in source.formulas() {
                depends |= search.blame(formula, formulas).map_err(|cause| field.has(cause))?;
            }
            if is_decimal(parameter, formulas) {
                formulas.make_decimal(name);
            }
            search.0.push(Level { name, source, depends, conditions: Vec::new() });
        }
        for condition in question.constraints.iter().filter(|text| !text.trim().is_empty()) {
            search.add(condition, formulas).map_err(|cause| Field::Conditions.has(cause))?;
        }
        Ok(search)
    }

    fn add(&mut self, condition: &str, formulas: &Formulas) -> Result<(), Cause> {
        let formula = formulas.read(condition)?;
        let blame = self.blame(&formula, formulas)?;
        match blame.checked_ilog2() {
            Some(last) => self.0[last as usize].conditions.push((formula, blame)),
            None if formula.holds(&Bindings::new())? => {}
            None => return Err(Cause::Unmet),
        }
        Ok(())
    }

    fn blame(&self, formula: &Formula, formulas: &Formulas) -> Result<Blame, Cause> {
        formula.tree.variables().into_iter().try_fold(0, |blame, name| {
            let Some(position) = formulas.position(&name) else { return Ok(blame) };
            Ok(blame | self.0.get(position).ok_or(Cause::NamedEarly(name))?.depends)
        })
    }

    pub(super) fn run(
        &self,
        chance: &mut Chance,
        allowance: &mut Allowance,
    ) -> Result<Bindings, Fault> {
        let blind = (0..BLIND_DRAWS).map(|_| (1, MOST_STEPS));
        let thorough = (0..16).map(|round| (u64::MAX, FIRST_SEARCH_STEPS << round));
        for (breadth, allowed) in blind.chain(thorough) {
            let allowed = allowed.min(allowance.steps);
            let mut walk =
                Walk { numbers: Bindings::new(), chance, allowance, steps: allowed, breadth };
            let outcome = self.descend(0, &mut walk);
            let Walk { numbers, steps, .. } = walk;
            allowance.steps -= allowed - steps;
            match outcome {
                Ok(()) => return Ok(numbers),
                Err(Stop::Faulty(fault)) => return Err(fault),
                Err(Stop::DeadEnd(_)) if breadth > 1 => break,
                Err(_) => {}
            }
        }
        Err(self.why_none(chance))
    }

    fn descend(&self, depth: usize, walk: &mut Walk) -> Result<(), Stop> {
        let Some(level) = self.0.get(depth) else { return Ok(()) };
        let (own, mut blamed) = (1 << depth, level.depends);
        for index in shuffled(level.source.count(), walk.breadth, walk.chance) {
            let left = walk.steps.checked_sub(1).filter(|_| walk.allowance.is_work_left());
            walk.steps = left.ok_or(Stop::OutOfSteps)?;
            match level.take(index, walk).and_then(|()| self.descend(depth + 1, walk)) {
                Err(Stop::DeadEnd(blame)) if blame & own != 0 => blamed |= blame,
                settled => return settled,
            }
        }
        Err(Stop::DeadEnd(blamed & !own))
    }

    /// A parameter that has no value in one more draw, or else the conditions.
    fn why_none(&self, chance: &mut Chance) -> Fault {
        let mut numbers = Bindings::new();
        for level in self.0.iter().take_while(|level| level.conditions.is_empty()) {
            match level.source.value(chance.random_range(0..level.source.count()), &numbers) {
                Ok(value) => numbers.insert(level.name.to_owned(), value),
                Err(cause) => return Field::Parameter(level.name.to_owned()).has(cause),
            };
        }
        Field::Conditions.has(Cause::Unmet)
    }
}

impl Level<'_> {
    fn take(&self, index: u64, walk: &mut Walk) -> Result<(), Stop> {
        let value = self.source.value(index, &walk.numbers).map_err(|cause| {
            stop(Field::Parameter(self.name.to_owned()).has(cause), self.depends, walk)
        })?;
        walk.numbers.insert(self.name.to_owned(), value);
        for (condition, blame) in &self.conditions {
            match condition.holds(&walk.numbers) {
                Ok(true) => {}
                Ok(false) => return Err(Stop::DeadEnd(*blame)),
                Err(cause) => return Err(stop(Field::Conditions.has(cause), *blame, walk)),
            }
        }
        Ok(())
    }
}

/// A division by zero is the fault of these numbers; an unknown letter is the author's.
fn stop(fault: Fault, blame: Blame, walk: &mut Walk) -> Stop {
    match fault.cause {
        Cause::NoValue(_, EvalError::Undefined) => Stop::DeadEnd(blame),
        // Finding that out took as long as many steps.
        Cause::NoValue(_, EvalError::TooLarge) => {
            walk.steps = walk.steps.saturating_sub(MOST_STEPS / 100);
            Stop::DeadEnd(blame)
        }
        _ => Stop::Faulty(fault),
    }
}

/// Every number below `count` once, from a random start in random strides, but `most` at most.
fn shuffled(count: u64, most: u64, chance: &mut Chance) -> impl Iterator<Item = u64> + use<> {
    let start = chance.random_range(0..count);
    let mut strides = std::iter::repeat_with(|| chance.random_range(1..=count));
    let stride = strides.find(|stride| stride.gcd(&count) == 1).unwrap_or(1);
    let [start, stride, modulus] = [start, stride, count].map(u128::from);
    (0..count.min(most)).map(move |turn| ((start + u128::from(turn) * stride) % modulus) as u64)
}
