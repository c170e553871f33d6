//! The one tree that serves the marker, the preview, the templates and the spoken form.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Signed;

use super::function::Function;
use super::numeral::Numeral;

/// What each letter or parameter stands for.
pub(crate) type Bindings = BTreeMap<String, Expr>;

/// Maths as it was written: nothing is worked out, and only grouping brackets are dropped.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Expr {
    Number(Numeral),
    Constant(Constant),
    Variable(String),
    Signed(Sign, Box<Expr>),
    /// A term that is subtracted is `Signed`.
    Sum(Vec<Expr>),
    Product(Vec<Expr>),
    Quotient(Box<Expr>, Box<Expr>),
    Power(Box<Expr>, Box<Expr>),
    Call(Function, Vec<Expr>),
    /// A chain such as `1 < x ≤ 3`.
    Relation(Box<Expr>, Vec<(Comparison, Expr)>),
    Joined(Joint, Vec<Expr>),
    Set(Vec<Expr>),
    /// A tuple, an interval or a row: only the kind of answer tells which.
    Bracketed(Ends, Vec<Expr>),
    Matrix(Vec<Vec<Expr>>),
    /// `{x | x > 2}`: the head and the condition.
    Builder(Box<Expr>, Box<Expr>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Constant {
    Pi,
    Euler,
    Imaginary,
    Infinity,
    Reals,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    Minus,
    PlusMinus,
    MinusPlus,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Comparison {
    Equal,
    About,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Joint {
    List,
    Or,
    And,
    Union,
    Intersection,
    Without,
}

/// The left and the right bracket.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ends(pub(super) End, pub(super) End);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum End {
    Round,
    Square,
    /// A square bracket that faces outwards, as in `]2; 3[`.
    Outward,
}

impl Ends {
    pub(super) const ROUND: Self = Self(End::Round, End::Round);
    pub(super) const SQUARE: Self = Self(End::Square, End::Square);
}

impl Expr {
    /// The decimal nearest to `value`, to twelve significant digits.
    pub(crate) fn from_f64(value: f64) -> Option<Self> {
        let rounded: f64 = format!("{:.11e}", value.abs()).parse().ok()?;
        let number = Self::Number(Numeral::decimal(&rounded.to_string())?);
        Some(if value < 0.0 { number.negated() } else { number })
    }

    pub(super) fn integer(value: &BigInt) -> Self {
        let number = Self::Number(Numeral::whole(value.abs()));
        if value.is_negative() { number.negated() } else { number }
    }

    pub(super) fn rational(value: &BigRational) -> Self {
        let top = Self::integer(&value.numer().abs());
        let size = if value.is_integer() { top } else { top.over(Self::integer(value.denom())) };
        if value.is_negative() { size.negated() } else { size }
    }

    /// As a decimal if that ends, or else as a fraction.
    pub(super) fn decimal(value: &BigRational) -> Self {
        match Numeral::terminating(&value.abs()).map(Self::Number) {
            Some(number) if value.is_negative() => number.negated(),
            Some(number) => number,
            None => Self::rational(value),
        }
    }

    pub(super) fn negated(self) -> Self {
        Self::Signed(Sign::Minus, Box::new(self))
    }

    pub(super) fn minus(self, other: Self) -> Self {
        Self::Sum(vec![self, other.negated()])
    }

    pub(super) fn over(self, denominator: Self) -> Self {
        Self::Quotient(Box::new(self), Box::new(denominator))
    }

    pub(super) fn raised_to(self, exponent: Self) -> Self {
        Self::Power(Box::new(self), Box::new(exponent))
    }

    pub(super) fn sum(terms: Vec<Self>) -> Self {
        if terms.is_empty() { Self::from(0) } else { Self::one_or(terms, Self::Sum) }
    }

    pub(super) fn product(factors: Vec<Self>) -> Self {
        if factors.is_empty() { Self::from(1) } else { Self::one_or(factors, Self::Product) }
    }

    /// The only item, or else what `several` makes of them.
    pub(super) fn one_or(items: Vec<Self>, several: impl FnOnce(Vec<Self>) -> Self) -> Self {
        <[Self; 1]>::try_from(items).map_or_else(several, |[only]| only)
    }

    /// The value of a number written with digits alone.
    pub(super) fn as_whole(&self) -> Option<&BigInt> {
        match self {
            Self::Number(numeral) if numeral.is_whole() => Some(numeral.value().numer()),
            _ => None,
        }
    }

    pub(super) fn is_number(&self, number: u8) -> bool {
        self.as_whole().is_some_and(|whole| *whole == number.into())
    }

    /// Without one leading sign.
    pub(super) fn unsigned(&self) -> &Self {
        if let Self::Signed(_, inner) = self { inner } else { self }
    }

    /// Whether it stands for one number, rather than for a statement or a collection.
    pub(super) fn is_scalar(&self) -> bool {
        !self.contains(&|part| {
            matches!(
                part,
                Self::Relation(..)
                    | Self::Joined(..)
                    | Self::Set(_)
                    | Self::Bracketed(..)
                    | Self::Matrix(_)
                    | Self::Builder(..)
                    | Self::Constant(Constant::Reals)
            )
        })
    }

    /// How many nodes it has.
    pub(super) fn size(&self) -> usize {
        1 + self.parts().into_iter().map(Self::size).sum::<usize>()
    }

    pub(super) fn has_variables(&self) -> bool {
        self.contains(&|part| matches!(part, Self::Variable(_)))
    }

    pub(super) fn calls(&self, function: Function) -> bool {
        self.contains(&|part| matches!(part, Self::Call(called, _) if *called == function))
    }

    pub(crate) fn variables(&self) -> BTreeSet<String> {
        let mut names = BTreeSet::new();
        self.visit(&mut |part| {
            if let Self::Variable(name) = part {
                names.insert(name.clone());
            }
        });
        names
    }

    pub(crate) fn substitute(&self, bindings: &Bindings) -> Self {
        match self {
            Self::Variable(name) => bindings.get(name).unwrap_or(self).clone(),
            _ => self.map(|part| part.substitute(bindings)),
        }
    }

    /// Both values of something with `±`, or else itself alone.
    pub(super) fn both_signs(&self) -> Vec<Self> {
        let doubled =
            |part: &Self| matches!(part, Self::Signed(Sign::PlusMinus | Sign::MinusPlus, _));
        if self.contains(&doubled) {
            vec![self.with_plus_for(Sign::PlusMinus), self.with_plus_for(Sign::MinusPlus)]
        } else {
            vec![self.clone()]
        }
    }

    fn with_plus_for(&self, plus: Sign) -> Self {
        match self {
            Self::Signed(sign, inner) if *sign == plus => inner.with_plus_for(plus),
            Self::Signed(_, inner) => inner.with_plus_for(plus).negated(),
            _ => self.map(|part| part.with_plus_for(plus)),
        }
    }

    pub(super) fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Number(_) | Self::Constant(_) | Self::Variable(_) => Vec::new(),
            Self::Signed(_, inner) => vec![inner],
            Self::Quotient(a, b) | Self::Power(a, b) | Self::Builder(a, b) => vec![a, b],
            Self::Sum(items)
            | Self::Product(items)
            | Self::Call(_, items)
            | Self::Joined(_, items)
            | Self::Set(items)
            | Self::Bracketed(_, items) => items.iter().collect(),
            Self::Relation(first, rest) => {
                [&**first].into_iter().chain(rest.iter().map(|(_, side)| side)).collect()
            }
            Self::Matrix(rows) => rows.iter().flatten().collect(),
        }
    }

    /// Whether it, or any part however deep, passes the test.
    pub(super) fn contains(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.parts().into_iter().any(|part| part.contains(test))
    }

    pub(super) fn visit<'a>(&'a self, visitor: &mut impl FnMut(&'a Self)) {
        visitor(self);
        self.parts().into_iter().for_each(|part| part.visit(visitor));
    }

    /// The same node with each direct part changed.
    pub(super) fn map(&self, mut change: impl FnMut(&Self) -> Self) -> Self {
        let Ok(changed) = self.try_map(|part| Ok::<_, Infallible>(change(part)));
        changed
    }

    pub(super) fn try_map<E>(
        &self,
        mut change: impl FnMut(&Self) -> Result<Self, E>,
    ) -> Result<Self, E> {
        let mut all = |items: &[Self]| items.iter().map(&mut change).collect::<Result<Vec<_>, E>>();
        Ok(match self {
            Self::Number(_) | Self::Constant(_) | Self::Variable(_) => self.clone(),
            Self::Sum(items) => Self::Sum(all(items)?),
            Self::Product(items) => Self::Product(all(items)?),
            Self::Call(function, items) => Self::Call(*function, all(items)?),
            Self::Joined(joint, items) => Self::Joined(*joint, all(items)?),
            Self::Set(items) => Self::Set(all(items)?),
            Self::Bracketed(ends, items) => Self::Bracketed(*ends, all(items)?),
            Self::Matrix(rows) => {
                Self::Matrix(rows.iter().map(|row| all(row)).collect::<Result<_, E>>()?)
            }
            Self::Signed(sign, inner) => Self::Signed(*sign, Box::new(change(inner)?)),
            Self::Quotient(top, bottom) => change(top)?.over(change(bottom)?),
            Self::Power(base, exponent) => change(base)?.raised_to(change(exponent)?),
            Self::Builder(head, condition) => {
                Self::Builder(Box::new(change(head)?), Box::new(change(condition)?))
            }
            Self::Relation(first, rest) => {
                let first = Box::new(change(first)?);
                let rest = rest.iter().map(|(comparison, side)| Ok((*comparison, change(side)?)));
                Self::Relation(first, rest.collect::<Result<_, E>>()?)
            }
        })
    }

    /// The single comparisons of a chain: `1 < x < 3` has two. Anything else has none.
    pub(super) fn links(&self) -> Vec<(&Self, Comparison, &Self)> {
        let Self::Relation(_, rest) = self else { return Vec::new() };
        let lefts = self.parts().into_iter();
        lefts.zip(rest).map(|(left, (comparison, right))| (left, *comparison, right)).collect()
    }
}

impl From<i64> for Expr {
    fn from(value: i64) -> Self {
        Self::integer(&value.into())
    }
}
