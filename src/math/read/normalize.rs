//! Brings the many ways to type one sign down to one.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{MOST_CHARACTERS, ReadError, latex};

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿˣ";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉ₙ";
/// Marks a digit that repeats for ever.
pub(super) const OVERLINE: char = '\u{305}';

pub(in crate::math) fn normalize(text: &str) -> Result<String, ReadError> {
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        return Err(ReadError::TooLong { limit: MOST_CHARACTERS });
    }
    let characters: Vec<char> = latex::to_plain(text).nfc().collect();
    let script = |c: &char| [SUPERSCRIPTS, SUBSCRIPTS].iter().position(|all| all.contains(*c));
    let mut plain = String::with_capacity(text.len());
    for run in characters.chunk_by(|a, b| script(a) == script(b)) {
        let mut typed = String::new();
        run.iter().for_each(|c| push_plain(&mut typed, *c));
        match script(&run[0]) {
            None => plain.push_str(&typed),
            Some(0) => push_exponent(&mut plain, &typed.replace('−', "-")),
            // The invisible separator keeps `log₂8` from becoming a logarithm to base 28.
            Some(_) => plain.extend(["_", &typed, "\u{2063}"]),
        }
    }
    Ok(plain.trim().to_owned())
}

fn push_exponent(plain: &mut String, exponent: &str) {
    // A dead key gives `x^²`.
    let caret = if plain.ends_with('^') { "" } else { "^" };
    if exponent.chars().all(|c| c.is_ascii_digit()) {
        plain.extend([caret, exponent, "\u{2063}"]);
    } else {
        plain.extend([caret, "(", exponent, ")"]);
    }
}

fn push_plain(plain: &mut String, character: char) {
    match character {
        '−' | '–' | '—' | '‐' | '‑' | '‒' => plain.push('-'),
        '×' | '·' | '⋅' | '∙' | '•' | '∗' => plain.push('*'),
        '⁄' | '∕' => plain.push('/'),
        'º' | '˚' => plain.push('°'),
        '´' | '`' | '’' | '‘' | '′' => plain.push('\''),
        '"' | '″' | '”' | '“' | '¨' => plain.push_str("''"),
        'ˆ' => plain.push('^'),
        '∣' | '│' => plain.push('|'),
        '∖' => plain.push('\\'),
        '\u{304}' => plain.push(OVERLINE),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => {}
        'ℝ' | '\n' => plain.push(character),
        '¼'..='¾' | '⅐'..='⅞' => {
            plain.push(' ');
            character.nfkc().for_each(|part| push_plain(plain, part));
            plain.push('\u{2063}');
        }
        _ if character.is_whitespace() => plain.push(' '),
        _ if character.is_ascii() => plain.push(character),
        _ => plain.extend(character.nfkc()),
    }
}

/// Lower case without accents, so that words match however they are typed.
pub(in crate::math) fn fold(text: &str) -> String {
    let bare = text.nfd().filter(|c| !is_combining_mark(*c));
    bare.flat_map(char::to_lowercase).collect::<String>().replace('ß', "ss")
}
