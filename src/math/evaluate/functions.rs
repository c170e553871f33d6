//! The value of each function.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_complex::Complex;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

use super::EvalError::{TooLarge, Undefined};
use super::irrational::Formula;
use super::{EvalError, Evaluated, Numbers, Scope, Value};
use crate::math::function::Function as F;

/// The most factors in a factorial or a binomial coefficient.
const MOST_FACTORS: u32 = 500;
/// The largest number that is tested for being prime.
const LARGEST_PRIME: u64 = 10_000_000_000;

pub(super) fn apply(function: F, arguments: &[Value], scope: Scope) -> Evaluated {
    match (function, arguments) {
        (F::Gcd, _) => fold_whole(arguments, BigInt::gcd),
        (F::Lcm, _) => fold_whole(arguments, BigInt::lcm),
        (F::Min, _) => extreme(arguments, Ordering::Less),
        (F::Max, _) => extreme(arguments, Ordering::Greater),
        (_, [only]) => of_one(function, only, scope),
        (_, [first, second]) => of_two(function, first, second, scope),
        _ => Err(Undefined),
    }
}

fn of_one(function: F, x: &Value, scope: Scope) -> Evaluated {
    let truth = |holds: bool| Ok(Value::whole(u8::from(holds)));
    let inverse = |formula: Formula| Ok(formula.of(real(&x.clone().snapped())?, 0.0)?.snapped());
    match function {
        F::Sqrt => of_two(F::Root, x, &Value::whole(2), scope),
        F::Log => of_two(F::Log, x, &Value::whole(10), scope),
        F::Round => of_two(F::Round, x, &Value::whole(0), scope),
        F::Abs => modulus(x),
        F::Exp => match x.to_f64() {
            Some(x) => Formula::Exp.of(x, 0.0),
            None => Value::approximate(x.approximation().exp()),
        },
        F::Ln => Ok(Formula::Ln.of(positive(x)?, 0.0)?.snapped()),
        F::Sin => wave(Formula::Sin, x),
        F::Cos => wave(Formula::Cos, x),
        F::Tan => wave(Formula::Sin, x)?.over(&wave(Formula::Cos, x)?),
        F::Cot => wave(Formula::Cos, x)?.over(&wave(Formula::Sin, x)?),
        F::Sec => Value::whole(1).over(&wave(Formula::Cos, x)?),
        F::Csc => Value::whole(1).over(&wave(Formula::Sin, x)?),
        F::Arcsin => inverse(Formula::Arcsin),
        F::Arccos => inverse(Formula::Arccos),
        F::Arctan => inverse(Formula::Arctan),
        F::Sinh => Formula::Sinh.of(real(x)?, 0.0),
        F::Cosh => Formula::Cosh.of(real(x)?, 0.0),
        F::Tanh => Formula::Tanh.of(real(x)?, 0.0),
        F::Factorial => falling(x, x, scope),
        F::Percent => x.over(&Value::whole(100)),
        F::Degrees => x.times(&Value::real(1_f64.to_radians())?),
        F::Floor => Ok(Value::Rational(nearest_rational(x)?.floor())),
        F::Ceil => Ok(Value::Rational(nearest_rational(x)?.ceil())),
        F::Sign => Ok(Value::Rational(nearest_rational(x)?.signum())),
        F::Re => x.plus(&conjugate(x)?)?.over(&Value::whole(2)),
        F::Im => x.minus(&conjugate(x)?)?.over(&Value::imaginary_unit().times(&Value::whole(2))?),
        F::Conj => conjugate(x),
        F::Numerator => Ok(Value::whole(x.to_rational().ok_or(Undefined)?.numer().clone())),
        F::Denominator => Ok(Value::whole(x.to_rational().ok_or(Undefined)?.denom().clone())),
        F::Decimal | F::Expand => Ok(x.clone()),
        F::IsInteger => truth(x.to_integer().is_some()),
        F::IsSquare => {
            truth(x.to_integer().is_some_and(|n| !n.is_negative() && n.sqrt().pow(2) == n))
        }
        F::IsPrime => {
            // Its divisions, up to the root, are paid for like one operation on a long number.
            scope.budget.spend((1 << (x.bits() / 2).min(17)) / 50)?;
            truth(x.to_integer().map_or(Ok(false), |n| is_prime(&n))?)
        }
        _ => Err(EvalError::NotANumber),
    }
}

fn of_two(function: F, x: &Value, y: &Value, scope: Scope) -> Evaluated {
    match function {
        F::Root => x.raised_to(&Value::whole(1).over(y)?, scope.numbers),
        F::Log if y.equals(&Value::whole(1)) => Err(Undefined),
        F::Log => Ok(Formula::Log.of(positive(x)?, positive(y)?)?.snapped()),
        F::Mixed => x.plus(y),
        F::Perm => falling(x, y, scope),
        F::Binomial => {
            let rest = x.minus(y)?;
            let smaller = rest.order(y) == Some(Ordering::Less) && real(&rest)? >= 0.0;
            let count = if smaller { &rest } else { y };
            falling(x, count, scope)?.over(&falling(count, count, scope)?)
        }
        F::Mod => x.minus(&y.times(&of_one(F::Floor, &x.over(y)?, scope)?)?),
        F::Round => {
            let scale = Value::whole(10).raised_to(&Value::whole(whole(y)?), Numbers::Real)?;
            Value::Rational(nearest_rational(&x.times(&scale)?)?.round()).over(&scale)
        }
        _ => Err(Undefined),
    }
}

fn real(x: &Value) -> Result<f64, EvalError> {
    x.to_f64().ok_or(Undefined)
}

fn positive(x: &Value) -> Result<f64, EvalError> {
    // So near zero, too few digits are left for a logarithm.
    let x = x.to_f64().filter(|x| *x > 0.0).ok_or(Undefined)?;
    if x.is_subnormal() { Err(TooLarge) } else { Ok(x) }
}

fn whole(x: &Value) -> Result<BigInt, EvalError> {
    x.to_integer().ok_or(Undefined)
}

fn nearest_rational(x: &Value) -> Result<BigRational, EvalError> {
    x.to_rational().or_else(|| BigRational::from_float(x.to_f64()?)).ok_or(Undefined)
}

/// A sine or a cosine, which is exactly zero where only the rounding of π says otherwise.
fn wave(formula: Formula, angle: &Value) -> Evaluated {
    let angle = real(angle)?;
    if angle.abs() > 1e9 {
        return Err(TooLarge);
    }
    let value = formula.of(angle, 0.0)?;
    Ok(if real(&value)?.abs() < 1e-14 * angle.abs() { Value::whole(0) } else { value.snapped() })
}

fn conjugate(x: &Value) -> Evaluated {
    match x.to_gaussian() {
        Some(exact) => Value::exact(exact.conj()),
        None => Value::approximate(x.approximation().conj()),
    }
}

fn modulus(x: &Value) -> Evaluated {
    match x {
        Value::Rational(value) => Ok(Value::Rational(value.abs())),
        Value::Gaussian(value) => Value::Rational(value.norm_sqr())
            .raised_to(&Value::Rational(BigRational::new(1.into(), 2.into())), Numbers::Real),
        Value::Approximate(Complex { re, im: 0.0 }) => Value::real(re.abs()),
        Value::Approximate(value) => Formula::Modulus.of(value.re, value.im),
    }
}

/// `top (top - 1) (top - 2) …`, with `count` factors.
fn falling(top: &Value, count: &Value, scope: Scope) -> Evaluated {
    let count = Some(whole(count)?).filter(|count| !count.is_negative()).ok_or(Undefined)?;
    let count = count.to_u32().filter(|count| *count <= MOST_FACTORS).ok_or(TooLarge)?;
    (0..count).try_fold(Value::whole(1), |product, step| {
        // Whole numbers multiply cheaply whatever their size.
        let is_whole = matches!(top, Value::Rational(top) if top.is_integer());
        scope.budget.spend(if is_whole { 0 } else { product.bits() })?;
        product.times(&top.minus(&Value::whole(step))?)
    })
}

fn fold_whole(arguments: &[Value], combine: fn(&BigInt, &BigInt) -> BigInt) -> Evaluated {
    let (first, rest) = arguments.split_first().ok_or(Undefined)?;
    rest.iter().try_fold(first.clone(), |so_far, next| {
        Value::whole(combine(&whole(&so_far)?, &whole(next)?)).limited()
    })
}

fn extreme(arguments: &[Value], wanted: Ordering) -> Evaluated {
    let (first, rest) = arguments.split_first().ok_or(Undefined)?;
    let best = rest.iter().try_fold(first, |best, next| {
        Ok(if next.order(best).ok_or(Undefined)? == wanted { next } else { best })
    });
    best.cloned()
}

pub(in crate::math) fn is_prime(number: &BigInt) -> Result<bool, EvalError> {
    if number.is_negative() || number.is_zero() {
        return Ok(false);
    }
    let number = number.to_u64().filter(|number| *number <= LARGEST_PRIME).ok_or(TooLarge)?;
    Ok(number > 1 && (2..=number.isqrt()).all(|divisor| number % divisor != 0))
}
