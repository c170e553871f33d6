//! A number as it is written: its exact value, and its digits.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Zero;

/// The most decimal places that a computed number is written with.
const MOST_PLACES: usize = 30;

/// Never negative. `0.50` and `0.5` have the same value and other digits.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Numeral {
    value: BigRational,
    /// With a decimal point, and a closing `...` if they repeat.
    digits: String,
}

impl Numeral {
    pub(super) fn whole(value: BigInt) -> Self {
        Self { digits: value.to_string(), value: value.into() }
    }

    /// Reads digits with at most one decimal point.
    pub(super) fn decimal(digits: &str) -> Option<Self> {
        let (whole, places) = digits.split_once('.').unwrap_or((digits, ""));
        let scaled: BigInt = [whole, places].concat().parse().ok()?;
        if places.is_empty() {
            return Some(Self::whole(scaled));
        }
        let digits = format!("{}.{places}", if whole.is_empty() { "0" } else { whole });
        Some(Self { value: BigRational::new(scaled, ten_to(places.len())), digits })
    }

    /// This decimal, followed by `period` for ever.
    pub(super) fn followed_by(&self, period: &str) -> Option<Self> {
        let nines = (ten_to(period.len()) - 1) * ten_to(self.places());
        let tail = BigRational::new(period.parse().ok()?, nines);
        let point = if self.is_whole() { "." } else { "" };
        let digits = format!("{}{point}{}...", self.digits, period.repeat(3));
        Some(Self { value: &self.value + tail, digits })
    }

    /// What `0.1666...` means. Digits that show no period, as in `3.14...`, stay as they are.
    pub(super) fn continued(&self) -> Option<Self> {
        let (_, places) = self.digits.split_once('.')?;
        let repeats = |period: &&str| places.len() == 1 || places.ends_with(&period.repeat(2));
        // The period that explains most digits: 0.100100... repeats 100, not 0.
        let explained = |period: &&str| places.len() - places.trim_end_matches(*period).len();
        let suffixes = (0..places.len()).filter_map(|start| places.get(start..));
        let Some(period) = suffixes.filter(repeats).max_by_key(explained) else {
            return Some(self.clone());
        };
        Some(Self { digits: format!("{}...", self.digits), ..self.followed_by(period)? })
    }

    /// `value` as a decimal, if that ends.
    pub(super) fn terminating(value: &BigRational) -> Option<Self> {
        let places =
            (0..=MOST_PLACES).find(|places| (ten_to(*places) % value.denom()).is_zero())?;
        let scaled = value.numer() * ten_to(places) / value.denom();
        let digits = format!("{scaled:0>width$}", width = places + 1);
        let (whole, rest) = digits.split_at_checked(digits.len() - places)?;
        Self::decimal(&format!("{whole}.{rest}"))
    }

    pub(super) fn value(&self) -> &BigRational {
        &self.value
    }

    pub(super) fn digits(&self) -> &str {
        &self.digits
    }

    pub(super) fn is_whole(&self) -> bool {
        !self.digits.contains('.')
    }

    /// Whether it is at least 1 and below 10.
    pub(super) fn has_one_leading_digit(&self) -> bool {
        (1.into()..BigInt::from(10)).contains(&self.value.to_integer())
    }

    pub(super) fn places(&self) -> usize {
        self.digits.split('.').nth(1).map_or(0, str::len)
    }
}

pub(super) fn ten_to(exponent: usize) -> BigInt {
    num_traits::pow(BigInt::from(10), exponent)
}
