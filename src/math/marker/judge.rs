//! Whether one reading has the key's value.

use std::collections::BTreeSet;

use num_rational::BigRational;

use super::answer::Answer;
use super::region::Region;
use super::steps::last_place;
use super::units::{self, Fit};
use super::{Key, KeyError, Mistake, Retype, Verdict, equations, form, sampling, shape};
use crate::math::evaluate::{Budget, EvalError, Scope, Value};
use crate::math::function::Function;
use crate::math::numeral::Numeral;
use crate::math::tree::Constant;
use crate::math::{Bindings, Expr, Form, Kind};

type Judged = Result<Verdict, Retype>;

/// A key that has been read.
pub(super) struct Judge<'a> {
    pub(super) key: &'a Key,
    pub(super) unit: Option<String>,
    pub(super) tolerance: Option<Value>,
    pub(super) budget: &'a Budget,
    expected: Expr,
    letters: BTreeSet<String>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(key: &'a Key, budget: &'a Budget) -> Result<Self, KeyError> {
        let (tree, unit) = key.read()?;
        let expected = shape::of(&tree, key.kind)?;
        let single = matches!(key.kind, Kind::Number | Kind::Expression | Kind::Tuple);
        let items = expected.parts();
        if (single && items.len() != 1)
            || (key.kind != Kind::Equation
                && matches!(expected, Expr::Set(_))
                && items.iter().any(|it| matches!(it, Expr::Relation(..))))
        {
            return Err(Retype::NotOfKind(key.kind).into());
        }
        // Through its digits, so that a tolerance of 0.1 is one tenth exactly.
        let tolerance = key.tolerance.filter(|it| *it > 0.0).and_then(Expr::from_f64);
        let tolerance = tolerance.map(|it| Scope::constants(budget).value(&it)).transpose()?;
        Ok(Self { key, unit, tolerance, budget, letters: expected.variables(), expected })
    }

    pub(super) fn judge_the_key(&self) -> Verdict {
        self.by_value(&self.expected).unwrap_or_else(Verdict::Retype)
    }

    pub(super) fn first_form_met(&self, forms: &[Form]) -> Option<Form> {
        // With no key to go by, so that the key is not excused for being itself.
        let none = Expr::Set(Vec::new());
        let met = |form: &Form| form::is_met(*form, &self.expected, &none, self.budget) == Ok(true);
        forms.iter().copied().find(met)
    }

    /// The verdict on its value, and whether it is in the form demanded.
    pub(super) fn judge(&self, shaped: &Expr, answer: &Answer) -> (Verdict, Result<(), Retype>) {
        let given = match self.settled(&self.in_own_case(shaped)) {
            Ok(Some(given)) => given,
            Ok(None) => return (Verdict::Wrong(Mistake::FalseStep), Ok(())),
            Err(reason) => return (Verdict::Retype(reason), Ok(())),
        };
        let value = self.by_letters(&given, answer).unwrap_or_else(Verdict::Retype);
        let form = match (&value, self.key.form) {
            (Verdict::Retype(Retype::NoValue(_) | Retype::NotOfKind(_)), _) | (_, None) => Ok(()),
            (_, Some(form)) => self.in_form(&given, form),
        };
        (value, form)
    }

    fn in_form(&self, given: &Expr, form: Form) -> Result<(), Retype> {
        let met = form::is_met(form, given, &self.expected, self.budget)?;
        if met { Ok(()) } else { Err(Retype::NotInForm(form)) }
    }

    /// `X` for `x` is a slip of the Caps Lock key.
    fn in_own_case(&self, given: &Expr) -> Expr {
        let own = |name: &String| self.letters.iter().find(|it| it.eq_ignore_ascii_case(name));
        let slips = given.variables().into_iter().filter(|name| !self.letters.contains(name));
        let fixes = slips.filter_map(|name| {
            let meant = match (own(&name), name.as_str()) {
                (Some(letter), _) => Expr::Variable(letter.clone()),
                (None, "E") => Expr::Constant(Constant::Euler),
                (None, "I") => Expr::Constant(Constant::Imaginary),
                _ => return None,
            };
            Some((name, meant))
        });
        given.substitute(&fixes.collect())
    }

    /// With each chain of steps cut down to its result, and roundings of other items left out.
    fn settled(&self, given: &Expr) -> Result<Option<Expr>, Retype> {
        let (Expr::Set(items), false) = (given, self.key.kind == Kind::Equation) else {
            return Ok(Some(given.clone()));
        };
        let results = items.iter().map(|item| self.result_of(item));
        let Some(mut results) = results.collect::<Result<Option<Vec<_>>, _>>()? else {
            return Ok(None);
        };
        // "1/3 or 0.33" says one thing twice, where "0.3 or 0.33" hedges.
        if let (Kind::Number, [exact, decimal]) = (self.key.kind, &results[..])
            && last_place(exact).is_none()
            && exact.unsigned().as_whole().is_none()
            && self.rounds(decimal, exact)
        {
            results.pop();
        }
        Ok(Some(Expr::Set(results.into_iter().cloned().collect())))
    }

    fn by_letters(&self, given: &Expr, answer: &Answer) -> Judged {
        let letters = given.variables();
        let foreign: Vec<_> = letters.difference(&self.letters).collect();
        let Some(first) = foreign.first() else { return self.by_unit(given, answer) };
        let is_a_word =
            answer.maths.chars().all(|c| c.is_alphabetic() || c == ' ') && foreign.len() > 1;
        if is_a_word || (self.letters.is_empty() && !self.key.kind.is_algebraic()) {
            return Err(Retype::NotOfKind(self.key.kind));
        }
        let missing: Vec<_> = self.letters.difference(&letters).collect();
        let ([own], [_], true) = (&missing[..], &foreign[..], self.key.kind.is_algebraic()) else {
            return self.by_unit(given, answer);
        };
        let renamed =
            given.substitute(&Bindings::from([((*first).clone(), Expr::Variable((*own).clone()))]));
        // An interval names no letter, so any will do.
        let any_letter =
            self.key.kind == Kind::Interval || !self.key.expected.contains(own.as_str());
        match self.by_unit(&renamed, answer)? {
            Verdict::Right if !any_letter && !answer.maths.contains(first.as_str()) => {
                Ok(Verdict::Right)
            }
            Verdict::Right if !any_letter => Err(Retype::Letter((*own).clone())),
            verdict => Ok(verdict),
        }
    }

    fn by_unit(&self, given: &Expr, answer: &Answer) -> Judged {
        let verdict = self.by_value(given)?;
        let Some(named) = &self.unit else { return Ok(verdict) };
        let ask = || Retype::Unit(units::printed(named));
        let converts = |ratio: f64| match (given, Expr::from_f64(ratio)) {
            (Expr::Set(_), Some(ratio)) => {
                let scaled = given.map(|it| Expr::Product(vec![it.clone(), ratio.clone()]));
                self.is_nearly(&scaled)
            }
            _ => false,
        };
        let mut fits = answer.units.iter().map(|typed| units::fit(typed, named));
        match fits.find(|fit| *fit != Fit::Same) {
            Some(Fit::Converts(ratio)) if converts(ratio) => Err(ask()),
            Some(Fit::Unknown) if verdict == Verdict::Right => Err(ask()),
            Some(Fit::Converts(_) | Fit::Other) => Ok(Verdict::Wrong(Mistake::Unit)),
            None if verdict != Verdict::Right
                && answer.units.is_empty()
                && units::bare_number_in(named).is_some_and(converts) =>
            {
                Err(ask())
            }
            _ => Ok(verdict),
        }
    }

    /// Whether a converted number is the key, but for the rounding of the conversion.
    fn is_nearly(&self, converted: &Expr) -> bool {
        let value =
            |it: &Expr| Scope::constants(self.budget).value(it.parts().first()?).ok()?.to_f64();
        let tolerance = self.tolerance.as_ref().and_then(Value::to_f64).unwrap_or(0.0);
        let pair = value(converted).zip(value(&self.expected));
        pair.is_some_and(|(a, b)| (a - b).abs() <= tolerance + 1e-9 * b.abs())
    }

    fn by_value(&self, given: &Expr) -> Judged {
        let same = |a: &Expr, b: &Expr| self.same(a, b);
        match (self.key.kind, given, &self.expected) {
            (Kind::Inequality | Kind::Interval, ..) => self.same_condition(given).map(Verdict::of),
            (Kind::Equation, Expr::Set(given), Expr::Set(expected)) => {
                equations::same_equations(given, expected, self.budget, same).map(Verdict::of)
            }
            (_, Expr::Set(given), Expr::Set(expected)) => self.same_items(given, expected),
            (_, Expr::Matrix(rows), Expr::Matrix(expected)) if lacks_its_rows(rows, expected) => {
                Err(Retype::NotOfKind(Kind::Matrix))
            }
            _ => Ok(Verdict::of(same(given, &self.expected)?)),
        }
    }

    fn same_items(&self, given: &[Expr], expected: &[Expr]) -> Judged {
        if !expected.is_empty() && expected.iter().all(Expr::is_scalar) {
            if let [Expr::Bracketed(_, items)] = given
                && self.same_items(items, expected) == Ok(Verdict::Right)
            {
                return Err(Retype::Brackets);
            }
            if !given.iter().all(Expr::is_scalar) {
                return Err(Retype::NotOfKind(self.key.kind));
            }
        }
        let (mut found, mut strays) = (vec![false; expected.len()], Vec::new());
        for item in given {
            let matches = expected.iter().map(|wanted| self.same(item, wanted));
            let matches = matches.collect::<Result<Vec<_>, _>>()?;
            found.iter_mut().zip(&matches).for_each(|(found, matches)| *found |= matches);
            if !matches.contains(&true) {
                strays.push(item);
            }
        }
        let mut missed = expected.iter().zip(&found).filter(|(_, found)| !**found);
        let rounded = |stray: &&Expr| expected.iter().any(|wanted| self.is_rounding(stray, wanted));
        Ok(match (strays.is_empty(), !found.contains(&false)) {
            (true, true) => Verdict::Right,
            (true, false) if !given.is_empty() => Verdict::Wrong(Mistake::Incomplete),
            (false, _) if given.len() > 1 && self.key.kind != Kind::Set => {
                Verdict::Wrong(Mistake::Hedge)
            }
            (false, false)
                if strays.iter().all(rounded)
                    && missed.all(|(wanted, _)| {
                        strays.iter().any(|it| self.is_rounding(it, wanted))
                    }) =>
            {
                return Err(Retype::Rounded);
            }
            _ => Verdict::Wrong(Mistake::Value),
        })
    }

    /// Two or more right places of a key that no decimal can state.
    fn is_rounding(&self, given: &Expr, wanted: &Expr) -> bool {
        let value =
            Scope::constants(self.budget).value(wanted).ok().and_then(|it| it.to_rational());
        let fine =
            last_place(given).is_some_and(|step| step <= BigRational::new(1.into(), 100.into()));
        self.tolerance.is_none()
            && fine
            && value.and_then(|it| Numeral::terminating(&num_traits::abs(it))).is_none()
            && self.rounds(given, wanted)
    }

    fn same(&self, given: &Expr, wanted: &Expr) -> Result<bool, EvalError> {
        let pairwise = || {
            let (given, wanted) = (given.parts(), wanted.parts());
            let mut each = given.iter().zip(&wanted).map(|(a, b)| self.same(a, b));
            Ok(each.try_fold(given.len() == wanted.len(), |all, same| same.map(|it| all && it))?)
        };
        match (given, wanted) {
            (Expr::Bracketed(..), Expr::Bracketed(..)) => pairwise(),
            (Expr::Set(a), Expr::Set(b)) => Ok(self.same_items(a, b) == Ok(Verdict::Right)),
            // A column is hard to type, so a row may stand for it.
            (Expr::Matrix(a), Expr::Matrix(b)) => {
                let column = a.len() == 1 && b.iter().all(|row| row.len() == 1);
                Ok((a.len() == b.len() || column) && pairwise()?)
            }
            _ if !given.is_scalar() || !wanted.is_scalar() => Ok(false),
            _ if given.has_variables() || wanted.has_variables() => {
                sampling::same_function(given, wanted, self.budget)
            }
            _ => Ok(self.same_number(given, wanted)?
                || match (without_degrees(given), without_degrees(wanted)) {
                    (None, None) => false,
                    (a, b) => {
                        self.same_number(a.as_ref().unwrap_or(given), b.as_ref().unwrap_or(wanted))?
                    }
                }),
        }
    }

    fn same_number(&self, given: &Expr, wanted: &Expr) -> Result<bool, EvalError> {
        // A tolerance is in the degrees that the key is in, and so must not meet their radians.
        let in_radians = without_degrees(wanted).is_some()
            || (without_degrees(given).is_some()
                && !wanted.contains(&|it| matches!(it, Expr::Constant(_))));
        let scope = Scope::constants(self.budget);
        let (a, b) = (scope.value(given)?, scope.value(wanted)?);
        if self.tolerance.is_some() && !in_radians {
            return Ok(self.same_value(&a, &b));
        }
        Ok(a.equals(&b) && ((a.is_exact() && b.is_exact()) || !sampling::imitates(given, wanted)))
    }

    fn same_value(&self, a: &Value, b: &Value) -> bool {
        let within = |tolerance: &Value| {
            let gap = match a.minus(b).ok()? {
                Value::Rational(gap) => Value::Rational(num_traits::abs(gap)),
                gap => Value::real(gap.approximation().norm()).ok()?,
            };
            Some(gap.order(tolerance)?.is_le())
        };
        a.equals(b) || self.tolerance.as_ref().and_then(within) == Some(true)
    }

    fn same_condition(&self, given: &Expr) -> Result<bool, Retype> {
        let letters: BTreeSet<_> =
            given.variables().into_iter().chain(self.letters.clone()).collect();
        if letters.len() > 1 || (*given == self.expected && given.contains(&sampling::is_periodic))
        {
            return Ok(equations::same_inequalities(given, &self.expected, self.budget)?);
        }
        let letter = letters.first().map_or("x", String::as_str);
        let region = |condition| Region::of(condition, letter, self.budget);
        Ok(region(given)?.matches(&region(&self.expected)?, |a, b| self.same_value(a, b)))
    }
}

/// All the entries of a matrix in one row or one column, which leaves their order unsaid.
fn lacks_its_rows(given: &[Vec<Expr>], expected: &[Vec<Expr>]) -> bool {
    let is_flat = |rows: &[Vec<Expr>]| rows.len() == 1 || rows.iter().all(|row| row.len() == 1);
    is_flat(given) && !is_flat(expected) && given.concat().len() == expected.concat().len()
}

/// The 60 of `60°`: a key or an answer may leave the sign out.
fn without_degrees(angle: &Expr) -> Option<Expr> {
    match angle {
        Expr::Call(Function::Degrees, inner) => inner.first().cloned(),
        Expr::Signed(sign, inner) => Some(Expr::Signed(*sign, Box::new(without_degrees(inner)?))),
        _ => None,
    }
}
