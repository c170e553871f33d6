//! Where ordinary notation has two readings.
//!
//! People are consistent, so one reading settles each doubt the same way throughout a text.

use std::cell::Cell;

use strum::{EnumIter, IntoEnumIterator};

/// Each is named for its less usual reading.
#[derive(Debug, Clone, Copy, EnumIter)]
pub(super) enum Doubt {
    /// `1,2` as two items.
    CommaSeparates,
    /// `1,5` as a decimal among English items.
    ForeignDecimalComma,
    /// `1,500` as one number among English items.
    CommaGroupsInList,
    /// `1,5,4` as `1,5` and `4`.
    FirstCommaIsDecimal,
    /// `1,5,4` as `1` and `5,4`.
    LastCommaIsDecimal,
    /// `1.125` as a decimal, where the point usually groups thousands.
    PointIsDecimal,
    /// `12.500` likewise, whose closing zero speaks against it.
    PointIsPaddedDecimal,
    /// `3.2^n` as `3·2^n`.
    PointMultiplies,
    /// `2 -1` as two items, or in a matrix as one.
    SpaceIsOtherwise,
    /// `0, 5` as one number.
    SpaceAfterMark,
    /// `(3/4)` as a German point.
    SlashSeparates,
    /// `{2|5}` and `2 / 5` as items, or as rows of a matrix.
    BarSeparates,
    /// `3/4 (75%)` as one number said twice.
    BracketRestates,
    /// `x+1 / x-2` as `(x+1)/(x-2)`.
    SpacedSlashGroups,
    /// "Mais ou menos 3" as "about 3".
    MoreOrLessIsAbout,
    /// `2e-1` with Euler's number.
    LetterIsEuler,
    /// `2e-1` as the Portuguese "2 and -1".
    LetterIsAnd,
    /// `x2` as `x₂`.
    DigitIsIndex,
    /// `x2` as `x·2`.
    DigitIsFactor,
    /// `(x-3)2` as a square.
    DigitIsExponent,
    /// `1/2x` as `1/(2x)`.
    DenominatorRunsOn,
    /// `√2x` as `√(2x)`.
    RootRunsOn,
    /// `e^2x` as `e^(2x)`.
    ExponentRunsOn,
    /// `sin x/2` as `sin(x/2)`.
    ArgumentRunsOn,
    /// `sin 30` as `sin 30°`.
    AngleInDegrees,
    /// `log2(8)` as `log(2)·8`, and `log 2 8` alike.
    LogHasNoBase,
    /// "0.45 repeating" with both digits repeating.
    AllPlacesRepeat,
    /// `5+-3i` as `5 + (-3i)`.
    PlusMinusAdds,
    /// "Vinte e cinco" as two items.
    AndSeparates,
    /// `3h30` in minutes, where the question names no unit.
    SmallerUnit,
    /// `1:30` as a minute and a half.
    ClockShowsSeconds,
    /// `36:12` as a division, where a time is asked for.
    ColonDivides,
    /// "A fall of 10%" with the other sign than the question suggests.
    FallHasOtherSign,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::math) enum Likelihood {
    Usual,
    /// If this reading is right, the student gets the benefit of the doubt.
    Fair,
    /// If only this reading is right, the student is asked what they meant.
    Remote,
}

impl Doubt {
    fn likelihood(self) -> Likelihood {
        match self {
            Self::ForeignDecimalComma
            | Self::FirstCommaIsDecimal
            | Self::LastCommaIsDecimal
            | Self::SpaceAfterMark
            | Self::SpacedSlashGroups
            | Self::MoreOrLessIsAbout
            | Self::DigitIsFactor
            | Self::DigitIsExponent
            | Self::ExponentRunsOn
            | Self::ArgumentRunsOn
            | Self::PointIsPaddedDecimal
            | Self::ClockShowsSeconds
            | Self::ColonDivides
            | Self::PlusMinusAdds
            | Self::FallHasOtherSign
            | Self::LogHasNoBase => Likelihood::Remote,
            _ => Likelihood::Fair,
        }
    }

    fn bit(self) -> u64 {
        1 << self as u32
    }
}

/// The doubts that a reading settles the less usual way, and those that it has met.
#[derive(Debug, Clone, Default)]
pub(super) struct Doubts {
    taken: u64,
    met: Cell<u64>,
}

impl Doubts {
    /// Whether to take the less usual reading here. Ask only where it is possible.
    pub(super) fn take(&self, doubt: Doubt) -> bool {
        self.met.set(self.met.get() | doubt.bit());
        self.taken & doubt.bit() != 0
    }

    /// The readings that differ from this one in one more doubt.
    pub(super) fn others(&self) -> impl Iterator<Item = Self> {
        let open = self.met.get() & !self.taken;
        Doubt::iter()
            .filter(move |doubt| open & doubt.bit() != 0)
            .map(|doubt| Self { taken: self.taken | doubt.bit(), met: Cell::new(0) })
    }

    pub(super) fn likelihood(&self) -> Likelihood {
        let taken = Doubt::iter().filter(|doubt| self.taken & doubt.bit() != 0);
        taken.map(Doubt::likelihood).max().unwrap_or(Likelihood::Usual)
    }
}

impl PartialEq for Doubts {
    fn eq(&self, other: &Self) -> bool {
        self.taken == other.taken
    }
}
