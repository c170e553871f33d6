//! The words around an answer: "the area is", `S =`, "about", "no solution".

use crate::locale::Language;
use crate::math::read::{fold, is_maths_word};
use crate::math::{Kind, Notation};

const ABOUT: &[&str] = &[
    "approximately",
    "approx.",
    "approx",
    "about",
    "around",
    "roughly",
    "aproximadamente",
    "aprox.",
    "aprox",
    "cerca de",
    "ungefahr",
    "ungefaehr",
    "circa",
    "etwa",
    "rund",
    "ca.",
    "ca",
    "igual a",
];
const COPULAS: &[&str] =
    &["is", "are", "é", "eh", "são", "sao", "vale", "será", "ist", "sind", "beträgt", "lautet"];
pub(super) const NEGATIONS: &[&str] = &[
    "no", "not", "none", "nao", "nenhum", "nenhuma", "sem", "kein", "keine", "nicht", "never",
    "nunca", "nie", "neither", "nem",
];
/// With a negation, the start of one of these says that there is nothing.
const SOLUTIONS: &[&str] = &[
    "solu",
    "root",
    "raiz",
    "real",
    "reais",
    "exist",
    "zero",
    "losung",
    "loesung",
    "losbar",
    "loesbar",
    "nullstelle",
    "answer",
    "possi",
    "possui",
    "moglich",
    "tem",
    "ha",
    "valor",
    "value",
];
const EMPTY: &[&str] = &[
    "none",
    "nenhum",
    "nenhuma",
    "keine",
    "empty",
    "vazio",
    "vazia",
    "leer",
    "leere",
    "impossible",
    "impossivel",
    "unlosbar",
    "unloesbar",
    "inexistente",
    "dne",
];
/// A longer phrase stands before any that begins it.
const REALS: &[&str] = &[
    "all real numbers",
    "all the real numbers",
    "all reals",
    "any real number",
    "real numbers",
    "reals",
    "todos os numeros reais",
    "todos os reais",
    "qualquer numero real",
    "conjunto dos numeros reais",
    "conjunto dos reais",
    "numeros reais",
    "os reais",
    "reais",
    "alle reellen zahlen",
    "reelle zahlen",
    "ganz r",
];
const COUNTING: [&str; 11] = [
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
];

/// Normalized text without what only introduces or ends the answer.
pub(super) fn undress(text: &str, kind: Kind, notation: Notation) -> String {
    let mut text = without_full_stop(text);
    for _ in 0..3 {
        text = text.trim_start_matches(['=', '≈', '~', '≅', ' ']);
        text = after_phrase(text, ABOUT).or_else(|| after_label(text, kind)).unwrap_or(text);
    }
    in_signs(text.trim(), kind, notation).unwrap_or_else(|| text.trim().to_owned())
}

pub(super) fn words(folded: &str) -> impl Iterator<Item = &str> {
    folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn without_full_stop(text: &str) -> &str {
    let text = text.strip_suffix(['?', ';']).unwrap_or(text);
    if text.ends_with("..") { text } else { text.strip_suffix('.').unwrap_or(text) }
}

/// What follows, if the text starts with one of these folded phrases.
fn after_phrase<'a>(text: &'a str, phrases: &[&str]) -> Option<&'a str> {
    if !text.starts_with(char::is_alphabetic) {
        return None;
    }
    let folded = fold(text);
    let phrase = phrases.iter().find(|phrase| {
        folded.strip_prefix(**phrase).is_some_and(|rest| {
            // The `ca` of `ca + b` is a product.
            let continues =
                rest.trim_start().starts_with(|c: char| c.is_alphanumeric() || c == '-');
            !rest.starts_with(char::is_alphabetic)
                && (phrase.len() > 2 || continues && !rest.contains(char::is_alphabetic))
        })
    })?;
    Some(text.char_indices().nth(phrase.len()).map_or("", |(end, _)| &text[end..]))
}

/// What follows `área =`, `f'(x) =`, `R:` or "the roots are".
fn after_label(text: &str, kind: Kind) -> Option<&str> {
    let mut depth = 0;
    for (at, character) in text.char_indices() {
        let (head, rest) = (text[..at].trim_end(), &text[at + character.len_utf8()..]);
        let next_word = rest.split(' ').next().unwrap_or_default();
        match character {
            '(' => depth += 1,
            ')' => depth -= 1,
            _ if depth > 0 => {}
            '=' | '≈' | '≅' => return labels(head, rest.trim_start(), kind).then_some(rest),
            ':' => return heads(head, rest, kind).then_some(rest),
            ' ' if COPULAS.contains(&next_word) && !is_negated(head) => {
                return Some(&rest[next_word.len()..]);
            }
            _ if character.is_alphabetic() || character == '|' => {}
            '0'..='9' | ' ' | '\'' | '_' | '^' | '/' | '.' | '°' | '\u{2063}' if at > 0 => {}
            '-' if head.ends_with('^') => {}
            _ => return None,
        }
    }
    None
}

fn is_negated(text: &str) -> bool {
    words(&fold(text)).any(|word| NEGATIONS.contains(&word))
}

fn is_prose(head: &str) -> bool {
    words(&fold(head))
        .any(|word| word.len() > 3 && word.chars().all(char::is_alphabetic) && !is_maths_word(word))
}

fn labels(head: &str, rest: &str, kind: Kind) -> bool {
    // `x/=3` and `x=<3` hold other comparisons.
    if head.is_empty()
        || head.ends_with('/')
        || rest.starts_with(['<', '>', '/'])
        || is_negated(head)
    {
        return false;
    }
    match kind {
        Kind::Number | Kind::Expression => true,
        Kind::Equation => false,
        _ => is_prose(head) || rest.starts_with(['{', '[', ']', '(', '∅', 'ℝ', 'R', 'I']),
    }
}

/// A colon also divides, as in `x:2`.
fn heads(head: &str, rest: &str, kind: Kind) -> bool {
    let names_a_line = kind == Kind::Equation && rest.starts_with(' ') && head.chars().count() == 1;
    let answers =
        ["R", "r", "A", "R."].contains(&head) && (rest.starts_with(' ') || !kind.is_algebraic());
    is_prose(head) || answers || names_a_line
}

/// Sets and numbers that are named in words, and `f(x)` as the `y` of an equation.
fn in_signs(text: &str, kind: Kind, notation: Notation) -> Option<String> {
    if kind == Kind::Equation {
        let rest = ["f(x)", "g(x)", "h(x)"].iter().find_map(|name| text.strip_prefix(name))?;
        return rest.trim_start().starts_with('=').then(|| format!("y{rest}"));
    }
    if matches!(kind, Kind::Interval | Kind::Inequality | Kind::Set) {
        let reals = after_phrase(text, REALS).map(|rest| format!("ℝ{rest}"));
        if let Some(reals) = reals.or_else(|| half_line(text, notation)) {
            return Some(reals);
        }
    }
    if text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let folded = fold(text);
    let counted = COUNTING.iter().position(|names| names.split(' ').any(|name| name == folded));
    counted
        .map(|number| number.to_string())
        .or_else(|| says_nothing_is(&folded).then(|| "∅".into()))
}

fn says_nothing_is(folded: &str) -> bool {
    let speaks_of_solutions = |word: &str| {
        SOLUTIONS
            .iter()
            .any(|stem| if stem.len() > 3 { word.starts_with(stem) } else { word == *stem })
    };
    let knows_nothing =
        words(folded).any(|word| ["know", "idea", "sei", "ideia", "ahnung"].contains(&word));
    let empty =
        words(folded).any(|word| EMPTY.contains(&word) && (word != "keine" || word == folded));
    !knows_nothing && (empty || (is_negated(folded) && words(folded).any(speaks_of_solutions)))
}

/// `ℝ*`, `ℝ+` and their like. In Brazil `ℝ+` holds zero, and elsewhere only `ℝ₀+` does.
fn half_line(text: &str, notation: Notation) -> Option<String> {
    let marks = text.strip_prefix("IR").or_else(|| text.strip_prefix(['R', 'ℝ']))?;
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
