//! Whether one reading has the key's value.

use std::collections::BTreeSet;

use super::answer::Answer;
use super::claims::Claim;
use super::region::Region;
use super::steps::Truth;
use super::{Key, KeyError, Mistake, Retype, Verdict, equations, form, sampling, shape};
use crate::math::evaluate::{Budget, Scope, Value};
use crate::math::tree::Constant;
use crate::math::{Bindings, Expr, Form, Kind};

pub(super) type Judged = Result<Verdict, Retype>;

/// A key that has been read.
pub(super) struct Judge<'a> {
    pub(super) key: &'a Key,
    pub(super) unit: Option<String>,
    pub(super) tolerance: Option<Value>,
    pub(super) budget: &'a Budget,
    pub(super) expected: Expr,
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

    /// The verdict on its value, and whether it is written as the question demands.
    pub(super) fn judge(&self, claim: &Claim, answer: &Answer) -> (Verdict, Result<(), Retype>) {
        if claim.truth == Truth::Hedge {
            return (Verdict::Wrong(Mistake::FalseStep), Ok(()));
        }
        let given = &claim.shaped;
        let value = self.by_letters(claim, answer).unwrap_or_else(Verdict::Retype);
        let form = match (&value, self.key.form) {
            (Verdict::Retype(Retype::NoValue(_) | Retype::NotOfKind(_)), _) | (_, None) => Ok(()),
            (_, Some(form)) => self.in_form(given, form, &value),
        };
        let form = self.counts_what_is_asked(claim, &answer.setting).and(form);
        match value {
            Verdict::Right if claim.truth == Truth::Slip => (Verdict::Retype(Retype::Slip), form),
            value => (value, form),
        }
    }

    fn in_form(&self, given: &Expr, form: Form, value: &Verdict) -> Result<(), Retype> {
        let is_wrong = matches!(value, Verdict::Wrong(_));
        let met = form::is_met(form, given, &self.expected, self.budget)?
            || (is_wrong
                && form::is_like_an_excused_key(form, given, &self.expected, self.budget)?);
        if met { Ok(()) } else { Err(Retype::NotInForm(form)) }
    }

    /// `X` for `x` is a slip of the Caps Lock key.
    pub(super) fn in_own_case(&self, given: &Expr) -> Expr {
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

    fn by_letters(&self, claim: &Claim, answer: &Answer) -> Judged {
        let given = &claim.shaped;
        let by_unit = |given: &Expr| self.by_unit(given, &claim.measures, &answer.setting);
        let letters = given.variables();
        let foreign: Vec<_> = letters.difference(&self.letters).collect();
        let Some(first) = foreign.first() else { return by_unit(given) };
        let is_a_word =
            answer.text.chars().all(|c| c.is_alphabetic() || c == ' ') && foreign.len() > 1;
        // `x2` may be read with an index only where the question has any.
        let is_indexed = |name: &String| name.contains('_');
        let has_idle_index = is_indexed(first) && !self.letters.iter().any(is_indexed);
        if is_a_word || has_idle_index || (self.letters.is_empty() && !self.key.kind.is_algebraic())
        {
            return Err(Retype::NotOfKind(self.key.kind));
        }
        let missing: Vec<_> = self.letters.difference(&letters).collect();
        let ([own], [_], true) = (&missing[..], &foreign[..], self.key.kind.is_algebraic()) else {
            return by_unit(given);
        };
        let renamed =
            given.substitute(&Bindings::from([((*first).clone(), Expr::Variable((*own).clone()))]));
        // An interval names no letter, so any will do.
        let any_letter =
            self.key.kind == Kind::Interval || !self.key.expected.contains(own.as_str());
        match by_unit(&renamed)? {
            Verdict::Right if !any_letter && !answer.text.contains(first.as_str()) => {
                Ok(Verdict::Right)
            }
            Verdict::Right if !any_letter => Err(Retype::Letter((*own).clone())),
            verdict => Ok(verdict),
        }
    }

    pub(super) fn by_value(&self, given: &Expr) -> Judged {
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

    pub(super) fn same_items(&self, given: &[Expr], expected: &[Expr]) -> Judged {
        if !expected.is_empty() && expected.iter().all(Expr::is_scalar) {
            if let [Expr::Bracketed(_, items)] = given {
                let verdict = self.same_items(items, expected)?;
                return if verdict == Verdict::Right { Err(Retype::Brackets) } else { Ok(verdict) };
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
