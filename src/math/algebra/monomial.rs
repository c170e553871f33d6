//! A term without its rational coefficient.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed};

use crate::math::evaluate::EvalError;
use crate::math::function::Function;
use crate::math::tree::{Constant, Expr};

/// Radicands are searched for powers of numbers up to this.
const LARGEST_DIVISOR: u64 = 10_000;
const HIGHEST_POWER: u32 = 1000;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Monomial {
    /// Letters, and whatever cannot be taken apart, such as `π` and `sin x`.
    pub(super) powers: BTreeMap<Expr, i32>,
    /// The square root of this is a factor too. It has no square factor, and -1 stands for `i`.
    pub(super) radicand: i64,
}

impl Monomial {
    pub(super) fn root(radicand: i64) -> Self {
        Self { powers: BTreeMap::new(), radicand }
    }

    pub(super) fn atom(atom: Expr) -> Self {
        Self { powers: BTreeMap::from([(atom, 1)]), radicand: 1 }
    }

    /// The product, and the whole number that the roots give off.
    pub(super) fn times(&self, other: &Self) -> Result<(Self, i64), EvalError> {
        let mut powers = self.powers.clone();
        for (atom, power) in &other.powers {
            *powers.entry(atom.clone()).or_default() += power;
        }
        powers.retain(|_, power| *power != 0);
        let shared = self.radicand.gcd(&other.radicand);
        let radicand = (self.radicand / shared).checked_mul(other.radicand / shared);
        let fits = powers.values().all(|power| power.unsigned_abs() <= HIGHEST_POWER);
        let radicand = radicand.filter(|it| fits && *it != i64::MIN).ok_or(EvalError::TooLarge)?;
        let both_imaginary = self.radicand < 0 && other.radicand < 0;
        Ok((Self { powers, radicand }, if both_imaginary { -shared } else { shared }))
    }

    /// The powers of whatever holds a letter.
    pub(super) fn degrees(&self) -> impl Iterator<Item = (&Expr, i32)> {
        self.powers.iter().filter(|(atom, _)| atom.has_variables()).map(|(atom, n)| (atom, *n))
    }

    /// Written with its coefficient, as in `-3√2 x/(4y)`.
    pub(super) fn to_expr(&self, coefficient: &BigRational) -> Expr {
        let whole = |n: &BigInt| (!n.is_one()).then(|| Expr::integer(n));
        let mut top: Vec<Expr> = whole(&coefficient.numer().abs()).into_iter().collect();
        let mut bottom: Vec<Expr> = whole(coefficient.denom()).into_iter().collect();
        top.extend(whole(&self.radicand.abs().into()).map(|n| Expr::Call(Function::Sqrt, vec![n])));
        top.extend((self.radicand < 0).then_some(Expr::Constant(Constant::Imaginary)));
        for (atom, power) in &self.powers {
            let factor = match power.abs() {
                1 => atom.clone(),
                power => atom.clone().raised_to(i64::from(power).into()),
            };
            if *power > 0 { &mut top } else { &mut bottom }.push(factor);
        }
        let top = Expr::product(top);
        let size = if bottom.is_empty() { top } else { top.over(Expr::product(bottom)) };
        if coefficient.is_negative() { size.negated() } else { size }
    }
}

/// What comes out of the `index`th root of `number`, and what stays under it.
pub(super) fn split_root(number: u64, index: u32) -> (u64, u64) {
    let (mut outside, mut inside) = (1, number);
    for divisor in 2..=LARGEST_DIVISOR {
        let Some(power) = divisor.checked_pow(index).filter(|power| (2..=inside).contains(power))
        else {
            break;
        };
        while inside % power == 0 {
            (outside, inside) = (outside * divisor, inside / power);
        }
    }
    (outside, inside)
}
