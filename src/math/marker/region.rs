//! The part of the number line where a condition on one letter holds.

use std::cmp::Ordering;

use crate::math::algebra::{edges, zeros};
use crate::math::evaluate::{Budget, EvalError, Scope, Value};
use crate::math::function::Function;
use crate::math::tree::{Constant, Expr, Joint};

pub(super) struct Region {
    /// Rising. Something changes at each.
    bounds: Vec<Value>,
    /// Whether it holds before the first bound, at it, after it, at the second, and so on.
    holds: Vec<bool>,
}

impl Region {
    pub(super) fn of(condition: &Expr, letter: &str, budget: &Budget) -> Result<Self, EvalError> {
        let cuts = cuts(condition, letter, budget)?;
        let with_commas_as = |commas| {
            Self::cut_at(&cuts, |x| {
                let holds = holds(condition, commas, Scope::real(&[(letter, x)], budget));
                budget.spend(0).map(|()| holds)
            })
        };
        // `x > 2, x < 5` means both, and `x < 2, x > 5` can only mean either.
        let both = with_commas_as(Joint::And)?;
        if both.holds == [false] { with_commas_as(Joint::Or) } else { Ok(both) }
    }

    fn cut_at(
        cuts: &[Value],
        holds_at: impl Fn(Value) -> Result<bool, EvalError>,
    ) -> Result<Self, EvalError> {
        let (one, two) = (Value::whole(1), Value::whole(2));
        let start = cuts.first().map_or(Ok(Value::whole(0)), |first| first.minus(&one))?;
        let mut region = Self { bounds: Vec::new(), holds: vec![holds_at(start)?] };
        for (index, cut) in cuts.iter().enumerate() {
            let beyond = cuts
                .get(index + 1)
                .map_or_else(|| cut.plus(&one), |next| cut.plus(next)?.over(&two))?;
            let here = [holds_at(cut.clone())?, holds_at(beyond)?];
            if here.iter().any(|holds| Some(holds) != region.holds.last()) {
                region.bounds.push(cut.clone());
                region.holds.extend(here);
            }
        }
        Ok(region)
    }

    pub(super) fn matches(&self, other: &Self, same: impl Fn(&Value, &Value) -> bool) -> bool {
        self.holds == other.holds && self.bounds.iter().zip(&other.bounds).all(|(a, b)| same(a, b))
    }
}

/// Every point where a comparison may turn from true to false, rising.
fn cuts(condition: &Expr, letter: &str, budget: &Budget) -> Result<Vec<Value>, EvalError> {
    let mut links = Vec::new();
    condition.visit(&mut |part| links.extend(part.links()));
    let mut cuts = Vec::new();
    for (left, _, right) in links {
        let constants = [left, right].into_iter().filter(|side| !side.has_variables());
        let bound =
            constants.map(|side| Scope::real(&[], budget).value(side)).next_back().transpose()?;
        let is_infinite = |side: &Expr| *side.unsigned() == Expr::Constant(Constant::Infinity);
        if is_infinite(left) || is_infinite(right) {
            continue;
        }
        match bound {
            Some(bound) if [left, right].iter().any(|it| matches!(it, Expr::Variable(_))) => {
                cuts.push(bound)
            }
            _ => {
                let difference = left.clone().minus(right.clone());
                let edges = edges(&difference, letter, budget)?;
                cuts.extend(zeros(&difference, letter, &edges, budget)?);
                cuts.extend(edges);
            }
        }
    }
    cuts.retain(|cut| cut.to_f64().is_some_and(f64::is_finite));
    let place = |cut: &Value| cut.approximation().re;
    cuts.sort_by(|a, b| place(a).total_cmp(&place(b)));
    cuts.dedup_by(|a, b| a.order(b) == Some(Ordering::Equal));
    Ok(cuts)
}

/// A comparison whose side has no value does not hold.
fn holds(condition: &Expr, commas: Joint, scope: Scope) -> bool {
    let mut parts = condition.parts().into_iter().map(|part| holds(part, commas, scope));
    match condition {
        Expr::Joined(Joint::Or, _) => parts.any(|holds| holds),
        Expr::Joined(Joint::List, _) if commas == Joint::Or => parts.any(|holds| holds),
        Expr::Joined(..) => parts.all(|holds| holds),
        Expr::Call(Function::Not, _) => !parts.all(|holds| holds),
        _ => scope.holds(condition) == Ok(true),
    }
}
