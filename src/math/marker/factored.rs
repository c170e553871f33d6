//! Whether nothing is left to factor: over the rationals for letters, into primes for numbers.

use num_traits::One;

use super::form::{Checked, every};
use super::worked_out::{Term, is_expanded};
use crate::math::algebra::{Polynomial, is_reducible};
use crate::math::evaluate::{Budget, is_prime};
use crate::math::tree::Expr;

pub(super) fn is_factored(expr: &Expr, budget: &Budget) -> Checked {
    let Term { top, bottom, .. } = Term::of(expr);
    let bases = top.into_iter().chain(bottom).map(|factor| match factor {
        Expr::Power(base, exponent) if exponent.as_whole().is_some() => &**base,
        _ => factor,
    });
    if !expr.has_variables() {
        // The zero of `(x - 1)(x + 2) = 0` has no factors to find.
        let is_unit = expr.is_number(0) || expr.unsigned().is_number(1);
        return Ok(is_unit || every(bases, |base| base.as_whole().map_or(Ok(false), is_prime))?);
    }
    every(bases, |base| match base {
        Expr::Sum(_) if base.has_variables() => is_prime_sum(base, budget),
        Expr::Product(_) | Expr::Signed(..) if base.has_variables() => is_factored(base, budget),
        _ => Ok(true),
    })
}

fn is_prime_sum(sum: &Expr, budget: &Budget) -> Checked {
    let divides_by_a_letter = sum.contains(&|part| match part {
        Expr::Quotient(_, bottom) => bottom.has_variables(),
        Expr::Power(base, exponent) => {
            base.has_variables() && matches!(**exponent, Expr::Signed(..))
        }
        _ => false,
    });
    if divides_by_a_letter || !is_expanded(sum, budget)? {
        return Ok(false);
    }
    let polynomial = Polynomial::of(sum, budget)?;
    Ok(polynomial.content().is_none_or(|content| content.is_one())
        && !polynomial.has_common_letter()
        && !is_reducible(&polynomial, budget)?)
}
