//! Units, money and the nouns that follow a number.

use super::phrases::{NEGATIONS, words};
use crate::math::Kind;
use crate::math::read::{fold, is_maths_word, normalize};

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
    ("m metro meter metre", Q::Length, 1, 1.0),
    ("km quilometro kilometro kilometer kilometre", Q::Length, 1, 1000.0),
    ("in inch inches polegada zoll", Q::Length, 1, 0.0254),
    ("ft foot feet", Q::Length, 1, 0.3048),
    ("yd yard", Q::Length, 1, 0.9144),
    ("mi mile milha meile", Q::Length, 1, 1609.344),
    ("ha hectare hektar", Q::Length, 2, 1e4),
    ("ml mililitro milliliter millilitre", Q::Length, 3, 1e-6),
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
    ("° deg degree grau grad", Q::Angle, 1, std::f64::consts::PI / 180.0),
    ("rad radian radiano radiant", Q::Angle, 1, 1.0),
    ("% percent porcento prozent", Q::Share, 1, 0.01),
    ("°c celsius grauscelsius degreescelsius gradcelsius", Q::Celsius, 1, 1.0),
    ("°f fahrenheit degreesfahrenheit", Q::Fahrenheit, 1, 1.0),
    ("$ us$ usd dollar dolar dolares", Q::Dollars, 1, 1.0),
    ("r$ brl real reais", Q::Reais, 1, 1.0),
    ("€ eur euro", Q::Euros, 1, 1.0),
    ("£ gbp", Q::Pounds, 1, 1.0),
    ("ct cent centavo", Q::Cents, 1, 1.0),
    ("db decibel decibeis dezibel", Q::Loudness, 1, 1.0),
    ("newton", Q::Force, 1, 1.0),
    ("watt", Q::Power, 1, 1.0),
    ("kw", Q::Power, 1, 1000.0),
    ("kwh", Q::Energy, 1, 1.0),
];
const SHORT_FOR: &[(&str, &str)] = &[("kmh", "km/h"), ("kph", "km/h"), ("mph", "mi/h")];
const SQUARE: &[&str] = &["^2", "2", "squared", "square", "sq", "quadrados", "quadrado", "quadrat"];
const CUBIC: &[&str] = &["^3", "3", "cubed", "cubic", "cubicos", "cubico", "kubik"];
/// Signs of money, which may stand before the number.
const MONEY: &[&str] = &["US$", "R$", "r$", "$", "€", "£"];
/// "Units of area" and the like, which fit any question.
const NAMELESS: &[&str] =
    &["u", "ua", "uc", "uv", "u2", "u^2", "le", "fe", "ve", "times", "vezes", "mal"];
/// A word that starts so changes the number before it, and so is no noun to pass over.
const NOT_NOUNS: &[&str] = &[
    "negativ",
    "dozen",
    "duzia",
    "dutzend",
    "dezena",
    "centena",
    "hundred",
    "thousand",
    "milh",
    "bilh",
    "billion",
    "trilh",
    "trillion",
    "half",
    "halves",
    "halb",
    "meio",
    "meia",
    "third",
    "terco",
    "drittel",
    "quarter",
    "fourth",
    "quarto",
    "viertel",
    "fifth",
    "quinto",
    "funftel",
    "sixth",
    "sexto",
    "seventh",
    "setimo",
    "eighth",
    "oitavo",
    "achtel",
    "ninth",
    "nono",
    "tenth",
    "decimo",
    "zehntel",
    "avos",
    "centesimo",
    "milesimo",
    "period",
    "repeating",
    "recurring",
    "dizima",
    "more",
    "less",
    "mehr",
    "weniger",
];
const BETWEEN_ITEMS: &[&str] = &[" or ", " ou ", " oder ", " and ", " e ", " und "];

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
        let bare = slashed.replace([' ', '.', '\u{2063}'], "");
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

pub(super) fn fit(typed: &str, named: &str) -> Fit {
    let named = normalize(named).unwrap_or_default();
    if fold(typed) == fold(&named) || is_nameless(typed) {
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

pub(super) fn stands_first(unit: &str, decimal_comma: bool) -> bool {
    MONEY.contains(&unit) && !(unit == "€" && decimal_comma)
}

/// The text without its units, and those units.
pub(super) fn take_out(text: &str, kind: Kind, named: Option<&str>) -> (String, Vec<String>) {
    let (mut maths, mut units) = (String::with_capacity(text.len()), Vec::new());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        match unit_at(rest, &maths, kind, named) {
            Some(unit) => {
                units.push(unit.trim().replace('\u{2063}', ""));
                rest = &rest[unit.len()..];
            }
            None => {
                maths.push(first);
                rest = &rest[first.len_utf8()..];
            }
        }
    }
    // Germans write whole amounts as `12,- €`.
    (maths.trim().trim_end_matches(",-").to_owned(), units)
}

/// The unit that `rest` starts with.
fn unit_at<'a>(rest: &'a str, before: &str, kind: Kind, named: Option<&str>) -> Option<&'a str> {
    if let Some(sign) = MONEY.iter().find(|sign| rest.starts_with(**sign)) {
        // `x € R` is typed for want of a `∈` key.
        return (*sign != "€"
            || !before.trim_end().ends_with(char::is_alphabetic)
            || kind == Kind::Number)
            .then(|| &rest[..sign.len()]);
    }
    let starts = rest.starts_with(|c: char| (c.is_alphabetic() && c != 'π') || "°%".contains(c));
    let touches = before.ends_with(|c: char| c.is_ascii_digit() || ")π\u{2063}".contains(c));
    let has_number =
        before.contains(|c: char| c.is_ascii_digit() || c == 'π') || before.contains("pi");
    let follows = before.ends_with(' ')
        && has_number
        && before.trim_end().ends_with(|c: char| c.is_alphanumeric() || ")%!\u{2063}".contains(c));
    if !starts || !(touches || follows) {
        return None;
    }
    let item = until_next_item(rest);
    let is_named =
        named.is_some_and(|named| fold(item) == fold(&normalize(named).unwrap_or_default()));
    let accepted = match Unit::parse(item) {
        _ if kind.is_algebraic() => is_named && (follows || item.chars().count() > 1),
        _ if is_named => true,
        Some(unit) if unit.is_maths() => {
            named.is_some() && !before.contains(['('])
                || named.is_some() && item.len() == rest.len()
        }
        Some(_) => kind == Kind::Number || named.is_some() || item.len() > 1,
        None => kind == Kind::Number && (is_nameless(item) || is_noun(item)),
    };
    let sign =
        rest.strip_prefix(['°', '%']).filter(|after| after.trim_start().starts_with(['+', '-']));
    let sign = sign.filter(|_| named.is_some()).map(|after| &rest[..rest.len() - after.len()]);
    accepted.then_some(item).or(sign)
}

fn until_next_item(text: &str) -> &str {
    let words = BETWEEN_ITEMS.iter().filter_map(|word| text.find(word));
    let end = words.chain(text.find([',', ';', '=', '≈', '(', ')', ']', '}', '|'])).min();
    // A name before a bracket is a function's.
    end.map_or(text, |end| {
        if text[end..].starts_with('(') && !text[..end].ends_with(' ') { "" } else { &text[..end] }
    })
    .trim_end()
}

fn is_nameless(text: &str) -> bool {
    NAMELESS.contains(&fold(text).replace(['.', '\u{2063}'], "").as_str())
}

fn is_noun(text: &str) -> bool {
    let folded = fold(text);
    let changes_value = |word: &str| {
        is_maths_word(word)
            || NEGATIONS.contains(&word)
            || NOT_NOUNS.iter().any(|it| word.starts_with(it))
    };
    folded.chars().all(|c| c.is_alphabetic() || " .-/".contains(c))
        && words(&folded).next().is_some_and(|first| first.len() >= 3)
        && !words(&folded).any(changes_value)
}
