//! Polynomials in one letter with rational coefficients: their divisors and their roots.
//!
//! A polynomial in several letters is looked at along straight lines. Its factors stay factors
//! there, and it is most unlikely to gain one by chance on every line.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_complex::Complex64;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{FromPrimitive, One, ToPrimitive, Zero};

use super::Polynomial;
use crate::math::evaluate::{Budget, EvalError};
use crate::math::tree::Expr;

/// Higher degrees are not searched for factors.
const HIGHEST_DEGREE: i32 = 10;
/// Slopes and intercepts, dealt out to the letters in turn.
const LINES: [[(i8, i8); 4]; 3] = [
    [(1, 0), (2, 7), (-3, 11), (5, -13)],
    [(2, 1), (-1, 17), (7, 5), (3, 19)],
    [(1, -4), (5, 3), (2, -23), (-7, 10)],
];

/// The coefficients of 1, t, t² and so on. The last is not zero.
#[derive(Debug, Clone)]
pub(super) struct Univariate(Vec<BigRational>);

/// Whether it is a product of two polynomials with rational coefficients.
pub(in crate::math) fn is_reducible(it: &Polynomial, budget: &Budget) -> Result<bool, EvalError> {
    if it.degree() < 2 {
        return Ok(false);
    }
    on_every_line(&[it], budget, |lines| lines.first().map_or(Ok(false), |it| it.splits(budget)))
}

pub(in crate::math) fn share_a_factor(
    a: &Polynomial,
    b: &Polynomial,
    budget: &Budget,
) -> Result<bool, EvalError> {
    on_every_line(&[a, b], budget, |lines| match lines {
        [a, b] => Ok(a.gcd(b, budget)?.degree() > 0),
        _ => Ok(false),
    })
}

fn on_every_line(
    polynomials: &[&Polynomial],
    budget: &Budget,
    test: impl Fn(&[Univariate]) -> Result<bool, EvalError>,
) -> Result<bool, EvalError> {
    let monomials = || polynomials.iter().flat_map(|polynomial| polynomial.0.keys());
    let powers = || monomials().flat_map(|monomial| &monomial.powers);
    if monomials().any(|monomial| monomial.radicand != 1)
        || powers().any(|(_, power)| !(0..=HIGHEST_DEGREE).contains(power))
        || polynomials.iter().any(|polynomial| polynomial.degree() > HIGHEST_DEGREE)
    {
        return Ok(false);
    }
    let mut letters: Vec<&Expr> = powers().map(|(atom, _)| atom).collect();
    letters.sort();
    letters.dedup();
    for line in LINES.iter().take(if letters.len() == 1 { 1 } else { LINES.len() }) {
        let through = |(turn, (slope, intercept)): (usize, &(i8, i8))| {
            let intercept = BigInt::from(*intercept) + turn / line.len() * turn;
            Univariate(vec![intercept.into(), BigInt::from(*slope).into()])
        };
        let line =
            letters.iter().copied().zip(line.iter().cycle().enumerate().map(through)).collect();
        let restricted = polynomials.iter().map(|it| Univariate::along(it, &line, budget));
        if !test(&restricted.collect::<Result<Vec<_>, _>>()?)? {
            return Ok(false);
        }
    }
    Ok(true)
}

impl Univariate {
    pub(super) fn new(mut coefficients: Vec<BigRational>) -> Self {
        while coefficients.pop_if(|last| last.is_zero()).is_some() {}
        Self(coefficients)
    }

    fn along(
        polynomial: &Polynomial,
        line: &BTreeMap<&Expr, Self>,
        budget: &Budget,
    ) -> Result<Self, EvalError> {
        let mut sum = Self(Vec::new());
        for (monomial, coefficient) in &polynomial.0 {
            let mut term = Self(vec![coefficient.clone()]);
            let factors = monomial.powers.iter().filter_map(|(atom, n)| Some((line.get(atom)?, n)));
            for factor in factors.flat_map(|(factor, power)| (0..*power).map(move |_| factor)) {
                let mut product = Self(Vec::new());
                for (shift, scale) in factor.0.iter().enumerate() {
                    product = product.plus(&term, scale, shift, budget)?;
                }
                term = product;
            }
            sum = sum.plus(&term, &One::one(), 0, budget)?;
        }
        Ok(sum)
    }

    /// `self + scale · t^shift · other`
    fn plus(
        mut self,
        other: &Self,
        scale: &BigRational,
        shift: usize,
        budget: &Budget,
    ) -> Result<Self, EvalError> {
        self.0.resize(self.0.len().max(other.0.len() + shift), Zero::zero());
        for (own, added) in self.0.iter_mut().skip(shift).zip(&other.0) {
            *own += added * scale;
            budget.spend(24 + own.numer().bits() + own.denom().bits())?;
        }
        Ok(Self::new(self.0))
    }

    fn degree(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    /// The quotient and the remainder.
    fn divide(&self, divisor: &Self, budget: &Budget) -> Result<(Self, Self), EvalError> {
        let lead = divisor.0.last().ok_or(EvalError::Undefined)?;
        let (mut quotient, mut rest) = (vec![BigRational::zero(); self.0.len()], self.clone());
        while let (Some(shift), Some(top)) =
            (rest.0.len().checked_sub(divisor.0.len()), rest.0.last())
        {
            quotient[shift] = top / lead;
            rest = rest.plus(divisor, &-&quotient[shift], shift, budget)?;
        }
        Ok((Self::new(quotient), rest))
    }

    fn gcd(&self, other: &Self, budget: &Budget) -> Result<Self, EvalError> {
        if other.0.is_empty() {
            Ok(self.clone())
        } else {
            other.gcd(&self.divide(other, budget)?.1, budget)
        }
    }

    /// With the same roots, each of them once.
    pub(super) fn square_free(&self, budget: &Budget) -> Result<Self, EvalError> {
        let slopes = self.0.iter().enumerate().skip(1).map(|(n, it)| it * BigInt::from(n));
        Ok(self.divide(&self.gcd(&Self(slopes.collect()), budget)?, budget)?.0)
    }

    /// Some of the roots of a polynomial that splits multiply out to a divisor of it.
    fn splits(&self, budget: &Budget) -> Result<bool, EvalError> {
        if self.degree() < 2 {
            return Ok(false);
        }
        if self.square_free(budget)?.degree() < self.degree() {
            return Ok(true);
        }
        let roots = self.roots();
        let few = |subset: &u32| subset.count_ones() as usize * 2 <= roots.len();
        for subset in (1..1_u32 << roots.len().min(HIGHEST_DEGREE as usize)).filter(few) {
            let chosen = roots.iter().enumerate().filter(|(index, _)| subset >> index & 1 == 1);
            if let Some(candidate) = self.with_roots(chosen.map(|(_, root)| *root))
                && self.divide(&candidate, budget)?.1.0.is_empty()
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The polynomial with these roots, if it has whole coefficients once scaled like this one.
    fn with_roots(&self, roots: impl Iterator<Item = Complex64>) -> Option<Self> {
        let denominator = self.0.iter().fold(BigInt::one(), |all, it| all.lcm(it.denom()));
        let mut product = vec![Complex64::from((self.0.last()? * denominator).to_f64()?)];
        for root in roots {
            product.insert(0, Complex64::ZERO);
            for index in 1..product.len() {
                let next = product[index];
                product[index - 1] -= root * next;
            }
        }
        let whole = |it: &Complex64| {
            let nearest = it.re.round();
            BigRational::from_f64(nearest).filter(|_| (it - nearest).l1_norm() < 0.01)
        };
        product.iter().map(whole).collect::<Option<_>>().map(Self::new)
    }

    /// All complex roots, by the Durand-Kerner iteration. No root may be repeated.
    pub(super) fn roots(&self) -> Vec<Complex64> {
        let Some(lead) = self.0.last() else { return Vec::new() };
        let monic: Vec<f64> = self.0.iter().map(|it| (it / lead).to_f64().unwrap_or(0.0)).collect();
        let height =
            |at: Complex64| monic.iter().rev().fold(Complex64::ZERO, |sum, it| sum * at + it);
        let start = Complex64::new(0.4, 0.9);
        let mut roots: Vec<_> = (0..self.degree()).map(|n| start.powu(n as u32)).collect();
        for _ in 0..300 {
            let mut settled = true;
            for index in 0..roots.len() {
                let root = roots[index];
                let others = roots.iter().filter(|other| **other != root).map(|other| root - other);
                let step = height(root) / others.product::<Complex64>();
                settled &= step.l1_norm() <= 1e-15 * root.l1_norm();
                roots[index] -= step;
            }
            if settled {
                break;
            }
        }
        roots
    }
}
