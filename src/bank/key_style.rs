//! Shows a key as its question writes such things: money in full, German points and vectors.

use super::TypedKey;
use super::template::{currency, money_in_words};
use crate::locale::Language;
use crate::math::{Expr, Kind, Notation};

const HALF_A_CENT: f64 = 0.005;
/// What opens the part of a German prompt that names the thing wanted.
const ASKING: [&str; 6] = ["bestimme", "berechne", "ermittle", "welche", "wie laute", "gib de"];
const VECTORS: [&str; 4] = ["vektor", r"\vec", r"\overrightarrow", "kreuzprodukt"];
const POINTS: [&str; 2] = ["punkt", "scheitel"];
/// Numbers that are neither a point nor a vector.
const ROWS: [&str; 4] = ["paar", "tripel", "(x; y", "(x;y"];

#[derive(Clone, Copy)]
enum Tuple {
    Point,
    Column,
}

impl TypedKey {
    /// A text, if the key is an amount in the reader's currency that cents can express.
    pub(super) fn as_money(&self, language: Language) -> Option<String> {
        let is_money = self.kind == Kind::Number && self.unit.as_deref()? == currency(language);
        let is_decimal = self.expected.chars().all(|it| it.is_ascii_digit() || "-.".contains(it));
        let value: f64 = self.expected.parse().ok().filter(|_| is_money && is_decimal)?;
        let cents = format!("{value:.2}");
        let leeway = self.in_any_form(&self.expected).tolerance.unwrap_or(0.0);
        let is_near = cents.parse() == Ok(value) || leeway >= HALF_A_CENT;
        (is_near && value.abs() < 1e12).then(|| money_in_words(&cents, language))
    }
}

/// LaTeX, if this prompt asks for a point or a vector and its language has a way to write one.
pub(super) fn tuple_latex(expected: &str, prompt: &str, language: Language) -> Option<String> {
    let wanted = (language == Language::German).then(|| wanted_tuple(prompt))??;
    let Ok(Expr::Bracketed(_, items)) = Expr::parse(expected) else { return None };
    let items: Vec<_> = items.iter().map(|item| item.latex(Notation::Local(language))).collect();
    Some(match wanted {
        Tuple::Point => format!(r"\left({}\right)", items.join(r" \mid ")),
        Tuple::Column => format!(r"\begin{{pmatrix}}{}\end{{pmatrix}}", items.join(r" \\ ")),
    })
}

fn wanted_tuple(prompt: &str) -> Option<Tuple> {
    let prompt = prompt.to_lowercase();
    let has = |signs: &[&str]| signs.iter().any(|sign| prompt.contains(sign));
    if has(&[r"(x \mid y", "(x | y", "(x|y"]) {
        return Some(Tuple::Point);
    }
    if has(&ROWS) {
        return None;
    }
    let first_named = |text: &str| {
        let names = VECTORS.map(|it| (it, Tuple::Column)).into_iter();
        let names = names.chain(POINTS.map(|it| (it, Tuple::Point)));
        let found = names.filter_map(|(name, tuple)| Some((text.find(name)?, tuple)));
        found.min_by_key(|(at, _)| *at).map(|(_, tuple)| tuple)
    };
    let asking = ASKING.iter().filter_map(|word| prompt.rfind(word)).max().unwrap_or(0);
    first_named(&prompt[asking..]).or_else(|| first_named(&prompt))
}
