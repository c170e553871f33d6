//! Whether an answer is given in the unit that its question names.

use super::claims::Claim;
use super::judge::{Judge, Judged};
use super::units::{self, Fit};
use super::{Mistake, Retype, Verdict};
use crate::math::evaluate::{Scope, Value};
use crate::math::function::Function;
use crate::math::read::{Counted, Measure, Setting, fold};
use crate::math::{Expr, Kind};

impl Judge<'_> {
    /// "3 months" does not answer "how many years", nor "5 bikes" "how many cars".
    pub(super) fn counts_what_is_asked(
        &self,
        claim: &Claim,
        setting: &Setting,
    ) -> Result<(), Retype> {
        let ([typed], Kind::Number, None) = (&claim.measures[..], self.key.kind, setting.unit)
        else {
            return Ok(());
        };
        let Some(counted) = setting.prompt.counted() else {
            let asked = typed.unit.and_then(|_| setting.prompt.closing_unit());
            let other = asked.filter(|(unit, _)| units::fit(typed, *unit) != Fit::Same);
            return other.map_or(Ok(()), |(_, asked)| Err(Retype::Unit(asked.to_owned())));
        };
        let (Counted::Noun(asked) | Counted::Unit(_, asked)) = counted;
        let fits = match counted {
            Counted::Unit(unit, _) if typed.unit.is_some() => units::fit(typed, unit) == Fit::Same,
            _ => fold(&typed.typed).split(' ').any(|word| setting.prompt.may_count(word)),
        };
        if fits { Ok(()) } else { Err(Retype::Counted(asked.to_owned())) }
    }

    pub(super) fn by_unit(&self, given: &Expr, measures: &[Measure], setting: &Setting) -> Judged {
        let verdict = self.by_value(given)?;
        let Some(named) = &self.unit else {
            return if self.is_key_as_a_rate(given) {
                Err(Retype::PercentSign)
            } else {
                Ok(verdict)
            };
        };
        if verdict == Verdict::Right && measures.is_empty() {
            return Ok(verdict);
        }
        let Some(unit) = setting.named_unit() else { return Ok(verdict) };
        let ask = || Retype::Unit(units::printed(named));
        let converts = |ratio: f64| match (given, Expr::from_f64(ratio)) {
            (Expr::Set(items), Some(ratio)) if items.len() == self.expected.parts().len() => {
                let scaled = given.map(|it| Expr::Product(vec![it.clone(), ratio.clone()]));
                self.is_nearly(&scaled)
            }
            _ => false,
        };
        let is_counted = |it: &Measure| {
            it.unit.is_none()
                && matches!(setting.prompt.counted(), Some(Counted::Noun(noun)) if fold(noun) == fold(&it.typed))
        };
        let mut fits =
            measures.iter().filter(|it| !is_counted(it)).map(|typed| units::fit(typed, unit));
        match fits.find(|fit| *fit != Fit::Same) {
            Some(Fit::Converts(ratio)) if converts(ratio) => Err(ask()),
            Some(Fit::Unknown) if verdict == Verdict::Right => Err(ask()),
            Some(Fit::Converts(_) | Fit::Other) => Ok(Verdict::Wrong(Mistake::Unit)),
            // A bare number may also be a share, or radians.
            None if measures.is_empty() && unit.is_maths() && converts(unit.size.recip()) => {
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
