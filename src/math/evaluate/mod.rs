//! Tree to value: exact where that is possible, and by `meval` where it is not.

mod effort;
mod functions;
mod irrational;
mod value;

use std::cell::Cell;

use num_complex::Complex64;

use super::function::Function;
use super::tree::{Bindings, Comparison, Constant, Expr, Joint, Sign};
use crate::locale::{Language, Worded, tr};
pub(crate) use effort::Effort;
pub(super) use functions::is_prime;
pub(crate) use value::Value;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum EvalError {
    /// A division by zero, or a function outside its domain.
    Undefined,
    TooLarge,
    Unbound(String),
    NotANumber,
    NotACondition,
}

pub(super) type Evaluated = Result<Value, EvalError>;

/// The work that one verdict or one formula may take, in roughly microseconds.
///
/// It is counted and not timed, so that every computer gives the same verdict.
pub(super) struct Budget(Cell<u64>);

impl Budget {
    pub(super) fn new() -> Self {
        Self(Cell::new(30_000))
    }

    /// Pays for one operation on numbers of this size.
    pub(super) fn spend(&self, bits: u64) -> Result<(), EvalError> {
        self.0.set(self.0.get().saturating_sub(1 + bits / 24 + bits * bits / 20_000));
        if self.is_spent() { Err(EvalError::TooLarge) } else { Ok(()) }
    }

    /// Lends half of what is left to work that the verdict can do without.
    pub(super) fn lend<T>(&self, work: impl FnOnce(&Self) -> T) -> T {
        let kept = self.0.get().div_ceil(2);
        let lent = Self(Cell::new(self.0.get() - kept));
        let result = work(&lent);
        self.0.set(kept + lent.0.get());
        result
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0.get() == 0
    }
}

/// Whether the square root of a negative number exists.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Numbers {
    Real,
    Complex,
}

/// A value for each letter.
pub(super) type Point<'a> = [(&'a str, Value)];

#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub(super) point: &'a Point<'a>,
    pub(super) numbers: Numbers,
    pub(super) budget: &'a Budget,
}

impl<'a> Scope<'a> {
    pub(super) fn constants(budget: &'a Budget) -> Self {
        Self { point: &[], numbers: Numbers::Complex, budget }
    }

    pub(super) fn real(point: &'a Point<'a>, budget: &'a Budget) -> Self {
        Self { point, numbers: Numbers::Real, budget }
    }

    pub(super) fn value(self, expr: &Expr) -> Evaluated {
        let value = match expr {
            Expr::Number(numeral) => Value::Rational(numeral.value().clone()),
            Expr::Constant(constant) => constant_value(*constant)?,
            Expr::Variable(name) => {
                let bound = self.point.iter().find(|(letter, _)| letter == name);
                bound.ok_or_else(|| EvalError::Unbound(name.clone()))?.1.clone()
            }
            Expr::Signed(Sign::Minus, inner) => self.value(inner)?.negated(),
            Expr::Sum(terms) => self.fold(terms, Value::plus)?,
            Expr::Product(factors) => self.fold(factors, Value::times)?,
            Expr::Quotient(top, bottom) => self.value(top)?.over(&self.value(bottom)?)?,
            Expr::Power(base, exponent) => {
                self.value(base)?.raised_to(&self.value(exponent)?, self.numbers)?
            }
            Expr::Call(Function::If, arguments) => self.value(self.branch(arguments)?)?,
            Expr::Call(function, arguments) => {
                let arguments = arguments.iter().map(|argument| self.value(argument));
                functions::apply(*function, &arguments.collect::<Result<Vec<_>, _>>()?, self)?
            }
            _ => return Err(EvalError::NotANumber),
        };
        self.budget.spend(value.bits())?;
        Ok(value)
    }

    fn fold(self, items: &[Expr], combine: fn(&Value, &Value) -> Evaluated) -> Evaluated {
        let (first, rest) = items.split_first().ok_or(EvalError::NotANumber)?;
        rest.iter().try_fold(self.value(first)?, |so_far, item| {
            self.budget.spend(so_far.bits())?;
            combine(&so_far, &self.value(item)?)
        })
    }

    /// The argument of `if` that its condition picks.
    pub(super) fn branch(self, arguments: &[Expr]) -> Result<&Expr, EvalError> {
        let [condition, then, otherwise] = arguments else { return Err(EvalError::Undefined) };
        Ok(if self.holds(condition)? { then } else { otherwise })
    }

    pub(super) fn holds(self, expr: &Expr) -> Result<bool, EvalError> {
        // The first item that settles it ends the search, so that `b != 0 and a/b > 1` is safe.
        let settled_by = |items: &[Expr], settling: bool| {
            let mut truths = items.iter().map(|item| self.holds(item));
            truths.find(|truth| *truth != Ok(!settling)).unwrap_or(Ok(!settling))
        };
        match expr {
            Expr::Joined(Joint::And | Joint::List, items) => settled_by(items, false),
            Expr::Joined(Joint::Or, items) => settled_by(items, true),
            Expr::Call(Function::Not, items) => Ok(!settled_by(items, false)?),
            Expr::Call(Function::If, arguments) => self.holds(self.branch(arguments)?),
            Expr::Call(Function::IsInteger | Function::IsSquare | Function::IsPrime, _) => {
                Ok(!self.value(expr)?.is_zero())
            }
            Expr::Relation(..) => {
                let mut truths =
                    expr.links().into_iter().map(|(a, how, b)| self.compare(a, how, b));
                truths.find(|truth| *truth != Ok(true)).unwrap_or(Ok(true))
            }
            _ => Err(EvalError::NotACondition),
        }
    }

    pub(super) fn compare(
        self,
        left: &Expr,
        comparison: Comparison,
        right: &Expr,
    ) -> Result<bool, EvalError> {
        let left = self.value(left)?;
        let order = || left.order(&self.value(right)?).ok_or(EvalError::Undefined);
        Ok(match (comparison, right) {
            (Comparison::In, Expr::Set(items)) => {
                let values = items.iter().map(|item| self.value(item));
                values.collect::<Result<Vec<_>, _>>()?.iter().any(|item| item.equals(&left))
            }
            (Comparison::In, _) => return Err(EvalError::NotACondition),
            (Comparison::Equal | Comparison::About, _) => left.equals(&self.value(right)?),
            (Comparison::Unequal, _) => !left.equals(&self.value(right)?),
            (Comparison::Less, _) => order()?.is_lt(),
            (Comparison::AtMost, _) => order()?.is_le(),
            (Comparison::Greater, _) => order()?.is_gt(),
            (Comparison::AtLeast, _) => order()?.is_ge(),
        })
    }
}

fn constant_value(constant: Constant) -> Evaluated {
    match constant {
        Constant::Pi => Value::real(std::f64::consts::PI),
        Constant::Euler => Value::real(std::f64::consts::E),
        Constant::Imaginary => Ok(Value::imaginary_unit()),
        Constant::Infinity => Ok(Value::Approximate(Complex64::from(f64::INFINITY))),
        Constant::Reals => Err(EvalError::NotANumber),
    }
}

impl Expr {
    pub(crate) fn evaluate(&self, bindings: &Bindings) -> Result<Value, EvalError> {
        Effort::default().evaluate(self, bindings)
    }

    /// The height of a function's graph, where it has one.
    pub(crate) fn value_at(&self, variable: &str, value: f64) -> Option<f64> {
        let point = [(variable, Value::real(value).ok()?)];
        Scope::real(&point, &Budget::new()).value(self).ok()?.to_f64()
    }
}

impl Worded for EvalError {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Undefined => tr!(language, "math-undefined"),
            Self::TooLarge => tr!(language, "math-too-large"),
            Self::Unbound(name) => tr!(language, "math-unbound", name = name),
            Self::NotANumber => tr!(language, "math-not-a-number"),
            Self::NotACondition => tr!(language, "math-not-a-condition"),
        }
    }
}
