//! Compares expressions by their values at seeded points.
//!
//! A point where either has no value is passed over, so `(x² - 1)/(x + 1)` is `x - 1`.

use std::collections::BTreeSet;

use num_rational::BigRational;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::math::algebra::edges;
use crate::math::evaluate::{Budget, EvalError, Numbers, Point, Scope, Value};
use crate::math::function::Function;
use crate::math::tree::{Constant, Expr};

/// Coordinates are odd multiples of one over this: never whole, and never an odd root.
const GRID: i64 = 256;
const SCALES: [i64; 5] = [1, 3, 2, 10, 120];
const MOST_ROUNDS: usize = 60;
/// Fewer points than this prove nothing.
const FEWEST: usize = 3;

/// The points at which some expressions are compared.
pub(super) struct Sample<'a> {
    letters: Vec<&'a str>,
    /// Both sides of every kink and end of a domain, for expressions in one letter.
    beside_edges: Vec<i64>,
    /// Without roots, logarithms and absolute values, a few points settle it.
    smooth: bool,
    numbers: Numbers,
    budget: &'a Budget,
}

impl<'a> Sample<'a> {
    pub(super) fn new(exprs: [&'a Expr; 2], budget: &'a Budget) -> Self {
        let mut letters = BTreeSet::new();
        for expr in exprs {
            expr.visit(&mut |part| {
                if let Expr::Variable(name) = part {
                    letters.insert(name.as_str());
                }
            });
        }
        let letters: Vec<_> = letters.into_iter().collect();
        let smooth = !exprs.iter().any(|expr| expr.contains(&is_rough));
        let beside_edges = match letters[..] {
            [letter] if !smooth => budget.lend(|lent| beside_edges(exprs, letter, lent)),
            _ => Vec::new(),
        };
        let is_i = |part: &Expr| *part == Expr::Constant(Constant::Imaginary);
        let complex = letters.is_empty() || exprs.iter().any(|expr| expr.contains(&is_i));
        let numbers = if complex { Numbers::Complex } else { Numbers::Real };
        Self { letters, beside_edges, smooth, numbers, budget }
    }

    /// Whether `test` passes wherever it has an outcome. None, if it has too few.
    pub(super) fn always(
        &self,
        mut test: impl FnMut(Scope) -> Option<bool>,
    ) -> Result<Option<bool>, EvalError> {
        let enough = if self.smooth { 4 } else { 20 + self.beside_edges.len() };
        let mut random = ChaCha8Rng::seed_from_u64(0);
        // Factorials and powers of negative numbers have values only at whole numbers.
        for whole in [false, true] {
            let mut passed = 0;
            for round in 0..if whole { MOST_ROUNDS / 2 } else { MOST_ROUNDS } {
                let point = self.point(round, whole, &mut random);
                let outcome = test(self.scope(&point));
                self.budget.spend(0)?;
                passed += usize::from(outcome.is_some());
                if outcome == Some(false) || passed == enough {
                    return Ok(outcome);
                }
            }
            if passed >= FEWEST {
                return Ok(Some(true));
            }
        }
        Ok(None)
    }

    fn scope(&self, point: &'a Point<'a>) -> Scope<'a> {
        Scope { point, numbers: self.numbers, budget: self.budget }
    }

    fn point(&self, round: usize, whole: bool, random: &mut ChaCha8Rng) -> Vec<(&'a str, Value)> {
        let mut coordinate = || {
            if whole {
                return Value::whole(random.random_range(1..=14));
            }
            let scale = SCALES[round % if self.smooth { 3 } else { SCALES.len() }];
            let size = random.random_range(scale * GRID / 8..scale * GRID);
            let negative = [false, true, random.random(), random.random()][round % 4];
            let steps = self.beside_edges.get(round).copied().unwrap_or(if negative {
                -size
            } else {
                size
            });
            Value::Rational(BigRational::new_raw((steps | 1).into(), GRID.into()))
        };
        self.letters.iter().map(|letter| (*letter, coordinate())).collect()
    }
}

fn is_rough(part: &Expr) -> bool {
    match part {
        Expr::Power(base, exponent) => {
            exponent.unsigned().as_whole().is_none() && base.has_variables()
        }
        Expr::Call(function, _) => {
            !function.takes_an_angle() && *function != Function::Exp && part.has_variables()
        }
        _ => false,
    }
}

pub(super) fn is_periodic(part: &Expr) -> bool {
    matches!(part, Expr::Call(function, _) if function.takes_an_angle()) && part.has_variables()
}

fn beside_edges(exprs: [&Expr; 2], letter: &str, budget: &Budget) -> Vec<i64> {
    let searchable = exprs.into_iter().filter(|expr| !expr.contains(&is_periodic));
    let all = searchable.flat_map(|expr| edges(expr, letter, budget).unwrap_or_default());
    let steps = all
        .filter_map(|edge| edge.to_f64())
        .map(|edge| (edge.clamp(-1e12, 1e12) * GRID as f64) as i64);
    let beside = steps.flat_map(|edge| [-700, -150, -20, 20, 150, 700].map(|away| edge + away));
    beside.collect::<BTreeSet<_>>().into_iter().take(MOST_ROUNDS / 2).collect()
}

/// Equal, allowing for the rounding that a long calculation gathers.
pub(super) fn agree(a: &Value, b: &Value) -> bool {
    if a.is_exact() && b.is_exact() {
        return a == b;
    }
    let (a, b) = (a.approximation(), b.approximation());
    a == b || (a - b).l1_norm() < 1e-9 * a.l1_norm()
}

/// Whether `given` has a decimal so long that only exact arithmetic could tell it from a root.
pub(super) fn imitates(given: &Expr, wanted: &Expr) -> bool {
    given.contains(&|part| match part {
        Expr::Number(numeral) if !numeral.is_whole() && !numeral.digits().ends_with('.') => {
            numeral.digits().trim_matches(['0', '.']).len() > 8
                && !wanted.contains(&|it| it == part)
        }
        _ => false,
    })
}

pub(super) fn same_function(
    given: &Expr,
    wanted: &Expr,
    budget: &Budget,
) -> Result<bool, EvalError> {
    // With bars in one of them, the domain is the very point: `ln x` is not `ln|x|`.
    let strict = given.calls(Function::Abs) != wanted.calls(Function::Abs);
    let imitates = imitates(given, wanted);
    let mut failure = Some(EvalError::Undefined);
    let outcome = Sample::new([given, wanted], budget).always(|scope| {
        let value = scope.value(given);
        failure = failure.take().and(value.as_ref().err().cloned());
        match (value, scope.value(wanted)) {
            (Ok(a), Ok(b)) => Some(agree(&a, &b) && (!imitates || (a.is_exact() && b.is_exact()))),
            (Err(EvalError::Undefined), Ok(_)) if strict => Some(false),
            _ => None,
        }
    })?;
    match (outcome, failure) {
        (Some(same), _) => Ok(same),
        (None, Some(failure)) => Err(failure),
        (None, None) => Ok(given == wanted),
    }
}
