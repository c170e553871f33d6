//! The values that one parameter can take.

use super::formulas::{Formula, Formulas};
use crate::bank::{Cause, Parameter};
use crate::math::{Bindings, EvalError, Expr};

pub(super) enum Source {
    Whole {
        from: i64,
        count: u64,
        skips_zero: bool,
    },
    Steps {
        from: f64,
        step: f64,
        count: u64,
    },
    Pick(Vec<Formula>),
    At(Formula, Vec<Formula>),
    /// A position among so many words, which a formula gives.
    Position(Formula, usize),
}

impl Source {
    pub(super) fn of(parameter: &Parameter, formulas: &Formulas) -> Result<Self, Cause> {
        let all =
            |list: &[String]| list.iter().map(|it| formulas.read(it)).collect::<Result<_, _>>();
        let whole = |from: i64, to: i64, skips_zero| {
            let count = i128::from(to) - i128::from(from) + 1 - i128::from(skips_zero);
            Self::Whole { from, count: count.clamp(0, u64::MAX.into()) as u64, skips_zero }
        };
        let source = match *parameter {
            Parameter::Int(from, to) => whole(from, to, false),
            Parameter::NonZero(from, to) => whole(from, to, (from..=to).contains(&0)),
            Parameter::Step(from, to, step) => {
                let steps = (to - from) / step + 1e-9;
                let sound = step > 0.0 && step.is_finite() && steps.is_finite();
                Self::Steps { from, step, count: if sound { (steps + 1.0) as u64 } else { 0 } }
            }
            Parameter::Pick(ref list) => Self::Pick(all(list)?),
            Parameter::Is(ref formula) => Self::Pick(vec![formulas.read(formula)?]),
            Parameter::At(_, ref list) if list.is_empty() => return Err(Cause::Empty),
            Parameter::At(ref place, ref list) => Self::At(formulas.read(place)?, all(list)?),
            Parameter::Word(ref words) => whole(1, words.len() as i64, false),
            Parameter::WordAt(ref place, ref words) => {
                Self::Position(formulas.read(place)?, words.len())
            }
        };
        if source.count() == 0 { Err(Cause::EmptyRange) } else { Ok(source) }
    }

    pub(super) fn count(&self) -> u64 {
        match self {
            Self::Whole { count, .. } | Self::Steps { count, .. } => *count,
            Self::Pick(list) => list.len() as u64,
            Self::At(..) | Self::Position(..) => 1,
        }
    }

    pub(super) fn formulas(&self) -> Vec<&Formula> {
        match self {
            Self::Whole { .. } | Self::Steps { .. } => Vec::new(),
            Self::Pick(list) => list.iter().collect(),
            Self::At(place, list) => list.iter().chain([place]).collect(),
            Self::Position(place, _) => vec![place],
        }
    }

    /// `index` is below `count`.
    pub(super) fn value(&self, index: u64, numbers: &Bindings) -> Result<Expr, Cause> {
        match self {
            Self::Whole { from, skips_zero, .. } => {
                let value = from.wrapping_add_unsigned(index);
                Ok(Expr::from(value + i64::from(*skips_zero && value >= 0)))
            }
            Self::Steps { from, step, .. } => {
                let value = from + step * index as f64;
                // What should be zero may be left as rounding noise.
                let value = if value.abs() < step * 1e-9 { 0.0 } else { value };
                Expr::from_f64(value).ok_or(Cause::NoValue(value.to_string(), EvalError::TooLarge))
            }
            Self::Pick(list) => list[index as usize].result(numbers),
            Self::At(place, list) => list[place.position(numbers, list.len())?].result(numbers),
            Self::Position(place, count) => {
                Ok((place.position(numbers, *count)? as i64 + 1).into())
            }
        }
    }
}

/// Whether its author thinks of it in decimals.
pub(super) fn is_decimal(parameter: &Parameter, formulas: &Formulas) -> bool {
    let list = match parameter {
        Parameter::Step(from, _, step) => return from.fract() != 0.0 || step.fract() != 0.0,
        Parameter::Pick(list) | Parameter::At(_, list) => list.as_slice(),
        Parameter::Is(formula) => std::slice::from_ref(formula),
        _ => &[],
    };
    let has = |sign| list.iter().any(|formula| formula.contains(sign));
    let mut trees = list.iter().filter_map(|formula| formulas.read(formula).ok());
    (has('.') && !has('/')) || trees.any(|formula| formulas.is_decimal(&formula.tree))
}
