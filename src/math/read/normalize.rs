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
    if let Some(radicand) = plain.strip_prefix("^3\u{2063}√") {
        plain = format!("∛{radicand}");
    }
    Ok(plain.trim().to_owned())
}

fn push_exponent(plain: &mut String, exponent: &str) {
    // A dead key gives `x^²`.
    let caret = if plain.ends_with('^') || plain.ends_with("^(") { "" } else { "^" };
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
        'º' | 'ª' | '˚' => plain.push('°'),
        '´' | '`' | '’' | '‘' | '′' => plain.push('\''),
        '"' | '″' | '”' | '“' | '¨' => plain.push_str("''"),
        'ˆ' => plain.push('^'),
        '⁽' => plain.push_str("^("),
        '∣' | '│' => plain.push('|'),
        '∉' => plain.push_str("∈ℝ\\"),
        '∖' => plain.push('\\'),
        '\u{304}' => plain.push(OVERLINE),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => {}
        'ℝ' | '\n' => plain.push(character),
        '¼'..='¾' | '⅐'..='⅞' => {
            let [before, after] =
                if plain.ends_with(['^', '/', '√']) { ['(', ')'] } else { [' ', '\u{2063}'] };
            plain.push(before);
            character.nfkc().for_each(|part| push_plain(plain, part));
            plain.push(after);
        }
        _ if character.is_whitespace() => plain.push(' '),
        _ if character.is_ascii() => plain.push(character),
        _ => plain.extend(character.nfkc()),
    }
}

/// Lower case without accents, so that words match however they are typed.
pub(in crate::math) fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // The stroke of `≠` is no accent.
    let bare = text.nfd().filter(|c| !is_combining_mark(*c) || *c == '\u{338}').nfc();
    bare.flat_map(char::to_lowercase).collect::<String>().replace('ß', "ss")
}

/// What `fold` makes of one character.
pub(super) fn folded(character: char) -> impl Iterator<Item = char> {
    let mut bare = None;
    unicode_normalization::char::decompose_canonical(character, |part| {
        bare.get_or_insert(part);
    });
    let (bare, count) = if character == 'ß' { ('s', 2) } else { (bare.unwrap_or(character), 1) };
    std::iter::repeat_n(bare.to_ascii_lowercase(), count)
}
