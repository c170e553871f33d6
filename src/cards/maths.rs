//! The maths that a card's own rule is made of: kinds of number, formulas and equations.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Filter;
use super::validate::{MAX_LEVEL, MAX_POINTS};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum NumberKind {
    Prime,
    Composite,
    Square,
    Even,
    Odd,
    MultipleOf(u8),
    DivisorOf(u8),
}

/// A number that both players can read off the table.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Variable {
    /// How many such cards there are.
    Cards(Filter),
    /// The sum of their Levels. A face-down monster adds nothing.
    Levels(Filter),
    /// Its controller's right answers in a row.
    Run,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Formula {
    pub(crate) of: Function,
    pub(crate) n: Variable,
    /// A greater n counts as this.
    #[serde(default)]
    pub(crate) up_to: Option<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Function {
    /// a·n + b
    Linear(i32, i32),
    /// a·n² + b·n + c
    Quadratic(i32, i32, i32),
    /// a·bⁿ
    Exponential(i32, u8),
}

/// In the Levels of one to three monsters.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Equation {
    /// A sum of terms, each a number times its unknowns: `(3, [X, X])` is 3·x².
    left: Vec<(i8, Vec<Unknown>)>,
    right: i16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Unknown {
    X,
    Y,
    Z,
}

/// The Levels that stand for x, y and z, as far as they are known.
pub(crate) type Substitution = [Option<u8>; Equation::LETTERS.len()];

impl NumberKind {
    pub(crate) fn includes(self, number: u32) -> bool {
        match self {
            Self::Prime => number > 1 && least_factor(number).is_none(),
            Self::Composite => least_factor(number).is_some(),
            Self::Square => number.isqrt().pow(2) == number,
            Self::Even => number.is_multiple_of(2),
            Self::Odd => !number.is_multiple_of(2),
            Self::MultipleOf(factor) => number.is_multiple_of(factor.into()),
            Self::DivisorOf(whole) => u32::from(whole).is_multiple_of(number),
        }
    }

    /// The number that it names, if it names one.
    pub(crate) fn parameter(self) -> Option<u8> {
        match self {
            Self::MultipleOf(number) | Self::DivisorOf(number) => Some(number),
            _ => None,
        }
    }
}

/// Of a composite number.
pub(super) fn least_factor(number: u32) -> Option<u32> {
    (2..=number.isqrt()).find(|&factor| number.is_multiple_of(factor))
}

impl Variable {
    pub(crate) fn filter(&self) -> Option<&Filter> {
        match self {
            Self::Cards(filter) | Self::Levels(filter) => Some(filter),
            Self::Run => None,
        }
    }
}

impl Function {
    pub(super) fn at(self, n: u32) -> i64 {
        let polynomial = |coefficients: &[i32]| {
            let step =
                |sum: i64, &next: &i32| sum.saturating_mul(n.into()).saturating_add(next.into());
            coefficients.iter().fold(0, step)
        };
        match self {
            Self::Linear(a, b) => polynomial(&[a, b]),
            Self::Quadratic(a, b, c) => polynomial(&[a, b, c]),
            Self::Exponential(a, b) => i64::from(b).saturating_pow(n).saturating_mul(a.into()),
        }
    }

    /// Its value, kept within what ATK can be.
    pub(crate) fn points(self, n: u32) -> u32 {
        self.at(n).clamp(0, MAX_POINTS.into()) as u32
    }

    pub(super) fn is_within_limits(self) -> bool {
        let (coefficients, base) = match self {
            Self::Linear(a, b) => ([a, b, 0], 2),
            Self::Quadratic(a, b, c) => ([a, b, c], 2),
            Self::Exponential(a, base) => ([a, 0, 0], base),
        };
        coefficients[0] != 0
            && coefficients.iter().all(|each| each.unsigned_abs() <= MAX_POINTS)
            && (2..=MAX_LEVEL).contains(&base)
    }
}

impl fmt::Display for Function {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let terms = match *self {
            Self::Linear(a, b) => vec![(a, "n".into()), (b, String::new())],
            Self::Quadratic(a, b, c) => vec![(a, "n²".into()), (b, "n".into()), (c, String::new())],
            Self::Exponential(a, base) => vec![(a, format!("{base}ⁿ"))],
        };
        formatter.write_str(&written_sum(terms))
    }
}

impl Equation {
    const LETTERS: [&str; 3] = ["x", "y", "z"];
    pub(super) const MAX_TERMS: usize = 4;
    const POWERS: [&str; 3] = ["", "²", "³"];

    /// One for each monster that it takes.
    pub(crate) fn unknowns(&self) -> &'static [&'static str] {
        let used = self.left.iter().flat_map(|(_, factors)| factors);
        &Self::LETTERS[..used.map(|&unknown| unknown as usize + 1).max().unwrap_or_default()]
    }

    /// Where the `picked` Levels stand in a solution that takes its other Levels from `spare`.
    pub(crate) fn place(&self, picked: &[u8], spare: &[u8]) -> Option<Substitution> {
        let (pool, count) = ([picked, spare].concat(), self.unknowns().len());
        let solves = |places: &[usize; 3]| {
            let used = &places[..count];
            (1..count).all(|at| !used[..at].contains(&used[at]))
                && (0..picked.len()).all(|at| used.contains(&at))
                && self.holds(places.map(|at| pool[at]))
        };
        let places = tuples(pool.len(), count).find(solves)?;
        Some(std::array::from_fn(|at| picked.get(places[at]).copied().filter(|_| at < count)))
    }

    /// It is short, leaves out no unknown, and some Levels solve it.
    pub(super) fn is_sound(&self) -> bool {
        let count = self.unknowns().len();
        let is_short = |(times, factors): &(i8, Vec<Unknown>)| {
            *times != 0 && factors.len() <= Self::POWERS.len()
        };
        let is_used = |at| self.left.iter().flat_map(|term| &term.1).any(|&it| it as usize == at);
        count > 0
            && self.left.len() <= Self::MAX_TERMS
            && self.left.iter().all(is_short)
            && (0..count).all(is_used)
            && tuples(MAX_LEVEL.into(), count)
                .any(|places| self.holds(places.map(|at| at as u8 + 1)))
    }

    fn holds(&self, levels: [u8; 3]) -> bool {
        let term = |(times, factors): &(i8, Vec<Unknown>)| {
            let factors = factors.iter().map(|&unknown| i64::from(levels[unknown as usize]));
            factors.fold(i64::from(*times), i64::saturating_mul)
        };
        self.left.iter().map(term).fold(0, i64::saturating_add) == i64::from(self.right)
    }

    /// "2·x + y = 10", or with Levels put in, "2·3 + y = 10".
    pub(crate) fn written(&self, levels: Substitution) -> String {
        let power = |alike: &[Unknown]| {
            let at = alike[0] as usize;
            let base = levels[at].map_or(Self::LETTERS[at].into(), |level| level.to_string());
            base + Self::POWERS.get(alike.len() - 1).unwrap_or(&"")
        };
        let terms = self.left.iter().map(|(times, factors)| {
            let powers: Vec<_> = factors.chunk_by(|one, next| one == next).map(power).collect();
            (i32::from(*times), powers.join("·"))
        });
        format!("{} = {}", written_sum(terms), signed(self.right.into()))
    }
}

/// Every way to fill the first `count` of three places with numbers below `size`.
fn tuples(size: usize, count: usize) -> impl Iterator<Item = [usize; 3]> {
    let all = if size == 0 { 0 } else { size.pow(count as u32) };
    (0..all).map(move |code| [code % size, code / size % size, code / size / size])
}

/// From terms that are each a number and what it multiplies.
fn written_sum(terms: impl IntoIterator<Item = (i32, String)>) -> String {
    let mut text = String::new();
    for (times, rest) in terms.into_iter().filter(|&(times, _)| times != 0) {
        text += match (text.is_empty(), times < 0) {
            (true, false) => "",
            (true, true) => "−",
            (false, false) => " + ",
            (false, true) => " − ",
        };
        text += &match times.unsigned_abs() {
            size if rest.is_empty() => size.to_string(),
            1 => rest,
            size => format!("{size}·{rest}"),
        };
    }
    text
}

pub(super) fn signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}
