//! Maths multiplied out, with like terms collected and square roots kept exact.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::monomial::{Monomial, split_root};
use crate::math::evaluate::{Budget, EvalError, Scope, Value};
use crate::math::function::Function;
use crate::math::tree::{Constant, Expr, Sign};

/// The highest power that is multiplied out.
const HIGHEST_POWER: u32 = 200;
/// Handling a term costs about as much as arithmetic on a number of this many bits.
const TERM_BITS: u64 = 48;

type Made = Result<Polynomial, EvalError>;

/// No coefficient is zero.
#[derive(Debug, Clone, Default, PartialEq)]
pub(in crate::math) struct Polynomial(pub(super) BTreeMap<Monomial, BigRational>);

impl Polynomial {
    pub(in crate::math) fn of(expr: &Expr, budget: &Budget) -> Made {
        let of = |part| Self::of(part, budget);
        match expr {
            Expr::Number(numeral) => Ok(Self::constant(numeral.value().clone())),
            Expr::Constant(Constant::Imaginary) => Ok(Self::term(Monomial::root(-1), One::one())),
            Expr::Constant(_) | Expr::Variable(_) => Ok(Self::atom(expr.clone())),
            Expr::Signed(Sign::Minus, inner) => Ok(of(inner)?.scaled(&-BigRational::one())),
            Expr::Sum(terms) | Expr::Call(Function::Mixed, terms) => {
                terms.iter().try_fold(Self::default(), |sum, term| sum.plus(of(term)?, budget))
            }
            Expr::Product(factors) | Expr::Call(Function::Decimal | Function::Expand, factors) => {
                factors.iter().try_fold(Self::one(), |all, factor| all.times(&of(factor)?, budget))
            }
            Expr::Quotient(top, bottom) => of(top)?.times(&of(bottom)?.reciprocal(budget)?, budget),
            Expr::Power(base, exponent) => match Self::power(base, exponent, budget)? {
                Some(power) => Ok(power),
                None => Self::whole_part(expr, budget),
            },
            Expr::Call(function, arguments) => match Self::call(*function, arguments, budget)? {
                Some(call) => Ok(call),
                None => Self::whole_part(expr, budget),
            },
            _ => Err(EvalError::NotANumber),
        }
    }

    fn power(base: &Expr, exponent: &Expr, budget: &Budget) -> Result<Option<Self>, EvalError> {
        let Some(exponent) = Self::of(exponent, budget)?.as_rational() else { return Ok(None) };
        let times = exponent.numer().abs().to_u32().filter(|times| *times <= HIGHEST_POWER);
        let base = match exponent.denom().to_u8() {
            Some(1) => Some(Self::of(base, budget)?),
            Some(2) => Self::of(base, budget)?.as_rational().and_then(|it| Self::square_root(&it)),
            _ => None,
        };
        let (Some(base), Some(times)) = (base, times) else { return Ok(None) };
        let base = if exponent.is_negative() { base.reciprocal(budget)? } else { base };
        (0..times).try_fold(Self::one(), |power, _| power.times(&base, budget)).map(Some)
    }

    fn call(
        function: Function,
        arguments: &[Expr],
        budget: &Budget,
    ) -> Result<Option<Self>, EvalError> {
        let scope = Scope::constants(budget);
        let ratio = |top: i32, bottom: i32| BigRational::new(top.into(), bottom.into());
        Ok(match (function, arguments) {
            (Function::If, _) => Some(Self::of(scope.branch(arguments)?, budget)?),
            (Function::Sqrt, [x]) => Self::power(x, &Expr::rational(&ratio(1, 2)), budget)?,
            (Function::Abs, [x]) => match scope.value(x).ok().and_then(|value| value.to_f64()) {
                Some(value) => Some(Self::of(x, budget)?.scaled(&ratio(value.signum() as i32, 1))),
                None => None,
            },
            (Function::Root, [x, index]) => Self::higher_root(x, index, budget)?,
            _ => None,
        })
    }

    /// `∛16` as `2∛2`.
    fn higher_root(x: &Expr, index: &Expr, budget: &Budget) -> Result<Option<Self>, EvalError> {
        let radicand = Self::of(x, budget)?.as_rational().filter(BigRational::is_integer);
        let degree = index.as_whole().and_then(BigInt::to_u32).filter(|degree| *degree > 2);
        let (Some(radicand), Some(degree)) = (radicand.and_then(|n| n.to_u64()), degree) else {
            return Ok(None);
        };
        let (outside, inside) = split_root(radicand, degree);
        let root = Expr::Call(Function::Root, vec![Expr::integer(&inside.into()), index.clone()]);
        Ok(Some(Self::whole_part(&root, budget)?.scaled(&BigInt::from(outside).into())))
    }

    /// What cannot be taken apart: its exact value if it has a familiar one, or else itself.
    fn whole_part(expr: &Expr, budget: &Budget) -> Made {
        if !expr.has_variables()
            && let Some(known) = Self::recognise(&Scope::constants(budget).value(expr)?, budget)?
        {
            return Ok(known);
        }
        Ok(Self::atom(expr.try_map(|part| part.simplified(budget))?))
    }

    /// A value such as `√3/2` or `π/6`, from its approximation.
    fn recognise(value: &Value, budget: &Budget) -> Result<Option<Self>, EvalError> {
        if let Value::Gaussian(_) = value {
            return Self::of(&value.to_expr(), budget).map(Some);
        }
        if let Some(rational) = value.to_rational() {
            return Ok(Some(Self::constant(rational)));
        }
        let Some(real) = value.to_f64() else { return Ok(None) };
        let simple = |x: f64| Value::real(x).ok()?.to_rational().filter(|it| !it.is_zero());
        let sign = BigRational::from(BigInt::from(real.signum() as i32));
        let surd = || {
            Some(Self::square_root(&simple(4.0 * real * real)?)?.scaled(&(sign / BigInt::from(2))))
        };
        let pi = || Self::atom(Expr::Constant(Constant::Pi));
        Ok(surd().or_else(|| Some(pi().scaled(&simple(real / std::f64::consts::PI)?))))
    }

    fn square_root(value: &BigRational) -> Option<Self> {
        let product = (value.numer() * value.denom()).to_i64()?;
        let (outside, inside) = split_root(product.unsigned_abs(), 2);
        let coefficient = BigRational::new(outside.into(), value.denom().clone());
        let radicand = i64::try_from(inside).ok()? * product.signum();
        Some(if radicand == 0 {
            Self::default()
        } else {
            Self::term(Monomial::root(radicand), coefficient)
        })
    }

    fn term(monomial: Monomial, coefficient: BigRational) -> Self {
        Self([(monomial, coefficient)].into_iter().filter(|(_, it)| !it.is_zero()).collect())
    }

    fn constant(value: BigRational) -> Self {
        Self::term(Monomial::root(1), value)
    }

    fn one() -> Self {
        Self::constant(One::one())
    }

    fn atom(atom: Expr) -> Self {
        Self::term(Monomial::atom(atom), One::one())
    }

    /// `factor` is not zero.
    fn scaled(mut self, factor: &BigRational) -> Self {
        self.0.values_mut().for_each(|coefficient| *coefficient *= factor);
        self
    }

    fn plus(mut self, other: Self, budget: &Budget) -> Made {
        for (monomial, coefficient) in other.0 {
            let sum = match self.0.remove(&monomial) {
                Some(earlier) => earlier + coefficient,
                None => coefficient,
            };
            budget.spend(TERM_BITS + sum.numer().bits().max(sum.denom().bits()))?;
            if !sum.is_zero() {
                self.0.insert(monomial, sum);
            }
        }
        Ok(self)
    }

    fn times(&self, other: &Self, budget: &Budget) -> Made {
        let mut product = Self::default();
        for (left, a) in &self.0 {
            for (right, b) in &other.0 {
                let (monomial, whole) = left.times(right)?;
                let coefficient = if whole == 1 { a * b } else { a * b * BigInt::from(whole) };
                product = product.plus(Self::term(monomial, coefficient), budget)?;
            }
        }
        Ok(product)
    }

    fn reciprocal(&self, budget: &Budget) -> Made {
        match self.0.iter().collect::<Vec<_>>()[..] {
            [] => Err(EvalError::Undefined),
            [(Monomial { powers, radicand }, coefficient)] => {
                let powers = powers.iter().map(|(atom, power)| (atom.clone(), -power)).collect();
                let coefficient = (coefficient * BigInt::from(*radicand)).recip();
                Ok(Self::term(Monomial { powers, radicand: *radicand }, coefficient))
            }
            // The conjugate clears two roots from a denominator.
            [(first, a), (second, b)] if first.powers.is_empty() && second.powers.is_empty() => {
                let conjugate = Self([(first.clone(), a.clone()), (second.clone(), -b)].into());
                let norm = self.times(&conjugate, budget)?.as_rational();
                let norm = norm.filter(|norm| !norm.is_zero()).ok_or(EvalError::Undefined)?;
                Ok(conjugate.scaled(&norm.recip()))
            }
            _ => Self::atom(self.to_expr()).reciprocal(budget),
        }
    }

    pub(in crate::math) fn as_rational(&self) -> Option<BigRational> {
        match self.0.len() {
            0 => Some(Zero::zero()),
            1 => self.0.get(&Monomial::root(1)).cloned(),
            _ => None,
        }
    }

    pub(in crate::math) fn term_count(&self) -> usize {
        self.0.len()
    }

    pub(in crate::math) fn degree(&self) -> i32 {
        let degrees = self.0.keys().map(|monomial| monomial.degrees().map(|(_, n)| n).sum());
        degrees.max().unwrap_or(0)
    }

    /// Whether it has several terms, and one letter stands in them all.
    pub(in crate::math) fn has_common_letter(&self) -> bool {
        let in_all = |atom| self.0.keys().all(|term| term.powers.get(atom).is_some_and(|n| *n > 0));
        let first = self.0.keys().next().filter(|_| self.0.len() > 1);
        first.is_some_and(|first| first.degrees().any(|(atom, _)| in_all(atom)))
    }

    /// The greatest common divisor of its coefficients, if these are whole.
    pub(in crate::math) fn content(&self) -> Option<BigInt> {
        let whole = |it: &BigRational| it.is_integer().then(|| it.to_integer());
        self.0.values().try_fold(BigInt::zero(), |all, it| Some(all.gcd(&whole(it)?)))
    }

    /// The coefficients of 1, x, x² and so on, if it is a polynomial in that letter alone.
    pub(in crate::math) fn coefficients(&self, letter: &str) -> Option<Vec<Expr>> {
        let letter = Expr::Variable(letter.to_owned());
        let mut sums = vec![Vec::new(); usize::try_from(self.degree()).ok()? + 1];
        for (monomial, coefficient) in &self.0 {
            let mut rest = monomial.clone();
            let power = usize::try_from(rest.powers.remove(&letter).unwrap_or(0)).ok()?;
            if rest.degrees().next().is_some() {
                return None;
            }
            sums.get_mut(power)?.push(rest.to_expr(coefficient));
        }
        Some(sums.into_iter().map(Expr::sum).collect())
    }

    /// In a textbook's order: falling powers, and `1 + √2 + 3i`.
    pub(in crate::math) fn to_expr(&self) -> Expr {
        let is_real_number = |it: &Monomial| it.radicand > 0 && it.powers.is_empty();
        if self.0.len() > 1 && self.0.keys().all(is_real_number) && self.content().is_none() {
            let denominator = self.0.values().fold(BigInt::one(), |all, it| all.lcm(it.denom()));
            let whole = self.clone().scaled(&denominator.clone().into());
            return whole.to_expr().over(Expr::integer(&denominator));
        }
        let mut terms: Vec<_> = self.0.iter().collect();
        terms.sort_by_cached_key(|(monomial, _)| {
            let degree: i32 = monomial.degrees().map(|(_, n)| n).sum();
            let letters: Vec<_> = monomial.degrees().map(|(atom, n)| (atom.clone(), -n)).collect();
            let number = (monomial.radicand < 0, monomial.powers.len(), monomial.radicand.abs());
            (Reverse(degree), letters, number)
        });
        Expr::sum(terms.iter().map(|(monomial, size)| monomial.to_expr(size)).collect())
    }
}
