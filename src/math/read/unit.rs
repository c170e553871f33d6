//! Units and money: what each measures, and its size.

use super::role::Role;
use super::token::{Lexeme, Token};
use super::vocabulary;
use crate::math::Notation;
use crate::math::function::Function;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::math) enum Quantity {
    Length,
    Mass,
    Time,
    Angle,
    Share,
    Celsius,
    Fahrenheit,
    Dollars,
    Reais,
    Euros,
    Pounds,
    Cents,
    Loudness,
    Force,
    Power,
    Energy,
    /// "Units of area" and the like, which fit any question.
    Any,
    /// The question's own unit, which no vocabulary lists.
    Own,
}

use Quantity as Q;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::math) struct Unit {
    /// With its power.
    pub(in crate::math) measures: (Quantity, i8),
    pub(in crate::math) per: Option<(Quantity, i8)>,
    pub(in crate::math) size: f64,
}

impl Unit {
    pub(super) const MILLIMETRE: Self = Self::new(Q::Length, 0.001);
    pub(super) const CENTIMETRE: Self = Self::new(Q::Length, 0.01);
    pub(super) const DECIMETRE: Self = Self::new(Q::Length, 0.1);
    pub(super) const METRE: Self = Self::new(Q::Length, 1.0);
    pub(super) const KILOMETRE: Self = Self::new(Q::Length, 1000.0);
    pub(super) const INCH: Self = Self::new(Q::Length, 0.0254);
    pub(super) const FOOT: Self = Self::new(Q::Length, 0.3048);
    pub(super) const YARD: Self = Self::new(Q::Length, 0.9144);
    pub(super) const MILE: Self = Self::new(Q::Length, 1609.344);
    pub(super) const HECTARE: Self = Self::new(Q::Length, 100.0).raised(2);
    pub(super) const MILLILITRE: Self = Self::CENTIMETRE.raised(3);
    pub(super) const LITRE: Self = Self::DECIMETRE.raised(3);
    pub(super) const MILLIGRAM: Self = Self::new(Q::Mass, 0.001);
    pub(super) const GRAM: Self = Self::new(Q::Mass, 1.0);
    pub(super) const KILOGRAM: Self = Self::new(Q::Mass, 1000.0);
    pub(super) const TONNE: Self = Self::new(Q::Mass, 1e6);
    pub(super) const POUND: Self = Self::new(Q::Mass, 453.592_37);
    pub(super) const SECOND: Self = Self::new(Q::Time, 1.0);
    pub(super) const MINUTE: Self = Self::new(Q::Time, 60.0);
    pub(super) const HOUR: Self = Self::new(Q::Time, 3600.0);
    pub(super) const DAY: Self = Self::new(Q::Time, 86_400.0);
    pub(super) const WEEK: Self = Self::new(Q::Time, 604_800.0);
    pub(super) const MONTH: Self = Self::new(Q::Time, 2_628_000.0);
    pub(super) const YEAR: Self = Self::new(Q::Time, 31_536_000.0);
    pub(super) const DECADE: Self = Self::new(Q::Time, 10.0 * Self::YEAR.size);
    pub(super) const CENTURY: Self = Self::new(Q::Time, 100.0 * Self::YEAR.size);
    pub(super) const DEGREE: Self = Self::new(Q::Angle, std::f64::consts::PI / 180.0);
    pub(super) const ARC_MINUTE: Self = Self::new(Q::Angle, Self::DEGREE.size / 60.0);
    pub(super) const RADIAN: Self = Self::new(Q::Angle, 1.0);
    pub(super) const PERCENT: Self = Self::new(Q::Share, 0.01);
    pub(super) const CELSIUS: Self = Self::new(Q::Celsius, 1.0);
    pub(super) const FAHRENHEIT: Self = Self::new(Q::Fahrenheit, 1.0);
    pub(super) const DOLLAR: Self = Self::new(Q::Dollars, 1.0);
    pub(super) const REAL: Self = Self::new(Q::Reais, 1.0);
    pub(super) const EURO: Self = Self::new(Q::Euros, 1.0);
    pub(super) const STERLING: Self = Self::new(Q::Pounds, 1.0);
    pub(super) const CENT: Self = Self::new(Q::Cents, 1.0);
    pub(super) const DECIBEL: Self = Self::new(Q::Loudness, 1.0);
    pub(super) const NEWTON: Self = Self::new(Q::Force, 1.0);
    pub(super) const WATT: Self = Self::new(Q::Power, 1.0);
    pub(super) const KILOWATT: Self = Self::new(Q::Power, 1000.0);
    pub(super) const KILOWATT_HOUR: Self = Self::new(Q::Energy, 1.0);
    pub(super) const ANY: Self = Self::new(Q::Any, 1.0);
    pub(super) const OWN: Self = Self::new(Q::Own, 1.0);

    const fn new(quantity: Quantity, size: f64) -> Self {
        Self { measures: (quantity, 1), per: None, size }
    }

    /// Squared or cubed.
    pub(super) const fn raised(self, power: i8) -> Self {
        let size = self.size * self.size * if power == 3 { self.size } else { 1.0 };
        Self { measures: (self.measures.0, self.measures.1.saturating_mul(power)), size, ..self }
    }

    pub(super) const fn per(self, other: Self) -> Self {
        Self { per: Some(other.measures), size: self.size / other.size, ..self }
    }

    pub(in crate::math) fn is(self, quantity: Quantity) -> bool {
        self.measures == (quantity, 1) && self.per.is_none()
    }

    pub(in crate::math) fn is_money(self) -> bool {
        matches!(self.measures.0, Q::Dollars | Q::Reais | Q::Euros | Q::Pounds)
    }

    /// `%` and `°` are also maths, with a value of their own.
    pub(in crate::math) fn is_maths(self) -> bool {
        self == Self::PERCENT || self == Self::DEGREE
    }

    /// How many of `other` one of these is, if both measure the same.
    pub(in crate::math) fn in_terms_of(self, other: Self) -> Option<f64> {
        match (self, other) {
            _ if (self.measures, self.per) == (other.measures, other.per) => {
                Some(self.size / other.size)
            }
            (Self::CENT, money) if money.is_money() => Some(0.01),
            (money, Self::CENT) if money.is_money() => Some(100.0),
            _ => None,
        }
    }

    /// The unit that these lexemes start with, and how many of them spell it.
    ///
    /// ```text
    /// unit   = raised (("/" | "per") raised)?
    /// raised = "square"? name ("^"? ("2" | "3") | "squared")?
    /// ```
    pub(super) fn at(lexemes: &[Lexeme], notation: Notation) -> Option<(Self, usize)> {
        let (top, length) = Self::raised_at(lexemes, notation)?;
        let divides = |it: &Lexeme| {
            it.is(Role::Per)
                || it.token == Token::Slash
                || (it.is(Role::Article) && ["a", "an"].contains(&it.text))
        };
        // "2% per year" and "R$ 50 por mês" say when, and leave the unit as it is.
        let is_rate = !top.is_money() && top != Self::PERCENT;
        let bottom = lexemes.get(length).filter(|it| divides(it) && is_rate);
        Some(match bottom.and_then(|_| Self::raised_at(&lexemes[length + 1..], notation)) {
            Some((bottom, more)) => (top.per(bottom), length + 1 + more),
            None => (top, length),
        })
    }

    fn raised_at(lexemes: &[Lexeme], notation: Notation) -> Option<(Self, usize)> {
        let (first, rest) = lexemes.split_first()?;
        let unit = match &first.token {
            Token::Word(Role::Power(power)) => {
                let (unit, _) = Self::raised_at(rest.get(..1)?, notation)?;
                return Some((unit.raised(*power), 2));
            }
            Token::Word(Role::Unit(unit)) => *unit,
            Token::Postfix(Function::Percent) => return Some((Self::PERCENT, 1)),
            Token::Postfix(Function::Degrees) => {
                return Some(match rest.first().map(|next| (next.token.role(), next.text)) {
                    Some((Some(Role::Unit(Self::CELSIUS)), _) | (_, "C" | "c")) => {
                        (Self::CELSIUS, 2)
                    }
                    Some((Some(Role::Unit(Self::FAHRENHEIT)), _) | (_, "F" | "f")) => {
                        (Self::FAHRENHEIT, 2)
                    }
                    _ => (Self::DEGREE, 1),
                });
            }
            // A hectare, and not the Portuguese "há".
            Token::Word(_) if first.text == "ha" => Self::HECTARE,
            Token::Compare(_) if first.text == "in" && rest.is_empty() => Self::INCH,
            Token::Variable(letter) => match vocabulary::meaning(letter, notation)?.role()? {
                Role::Unit(unit) => unit,
                _ => return None,
            },
            _ => return None,
        };
        let digit = |it: &Lexeme| [2, 3].into_iter().find(|power| it.text == power.to_string());
        let power = match rest {
            [caret, next, ..] if caret.token == Token::Caret => digit(next).zip(Some(3)),
            [next, ..] => match next.token {
                Token::Raised(power) => i8::try_from(power).ok().zip(Some(2)),
                Token::Word(Role::Power(power)) => Some((power, 2)),
                _ => digit(next).filter(|_| !next.after_space && !unit.is_money()).zip(Some(2)),
            },
            [] => None,
        };
        Some(power.map_or((unit, 1), |(power, length)| (unit.raised(power), length)))
    }
}
