//! Where a function of one letter may change its sign, or start to exist.
//!
//! A point too many does no harm, so nothing found here is checked by putting it back in.

use super::Polynomial;
use super::univariate::Univariate;
use crate::math::evaluate::{Budget, EvalError, Numbers, Scope, Value};
use crate::math::function::Function;
use crate::math::tree::{Expr, Sign};

const HIGHEST_DEGREE: usize = 10;

type Points = Result<Vec<Value>, EvalError>;

/// A numerator and a denominator, each free of fractions.
pub(in crate::math) fn as_fraction(expr: &Expr) -> (Expr, Expr) {
    let times = |a: Expr, b: Expr| match (a.is_number(1), b.is_number(1)) {
        (true, _) => b,
        (_, true) => a,
        _ => Expr::Product(vec![a, b]),
    };
    match expr {
        Expr::Signed(Sign::Minus, inner) => {
            let (top, bottom) = as_fraction(inner);
            (top.negated(), bottom)
        }
        Expr::Quotient(top, bottom) if bottom.has_variables() => {
            let ((a, b), (c, d)) = (as_fraction(top), as_fraction(bottom));
            (times(a, d), times(b, c))
        }
        Expr::Product(factors) => factors
            .iter()
            .map(as_fraction)
            .fold((1.into(), 1.into()), |(a, b), (c, d)| (times(a, c), times(b, d))),
        // Nested sums of fractions double in size at each level, so only short ones are joined.
        Expr::Sum(terms) if expr.size() < 60 => {
            let fractions = terms.iter().map(as_fraction);
            let joined = fractions.reduce(|(a, b), (c, d)| match b == d {
                true => (Expr::Sum(vec![a, c]), b),
                false => (Expr::Sum(vec![times(a, d.clone()), times(c, b.clone())]), times(b, d)),
            });
            joined.unwrap_or((0.into(), 1.into()))
        }
        _ => (expr.clone(), 1.into()),
    }
}

/// Where a part has a kink, a pole or the end of its domain.
pub(in crate::math) fn edges(expr: &Expr, letter: &str, budget: &Budget) -> Points {
    let mut inner = Vec::new();
    expr.visit(&mut |part| match part {
        Expr::Quotient(_, bottom) => inner.push(&**bottom),
        Expr::Power(base, exponent) if exponent.as_whole().is_none() => inner.push(base),
        Expr::Call(function, arguments) if !function.takes_an_angle() => inner.extend(arguments),
        _ => {}
    });
    let mut points = Vec::new();
    for part in inner {
        let found = zeros(part, letter, &points, budget)?;
        points.extend(found);
    }
    Ok(points)
}

/// The zeros of `expr`, given its `edges`.
pub(in crate::math) fn zeros(
    expr: &Expr,
    letter: &str,
    edges: &[Value],
    budget: &Budget,
) -> Points {
    if !expr.has_variables() {
        return Ok(Vec::new());
    }
    budget.spend(8 * expr.size() as u64)?;
    if expr.calls(Function::Abs) {
        let mut points = Vec::new();
        for case in without_first_bars(expr, &mut true).both_signs() {
            points.extend(zeros(&case, letter, edges, budget)?);
        }
        return Ok(points);
    }
    let top = as_fraction(expr).0;
    let polynomial = match Polynomial::of(&top, budget) {
        Err(EvalError::Undefined) => return Ok(Vec::new()),
        other => other?,
    };
    let value = |coefficient| Scope::constants(budget).value(coefficient);
    if let Some(coefficients) = polynomial.coefficients(letter)
        && let Some(roots) =
            roots(&coefficients.iter().map(value).collect::<Result<Vec<_>, _>>()?, budget)?
    {
        return Ok(roots);
    }
    search(&top, letter, edges, budget)
}

/// The first `|a|` as `±a`.
fn without_first_bars(expr: &Expr, first: &mut bool) -> Expr {
    match expr {
        Expr::Call(Function::Abs, inside) if std::mem::take(first) => {
            Expr::Signed(Sign::PlusMinus, Box::new(Expr::product(inside.clone())))
        }
        _ => expr.map(|part| without_first_bars(part, first)),
    }
}

/// The real roots of a polynomial, unless they must be searched for.
fn roots(coefficients: &[Value], budget: &Budget) -> Result<Option<Vec<Value>>, EvalError> {
    Ok(match coefficients {
        [] | [_] => Some(Vec::new()),
        [b, a] => Some(vec![b.over(a)?.negated()]),
        [c, b, a] => {
            let middle = b.over(&a.times(&Value::whole(-2))?)?;
            let square = middle.times(&middle)?.minus(&c.over(a)?)?;
            let half = Value::whole(1).over(&Value::whole(2))?;
            Some(match square.raised_to(&half, Numbers::Real) {
                Ok(reach) => vec![middle.minus(&reach)?, middle.plus(&reach)?],
                Err(_) => Vec::new(),
            })
        }
        _ => match coefficients.iter().map(Value::to_rational).collect() {
            Some(exact) if coefficients.len() <= HIGHEST_DEGREE + 1 => {
                let roots = Univariate::new(exact).square_free(budget)?.roots().into_iter();
                let real = roots.filter(|root| root.im.abs() < 1e-9).map(|root| root.re);
                let clean = real.map(|root| if root.abs() < 1e-12 { 0.0 } else { root });
                Some(clean.filter_map(|root| Value::real(root).ok()).map(Value::snapped).collect())
            }
            _ => None,
        },
    })
}

/// Changes of sign between a thousandth and a million away from zero and from each edge.
fn search(expr: &Expr, letter: &str, edges: &[Value], budget: &Budget) -> Points {
    let is_positive = |x: f64| {
        let point = [(letter, Value::real(x).ok()?)];
        Some(Scope::real(&point, budget).value(expr).ok()?.to_f64()? > 0.0)
    };
    let centres = edges.iter().filter_map(Value::to_f64).chain([0.0]);
    let steps = || (-12..=24).map(|step| 10_f64.powf(f64::from(step) / 4.0)).chain([0.0, 1e-9]);
    let mut grid: Vec<f64> =
        centres.flat_map(|centre| steps().flat_map(move |by| [centre - by, centre + by])).collect();
    grid.sort_by(f64::total_cmp);
    grid.dedup();
    let signs: Vec<_> = grid.into_iter().filter_map(|x| Some((x, is_positive(x)?))).collect();
    let mut points = vec![Value::whole(0)];
    for pair in signs.windows(2).filter(|pair| pair[0].1 != pair[1].1) {
        let ((mut low, starts_positive), (mut high, _)) = (pair[0], pair[1]);
        for _ in 0..60 {
            let middle = low.midpoint(high);
            *if is_positive(middle) == Some(starts_positive) { &mut low } else { &mut high } =
                middle;
        }
        if high.abs() > 1e-11 {
            points.push(Value::real(high)?.snapped());
        }
    }
    budget.spend(0)?;
    Ok(points)
}
