//! Answers that show their working or restate themselves: `7·8 = 56`, `1/3 ≈ 0.33`.

use num_rational::BigRational;

use super::judge::Judge;
use super::{Retype, sampling};
use crate::math::evaluate::{Scope, Value};
use crate::math::function::Function;
use crate::math::numeral::ten_to;
use crate::math::tree::Expr;

impl Judge<'_> {
    /// The step of a chain that is its result. None, if one step does not follow from the last.
    pub(super) fn result_of<'e>(&self, chain: &'e Expr) -> Result<Option<&'e Expr>, Retype> {
        let Expr::Relation(first, rest) = chain else { return Ok(Some(chain)) };
        if first.has_variables() && !self.key.kind.is_algebraic() {
            return Err(Retype::NotOfKind(self.key.kind));
        }
        let mut result = &**first;
        for (_, step) in rest {
            if sampling::same_function(result, step, self.budget)? {
                result = step;
            } else if result.has_variables() && step.is_number(0) {
                // `(x - 1)(x + 2) = 0` is an equation, written from habit.
                return Err(Retype::NotOfKind(self.key.kind));
            } else if !self.rounds(step, result) {
                return Ok(None);
            } else if self.tolerance.is_some() {
                result = step;
            }
        }
        Ok(Some(result))
    }

    /// Whether `decimal` is `exact` rounded or cut off after the places that it shows.
    pub(super) fn rounds(&self, decimal: &Expr, exact: &Expr) -> bool {
        let scope = Scope::constants(self.budget);
        let close = || {
            let step = last_place(decimal)?;
            let gap = scope.value(decimal).ok()?.minus(&scope.value(exact).ok()?).ok()?;
            Some(gap.to_f64()?.abs() < Value::Rational(step).to_f64()?)
        };
        close() == Some(true)
    }
}

/// What the last digit of a decimal or a percentage is worth.
pub(super) fn last_place(decimal: &Expr) -> Option<BigRational> {
    let places = match decimal.unsigned() {
        Expr::Number(numeral) if !numeral.is_whole() => numeral.places(),
        Expr::Call(Function::Percent, inner) => match inner.first()? {
            Expr::Number(numeral) => numeral.places() + 2,
            _ => return None,
        },
        _ => return None,
    };
    Some(BigRational::new(1.into(), ten_to(places)))
}
