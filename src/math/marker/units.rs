//! How a typed unit stands to the one that the question names, and how units are printed.

use crate::math::read::{Measure, Quantity as Q, Unit};

/// Signs of money, which stand before the number.
const MONEY: &[&str] = &["US$", "R$", "r$", "$", "€", "£"];

#[derive(Debug, PartialEq)]
pub(super) enum Fit {
    Same,
    /// One of the typed unit is this many of the question's.
    Converts(f64),
    Other,
    Unknown,
}

pub(super) fn fit(typed: &Measure, named: Unit) -> Fit {
    let Some(unit) = typed.unit else {
        return if named.is(Q::Own) || named.measures.0 == Q::Any {
            Fit::Same
        } else {
            Fit::Unknown
        };
    };
    match unit.in_terms_of(named) {
        Some(ratio) if (ratio - 1.0).abs() < 1e-9 => Fit::Same,
        Some(ratio) => Fit::Converts(ratio),
        None if unit.measures.0 == Q::Any => Fit::Same,
        None if named.is(Q::Own) || named.measures.0 == Q::Any => Fit::Unknown,
        None if unit.is(Q::Angle) && (named.is(Q::Celsius) || named.is(Q::Fahrenheit)) => Fit::Same,
        None if typed.typed == "$" && named.is(Q::Reais) => Fit::Same,
        None => Fit::Other,
    }
}

/// Whether one may be said for the other, as degrees for degrees Celsius.
pub(super) fn are_interchangeable(a: Unit, b: Unit) -> bool {
    [a, b].iter().any(|it| it.measures.0 == Q::Any)
        || [(a, b), (b, a)].iter().any(|(a, b)| a.is(Q::Angle) && b.is(Q::Celsius))
}

pub(super) fn stands_first(unit: &str, decimal_comma: bool) -> bool {
    MONEY.contains(&unit) && !(unit == "€" && decimal_comma)
}

/// With raised digits.
pub(super) fn printed(unit: &str) -> String {
    unit.replace('\u{2063}', "").replace("^2", "²").replace("^3", "³")
}
