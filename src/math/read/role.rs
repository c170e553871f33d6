//! What a word that is no maths does in an answer.

use super::unit::Unit;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::math) enum Role {
    // These change nothing.
    /// An article or a pronoun.
    Article,
    /// "I think".
    Oneself,
    Preposition,
    /// The "by" of "rose by", which "rose to" lacks.
    By,
    Filler,
    /// "is", which may stand for an equals sign.
    Copula,
    Verb,
    /// What an answer may be called: "area".
    Noun,
    /// What anything may be counted in: "ways".
    Things,
    /// With a negation, it says that there is none.
    Solution,
    Ordinal,
    /// The "th" of "10th".
    Nth,
    /// "to 2 decimal places".
    Rounding,
    /// The "times" of "3 times".
    Fold,
    /// A number that only repeats the question: the 2 of "after 2 years".
    Echo,

    // These end a clause.
    So,
    Because,
    Stop,

    // These pass only where the question has them too.
    Not,
    /// Any other word that could change a value: "twice", "under".
    Changes,
    /// "greatest", "least".
    Extreme(Trend),
    /// "increase", "discount".
    Trend(Trend),
    /// "more", "cheaper".
    Comparative(Trend),
    Per,
    /// "monthly".
    Each(Unit),
    /// No table lists it.
    Unknown,
    /// A sign that only a name may hold, such as `∠`.
    Stray,

    // These become maths.
    Count(u32),
    /// "one", which is also an article.
    One,
    Point,
    Dozen,
    Half,
    /// The German "zweieinhalb".
    AndAHalf(u32),
    /// "thirds".
    Part(u32),
    /// The Portuguese "avos", after a denominator.
    Parts,
    /// "below zero".
    Negative,
    Repeating,
    Unit(Unit),
    /// "square", "cubic".
    Power(i8),
    Reals,
    PositiveReals,
    Empty,
    /// "none".
    Nothing,

    // These tell what a question asks.
    HowMany,
    /// It asks for a change with its sign.
    Change,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::math) enum Trend {
    Rise,
    Fall,
}

impl Role {
    /// Whether it may stand anywhere, and names nothing.
    pub(super) fn is_idle(self) -> bool {
        matches!(
            self,
            Self::Article
                | Self::Oneself
                | Self::Preposition
                | Self::By
                | Self::Filler
                | Self::Copula
                | Self::Verb
                | Self::Nth
                | Self::Rounding
                | Self::Fold
                | Self::Echo
        )
    }

    pub(super) fn is_verb(self) -> bool {
        matches!(self, Self::Copula | Self::Verb)
    }

    pub(super) fn names_something(self) -> bool {
        matches!(self, Self::Noun | Self::Things | Self::Solution | Self::Unknown)
    }
}
