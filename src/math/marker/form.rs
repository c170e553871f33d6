//! Whether an answer is written in the form that its question demands, whatever its value.

use super::equations::solved;
use super::factored::is_factored;
use super::worked_out::{has_no_brackets, is_expanded, is_worked_out};
use crate::math::evaluate::{Budget, EvalError};
use crate::math::function::Function;
use crate::math::{Expr, Form};

pub(super) type Checked = Result<bool, EvalError>;

/// `key` only tells which letter to solve for, and whether decimals are welcome.
pub(super) fn is_met(form: Form, given: &Expr, key: &Expr, budget: &Budget) -> Checked {
    match form {
        Form::Solved if matches!(given, Expr::Relation(..)) => is_solved(given, key, budget),
        Form::WorkedOut if let Some(parts) = parts_of_circle(given) => {
            every(parts, |part| is_worked_out(part, budget))
        }
        _ if !given.is_scalar() => every(given.parts(), |part| is_met(form, part, key, budget)),
        Form::Factored => is_factored(given, budget),
        // An author's own `3 + √12` is as finished as an answer has to be.
        Form::Expanded => {
            Ok(is_expanded(given, budget)?
                || (has_no_brackets(given) && key.parts().contains(&given)))
        }
        Form::LowestTerms if has_decimals(given) && !has_decimals(key) => Ok(false),
        Form::LowestTerms if key.parts().contains(&given) => {
            let mut fractions = Vec::new();
            given.visit(&mut |part| {
                fractions.extend(matches!(part, Expr::Quotient(..)).then_some(part))
            });
            every(fractions, |fraction| is_worked_out(fraction, budget))
        }
        Form::LowestTerms | Form::WorkedOut | Form::Solved => is_worked_out(given, budget),
    }
}

/// A circle's equation may end in its radius squared. Gives its left side, the radius and the 2.
fn parts_of_circle(equation: &Expr) -> Option<[&Expr; 3]> {
    let [(left, _, Expr::Power(radius, two))] = equation.links()[..] else { return None };
    (two.is_number(2) && left.variables().len() > 1).then_some([left, radius, two])
}

pub(super) fn every<'a>(
    items: impl IntoIterator<Item = &'a Expr>,
    test: impl FnMut(&'a Expr) -> Checked,
) -> Checked {
    items.into_iter().map(test).find(|passed| *passed != Ok(true)).unwrap_or(Ok(true))
}

fn is_solved(relation: &Expr, key: &Expr, budget: &Budget) -> Checked {
    let Some((letter, value)) = solved(relation) else { return Ok(false) };
    let mut subjects = Vec::new();
    key.visit(&mut |part| subjects.extend(solved(part).map(|(subject, _)| subject)));
    let is_subject = subjects.is_empty() || subjects.contains(&letter) || subjects.contains(&value);
    let alone = relation.variables().len() == 1;
    Ok(if alone { is_worked_out(value, budget)? } else { is_subject })
}

fn has_decimals(expr: &Expr) -> bool {
    expr.calls(Function::Percent)
        || expr.contains(&|it| matches!(it, Expr::Number(n) if !n.is_whole()))
}
