//! Answers that show their working or restate themselves: `7·8 = 56`, `1/3 ≈ 0.33`, `0.2 = 20%`.

use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::judge::Judge;
use super::units::{self, Fit};
use super::worked_out::is_worked_out;
use super::{Retype, form, sampling};
use crate::math::Kind;
use crate::math::evaluate::Scope;
use crate::math::function::Function;
use crate::math::numeral::ten_to;
use crate::math::read::{Setting, Side, Unit};
use crate::math::tree::{Comparison, Expr};

/// The later is the worse.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Truth {
    Holds,
    /// A calculation does not give what it is said to.
    Slip,
    /// Two answers are said to be equal, and are not.
    Hedge,
}

/// Where some steps lead.
pub(super) struct Followed {
    pub(super) result: Side,
    /// The same amount rounded or in another unit, which may be the one that is asked for.
    pub(super) restated: Option<Side>,
    pub(super) truth: Truth,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Same,
    /// To another unit.
    Converts,
    Rounds,
    Differs,
}

impl Judge<'_> {
    /// The steps of a chain that the parser has read as one.
    pub(super) fn follow_tree(&self, chain: &Expr, setting: &Setting) -> Result<Followed, Retype> {
        let side = |tie, tree: &Expr| Side { tie, tree: tree.clone(), measures: Vec::new() };
        let Expr::Relation(first, rest) = chain else {
            return self.follow(&[side(Comparison::Equal, chain)], setting);
        };
        let sides = [side(Comparison::Equal, first)]
            .into_iter()
            .chain(rest.iter().map(|(tie, it)| side(*tie, it)));
        self.follow(&sides.collect::<Vec<_>>(), setting)
    }

    pub(super) fn follow(&self, sides: &[Side], setting: &Setting) -> Result<Followed, Retype> {
        let not_of_kind = || Retype::NotOfKind(self.key.kind);
        let (first, rest) = sides.split_first().ok_or_else(not_of_kind)?;
        let is_step = |it: &Side| {
            it.tree.is_scalar() && (self.key.kind.is_algebraic() || !it.tree.has_variables())
        };
        if !rest.is_empty() && !sides.iter().all(is_step) {
            return Err(not_of_kind());
        }
        let mut followed = Followed { result: first.clone(), restated: None, truth: Truth::Holds };
        for (at, next) in rest.iter().enumerate() {
            let step = self.step(&followed.result, next, setting)?;
            if step == Step::Differs {
                // `(x - 1)(x + 2) = 0` is an equation, written from habit.
                if followed.result.tree.has_variables() && next.tree.is_number(0) {
                    return Err(not_of_kind());
                }
                let hedges = self.is_an_answer(&followed.result.tree, &next.tree)
                    && (at == 0 || self.is_an_answer(&next.tree, &next.tree));
                followed.truth =
                    followed.truth.max(if hedges { Truth::Hedge } else { Truth::Slip });
            }
            self.take(&mut followed, step, next, setting);
        }
        Ok(followed)
    }

    /// Goes on to `next`, but keeps as the result whichever side the question asks for.
    pub(super) fn take(&self, followed: &mut Followed, step: Step, next: &Side, setting: &Setting) {
        let mut next = next.clone();
        let earlier = &mut followed.result;
        match step {
            Step::Rounds if self.tolerance.is_none() => return followed.restated = Some(next),
            Step::Differs | Step::Rounds => followed.restated = None,
            _ if self.key.kind != Kind::Number => {}
            _ => {
                // In `2 cm = 2`, both are centimetres.
                if step == Step::Same && earlier.tree.is_numeric() {
                    match (earlier.measures.is_empty(), next.measures.is_empty()) {
                        (false, true) => next.measures.clone_from(&earlier.measures),
                        (true, false) => earlier.measures.clone_from(&next.measures),
                        _ => {}
                    }
                }
                if step == Step::Converts && setting.unit.is_none() {
                    followed.restated = Some(earlier.clone());
                } else if self.aptness(earlier, setting) > self.aptness(&next, setting) {
                    return;
                }
            }
        }
        followed.result = next;
    }

    /// Whether it is in the form demanded, and how surely in the unit.
    fn aptness(&self, side: &Side, setting: &Setting) -> (bool, Option<bool>, bool) {
        let is_met =
            |form| form::is_met(form, &side.tree, &Expr::Set(Vec::new()), self.budget) == Ok(true);
        let fits = setting
            .named_unit()
            .map(|named| side.measures.iter().all(|it| units::fit(it, named) == Fit::Same));
        (self.key.form.is_none_or(is_met), fits, fits.is_some() && !side.measures.is_empty())
    }

    /// Whether the side before a false equals sign could be an answer of its own.
    fn is_an_answer(&self, side: &Expr, next: &Expr) -> bool {
        let is_division =
            matches!(side.unsigned(), Expr::Quotient(..)) && next.unsigned().as_whole().is_some();
        let is_met = |form| form::is_met(form, side, &self.expected, self.budget) == Ok(true);
        match self.key.form.filter(|_| self.key.kind == Kind::Expression) {
            Some(form) => is_met(form),
            None => !is_division && is_worked_out(side, self.budget) == Ok(true),
        }
    }

    pub(super) fn step(
        &self,
        earlier: &Side,
        next: &Side,
        setting: &Setting,
    ) -> Result<Step, Retype> {
        let ratios = ratios(earlier, next, setting.named_unit());
        if ratios.contains(&1.0) && sampling::same_function(&earlier.tree, &next.tree, self.budget)?
        {
            return Ok(Step::Same);
        }
        let value = |side: &Side| Scope::constants(self.budget).value(&side.tree).ok()?.to_f64();
        let Some((from, to)) = value(earlier).zip(value(next)) else { return Ok(Step::Differs) };
        let gaps = || ratios.iter().map(|ratio| (from * ratio - to).abs());
        let is_rough = next.tie == Comparison::About || unit(next).is_some_and(Unit::is_maths);
        let whole = (is_rough && next.tree.unsigned().as_whole().is_some()).then_some(1.0);
        let place = |side: &Side| last_place(&side.tree)?.to_f64();
        Ok(match () {
            () if ratios
                .iter()
                .zip(gaps())
                .any(|(ratio, gap)| *ratio != 1.0 && gap <= 1e-9 * to.abs()) =>
            {
                Step::Converts
            }
            () if place(next)
                .or(whole)
                .is_some_and(|place| gaps().any(|gap| gap < place * (1.0 - 1e-9))) =>
            {
                Step::Rounds
            }
            // `0.33 = 1/3`
            () if place(next).is_none()
                && !next.tree.is_numeric()
                && place(earlier).is_some_and(|place| {
                    place < 0.05 && (from - to).abs() < place * (1.0 - 1e-9)
                }) =>
            {
                Step::Same
            }
            () => Step::Differs,
        })
    }

    /// Whether `decimal` is `exact`, to within this share of the last place that it shows.
    pub(super) fn rounds(&self, decimal: &Expr, exact: &Expr, share: f64) -> bool {
        let scope = Scope::constants(self.budget);
        let close = || {
            let gap = scope.value(decimal).ok()?.minus(&scope.value(exact).ok()?).ok()?;
            Some(gap.to_f64()?.abs() < share * last_place(decimal)?.to_f64()?)
        };
        close() == Some(true)
    }
}

fn unit(side: &Side) -> Option<Unit> {
    match &side.measures[..] {
        [only] => only.unit,
        _ => None,
    }
}

/// What the earlier side may have been multiplied by to give the next.
fn ratios(earlier: &Side, next: &Side, named: Option<Unit>) -> Vec<f64> {
    let bare = |unit: Unit| unit.is_maths().then_some(unit.size);
    let calculates = !earlier.tree.is_numeric();
    let ratios = match (unit(earlier), unit(next)) {
        (Some(from), Some(to)) => {
            let ratio =
                from.in_terms_of(to).map(|it| if (it - 1.0).abs() < 1e-9 { 1.0 } else { it });
            let is_open = calculates || ratio.is_none() && units::are_interchangeable(from, to);
            [ratio, is_open.then_some(1.0), bare(from).filter(|_| calculates && from != to)]
        }
        (Some(from), None) => [Some(1.0), bare(from), named.and_then(|it| from.in_terms_of(it))],
        (None, Some(to)) => {
            [Some(1.0), bare(to).map(f64::recip), named.and_then(|it| it.in_terms_of(to))]
        }
        (None, None) => [Some(1.0), None, None],
    };
    ratios.into_iter().flatten().collect()
}

/// What the last digit of a decimal or a percentage is worth.
pub(super) fn last_place(decimal: &Expr) -> Option<BigRational> {
    let places = match decimal.unsigned() {
        Expr::Number(numeral) if !numeral.is_whole() => numeral.places(),
        Expr::Call(Function::Percent, inner) => match inner.first()? {
            Expr::Number(numeral) => numeral.places() + 2,
            _ => return None,
        },
        _ => return None,
    };
    Some(BigRational::new(1.into(), ten_to(places)))
}
