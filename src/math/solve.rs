//! Solves the questions that students pose: a calculation, or an equation of degree one or two.

use num_bigint::BigInt;
use num_traits::Signed;

use super::algebra::{Polynomial, as_fraction};
use super::evaluate::{Budget, EvalError, Scope};
use super::function::Function;
use super::read::{Reader, fold, normalize};
use super::tree::{Comparison, Expr, Sign};
use super::{Form, Key, Kind, Notation};
use crate::locale::{Language, Worded, tr};

/// The largest number that a question may show, counting its digits: 12.5 counts as 125.
const LARGEST_SHOWN: u32 = 10_000;
/// The largest numerator or denominator that any step may reach.
const LARGEST_STEP: u32 = 100_000;
/// The largest discriminant: its root must be found by hand.
const LARGEST_DISCRIMINANT: u32 = 10_000;
/// The most nodes in a question's tree: about a dozen numbers.
const LONGEST: usize = 40;
/// The largest number under a root that does not come out.
const LARGEST_BY_HEART: u32 = 2_500;
/// A question may open with these, in any order. A longer one stands before any that begins it.
const COMMANDS: &str = "solve for x|solve|calculate|compute|work out|evaluate|what is|what's|how much is|\
    find|the roots of|roots of|the equation|the value of x in|x in|x if|resolva|resolver|calcule|quanto e|\
    quanto da|qual e|quais sao|qual|quais|encontre|ache|determine|as raizes de|as raizes da|raizes de|\
    a equacao|equacao|o valor de x em|o valor de x na|o resultado de|lose|loese|berechne|bestimme|\
    was ist|wie viel ist|wieviel ist|die gleichung|die nullstellen von|nullstellen von";

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Solved {
    /// The question as it was read, with `= 0` added where that was left out.
    pub(crate) question: Expr,
    pub(crate) key: Key,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Unsolved {
    /// It is something else, on which the teacher has the last word.
    Beyond,
    TooLarge,
    Undefined,
}

pub(crate) fn solve(typed: &str, language: Language) -> Result<Solved, Unsolved> {
    let question = read(typed, language).ok_or_else(|| unsolved(typed))?;
    let budget = Budget::new();
    let letters: Vec<_> = question.variables().into_iter().collect();
    let (question, kind, answer) = match &letters[..] {
        [] if question.is_scalar() => {
            check_size(&question, &budget)?;
            let answer = calculate(&question, &budget)?;
            (question, Kind::Number, answer)
        }
        [letter] => {
            let equation = as_equation(question).ok_or(Unsolved::Beyond)?;
            check_size(&equation, &budget)?;
            let roots = roots(&equation, letter, &budget)?;
            (equation, Kind::Set, Expr::Set(roots))
        }
        _ => return Err(unsolved(typed)),
    };
    let key = Key::new(kind, answer.plain(Notation::Key));
    Ok(Solved { question, key: Key { form: Some(Form::WorkedOut), ..key } })
}

fn read(typed: &str, language: Language) -> Option<Expr> {
    let text = fold(&normalize(typed).ok()?);
    let mut text = text.as_str();
    let ends_word = |rest: &&str| !rest.starts_with(char::is_alphabetic);
    while let Some(rest) =
        COMMANDS.split('|').find_map(|it| text.strip_prefix(it).filter(ends_word))
    {
        text = rest.trim_start_matches([':', ' ']);
    }
    let text = text.trim_end_matches(['?', '=', '.', ' ']);
    let text = [", x", "; x"].iter().find_map(|asked| text.strip_suffix(asked)).unwrap_or(text);
    let read = |kind| Reader::new(Notation::Local(language), kind).read(text).ok();
    // `7 x 8` and `3x2 + 1x4` are products, where `2x2 - 8` holds a square.
    let only_squares = text.matches('x').count() == text.matches("x2").count();
    let maybe_square = text.contains("x2") && only_squares && text.contains(['+', '-', '=']);
    let is_calculation = |tree: &Expr| !tree.has_variables() && tree.is_scalar() && !maybe_square;
    read(Kind::Number).filter(is_calculation).or_else(|| read(Kind::Equation))
}

/// A question that the app cannot read is still refused for a number of more than six digits.
fn unsolved(typed: &str) -> Unsolved {
    let longest = typed.split(|sign: char| !sign.is_ascii_digit()).map(str::len).max();
    if longest > Some(6) { Unsolved::TooLarge } else { Unsolved::Beyond }
}

fn as_equation(question: Expr) -> Option<Expr> {
    match question.links()[..] {
        [(left, Comparison::Equal, right)] if left.is_scalar() && right.is_scalar() => {}
        [] if question.is_scalar() => {
            return Some(Expr::Relation(Box::new(question), vec![(Comparison::Equal, 0.into())]));
        }
        _ => return None,
    }
    Some(question)
}

fn calculate(question: &Expr, budget: &Budget) -> Result<Expr, Unsolved> {
    let answer = Polynomial::of(question, budget)?.to_expr();
    let needs_a_calculator = answer.contains(&|part| match part {
        Expr::Call(function, _) => ![Function::Sqrt, Function::Root].contains(function),
        Expr::Power(_, exponent) => exponent.as_whole().is_none(),
        _ => false,
    });
    if needs_a_calculator {
        return Err(Unsolved::TooLarge);
    }
    check_size(&answer, budget)
        .or_else(|large| if answer.is_numeric() { Ok(()) } else { Err(large) })?;
    Ok(if answer.is_numeric() && !question.calls(Function::Percent) {
        question.simplify()?
    } else {
        answer
    })
}

fn check_size(question: &Expr, budget: &Budget) -> Result<(), Unsolved> {
    let mut parts = Vec::new();
    question.visit(&mut |part| parts.push(part));
    if parts.len() > LONGEST {
        return Err(Unsolved::TooLarge);
    }
    for part in parts.into_iter().filter(|part| part.is_scalar() && !part.has_variables()) {
        let limit =
            BigInt::from(if let Expr::Number(_) = part { LARGEST_SHOWN } else { LARGEST_STEP });
        let value = Scope::constants(budget).value(part)?;
        if let Expr::Call(Function::Sqrt | Function::Root, radicand) = part
            && value.to_rational().is_none()
            && radicand.first().and_then(Expr::as_whole) > Some(&LARGEST_BY_HEART.into())
        {
            return Err(Unsolved::TooLarge);
        }
        let too_large = match value.to_rational() {
            Some(exact) => exact.numer().abs() > limit || *exact.denom() > limit,
            None => value.approximation().norm() > f64::from(LARGEST_STEP),
        };
        if too_large {
            return Err(Unsolved::TooLarge);
        }
    }
    Ok(())
}

/// The real roots, rising.
fn roots(equation: &Expr, letter: &str, budget: &Budget) -> Result<Vec<Expr>, Unsolved> {
    let [left, right] = equation.parts()[..] else { return Err(Unsolved::Beyond) };
    let difference = left.clone().minus(right.clone());
    let polynomial = Polynomial::of(&as_fraction(&difference).0, budget)?;
    let candidates = match &polynomial.coefficients(letter).ok_or(Unsolved::Beyond)?[..] {
        [constant] if !constant.is_number(0) => Vec::new(),
        [b, a] => vec![b.clone().negated().over(a.clone())],
        [c, b, a] => quadratic_roots(a, b, c, budget)?,
        _ => return Err(Unsolved::Beyond),
    };
    let mut roots = Vec::new();
    for candidate in candidates {
        let root = candidate.simplified(budget)?;
        check_size(&root, budget)?;
        let point = [(letter, Scope::constants(budget).value(&root)?)];
        // Clearing a denominator may have let in a number that makes it zero.
        if let (Some(place), Ok(_)) =
            (point[0].1.to_f64(), Scope::real(&point, budget).value(&difference))
        {
            roots.push((place, root));
        }
    }
    roots.sort_by(|a, b| a.0.total_cmp(&b.0));
    roots.dedup();
    Ok(roots.into_iter().map(|(_, root)| root).collect())
}

fn quadratic_roots(a: &Expr, b: &Expr, c: &Expr, budget: &Budget) -> Result<Vec<Expr>, Unsolved> {
    let four_ac = Expr::Product(vec![4.into(), a.clone(), c.clone()]);
    let discriminant = Polynomial::of(&b.clone().raised_to(2.into()).minus(four_ac), budget)?;
    let discriminant = discriminant.as_rational().ok_or(Unsolved::Beyond)?;
    let has_three_terms = !b.is_number(0) && !c.is_number(0);
    if has_three_terms && discriminant.numer().abs() > LARGEST_DISCRIMINANT.into() {
        return Err(Unsolved::TooLarge);
    }
    let root = Expr::Call(Function::Sqrt, vec![Expr::rational(&discriminant)]);
    let top = Expr::Sum(vec![b.clone().negated(), Expr::Signed(Sign::PlusMinus, Box::new(root))]);
    Ok(top.over(Expr::Product(vec![2.into(), a.clone()])).both_signs())
}

impl From<EvalError> for Unsolved {
    fn from(error: EvalError) -> Self {
        match error {
            EvalError::Undefined => Self::Undefined,
            EvalError::TooLarge => Self::TooLarge,
            _ => Self::Beyond,
        }
    }
}

impl Worded for Unsolved {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Beyond => tr!(language, "math-solve-beyond"),
            Self::TooLarge => tr!(language, "math-solve-too-large"),
            Self::Undefined => tr!(language, "math-undefined"),
        }
    }
}
