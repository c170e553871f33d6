//! Units and money, and how one stands to another.

use crate::math::read::{fold, normalize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Quantity {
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
}

use Quantity as Q;

/// Spellings without accents or a plural ending; what it measures, to which power; its size.
const UNITS: &[(&str, Quantity, i8, f64)] = &[
    ("mm milimetro millimeter millimetre", Q::Length, 1, 0.001),
    ("cm centimetro centimeter centimetre zentimeter", Q::Length, 1, 0.01),
    ("dm decimetro decimeter decimetre dezimeter", Q::Length, 1, 0.1),
    ("m mt metro meter metre", Q::Length, 1, 1.0),
    ("km quilometro kilometro kilometer kilometre", Q::Length, 1, 1000.0),
    ("in inch inches polegada zoll", Q::Length, 1, 0.0254),
    ("ft foot feet", Q::Length, 1, 0.3048),
    ("yd yard", Q::Length, 1, 0.9144),
    ("mi mile milha meile", Q::Length, 1, 1609.344),
    ("ha hectare hektar", Q::Length, 2, 1e4),
    ("ml cc ccm mililitro milliliter millilitre", Q::Length, 3, 1e-6),
    ("l litro liter litre", Q::Length, 3, 0.001),
    ("mg miligrama milligram milligramm", Q::Mass, 1, 0.001),
    ("g grama gram gramm", Q::Mass, 1, 1.0),
    ("kg quilo quilograma kilo kilogram kilogramm", Q::Mass, 1, 1000.0),
    ("t tonelada ton tonne", Q::Mass, 1, 1e6),
    ("lb", Q::Mass, 1, 453.592_37),
    ("s sec seg sek second segundo sekunde", Q::Time, 1, 1.0),
    ("min minute minuto", Q::Time, 1, 60.0),
    ("h hr std hour hora stunde", Q::Time, 1, 3600.0),
    ("day dia tag tage", Q::Time, 1, 86_400.0),
    ("week semana woche", Q::Time, 1, 604_800.0),
    ("month mes meses monat monate", Q::Time, 1, 2_628_000.0),
    ("year yr ano jahr jahre", Q::Time, 1, 31_536_000.0),
    ("° ^o deg degree grau grad", Q::Angle, 1, std::f64::consts::PI / 180.0),
    ("rad radian radiano radiant", Q::Angle, 1, 1.0),
    ("% percent porcento prozent", Q::Share, 1, 0.01),
    ("°c celsius grauscelsius degreescelsius gradcelsius", Q::Celsius, 1, 1.0),
    ("°f fahrenheit degreesfahrenheit", Q::Fahrenheit, 1, 1.0),
    ("$ us$ usd dollar dolar dolares", Q::Dollars, 1, 1.0),
    ("r$ r$: rs brl real reais", Q::Reais, 1, 1.0),
    ("€ eur euro", Q::Euros, 1, 1.0),
    ("£ gbp", Q::Pounds, 1, 1.0),
    ("ct cent centavo", Q::Cents, 1, 1.0),
    ("db decibel decibeis dezibel", Q::Loudness, 1, 1.0),
    ("newton", Q::Force, 1, 1.0),
    ("watt", Q::Power, 1, 1.0),
    ("kw", Q::Power, 1, 1000.0),
    ("kwh", Q::Energy, 1, 1.0),
];
const SHORT_FOR: &[(&str, &str)] = &[
    ("kmh", "km/h"),
    ("kph", "km/h"),
    ("kmh^-1", "km/h"),
    ("stundenkilometer", "km/h"),
    ("ms^-1", "m/s"),
    ("mph", "mi/h"),
    ("qm", "m2"),
    ("qcm", "cm2"),
];
const SQUARE: &[&str] =
    &["^2", "2", "squared", "square", "sq", "aoquadrado", "quadrados", "quadrado", "quadrat"];
const CUBIC: &[&str] = &["^3", "3", "cubed", "cubic", "aocubo", "cubicos", "cubico", "kubik"];
/// Signs of money, which may stand before the number.
pub(super) const MONEY: &[&str] = &["US$", "R$:", "R$", "R $", "r$", "RS ", "EUR ", "$", "€", "£"];
/// "Units of area" and the like, which fit any question.
const NAMELESS: &[&str] = &[
    "u", "ua", "uc", "uv", "u2", "unit", "units", "le", "fe", "ve", "times", "vezes", "mal", "st",
    "nd", "rd", "th",
];
#[derive(Debug, PartialEq)]
struct Unit {
    measures: Vec<(Quantity, i8)>,
    size: f64,
}

/// How a typed unit stands to the one that the question names.
#[derive(Debug, PartialEq)]
pub(super) enum Fit {
    Same,
    /// One of the typed unit is this many of the question's.
    Converts(f64),
    Other,
    Unknown,
}

impl Unit {
    fn parse(text: &str) -> Option<Self> {
        let spaced = format!(" {} ", fold(text)).replace("por cento", "%").replace("per cent", "%");
        let slashed =
            [" per ", " por ", " pro "].iter().fold(spaced, |it, per| it.replace(per, "/"));
        let bare = slashed.replace([' ', '.', '\u{2063}'], "").replace("**", "^");
        let bare = SHORT_FOR.iter().find(|(short, _)| *short == bare).map_or(&*bare, |(_, it)| it);
        let Some((top, bottom)) = bare.split_once('/') else { return Self::raised(bare, 1) };
        let (top, bottom) = (Self::raised(top, 1)?, Self::raised(bottom, -1)?);
        Some(Self {
            measures: [top.measures, bottom.measures].concat(),
            size: top.size * bottom.size,
        })
    }

    fn raised(text: &str, sign: i8) -> Option<Self> {
        let without = |marks: &'static [&str], power: i8| {
            let rest = |mark: &&str| {
                text.strip_suffix(mark)
                    .or_else(|| text.strip_prefix(mark).filter(|_| mark.len() > 1))
            };
            marks.iter().filter_map(rest).find_map(|name| Self::simple(name, power * sign))
        };
        Self::simple(text, sign).or_else(|| without(SQUARE, 2)).or_else(|| without(CUBIC, 3))
    }

    fn simple(name: &str, power: i8) -> Option<Self> {
        let singular = name.strip_suffix(['s', 'n']).filter(|singular| singular.len() > 1);
        let named = |name| UNITS.iter().find(|unit| unit.0.split(' ').any(|it| it == name));
        let (_, quantity, own, size) = named(name).or_else(|| named(singular?))?;
        Some(Self { measures: vec![(*quantity, own * power)], size: size.powi(power.into()) })
    }

    fn is(&self, quantity: Quantity) -> bool {
        self.measures == [(quantity, 1)]
    }

    /// `%` and `°` are also maths, with a value of their own.
    fn is_maths(&self) -> bool {
        self.is(Q::Share) || (self.is(Q::Angle) && self.size < 1.0)
    }
}

/// Whether this is the question's own unit, or a letter that can stand for nothing else beside it.
pub(super) fn names(typed: &str, named: &str) -> bool {
    let bare = |unit: &str| fold(unit).replace('\u{2063}', "");
    let (typed, named) = (bare(typed), bare(&normalize(named).unwrap_or_default()));
    typed == named || [("m", "min"), ("o", "°"), ("c", "°c")].contains(&(&typed, &named))
}

pub(super) fn fit(typed: &str, named: &str) -> Fit {
    let named = normalize(named).unwrap_or_default();
    if names(typed, &named) || is_nameless(typed) {
        return Fit::Same;
    }
    match (Unit::parse(typed), Unit::parse(&named)) {
        (Some(given), Some(wanted)) if given.measures == wanted.measures => {
            let ratio = given.size / wanted.size;
            if (ratio - 1.0).abs() < 1e-9 { Fit::Same } else { Fit::Converts(ratio) }
        }
        (Some(given), Some(wanted)) => match (&given.measures[..], &wanted.measures[..]) {
            ([(Q::Angle, 1)], [(Q::Celsius | Q::Fahrenheit, 1)]) => Fit::Same,
            ([(Q::Dollars, 1)], [(Q::Reais, 1)]) if typed == "$" => Fit::Same,
            // "2% per year" and "R$ 50 por mês" only repeat what was asked.
            (
                [(paid @ (Q::Share | Q::Dollars | Q::Reais | Q::Euros), 1), (_, -1)],
                [(asked, 1)],
            ) if paid == asked => Fit::Same,
            // Built-in questions speak of each language's own money.
            ([(Q::Cents, 1)], [(Q::Dollars | Q::Reais | Q::Euros, 1)]) => Fit::Converts(0.01),
            _ => Fit::Other,
        },
        (None, None) => Fit::Same,
        _ => Fit::Unknown,
    }
}

/// What a bare number may also mean where the question names `%` or `°`: a share, or radians.
pub(super) fn bare_number_in(named: &str) -> Option<f64> {
    Unit::parse(&normalize(named).ok()?).filter(Unit::is_maths).map(|unit| unit.size.recip())
}

pub(super) fn is_known(unit: &str) -> bool {
    Unit::parse(unit).is_some()
}

/// Whether it is `%` or `°`, in any spelling.
pub(super) fn is_maths(unit: &str) -> bool {
    Unit::parse(unit).is_some_and(|unit| unit.is_maths())
}

/// Whether this word makes another unit of the one before it.
pub(super) fn changes_unit(word: &str) -> bool {
    [SQUARE, CUBIC, &["per", "por", "pro", "celsius", "fahrenheit"]]
        .iter()
        .any(|it| it.contains(&word))
}

pub(super) fn is_time(unit: &str) -> bool {
    Unit::parse(unit).is_some_and(|unit| unit.is(Q::Time))
}

pub(super) fn stands_first(unit: &str, decimal_comma: bool) -> bool {
    MONEY.contains(&unit) && !(unit == "€" && decimal_comma)
}

pub(super) fn is_nameless(text: &str) -> bool {
    let bare = fold(text).replace(['.', '\u{2063}'], "");
    NAMELESS.contains(&bare.trim_end_matches("^2").trim_end_matches("^3"))
}

/// With raised digits.
pub(super) fn printed(unit: &str) -> String {
    unit.replace('\u{2063}', "").replace("^2", "²").replace("^3", "³")
}
