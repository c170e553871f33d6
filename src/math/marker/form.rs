//! Whether an answer is written in the form that its question demands, whatever its value.

use super::equations::solved;
use super::factored::is_factored;
use super::worked_out::{Term, has_no_brackets, is_expanded, is_scientific, is_worked_out};
use crate::math::evaluate::{Budget, EvalError};
use crate::math::function::Function;
use crate::math::{Expr, Form};

pub(super) type Checked = Result<bool, EvalError>;

/// `key` only tells which letter to solve for, and whether decimals are welcome.
pub(super) fn is_met(form: Form, given: &Expr, key: &Expr, budget: &Budget) -> Checked {
    match form {
        Form::Solved if matches!(given, Expr::Relation(..)) => is_solved(given, key, budget),
        Form::SlopeIntercept => is_slope_intercept(given, key, budget),
        Form::WorkedOut if let Some(parts) = parts_of_circle(given) => {
            every(parts, |part| is_worked_out(part, budget))
        }
        _ if !given.is_scalar() => every(given.parts(), |part| is_met(form, part, key, budget)),
        Form::Scientific => Ok(is_in_scientific_notation(given.unsigned())),
        Form::Fraction => Ok(is_one_fraction(given) && is_worked_out(given, budget)?),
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

/// Where a key passes only for being the key, as `3 + √12` does, `3 + √18` must not be a free guess.
pub(super) fn is_like_an_excused_key(
    form: Form,
    given: &Expr,
    key: &Expr,
    budget: &Budget,
) -> Checked {
    Ok(matches!(form, Form::Expanded | Form::LowestTerms)
        && is_met(form, given, given, budget)?
        && !has_decimals(given)
        && is_met(form, key, key, budget)?
        && !is_met(form, key, &Expr::Set(Vec::new()), budget)?)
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

/// `7.1` and `10^5` need no second factor.
fn is_in_scientific_notation(size: &Expr) -> bool {
    match size {
        Expr::Number(numeral) => size.is_number(0) || numeral.has_one_leading_digit(),
        Expr::Power(ten, exponent) => ten.is_number(10) && exponent.unsigned().as_whole().is_some(),
        Expr::Product(factors) if let [Expr::Number(first), ten] = &factors[..] => {
            is_scientific(size) || (first.has_one_leading_digit() && ten.is_number(10))
        }
        _ => false,
    }
}

fn is_one_fraction(given: &Expr) -> bool {
    let has_negative_power = given.contains(
        &|part| matches!(part, Expr::Power(_, exponent) if matches!(**exponent, Expr::Signed(..))),
    );
    let adds_fractions = matches!(given.unsigned(), Expr::Sum(_))
        && given.contains(&|part| matches!(part, Expr::Quotient(..)));
    !has_decimals(given) && !given.calls(Function::Mixed) && !has_negative_power && !adds_fractions
}

/// `y` alone, and opposite it at most a multiple of the other letter and a number.
fn is_slope_intercept(given: &Expr, key: &Expr, budget: &Budget) -> Checked {
    let line = match given {
        Expr::Relation(..) => {
            let mut subject = Expr::Variable("y".into());
            if !key.contains(&|part| *part == subject) {
                key.visit(&mut |part| solved(part).iter().for_each(|it| subject = it.0.clone()));
            }
            match given.parts()[..] {
                [left, line] | [line, left] if *left == subject => line,
                _ => return Ok(false),
            }
        }
        _ if given.is_scalar() => given,
        _ => return every(given.parts(), |part| is_slope_intercept(part, key, budget)),
    };
    let terms = if let Expr::Sum(terms) = line { &terms[..] } else { std::slice::from_ref(line) };
    let is_plain = |term: &Expr| {
        let Term { top, bottom, .. } = Term::of(term);
        !bottom.iter().any(|it| it.has_variables())
            && top.iter().all(|it| matches!(it, Expr::Variable(_)) || !it.has_variables())
    };
    // `0x + 3` and `2x + 0` follow the pattern to the letter.
    let counts = |term: &&Expr| !Term::of(term).top.iter().any(|it| it.is_number(0));
    let sloped = terms.iter().filter(|term| term.has_variables()).count();
    Ok(terms.iter().all(is_plain)
        && line.variables().len() <= 1
        && sloped <= 1
        && terms.len() - sloped <= 1
        && every(terms.iter().filter(counts), |term| is_worked_out(term, budget))?)
}

fn has_decimals(expr: &Expr) -> bool {
    expr.calls(Function::Percent)
        || expr.contains(&|it| matches!(it, Expr::Number(n) if !n.is_whole()))
}
