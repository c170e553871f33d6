//! A number, and its arithmetic.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_complex::{Complex, Complex64};
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::irrational::Formula;
use super::{EvalError, Evaluated, Numbers};
use crate::math::tree::{Constant, Expr};

/// The largest exact numerator or denominator: about 1,200 digits.
const MOST_BITS: u64 = 4096;
/// Approximations that differ by less than this share of their size are equal.
const CLOSE: f64 = 1e-11;
/// What is left of a sum that cancels is rounding noise, below this share of its terms.
const NOISE: f64 = 1e-13;
/// Approximations are recognised as multiples of one over this: all denominators up to ten.
const FINEST_STEP: i32 = 2520;
/// The highest root that is tried exactly.
const HIGHEST_ROOT: u32 = 64;

type Gaussian = Complex<BigRational>;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Value {
    Rational(BigRational),
    /// Exact, with an imaginary part that is not zero.
    Gaussian(Box<Gaussian>),
    Approximate(Complex64),
}

impl Value {
    /// Its value, if that is real.
    pub(crate) fn to_f64(&self) -> Option<f64> {
        let Complex { re, im } = self.approximation();
        (im == 0.0).then_some(re)
    }

    /// Its value, if that is a whole number.
    pub(crate) fn to_i64(&self) -> Option<i64> {
        self.to_integer()?.to_i64()
    }

    /// A fraction in lowest terms, or a decimal if it is not exact.
    pub(crate) fn to_expr(&self) -> Expr {
        let decimal = |part: f64| {
            let infinite = Expr::Constant(Constant::Infinity);
            Expr::from_f64(part).unwrap_or(if part < 0.0 { infinite.negated() } else { infinite })
        };
        let (re, im) = match self {
            Self::Rational(value) => return Expr::rational(value),
            Self::Gaussian(value) => (Expr::rational(&value.re), Expr::rational(&value.im)),
            Self::Approximate(value) => (decimal(value.re), decimal(value.im)),
        };
        Expr::Sum(vec![re, Expr::Product(vec![im, Expr::Constant(Constant::Imaginary)])]).tidy()
    }

    pub(in crate::math) fn whole(value: impl Into<BigInt>) -> Self {
        Self::Rational(value.into().into())
    }

    pub(in crate::math) fn real(value: f64) -> Evaluated {
        Self::approximate(value.into())
    }

    pub(super) fn imaginary_unit() -> Self {
        Self::Gaussian(Box::new(Complex::i()))
    }

    pub(super) fn approximate(value: Complex64) -> Evaluated {
        if value.re.is_infinite() || value.im.is_infinite() {
            return Err(EvalError::TooLarge);
        }
        let floor = NOISE * value.l1_norm();
        let clean = |part: f64| if part.abs() < floor { 0.0 } else { part };
        let value = Complex::new(clean(value.re), clean(value.im));
        if value.is_nan() { Err(EvalError::Undefined) } else { Ok(Self::Approximate(value)) }
    }

    pub(super) fn exact(value: Gaussian) -> Evaluated {
        let is_real = value.im.is_zero();
        if is_real { Self::Rational(value.re) } else { Self::Gaussian(Box::new(value)) }.limited()
    }

    pub(super) fn limited(self) -> Evaluated {
        if self.bits() > MOST_BITS { Err(EvalError::TooLarge) } else { Ok(self) }
    }

    pub(in crate::math) fn bits(&self) -> u64 {
        let bits = |value: &BigRational| value.numer().bits().max(value.denom().bits());
        match self {
            Self::Rational(value) => bits(value),
            Self::Gaussian(value) => 2 * bits(&value.re).max(bits(&value.im)),
            Self::Approximate(_) => 0,
        }
    }

    pub(super) fn to_gaussian(&self) -> Option<Gaussian> {
        match self {
            Self::Rational(value) => Some(value.clone().into()),
            Self::Gaussian(value) => Some((**value).clone()),
            Self::Approximate(_) => None,
        }
    }

    pub(in crate::math) fn approximation(&self) -> Complex64 {
        let float = |value: &BigRational| value.to_f64().unwrap_or(f64::NAN);
        match self {
            Self::Rational(value) => float(value).into(),
            Self::Gaussian(value) => Complex::new(float(&value.re), float(&value.im)),
            Self::Approximate(value) => *value,
        }
    }

    /// Makes exact what only rounding kept from being a simple fraction, such as `sin 30°`.
    pub(in crate::math) fn snapped(self) -> Self {
        let Self::Approximate(Complex { re, im: 0.0 }) = self else { return self };
        let steps = re * f64::from(FINEST_STEP);
        if steps.abs() > 1e10 || (steps - steps.round()).abs() > NOISE / 10.0 * steps.abs() {
            return self;
        }
        Self::Rational(BigRational::new((steps.round() as i64).into(), FINEST_STEP.into()))
    }

    pub(in crate::math) fn to_rational(&self) -> Option<BigRational> {
        if let Self::Rational(value) = self.clone().snapped() { Some(value) } else { None }
    }

    pub(in crate::math) fn to_integer(&self) -> Option<BigInt> {
        self.to_rational().filter(BigRational::is_integer).map(|value| value.to_integer())
    }

    pub(in crate::math) fn is_exact(&self) -> bool {
        !matches!(self, Self::Approximate(_))
    }

    pub(in crate::math) fn is_zero(&self) -> bool {
        match self {
            Self::Rational(value) => value.is_zero(),
            Self::Gaussian(_) => false,
            Self::Approximate(value) => value.is_zero(),
        }
    }

    pub(in crate::math) fn equals(&self, other: &Self) -> bool {
        if self.is_exact() && other.is_exact() {
            return self == other;
        }
        let (a, b) = (self.approximation(), other.approximation());
        a == b || (a - b).l1_norm() < CLOSE * a.l1_norm().min(b.l1_norm())
    }

    /// Only real numbers have an order.
    pub(in crate::math) fn order(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Rational(a), Self::Rational(b)) => Some(a.cmp(b)),
            _ if self.equals(other) => Some(Ordering::Equal),
            _ => self.to_f64()?.partial_cmp(&other.to_f64()?),
        }
    }

    pub(in crate::math) fn negated(self) -> Self {
        match self {
            Self::Rational(value) => Self::Rational(-value),
            Self::Gaussian(value) => Self::Gaussian(Box::new(-*value)),
            Self::Approximate(value) => Self::Approximate(Complex::new(-value.re, 0.0 - value.im)),
        }
    }

    pub(in crate::math) fn plus(&self, other: &Self) -> Evaluated {
        self.combine(
            other,
            |a, b| if both_whole(a, b) { (a.numer() + b.numer()).into() } else { a + b },
            |a, b| a + b,
            |a, b| if (a + b).l1_norm() < NOISE * a.l1_norm() { Complex::ZERO } else { a + b },
        )
    }

    pub(in crate::math) fn minus(&self, other: &Self) -> Evaluated {
        self.plus(&other.clone().negated())
    }

    pub(in crate::math) fn times(&self, other: &Self) -> Evaluated {
        self.combine(
            other,
            |a, b| if both_whole(a, b) { (a.numer() * b.numer()).into() } else { a * b },
            |a, b| a * b,
            |a, b| a * b,
        )
    }

    pub(in crate::math) fn over(&self, other: &Self) -> Evaluated {
        if other.is_zero() {
            return Err(EvalError::Undefined);
        }
        self.combine(
            other,
            |a, b| a / b,
            |a, b| a / b,
            |a, b| match b.im {
                0.0 => a / b.re,
                _ => a / b,
            },
        )
    }

    fn combine(
        &self,
        other: &Self,
        rational: fn(&BigRational, &BigRational) -> BigRational,
        gaussian: fn(Gaussian, Gaussian) -> Gaussian,
        approximate: fn(Complex64, Complex64) -> Complex64,
    ) -> Evaluated {
        if let (Self::Rational(a), Self::Rational(b)) = (self, other) {
            return Self::Rational(rational(a, b)).limited();
        }
        if self.is_exact()
            && other.is_exact()
            && let Some((a, b)) = self.to_gaussian().zip(other.to_gaussian())
        {
            return Self::exact(gaussian(a, b));
        }
        Self::approximate(approximate(self.approximation(), other.approximation()))
    }

    pub(in crate::math) fn raised_to(&self, exponent: &Self, numbers: Numbers) -> Evaluated {
        if self.is_zero() {
            return match exponent.order(&Self::whole(0)) {
                Some(Ordering::Greater) => Ok(Self::whole(0)),
                _ => Err(EvalError::Undefined),
            };
        }
        let Self::Rational(ratio) = exponent else {
            return self.approximate_power(exponent, numbers);
        };
        if ratio.is_integer() {
            return self
                .whole_power(ratio.numer())
                .map_or_else(|| self.approximate_power(exponent, numbers), Self::limited);
        }
        if self.order(&Self::whole(0)) == Some(Ordering::Less) {
            return self.root_of_negative(ratio, numbers);
        }
        match self.exact_root(ratio.denom()) {
            Some(root) => root.raised_to(&Self::whole(ratio.numer().clone()), numbers),
            None => self.approximate_power(exponent, numbers),
        }
    }

    /// At school an odd root of a negative number is real, and a square root is imaginary.
    fn root_of_negative(&self, exponent: &BigRational, numbers: Numbers) -> Evaluated {
        let unit = match numbers {
            _ if exponent.denom().is_odd() => Self::whole(-1),
            Numbers::Complex if *exponent.denom() == 2.into() => Self::imaginary_unit(),
            _ => return Err(EvalError::Undefined),
        };
        let size = self.clone().negated().raised_to(&Self::Rational(exponent.clone()), numbers)?;
        size.times(&unit.raised_to(&Self::whole(exponent.numer().clone()), numbers)?)
    }

    fn whole_power(&self, exponent: &BigInt) -> Option<Self> {
        // 1, -1, i and -i repeat, so they may be raised as high as anyone likes.
        let repeats = self.is_exact() && self.bits() <= 2 && self.approximation().l1_norm() == 1.0;
        let exponent = if repeats { exponent % 4 } else { exponent.clone() }.to_i32()?;
        if self.bits() * u64::from(exponent.unsigned_abs()) > MOST_BITS {
            return None;
        }
        match self {
            Self::Rational(base) => Some(Self::Rational(base.pow(exponent))),
            Self::Gaussian(base) => Self::exact(base.powi(exponent)).ok(),
            Self::Approximate(_) => None,
        }
    }

    fn exact_root(&self, index: &BigInt) -> Option<Self> {
        let Self::Rational(value) = self else { return None };
        let index = index.to_u32().filter(|index| *index <= HIGHEST_ROOT && value.is_positive())?;
        let root = |part: &BigInt| Some(part.nth_root(index)).filter(|it| it.pow(index) == *part);
        Some(Self::Rational(BigRational::new_raw(root(value.numer())?, root(value.denom())?)))
    }

    fn approximate_power(&self, exponent: &Self, numbers: Numbers) -> Evaluated {
        let power = match (self.to_f64(), exponent.to_f64()) {
            (Some(base), Some(exponent)) => Formula::Power.of(base, exponent)?,
            _ if numbers == Numbers::Real => return Err(EvalError::Undefined),
            _ => Self::approximate(self.approximation().powc(exponent.approximation()))?,
        };
        // A power is never zero: it has only become too small to tell.
        if power.is_zero() { Err(EvalError::TooLarge) } else { Ok(power) }
    }
}

/// Whole numbers need no reducing, which is most of the cost of a fraction.
fn both_whole(a: &BigRational, b: &BigRational) -> bool {
    a.denom().is_one() && b.denom().is_one()
}
