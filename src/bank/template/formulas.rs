//! Reads the formulas of one question, each once.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use crate::bank::{Cause, Fault, Field, Parameters};
use crate::math::{Bindings, Effort, EvalError, Expr};

/// What stands for the key in later formulas.
pub(super) const ANSWER: &str = "answer";
pub(super) const MOST_PARAMETERS: usize = 32;
/// Keeps parameters that are built from each other from doubling without end.
const MOST_RESULT_BYTES: usize = 4000;
/// Putting numbers into so much of a formula is one unit of work.
const BYTES_A_UNIT: u64 = 8;

pub(super) struct Formulas<'a> {
    names: Vec<&'a str>,
    /// The parameters that make a result decimal, even when they happen to be whole.
    decimal: BTreeSet<&'a str>,
    read: RefCell<HashMap<String, Formula>>,
    /// Of all of them together.
    pub(super) effort: Rc<Effort>,
}

#[derive(Clone)]
pub(super) struct Formula {
    source: Rc<str>,
    pub(super) tree: Rc<Expr>,
    /// The tree, asking for decimals if it should.
    to_work_out: Rc<Expr>,
    effort: Rc<Effort>,
}

impl<'a> Formulas<'a> {
    pub(super) fn new(parameters: &'a Parameters) -> Result<Self, Fault> {
        let mut names = Vec::new();
        for (name, _) in &parameters.0 {
            let well_formed = name.starts_with(char::is_alphabetic)
                && name.chars().all(|sign| sign.is_alphanumeric() || sign == '_');
            let cause = match name.as_str() {
                _ if !well_formed => Cause::BadName,
                name if names.contains(&name) || name == ANSWER => Cause::NameTaken,
                _ if names.len() == MOST_PARAMETERS => Cause::TooMany { limit: MOST_PARAMETERS },
                name => {
                    names.push(name);
                    continue;
                }
            };
            return Err(Field::Parameter(name.clone()).has(cause));
        }
        names.push(ANSWER);
        Ok(Self {
            names,
            decimal: BTreeSet::new(),
            read: RefCell::default(),
            effort: Rc::default(),
        })
    }

    pub(super) fn position(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|own| *own == name)
    }

    pub(super) fn make_decimal(&mut self, name: &'a str) {
        self.decimal.insert(name);
    }

    pub(super) fn is_decimal(&self, tree: &Expr) -> bool {
        tree.variables().iter().any(|name| self.decimal.contains(name.as_str()))
    }

    pub(super) fn read(&self, source: &str) -> Result<Formula, Cause> {
        if let Some(formula) = self.read.borrow().get(source) {
            return Ok(formula.clone());
        }
        let parse = |text: &str| {
            let tree = Expr::parse_with(text, &self.names);
            tree.map(Rc::new).map_err(|error| Cause::Unreadable(source.to_owned(), error))
        };
        let tree = parse(source)?;
        let decimal = self.is_decimal(&tree).then(|| parse(&format!("decimal({source})")).ok());
        let to_work_out = decimal.flatten().unwrap_or_else(|| Rc::clone(&tree));
        let formula =
            Formula { source: source.into(), tree, to_work_out, effort: Rc::clone(&self.effort) };
        self.read.borrow_mut().insert(source.to_owned(), formula.clone());
        Ok(formula)
    }
}

impl Formula {
    pub(super) fn result(&self, numbers: &Bindings) -> Result<Expr, Cause> {
        let result = self.effort().simplify(&self.to_work_out.substitute(numbers));
        self.modest(result.map_err(|error| self.no_value(error))?)
    }

    /// With the numbers put in, and not worked out.
    pub(super) fn unworked(&self, numbers: &Bindings) -> Result<Expr, Cause> {
        self.modest(unworked(&self.tree, numbers))
    }

    pub(super) fn number(&self, numbers: &Bindings) -> Result<f64, Cause> {
        let value =
            self.effort().evaluate(&self.tree, numbers).map_err(|error| self.no_value(error))?;
        value.to_f64().filter(|it| it.is_finite()).ok_or(self.no_value(EvalError::NotANumber))
    }

    pub(super) fn holds(&self, numbers: &Bindings) -> Result<bool, Cause> {
        self.effort().holds(&self.tree, numbers).map_err(|error| self.no_value(error))
    }

    /// The position from 0 that its value, counted from 1, names among so many.
    pub(super) fn position(&self, numbers: &Bindings, count: usize) -> Result<usize, Cause> {
        let number = self.number(numbers)?;
        let named = number.fract() == 0.0 && (1.0..=count as f64).contains(&number);
        if named { Ok(number as usize - 1) } else { Err(self.no_value(EvalError::Undefined)) }
    }

    /// Also a part that is never worked out has its numbers put in, and that is counted here.
    fn effort(&self) -> &Effort {
        self.effort.add(self.source.len() as u64 / BYTES_A_UNIT);
        &self.effort
    }

    fn modest(&self, result: Expr) -> Result<Expr, Cause> {
        let is_modest = matches!(result, Expr::Number(_))
            || result.plain(crate::math::Notation::Key).len() <= MOST_RESULT_BYTES;
        if is_modest { Ok(result) } else { Err(self.no_value(EvalError::TooLarge)) }
    }

    pub(super) fn no_value(&self, error: EvalError) -> Cause {
        Cause::NoValue(self.source.to_string(), error)
    }
}

/// Among letters `1x` is a blemish, where a calculation keeps every number.
pub(super) fn unworked(tree: &Expr, numbers: &Bindings) -> Expr {
    let filled = tree.substitute(numbers);
    if filled.variables().is_empty() { filled } else { filled.tidy() }
}
