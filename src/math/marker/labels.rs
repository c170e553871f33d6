//! The names that answers are given: `S =`, `f'(x) =`, `x₁,₂ =`, `P(3|4)`.

use super::phrases::{is_negated, words};
use crate::math::Kind;
use crate::math::read::{fold, is_maths_word};

const COPULAS: &[&str] =
    &["is", "are", "é", "eh", "são", "sao", "vale", "será", "ist", "sind", "beträgt", "lautet"];
/// What follows the letter in the name of one root or of two, or of a coordinate of a vertex.
const INDICES: &[&str] = &["1,2", "1/2", "2,3", "2/3", "3,4", "3/4", "I", "II", "III", "v", "V"];
const FUNCTION_NAMES: &str = "fghnpqrstuvwyABCFGHKLPRV";
const LINE_NAMES: &str = "rstghlnEF";

/// What follows `área =`, `f'(x) =`, `R:` or "the roots are".
pub(super) fn after_label(text: &str, kind: Kind) -> Option<&str> {
    if let Some(rest) = after_sign(text, kind) {
        return Some(rest);
    }
    if let Some((_, rest)) = text.split_once(' ').filter(|(verb, _)| COPULAS.contains(verb)) {
        return Some(rest);
    }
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
                return (!is_compared(head, kind)).then(|| &rest[next_word.len()..]);
            }
            _ if character.is_alphabetic() || "|∆∠∢".contains(character) => {}
            '0'..='9' | ' ' | '\'' | '_' | '^' | '/' | '.' | '°' | '\u{2063}' if at > 0 => {}
            // `C4,2 =`
            ',' if kind == Kind::Number && head.starts_with(['A', 'C']) => {}
            '-' if head.ends_with('^') || (head.len() == 1 && rest.starts_with("1(")) => {}
            // `x + y =` names what was asked for, where `x + 3 =` is an equation still to solve.
            '+' | '-' | '*' | '∪' | '∩' | '\\'
                if at > 0 && !kind.is_algebraic() && rest.trim_start().starts_with(is_name) => {}
            _ => return None,
        }
    }
    None
}

fn is_name(letter: char) -> bool {
    letter.is_ascii_alphabetic() && !"ei".contains(letter)
}

/// The `x` of "x is at most 4" belongs to the answer.
fn is_compared(head: &str, kind: Kind) -> bool {
    matches!(kind, Kind::Interval | Kind::Inequality) && matches!(head.as_bytes(), [b'a'..=b'z'])
}

/// Names that end in neither an equals sign nor a word: `x ↦`, `S{`, `(r)`.
fn after_sign(text: &str, kind: Kind) -> Option<&str> {
    match kind {
        Kind::Expression => Some(text.split_once('↦').or_else(|| text.split_once("->"))?.1),
        Kind::Equation => text.strip_prefix("(r) ").or_else(|| text.strip_prefix("(s) ")),
        _ => Some(text.strip_prefix(['S', 'L', 'V'])?.trim_start_matches([':', ' ']))
            .filter(|rest| rest.starts_with('{')),
    }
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
        // `x(x - 1) = 0` is an equation, with no name in it.
        Kind::Expression => rest != "0" || head.len() == 1 || head.ends_with("(x)"),
        // `x = 3 or x = 5` and `3 or x = 5` keep both their values.
        Kind::Number => !words(&fold(head)).skip(1).any(|it| ["or", "ou", "oder"].contains(&it)),
        Kind::Equation => false,
        _ => {
            is_prose(head)
                || rest.starts_with(['{', '[', ']', '(', '∅', 'Φ', 'ℝ', 'R', 'I'])
                || is_set_name(head)
        }
    }
}

/// `S =` before a word, as in "S = vazio".
fn is_set_name(head: &str) -> bool {
    ["S", "L", "IL"].contains(&head)
}

/// A colon also divides, as in `x:2`.
fn heads(head: &str, rest: &str, kind: Kind) -> bool {
    let names_a_line = kind == Kind::Equation
        && head.chars().count() == 1
        && (rest.starts_with(' ') || LINE_NAMES.contains(head) && rest.contains(['x', 'y']));
    let answers =
        ["R", "r", "A", "R."].contains(&head) && (rest.starts_with(' ') || !kind.is_algebraic());
    is_prose(head) || answers || names_a_line
}

/// The text with the names inside it, and what goes with them, as the reader takes them.
pub(super) fn regular(text: &str, kind: Kind) -> String {
    match kind {
        Kind::Set | Kind::Tuple => {
            let angled = text.strip_prefix(['<', '⟨']).and_then(|it| it.strip_suffix(['>', '⟩']));
            let text = angled.map_or_else(|| text.to_owned(), |inside| format!("({inside})"));
            without_point_names(&with_plain_indices(&text))
        }
        Kind::Matrix if !text.contains(['[', '(', '{']) => format!("[{text}]"),
        Kind::Interval | Kind::Inequality => {
            let (head, rest) = text.split_once(' ').unwrap_or((text, ""));
            match rest.split_once(' ') {
                Some((verb, rest)) if COPULAS.contains(&verb) => format!("{head} {rest}"),
                _ if text.matches('x').count() == 1 => text.replace("f(x)", "y"),
                _ => with_y_for_function(text, kind),
            }
        }
        _ => with_y_for_function(text, kind),
    }
}

/// `f(x)` as the `y` of an equation or of a range.
pub(super) fn with_y_for_function(text: &str, kind: Kind) -> String {
    let rest =
        text.strip_prefix(|it| FUNCTION_NAMES.contains(it)).and_then(|it| it.strip_prefix("(x)"));
    match rest.filter(|rest| rest.trim_start().starts_with(['=', '<', '>', '≤', '≥'])) {
        Some(rest) if kind.is_algebraic() && kind != Kind::Expression => format!("y{rest}"),
        _ => text.to_owned(),
    }
}

/// `x1,2 =`, `xII =` and `x1:` as `x_1 =` and so on, with a semicolon for a stroke before them.
fn with_plain_indices(text: &str) -> String {
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        let starts = "xyztXYZ".contains(letter) && !plain.ends_with(char::is_alphabetic);
        let named = rest.split_once(['=', ':']).filter(|_| starts).and_then(|(index, value)| {
            let bare = index.replace(['_', '{', '}', ' ', '\u{2063}'], "");
            // `x¹ =` and `x² =` are typed for want of lowered digits.
            let raised = bare.strip_prefix('^').filter(|_| text.contains("^1\u{2063}"));
            let number = raised.unwrap_or(&bare);
            let is_index = number.chars().all(|it| it.is_ascii_digit() || it == '\'');
            let is_builder = number.is_empty() && rest[index.len()..].starts_with(':');
            let number = if is_index { number } else { "" };
            (!is_builder && (is_index || INDICES.contains(&&*bare)))
                .then(|| (number.to_owned(), value))
        });
        let Some((number, value)) = named else {
            plain.push(letter);
            continue;
        };
        if plain.contains('=') && plain.trim_end().ends_with(['/', '|']) {
            plain = format!("{};", plain.trim_end_matches(['/', '|', ' ']));
        }
        let joint = if number.starts_with(|it: char| it.is_ascii_digit()) { "_" } else { "" };
        plain.push_str(&format!("{letter}{joint}{number}="));
        rest = value;
    }
    plain
}

/// Without the `P`, `S_1` or `Max` before each point.
fn without_point_names(text: &str) -> String {
    let in_name = |it: char| it.is_ascii_alphanumeric() || "_'\u{2063}".contains(it);
    let mut plain = String::with_capacity(text.len());
    for part in text.split_inclusive('(') {
        let before = part.strip_suffix('(').map(str::trim_end).unwrap_or_default();
        let kept = before.trim_end_matches(in_name);
        let name = &before[kept.len()..];
        let is_name = name.starts_with(|it: char| it.is_ascii_uppercase())
            && name.len() <= 6
            && !is_maths_word(&fold(name))
            && (name != "E" || kept.is_empty());
        plain.extend(if is_name { [kept, "("] } else { [part, ""] });
    }
    plain
}
