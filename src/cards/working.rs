//! A card's maths with the numbers of the moment put in, for the board and the log.

use serde::{Deserialize, Serialize};

use super::maths::{least_factor, signed};
use super::{Equation, Function, NumberKind, Substitution};
use crate::locale::{Language, Worded, tr};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Working {
    /// A monster's ATK at this n.
    Atk(Function, u32),
    Amount(Function, u32),
    Level(u8, NumberKind),
    /// Whether the sum of these is of that kind.
    Total(Vec<u32>, NumberKind),
    /// A solution, or the start of one.
    Equation(Equation, Substitution),
}

impl Worded for Working {
    fn words(&self, language: Language) -> String {
        match *self {
            Self::Atk(function, n) => format!("ATK = {}", evaluation(function, n)),
            Self::Amount(function, n) => evaluation(function, n),
            Self::Level(level, kind) => {
                let subject = tr!(language, "working-level", level = level);
                verdict(&subject, level.into(), kind, language)
            }
            Self::Total(ref parts, kind) => {
                let total: u32 = parts.iter().sum();
                let verdict = verdict(&total.to_string(), total, kind, language);
                let parts: Vec<_> = parts.iter().map(u32::to_string).collect();
                match parts[..] {
                    [] | [_] => verdict,
                    _ => format!("{} = {total}; {verdict}", parts.join(" + ")),
                }
            }
            Self::Equation(ref equation, levels) => {
                let is_solved = levels.iter().flatten().count() == equation.unknowns().len();
                equation.written(levels) + if is_solved { " ✓" } else { "" }
            }
        }
    }
}

fn evaluation(function: Function, n: u32) -> String {
    let (value, points) = (function.at(n), function.points(n));
    let kept = if value == i64::from(points) { String::new() } else { format!(" → {points}") };
    // Not a colon, which divides in Portuguese and German.
    format!("{function}; n = {n} ⇒ {}{kept}", signed(value))
}

fn verdict(subject: &str, number: u32, kind: NumberKind, language: Language) -> String {
    let (name, k) = (<&str>::from(kind), kind.parameter().unwrap_or_default());
    let verdict = match kind.includes(number) {
        true => tr!(language, "working-is", subject = subject, kind = name, k = k),
        false => tr!(language, "working-is-not", subject = subject, kind = name, k = k),
    };
    match reason(number, kind) {
        Some(reason) => format!("{verdict} ({})", reason.replace(' ', "\u{a0}")),
        None => verdict,
    }
}

/// The line that shows it, where one line does.
fn reason(number: u32, kind: NumberKind) -> Option<String> {
    let division = |whole: u32, part: u32| {
        let (times, left) = (whole.checked_div(part)?, whole % part);
        let left = if left == 0 { String::new() } else { format!(" + {left}") };
        Some(format!("{whole} = {part}·{times}{left}"))
    };
    match kind {
        NumberKind::Prime | NumberKind::Composite => division(number, least_factor(number)?),
        NumberKind::Square if kind.includes(number) => {
            Some(format!("{number} = {}²", number.isqrt()))
        }
        NumberKind::Square | NumberKind::Even | NumberKind::Odd => None,
        NumberKind::MultipleOf(factor) => division(number, factor.into()),
        NumberKind::DivisorOf(whole) => division(whole.into(), number),
    }
}
