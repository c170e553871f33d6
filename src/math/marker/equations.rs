//! Whether two equations, or two inequalities in several letters, say the same.
//!
//! With everything on one side, one must be a constant multiple of the other. Multiplying by a
//! letter or squaring lets other solutions in, and so gives another equation.

use std::cmp::Ordering;

use super::Retype;
use super::sampling::{Sample, agree, imitates, same_function};
use crate::math::algebra::as_fraction;
use crate::math::evaluate::{Budget, EvalError, Scope, Value};
use crate::math::function::Function;
use crate::math::tree::{Bindings, Comparison, Constant, Expr, Joint};

type Decided = Result<bool, EvalError>;

/// Several equations are alternatives, as in `x = 2 or x = -2`.
pub(super) fn same_equations(
    given: &[Expr],
    expected: &[Expr],
    budget: &Budget,
    same_value: impl Fn(&Expr, &Expr) -> Decided,
) -> Result<bool, Retype> {
    let same = |a: &Expr, b: &Expr| match (solved(a), solved(b)) {
        (Some((x, a)), Some((y, b))) if x == y => {
            Ok(same_value(a, b)? || same_angles(a, b, budget))
        }
        _ => same_equation(a, b, budget),
    };
    if given.len() == expected.len() {
        return Ok(pair_off(given, expected, same)?);
    }
    let product = |all: &[Expr]| Expr::product(all.iter().map(one_side).collect());
    Ok(ratio(&product(given), &product(expected), budget)?.is_some())
}

pub(super) fn same_equation(given: &Expr, expected: &Expr, budget: &Budget) -> Decided {
    let (a, b) = (one_side(given), one_side(expected));
    let always_holds = |side| same_function(side, &0.into(), budget) == Ok(true);
    Ok(given == expected
        || ratio(&a, &b, budget)?.is_some()
        || (always_holds(&b) && always_holds(&a))
        || ratio(&as_fraction(&a).0, &as_fraction(&b).0, budget)?.is_some()
        || (satisfies(given, expected, budget)? && satisfies(expected, given, budget)?))
}

/// Whether `a + kp` and `b + kp` are the same angles as `k` runs through the whole numbers.
fn same_angles(given: &Expr, expected: &Expr, budget: &Budget) -> bool {
    let letters = expected.variables();
    let is_angle = expected.contains(&|it| *it == Expr::Constant(Constant::Pi))
        || expected.calls(Function::Degrees);
    let start_and_period = |family: &Expr| {
        let letter =
            letters.first().filter(|it| letters.len() == 1 && ["k", "n"].contains(&it.as_str()))?;
        let at =
            |k: u8| Scope::real(&[(letter, Value::whole(k))], budget).value(family).ok()?.to_f64();
        let (start, period) = (at(0)?, at(1)? - at(0)?);
        ((at(7)? - start - 7.0 * period).abs() < 1e-9).then_some((start, period.abs()))
    };
    is_angle
        && start_and_period(given).zip(start_and_period(expected)).is_some_and(
            |((a, p), (b, q))| {
                let turns = (a - b) / q;
                (p - q).abs() < 1e-9 && (turns - turns.round()).abs() < 1e-9
            },
        )
}

pub(super) fn same_inequalities(given: &Expr, expected: &Expr, budget: &Budget) -> Decided {
    match (given, expected) {
        (Expr::Joined(a, given), Expr::Joined(b, expected))
            if (*a == Joint::Or) == (*b == Joint::Or) =>
        {
            pair_off(given, expected, |a, b| same_inequalities(a, b, budget))
        }
        (Expr::Relation(_, a), Expr::Relation(_, b)) => {
            let ratio = ratio(&one_side(given), &one_side(expected), budget)?;
            let (Some((a, _)), Some((b, _))) = (a.first(), b.first()) else { return Ok(false) };
            Ok(match ratio.and_then(|ratio| ratio.order(&Value::whole(0))) {
                Some(Ordering::Greater) => a == b,
                Some(Ordering::Less) => turned(*a) == *b,
                _ => false,
            })
        }
        _ => Ok(false),
    }
}

fn turned(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Less => Comparison::Greater,
        Comparison::AtMost => Comparison::AtLeast,
        Comparison::Greater => Comparison::Less,
        Comparison::AtLeast => Comparison::AtMost,
        symmetric => symmetric,
    }
}

/// Whether each on either side has a partner on the other.
fn pair_off(given: &[Expr], expected: &[Expr], same: impl Fn(&Expr, &Expr) -> Decided) -> Decided {
    let mut found = vec![false; expected.len()];
    for item in given {
        let partners = expected.iter().map(|it| same(item, it)).collect::<Result<Vec<_>, _>>()?;
        if !partners.contains(&true) {
            return Ok(false);
        }
        found.iter_mut().zip(partners).for_each(|(found, partner)| *found |= partner);
    }
    Ok(!found.contains(&false))
}

fn one_side(relation: &Expr) -> Expr {
    let link = relation.links().into_iter().next();
    link.map_or_else(|| relation.clone(), |(left, _, right)| left.clone().minus(right.clone()))
}

/// The letter that stands alone on one side and nowhere else, and the other side.
pub(super) fn solved(relation: &Expr) -> Option<(&Expr, &Expr)> {
    let (left, _, right) = relation.links().into_iter().next()?;
    [(left, right), (right, left)].into_iter().find(|(letter, other)| {
        matches!(letter, Expr::Variable(_)) && !other.contains(&|part| part == *letter)
    })
}

/// The constant that `b` must be multiplied by to give `a`, unless that is zero.
fn ratio(a: &Expr, b: &Expr, budget: &Budget) -> Result<Option<Value>, EvalError> {
    let imitates = imitates(a, b);
    let mut first: Option<Value> = None;
    let constant = Sample::new([a, b], budget).always(|scope| {
        let ratio = scope.value(a).ok()?.over(&scope.value(b).ok()?).ok()?;
        let trusted = !ratio.is_zero() && (ratio.is_exact() || !imitates);
        Some(trusted && agree(first.get_or_insert_with(|| ratio.clone()), &ratio))
    })?;
    Ok(first.filter(|_| constant == Some(true)))
}

/// Whether every point of an equation solved for one letter meets the other: `y = 2ˣ`, `x = log₂ y`.
fn satisfies(source: &Expr, target: &Expr, budget: &Budget) -> Decided {
    let Some((Expr::Variable(letter), value)) = solved(source) else { return Ok(false) };
    let target = target.substitute(&Bindings::from([(letter.clone(), value.clone())]));
    let Some((left, _, right)) = target.links().into_iter().next() else { return Ok(false) };
    let meets = |scope: Scope| {
        // Far out, a power and its logarithm lose each other's digits.
        scope.value(value).ok()?.to_f64().filter(|size| (1e-3..1e6).contains(&size.abs()))?;
        Some(matches!((scope.value(left), scope.value(right)), (Ok(a), Ok(b)) if agree(&a, &b)))
    };
    Ok(Sample::new([&target, value], budget).always(meets)? == Some(true))
}
