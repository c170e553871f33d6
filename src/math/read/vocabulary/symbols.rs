//! The symbols of units, which all languages share.

use super::Table;
use crate::math::read::role::Role as R;
use crate::math::read::token::Token::Word;
use crate::math::read::unit::Unit as U;

/// One of a single letter is a unit only where it cannot be a variable.
pub(super) static UNITS: Table = &[
    (Word(R::Unit(U::MILLIMETRE)), "mm"),
    (Word(R::Unit(U::CENTIMETRE)), "cm cms"),
    (Word(R::Unit(U::DECIMETRE)), "dm"),
    (Word(R::Unit(U::METRE)), "m"),
    (Word(R::Unit(U::KILOMETRE)), "km kms"),
    (Word(R::Unit(U::FOOT)), "ft"),
    (Word(R::Unit(U::YARD)), "yd yds"),
    (Word(R::Unit(U::MILE)), "mi"),
    (Word(R::Unit(U::HECTARE)), "ha"),
    (Word(R::Unit(U::MILLILITRE)), "ml cc"),
    (Word(R::Unit(U::LITRE)), "l"),
    (Word(R::Unit(U::MILLIGRAM)), "mg"),
    (Word(R::Unit(U::GRAM)), "g"),
    (Word(R::Unit(U::KILOGRAM)), "kg kgs"),
    (Word(R::Unit(U::TONNE)), "t"),
    (Word(R::Unit(U::POUND)), "lb lbs"),
    (Word(R::Unit(U::SECOND)), "s"),
    (Word(R::Unit(U::MINUTE)), "min mins"),
    (Word(R::Unit(U::HOUR)), "h"),
    (Word(R::Unit(U::KILOMETRE.per(U::HOUR))), "kmh kmh^-1 km_h^-1"),
    (Word(R::Unit(U::METRE.per(U::SECOND))), "ms^-1"),
    (Word(R::Unit(U::RADIAN)), "rad rads"),
    (Word(R::Unit(U::DOLLAR)), "us$ usd"),
    (Word(R::Unit(U::REAL)), "r$: r$ r_$ rs brl"),
    (Word(R::Unit(U::EURO)), "eur"),
    (Word(R::Unit(U::STERLING)), "gbp"),
    (Word(R::Unit(U::DECIBEL)), "db"),
    (Word(R::Unit(U::KILOWATT)), "kw"),
    (Word(R::Unit(U::KILOWATT_HOUR)), "kwh"),
    (Word(R::Unit(U::ANY)), "u"),
];
