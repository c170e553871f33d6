//! Whether any arithmetic is left to do: a sum to add, a fraction to reduce, a root to take.

use num_integer::Integer;
use num_traits::{One, Zero};

use super::form::{Checked, every};
use crate::math::algebra::{Polynomial, share_a_factor};
use crate::math::evaluate::{Budget, Scope};
use crate::math::function::Function;
use crate::math::tree::{Constant, Expr};

/// The factors above and below the line, however products and fractions nest.
#[derive(Default)]
pub(super) struct Term<'a> {
    pub(super) top: Vec<&'a Expr>,
    pub(super) bottom: Vec<&'a Expr>,
    signs: usize,
}

impl<'a> Term<'a> {
    pub(super) fn of(expr: &'a Expr) -> Self {
        let mut term = Self::default();
        term.take_in(expr);
        term
    }

    fn take_in(&mut self, expr: &'a Expr) {
        match expr {
            Expr::Signed(_, inner) => {
                self.signs += 1;
                self.take_in(inner);
            }
            Expr::Product(factors) => factors.iter().for_each(|factor| self.take_in(factor)),
            Expr::Quotient(top, bottom) => {
                self.take_in(top);
                let Self { top, bottom, signs } = Self::of(bottom);
                self.signs += signs;
                self.bottom.extend(top);
                self.top.extend(bottom);
            }
            _ => self.top.push(expr),
        }
    }

    fn factors(&self) -> impl Iterator<Item = &'a Expr> {
        self.top.iter().chain(&self.bottom).copied()
    }
}

/// Worked out, with no bracket left to multiply out.
pub(super) fn is_expanded(expr: &Expr, budget: &Budget) -> Checked {
    Ok(has_no_brackets(expr) && is_worked_out(expr, budget)?)
}

pub(super) fn has_no_brackets(expr: &Expr) -> bool {
    let is_bracket = |factor: &Expr| match factor {
        Expr::Power(base, exponent) => {
            matches!(**base, Expr::Sum(_)) && exponent.as_whole().is_some()
        }
        _ => matches!(factor, Expr::Sum(_)),
    };
    let has_bracket = |term: &Expr| Term::of(term).top.into_iter().any(is_bracket);
    match expr {
        Expr::Sum(terms) => !terms.iter().any(has_bracket),
        Expr::Quotient(top, _) => has_no_brackets(top),
        _ => !has_bracket(expr),
    }
}

pub(super) fn is_worked_out(expr: &Expr, budget: &Budget) -> Checked {
    match expr.unsigned() {
        Expr::Number(_) | Expr::Variable(_) | Expr::Constant(_) => Ok(true),
        Expr::Call(Function::Degrees | Function::Percent, inner) => {
            every(inner, |inner| is_worked_out(inner, budget))
        }
        Expr::Call(Function::Mixed, parts) => {
            Ok(is_proper(parts) && every(parts, |it| is_worked_out(it, budget))?)
        }
        unsigned if is_scientific(unsigned) => Ok(true),
        _ if hides_a_fraction(expr, budget) => Ok(false),
        Expr::Sum(terms) => {
            let nested = terms.iter().any(|term| matches!(term.unsigned(), Expr::Sum(_)));
            Ok(!nested
                && every(terms, |term| is_worked_out(term, budget))?
                && are_collected(expr.unsigned(), terms, budget)?)
        }
        _ => is_finished_term(&Term::of(expr), budget),
    }
}

fn is_proper(mixed: &[Expr]) -> bool {
    matches!(mixed, [_, Expr::Quotient(top, bottom)] if top.as_whole() < bottom.as_whole())
}

pub(super) fn is_scientific(expr: &Expr) -> bool {
    let Expr::Product(factors) = expr else { return false };
    let [Expr::Number(mantissa), Expr::Power(ten, exponent)] = &factors[..] else { return false };
    ten.is_number(10)
        && exponent.unsigned().as_whole().is_some()
        && mantissa.has_one_leading_digit()
}

/// `log 2 + log 5` has only finished parts, and yet it is 1.
fn hides_a_fraction(expr: &Expr, budget: &Budget) -> bool {
    !expr.has_variables()
        && expr.contains(&|part| matches!(part, Expr::Call(..)))
        && Scope::constants(budget).value(expr).is_ok_and(|value| value.to_rational().is_some())
}

/// No two terms are alike, even inside brackets: `3(x + 2) + 2x` is not collected.
fn are_collected(sum: &Expr, terms: &[Expr], budget: &Budget) -> Checked {
    let whole = Polynomial::of(sum, budget)?;
    let (mut count, mut degree, mut raised) = (0, i32::MIN, 0);
    for term in terms {
        let polynomial = Polynomial::of(term, budget)?;
        count += polynomial.term_count().max(1);
        degree = degree.max(polynomial.degree());
        let is_raised =
            |it: &Expr| matches!(it, Expr::Power(base, _) if matches!(**base, Expr::Sum(_)));
        raised += usize::from(Term::of(term).factors().any(is_raised));
    }
    // Completed squares, as in `(x - 1)² + (y + 2)² - 9`, overlap in their constants alone.
    let numbers = terms.iter().filter(|term| !term.has_variables()).count();
    let overlap =
        if raised > 0 { raised + numbers.min(1) - 1 + usize::from(numbers <= 1) } else { 0 };
    Ok(whole.term_count() + overlap >= count && whole.degree() == degree)
}

fn is_finished_term(term: &Term, budget: &Budget) -> Checked {
    let is_number = |factor: &&Expr| matches!(factor, Expr::Number(_));
    let (top_numbers, top): (Vec<&Expr>, Vec<&Expr>) =
        term.top.iter().copied().partition(is_number);
    let (bottom_numbers, bottom): (Vec<&Expr>, Vec<&Expr>) =
        term.bottom.iter().copied().partition(is_number);
    let numbers_done = match (&top_numbers[..], &bottom_numbers[..]) {
        ([], []) => true,
        ([only], []) => !only.is_number(0),
        ([], [only]) => !only.is_number(1),
        ([a], [b]) => {
            !b.is_number(1)
                && a.as_whole()
                    .zip(b.as_whole())
                    .is_some_and(|(a, b)| !a.is_zero() && a.gcd(b).is_one())
        }
        _ => false,
    };
    let mut bases: Vec<_> = top.iter().chain(&bottom).map(|factor| base_of(factor)).collect();
    bases.sort();
    let constant_sum = top.iter().any(|it| matches!(it, Expr::Sum(_)) && !it.has_variables());
    let surd_below = bottom.iter().any(|it| !it.has_variables() && it.contains(&is_surd));
    Ok(term.signs <= 1
        && numbers_done
        && !surd_below
        && !(constant_sum && top.iter().filter(|it| it.contains(&is_surd)).count() > 1)
        && bases.windows(2).all(|pair| pair[0] != pair[1] || matches!(pair[0], Some(Expr::Sum(_))))
        && every(top.into_iter().chain(bottom), |factor| is_finished_factor(factor, budget))?
        && is_reduced(term, budget)?)
}

fn is_surd(factor: &Expr) -> bool {
    matches!(factor, Expr::Call(Function::Sqrt, _) | Expr::Constant(Constant::Imaginary))
}

/// Factors with the same base should be one. All square roots of numbers count as the same.
fn base_of(factor: &Expr) -> Option<&Expr> {
    match factor {
        Expr::Power(base, _) => Some(base),
        Expr::Call(Function::Sqrt, _) if !factor.has_variables() => None,
        _ => Some(factor),
    }
}

fn is_finished_factor(factor: &Expr, budget: &Budget) -> Checked {
    let parts_done = || every(factor.parts(), |part| is_worked_out(part, budget));
    match factor {
        Expr::Variable(_) | Expr::Constant(_) => Ok(true),
        Expr::Sum(_) => is_worked_out(factor, budget),
        Expr::Power(_, exponent) if exponent.is_number(0) || exponent.is_number(1) => Ok(false),
        Expr::Power(base, exponent) => match &**base {
            Expr::Constant(Constant::Imaginary) if !exponent.has_variables() => Ok(false),
            Expr::Variable(_) | Expr::Constant(_) => parts_done(),
            Expr::Call(Function::Sqrt, _) if exponent.is_number(2) => Ok(false),
            Expr::Sum(_) | Expr::Call(..) if base.has_variables() => parts_done(),
            _ if base.is_numeric() && exponent.has_variables() => parts_done(),
            _ => Ok(base.is_numeric() && factor.simplified(budget)? == *factor),
        },
        _ if factor.has_variables() => parts_done(),
        _ => Ok(factor.simplified(budget)? == *factor),
    }
}

/// Nothing cancels between sums above and below the line.
fn is_reduced(term: &Term, budget: &Budget) -> Checked {
    if term.bottom.is_empty() || !term.factors().any(|it| matches!(base_of(it), Some(Expr::Sum(_))))
    {
        return Ok(true);
    }
    let side = |factors: &[&Expr]| {
        Polynomial::of(&Expr::product(factors.iter().copied().cloned().collect()), budget)
    };
    let (top, bottom) = (side(&term.top)?, side(&term.bottom)?);
    let coprime = top.content().zip(bottom.content()).is_none_or(|(a, b)| a.gcd(&b).is_one());
    Ok(coprime && !share_a_factor(&top, &bottom, budget)?)
}
