//! Answers that are given in words: "no solution", "all real numbers", "minus twelve".

use super::phrases::{after_phrase, is_negated, words};
use crate::locale::Language;
use crate::math::read::fold;
use crate::math::{Kind, Notation};

/// With a negation, the start of one of these says that there is nothing.
const SOLUTIONS: &str = "solu root raiz real reais exist zero losung loesung losbar loesbar nullstelle \
    answer possi possui moglich gibt tem ha valor value";
const EMPTY: &str =
    "empty vazio vazia leer leere impossible impossivel unlosbar unloesbar inexistente dne";
const NONE: &str = "none nenhum nenhuma";
/// The empty set in other signs, without spaces and in lower case.
const EMPTY_SIGNS: &str = "[] φ keine k.l x∈ℝ\\r x∈ℝ\\ℝ x∈ℝ\\ir ∄x ∄x∈r ∄x∈ℝ ∄r ∄ℝ";
/// One of these makes it a remark about the student.
const ABOUT_ONESELF: &str = "i eu ich know idea sei ideia tenho ahnung";
/// A longer phrase stands before any that begins it.
const REALS: &str = "all real numbers|all the real numbers|all reals|any real number|every real number|\
    real numbers|reals|all real x|all x|any x|todos os numeros reais|todos os reais|qualquer numero real|\
    qualquer x real|para todo x real|todo x real|conjunto dos numeros reais|conjunto dos reais|numeros reais|\
    os reais|reais|alle reellen zahlen|reelle zahlen|ganz r|alle x";
const POSITIVE: &str = "all positive real numbers|all positive reals|positive real numbers|positive reals|\
    reais positivos|alle positiven reellen zahlen";
const COUNTING: [&str; 20] = [
    "zero null",
    "one um uma eins",
    "two dois duas zwei",
    "three tres drei",
    "four quatro vier",
    "five cinco funf",
    "six seis sechs",
    "seven sete sieben",
    "eight oito acht",
    "nine nove neun",
    "ten dez zehn",
    "eleven onze elf",
    "twelve doze zwolf",
    "thirteen treze dreizehn",
    "fourteen catorze quatorze vierzehn",
    "fifteen quinze funfzehn",
    "sixteen dezesseis sechzehn",
    "seventeen dezessete siebzehn",
    "eighteen dezoito achtzehn",
    "nineteen dezenove neunzehn",
];
const SIGNS: &str = "minus menos negative";
const JOINTS: &str = "and or e ou und oder";

/// The same answer in signs, if it is one of those that have a name.
pub(super) fn in_signs(text: &str, kind: Kind, notation: Notation) -> Option<String> {
    if kind == Kind::Equation {
        return None;
    }
    if matches!(kind, Kind::Interval | Kind::Inequality | Kind::Set)
        && let Some(reals) = reals(text).or_else(|| half_line(text, notation))
    {
        return Some(reals);
    }
    if text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let folded = fold(text);
    counted(&folded, kind).or_else(|| says_nothing_is(&folded, kind).then(|| "∅".into()))
}

fn among(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

fn reals(text: &str) -> Option<String> {
    if ["r", "|R", "∀x", "∀x∈R", "∀x∈ℝ"].contains(&text) {
        return Some("ℝ".into());
    }
    // "All x > 2" and "all real numbers greater than 2" go on to say which.
    let narrowed = |rest: &str| match rest.trim_start().starts_with(['<', '>', '≤', '≥', '≠'])
    {
        true => format!("x{rest}"),
        false => format!("ℝ{rest}"),
    };
    let positive = after_phrase(text, POSITIVE).filter(|rest| rest.is_empty());
    positive.map(|_| "x>0".into()).or_else(|| after_phrase(text, REALS).map(narrowed))
}

/// "Minus twelve", or where items are asked for, "two and five".
fn counted(folded: &str, kind: Kind) -> Option<String> {
    let sign = |word: &str| match COUNTING.iter().position(|names| among(names, word)) {
        Some(number) => Some(number.to_string()),
        None if among(SIGNS, word) => Some("-".into()),
        None => (kind.has_items() && among(JOINTS, word)).then(|| "or".into()),
    };
    let signs = folded.split(' ').map(sign).collect::<Option<Vec<_>>>()?;
    Some(signs.join(" ")).filter(|text| text.ends_with(|c: char| c.is_ascii_digit()))
}

fn says_nothing_is(folded: &str, kind: Kind) -> bool {
    if kind != Kind::Expression && among(EMPTY_SIGNS, &folded.replace(' ', "")) {
        return true;
    }
    let says = |list| words(folded).any(|word| among(list, word));
    let speaks_of_solutions = words(folded).any(|word| {
        let mut stems = SOLUTIONS.split(' ');
        stems.any(|stem| if stem.len() > 3 { word.starts_with(stem) } else { word == stem })
    });
    // Brazilians shorten "não" to its first letter.
    let negated = is_negated(folded) || folded.starts_with("n ");
    // "Not empty" says the opposite, and "no solution, empty set" says it twice.
    let nothing = if negated { speaks_of_solutions || says(NONE) } else { says(EMPTY) };
    nothing && !says(ABOUT_ONESELF)
}

/// `ℝ*`, `ℝ+` and their like. In Brazil `ℝ+` holds zero, and elsewhere only `ℝ₀+` does.
fn half_line(text: &str, notation: Notation) -> Option<String> {
    let marks = text.strip_prefix("IR").or_else(|| text.strip_prefix(['R', 'ℝ']))?;
    if marks.trim_start_matches('_').starts_with(['<', '>', '≤', '≥']) {
        return Some(format!("x{}", marks.trim_start_matches('_')));
    }
    if !marks.chars().all(|mark| "+-*0_^() \u{2063}".contains(mark)) || marks.ends_with("-0") {
        return None;
    }
    let with_zero =
        !marks.contains('*') && (marks.contains('0') || notation.is(Language::Portuguese));
    let or_equal = if with_zero { "=" } else { "" };
    match (marks.contains('+'), marks.contains('-')) {
        (true, false) => Some(format!("x>{or_equal}0")),
        (false, true) => Some(format!("x<{or_equal}0")),
        (false, false) => marks.contains('*').then(|| "x≠0".into()),
        (true, true) => None,
    }
}
