//! Whether two single things have one value: numbers, expressions, points or matrices.

use num_rational::BigRational;

use super::judge::Judge;
use super::steps::last_place;
use super::{Verdict, sampling};
use crate::math::Expr;
use crate::math::evaluate::{EvalError, Scope, Value};
use crate::math::function::Function;
use crate::math::numeral::Numeral;
use crate::math::tree::Constant;

impl Judge<'_> {
    /// A key that no decimal can state, to one right place if it is irrational, or else to two.
    pub(super) fn is_rounding(&self, given: &Expr, wanted: &Expr) -> bool {
        let Some(place) = last_place(given).filter(|_| self.tolerance.is_none()) else {
            return false;
        };
        let is_fine = place <= BigRational::new(1.into(), 100.into());
        let value = Scope::constants(self.budget).value(wanted).ok();
        match value.and_then(|it| it.to_rational()) {
            Some(value) => {
                is_fine
                    && Numeral::terminating(&num_traits::abs(value)).is_none()
                    && self.rounds(given, wanted, 1.0)
            }
            None => [wanted, &with_school_pi(wanted)]
                .iter()
                .any(|it| self.rounds(given, it, if is_fine { 1.0 } else { 0.5 })),
        }
    }

    pub(super) fn same(&self, given: &Expr, wanted: &Expr) -> Result<bool, EvalError> {
        let pairwise = || {
            let (given, wanted) = (given.parts(), wanted.parts());
            let mut each = given.iter().zip(&wanted).map(|(a, b)| self.same(a, b));
            each.try_fold(given.len() == wanted.len(), |all, same| same.map(|it| all && it))
        };
        match (given, wanted) {
            (Expr::Bracketed(..), Expr::Bracketed(..)) => pairwise(),
            (Expr::Set(a), Expr::Set(b)) => Ok(self.same_items(a, b) == Ok(Verdict::Right)),
            // A column is hard to type, so a row may stand for it.
            (Expr::Matrix(a), Expr::Matrix(b)) => {
                let column = a.len() == 1 && b.iter().all(|row| row.len() == 1);
                Ok((a.len() == b.len() || column) && pairwise()?)
            }
            _ if !given.is_scalar() || !wanted.is_scalar() => Ok(false),
            _ if given.has_variables() || wanted.has_variables() => {
                sampling::same_function(given, wanted, self.budget)
            }
            _ => Ok(self.same_number(given, wanted)?
                || match (without_degrees(given), without_degrees(wanted)) {
                    (None, None) => false,
                    (a, b) => {
                        self.same_number(a.as_ref().unwrap_or(given), b.as_ref().unwrap_or(wanted))?
                    }
                }),
        }
    }

    fn same_number(&self, given: &Expr, wanted: &Expr) -> Result<bool, EvalError> {
        // A tolerance is in the degrees that the key is in, and so must not meet their radians.
        let in_radians = without_degrees(wanted).is_some()
            || (without_degrees(given).is_some()
                && !wanted.contains(&|it| matches!(it, Expr::Constant(_))));
        let scope = Scope::constants(self.budget);
        let (a, b) = (scope.value(given)?, scope.value(wanted)?);
        if self.tolerance.is_some() && !in_radians {
            return Ok(self.same_value(&a, &b));
        }
        Ok(a.equals(&b) && ((a.is_exact() && b.is_exact()) || !sampling::imitates(given, wanted)))
    }

    pub(super) fn same_value(&self, a: &Value, b: &Value) -> bool {
        let within = |tolerance: &Value| {
            let gap = match a.minus(b).ok()? {
                Value::Rational(gap) => Value::Rational(num_traits::abs(gap)),
                gap => Value::real(gap.approximation().norm()).ok()?,
            };
            Some(gap.order(tolerance)?.is_le())
        };
        a.equals(b) || self.tolerance.as_ref().and_then(within) == Some(true)
    }
}

/// With 3.14 for π.
fn with_school_pi(expr: &Expr) -> Expr {
    match expr {
        Expr::Constant(Constant::Pi) => Expr::from(314).over(100.into()),
        _ => expr.map(with_school_pi),
    }
}

/// The 60 of `60°`: a key or an answer may leave the sign out.
fn without_degrees(angle: &Expr) -> Option<Expr> {
    match angle {
        Expr::Call(Function::Degrees, inner) => inner.first().cloned(),
        Expr::Signed(sign, inner) => Some(Expr::Signed(*sign, Box::new(without_degrees(inner)?))),
        _ => None,
    }
}
