//! Makes a tree with numbers put in look as a textbook prints it. It does no arithmetic.

use crate::math::function::Function;
use crate::math::tree::{Expr, Sign};

impl Expr {
    /// Without `1x`, `0x`, `x^1`, `+ 0` and `- -3`.
    pub(crate) fn tidy(&self) -> Self {
        match self.map(Self::tidy) {
            Self::Signed(Sign::Minus, inner) => opposite(*inner),
            Self::Sum(terms) => tidy_sum(terms),
            Self::Product(factors) => tidy_product(factors),
            Self::Quotient(top, bottom) => tidy_quotient(*top, *bottom),
            Self::Power(base, exponent) if exponent.is_number(1) => *base,
            Self::Power(base, exponent) if exponent.is_number(0) && base.has_variables() => {
                1.into()
            }
            Self::Call(Function::Root, mut arguments)
                if arguments.last().is_some_and(|index| index.is_number(2)) =>
            {
                arguments.pop();
                Self::Call(Function::Sqrt, arguments)
            }
            other => other,
        }
    }

    /// Written with digits alone, such as `-3`, `0.5` or `2/3`.
    pub(in crate::math) fn is_numeric(&self) -> bool {
        match self {
            Self::Number(_) => true,
            Self::Signed(Sign::Minus, inner) => inner.is_numeric(),
            Self::Quotient(top, bottom) => top.is_numeric() && bottom.is_numeric(),
            _ => false,
        }
    }
}

fn opposite(expr: Expr) -> Expr {
    match expr {
        Expr::Signed(Sign::Minus, inner) => *inner,
        zero if zero.is_number(0) => zero,
        other => other.negated(),
    }
}

fn tidy_sum(terms: Vec<Expr>) -> Expr {
    let flat = terms.into_iter().flat_map(|term| match term {
        Expr::Sum(inner) => inner,
        term => vec![term],
    });
    Expr::sum(flat.filter(|term| !term.unsigned().is_number(0)).collect())
}

fn tidy_product(factors: Vec<Expr>) -> Expr {
    let flat = factors.into_iter().flat_map(|factor| match factor {
        Expr::Product(inner) => inner,
        factor => vec![factor],
    });
    let mut factors: Vec<Expr> = flat.collect();
    // `4·1·(-3)` is a calculation to be shown, where `1x` is a blemish.
    if factors.iter().all(|factor| factor.is_numeric()) {
        return Expr::Product(factors);
    }
    if factors.iter().any(|factor| factor.is_number(0)) {
        return 0.into();
    }
    if factors.iter().filter(|factor| factor.is_numeric()).count() == 1 {
        factors.sort_by_key(|factor| !factor.is_numeric());
    }
    if let Some(Expr::Signed(Sign::Minus, first)) = factors.first().cloned() {
        factors[0] = *first;
        return opposite(tidy_product(factors));
    }
    factors.retain(|factor| !factor.is_number(1));
    Expr::product(factors)
}

fn tidy_quotient(top: Expr, bottom: Expr) -> Expr {
    match (top, bottom) {
        (top, bottom) if bottom.is_number(1) => top,
        (Expr::Signed(Sign::Minus, top), bottom) if !matches!(bottom, Expr::Signed(..)) => {
            top.over(bottom).negated()
        }
        (top, Expr::Signed(Sign::Minus, bottom)) if top.has_variables() => {
            opposite(tidy_quotient(top, *bottom))
        }
        (top, bottom) => top.over(bottom),
    }
}
