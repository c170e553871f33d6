//! Whether an answer is given in the unit that its question names.

use super::answer::Answer;
use super::judge::{Judge, Judged};
use super::units::{self, Fit};
use super::{Mistake, Retype, Verdict};
use crate::math::Expr;
use crate::math::evaluate::{Scope, Value};
use crate::math::function::Function;

impl Judge<'_> {
    pub(super) fn by_unit(&self, given: &Expr, answer: &Answer) -> Judged {
        let verdict = self.by_value(given)?;
        let Some(named) = &self.unit else {
            return if self.is_key_as_a_rate(given) {
                Err(Retype::PercentSign)
            } else {
                Ok(verdict)
            };
        };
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

    /// A key below one is a share itself, and `0.5%` for it is simply wrong.
    fn is_key_as_a_rate(&self, given: &Expr) -> bool {
        let ([Expr::Call(Function::Percent, rate)], [key]) =
            (&given.parts()[..], &self.expected.parts()[..])
        else {
            return false;
        };
        let is_large =
            Scope::constants(self.budget).value(key).is_ok_and(|it| it.to_f64() > Some(1.0));
        is_large && rate.iter().all(|rate| self.same(rate, key) == Ok(true))
    }

    /// Whether a converted number is the key, but for the rounding of the conversion.
    fn is_nearly(&self, converted: &Expr) -> bool {
        let value =
            |it: &Expr| Scope::constants(self.budget).value(it.parts().first()?).ok()?.to_f64();
        let tolerance = self.tolerance.as_ref().and_then(Value::to_f64).unwrap_or(0.0);
        let pair = value(converted).zip(value(&self.expected));
        pair.is_some_and(|(a, b)| (a - b).abs() <= tolerance + 1e-9 * b.abs())
    }
}
