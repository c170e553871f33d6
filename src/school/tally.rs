//! Counts answers, so that every figure can show the count behind it.

use std::ops::AddAssign;
use std::time::Duration;

use super::{Share, Verdict};

/// Nobody and nothing is called weak or strong on fewer answers.
pub(crate) const ENOUGH_ANSWERS: u32 = 5;
/// Below this percentage of right answers a result is weak.
pub(crate) const WEAK_BELOW: u32 = 50;
pub(crate) const STRONG_FROM: u32 = 75;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) asked: u32,
    pub(crate) right: u32,
    /// How many of the answers have a time.
    pub(crate) timed: u32,
    millis: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    TooFewAnswers,
    Weak,
    Fair,
    Strong,
}

impl Tally {
    /// Of one answer. A void one counts for nothing.
    pub(crate) fn one(verdict: Verdict, millis: Option<u32>) -> Self {
        match verdict {
            Verdict::Void => Self::default(),
            Verdict::Right | Verdict::Wrong => Self {
                asked: 1,
                right: u32::from(verdict == Verdict::Right),
                timed: u32::from(millis.is_some()),
                millis: millis.unwrap_or_default().into(),
            },
        }
    }

    /// From 0 to 1.
    pub(crate) fn accuracy(self) -> Option<f64> {
        (self.asked > 0).then(|| f64::from(self.right) / f64::from(self.asked))
    }

    pub(crate) fn percent(self) -> Option<u32> {
        self.accuracy().map(|accuracy| (accuracy * 100.0).round() as u32)
    }

    pub(crate) fn mean_time(self) -> Option<Duration> {
        self.millis.checked_div(self.timed.into()).map(Duration::from_millis)
    }

    /// Sorts the weakest first, and last those with too few answers to judge.
    pub(crate) fn need(self) -> impl Ord {
        (self.standing() == Standing::TooFewAnswers, self.percent())
    }

    pub(crate) fn standing(self) -> Standing {
        match self.percent().filter(|_| self.asked >= ENOUGH_ANSWERS) {
            None => Standing::TooFewAnswers,
            Some(..WEAK_BELOW) => Standing::Weak,
            Some(WEAK_BELOW..STRONG_FROM) => Standing::Fair,
            Some(STRONG_FROM..) => Standing::Strong,
        }
    }
}

impl From<Share> for Tally {
    fn from(Share { right, of }: Share) -> Self {
        Self { asked: of, right, ..Self::default() }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.asked += other.asked;
        self.right += other.right;
        self.timed += other.timed;
        self.millis += other.millis;
    }
}

impl std::iter::Sum for Tally {
    fn sum<Tallies: Iterator<Item = Self>>(tallies: Tallies) -> Self {
        let mut sum = Self::default();
        tallies.for_each(|tally| sum += tally);
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nobody_is_weak_on_fewer_than_five_answers() {
        let mut tally = Tally::default();
        for _ in 0..4 {
            tally += Tally::one(Verdict::Wrong, None);
            tally += Tally::one(Verdict::Void, Some(9_000));
        }
        assert_eq!(tally.standing(), Standing::TooFewAnswers);
        tally += Tally::one(Verdict::Right, Some(3_000));
        assert_eq!((tally.standing(), tally.percent()), (Standing::Weak, Some(20)));
        assert_eq!(tally.mean_time(), Some(Duration::from_secs(3)));
    }
}
