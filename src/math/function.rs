//! The functions that maths may call, and their names.

use std::ops::RangeInclusive;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Function {
    Sqrt,
    /// The radicand, then the index.
    Root,
    Abs,
    Exp,
    Ln,
    /// To base ten, unless a second argument gives the base.
    Log,
    Sin,
    Cos,
    Tan,
    Cot,
    Sec,
    Csc,
    Arcsin,
    Arccos,
    Arctan,
    Sinh,
    Cosh,
    Tanh,
    Factorial,
    Percent,
    Degrees,
    /// A mixed number: its whole part and its fraction.
    Mixed,
    Binomial,
    Perm,
    Gcd,
    Lcm,
    Mod,
    Min,
    Max,
    Floor,
    Ceil,
    Round,
    Sign,
    Re,
    Im,
    Conj,
    Numerator,
    Denominator,
    /// Its argument, to be written as a decimal.
    Decimal,
    /// Its argument, to be multiplied out.
    Expand,
    If,
    Not,
    IsInteger,
    IsSquare,
    IsPrime,
}

impl Function {
    pub(super) fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn arity(self) -> RangeInclusive<usize> {
        match self {
            Self::Root | Self::Mixed | Self::Binomial | Self::Perm | Self::Mod => 2..=2,
            Self::Log | Self::Round => 1..=2,
            Self::Gcd | Self::Lcm | Self::Min | Self::Max => 2..=usize::MAX,
            Self::If => 3..=3,
            _ => 1..=1,
        }
    }

    pub(super) fn takes_an_angle(self) -> bool {
        matches!(self, Self::Sin | Self::Cos | Self::Tan | Self::Cot | Self::Sec | Self::Csc)
    }

    /// What `sin^-1` means.
    pub(super) fn inverse(self) -> Option<Self> {
        match self {
            Self::Sin => Some(Self::Arcsin),
            Self::Cos => Some(Self::Arccos),
            Self::Tan => Some(Self::Arctan),
            _ => None,
        }
    }
}
