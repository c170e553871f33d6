//! Counts the work of many formulas, each of which has a budget of its own.

use std::cell::Cell;

use super::{Budget, EvalError, Scope, Value};
use crate::math::tree::{Bindings, Expr};

/// In the units of a `Budget`, so it is the same on every computer.
#[derive(Debug, Default)]
pub(crate) struct Effort(Cell<u64>);

impl Effort {
    pub(crate) fn spent(&self) -> u64 {
        self.0.get()
    }

    pub(crate) fn add(&self, work: u64) {
        self.0.set(self.0.get().saturating_add(work));
    }

    pub(crate) fn evaluate(&self, expr: &Expr, bindings: &Bindings) -> Result<Value, EvalError> {
        self.count(|it| Ok(Scope::constants(it).value(&expr.substitute(bindings))?.snapped()))
    }

    /// Whether a condition is met.
    pub(crate) fn holds(&self, expr: &Expr, bindings: &Bindings) -> Result<bool, EvalError> {
        self.count(|budget| Scope::constants(budget).holds(&expr.substitute(bindings)))
    }

    pub(crate) fn simplify(&self, expr: &Expr) -> Result<Expr, EvalError> {
        self.count(|budget| expr.simplified(budget))
    }

    fn count<T>(&self, work: impl FnOnce(&Budget) -> T) -> T {
        let budget = Budget::new();
        let (before, result) = (budget.0.get(), work(&budget));
        self.add(before - budget.0.get());
        result
    }
}
