//! What the text of a key says: letters, a letter with words, the answers of parts, true or false.

use super::choice::{self, letter_index};
use super::labels::among;
use super::row;
use crate::bank::import::parts::has_words;
use crate::sheet::text::plain_words;

/// What may stand before a letter.
const LEAD_INS: &str = "letra|letras|alternativa|alternativas|opcao|item|option|options|choice|letter|\
    antwort|buchstabe|a letra|a alternativa|a opcao|e a letra|e a alternativa";
const REASONS: &str = "pois|porque|ja que|uma vez que|visto que|because|since|denn|weil";

/// `B`, `b)`, `A, C`, `letra B`, or `B) 120`.
pub(in crate::bank::import) fn letters(key: &str) -> Option<Vec<usize>> {
    let label =
        choice::lettered(key).filter(|it| it.style.is_sure() && letters_only(it.rest).is_none());
    label.and_then(|label| Some(vec![label.letter?])).or_else(|| letters_only(key))
}

pub(super) fn letters_only(key: &str) -> Option<Vec<usize>> {
    let key = without_lead_in(key).unwrap_or(key);
    let words: Vec<_> = key
        .split(|sign: char| " \t,;.()[]&\"“”".contains(sign))
        .filter(|word| !word.is_empty())
        .collect();
    let is_filler = |at: usize, word: &str| {
        // "A e C" is Portuguese for "A and C".
        let joins = word == "e" && at > 0 && at + 1 < words.len();
        joins || among("and|und|letra|alternativa|option", &word.to_lowercase())
    };
    let letters = words.iter().enumerate().filter(|(at, word)| !is_filler(*at, word));
    let indices = letters.map(|(_, word)| word.parse().ok().and_then(letter_index));
    indices.collect::<Option<Vec<_>>>().filter(|indices| !indices.is_empty())
}

/// Whether it names choices, and says no more.
pub(super) fn is_letter(key: &str) -> bool {
    key.len() < 40 && letters_only(key).is_some_and(|all| all.iter().all(|letter| *letter < 8))
}

/// `Letra B`, and not a mere `B`.
pub(super) fn is_led_letter(line: &str) -> bool {
    is_letter(line) && without_lead_in(line).is_some()
}

/// `3 + 4 = 7` and `A = 3 · 4 = 12` end in the answer. `x + y = 7` is one.
pub(super) fn after_working(key: &str) -> Option<&str> {
    let (working, result) = key.rsplit_once(" = ")?;
    let is_sum = !working.contains(char::is_alphabetic) && !working.contains('=');
    let is_one = !key.contains(", ")
        && !key.contains([';', '<', '>', '⇒', '→', '$', '\\', '∨'])
        && !has_words(working)
        && !working.split(' ').any(|word| among("e|ou|or|v", word));
    (is_one
        && (is_sum
            || working.matches('=').count() > 0
                && !working.split('=').skip(1).any(|it| it.contains(char::is_alphabetic))))
    .then_some(result)
}

/// `12 cm² (base times height)`: the key, and the remark.
pub(super) fn without_remark(key: &str) -> Option<(&str, &str)> {
    let (key, remark) = key.trim_end_matches('.').strip_suffix(')')?.rsplit_once(" (")?;
    (has_words(remark)
        && remark.split(' ').count() > 2
        && !remark.contains(')')
        && !among("ou|or|oder", remark.split(' ').next()?))
    .then_some((key, remark))
}

pub(super) fn starts_with_letter(key: &str) -> bool {
    letters_only(without_reason(key).0).is_some() || letter_with_words(key).is_some()
}

fn without_lead_in(key: &str) -> Option<&str> {
    let spaces = key.match_indices(' ').take(3).map(|(at, _)| key.split_at(at));
    spaces
        .filter(|(start, _)| start.len() < 24 && among(LEAD_INS, &plain_words(start)))
        .last()
        .map(|(_, rest)| rest.trim_start())
}

/// `B (25)`, `Letra A, pois…`, `c) 12`: the letter and the rest.
pub(super) fn letter_with_words(key: &str) -> Option<(usize, &str)> {
    let led = without_lead_in(key);
    let mut signs = led.unwrap_or(key).trim_start_matches(['(', '[', '"', '“']).chars();
    let (sign, after) = (signs.next()?, signs.as_str());
    let rest = after.trim_start_matches([')', ']', '"', '”']).trim_start();
    let is_closed = after.starts_with([')', ']', '.', ':', '"', '”']);
    let is_set_off = rest.starts_with([',', ';', '-', '–', '—', '→', '✓', '✔', '✅'])
        || after.starts_with(" (")
        || after.starts_with('\t');
    let is_sure = led.is_some() || sign.is_uppercase();
    // "A" starts many a sentence.
    let is_followed = after.starts_with(' ')
        && (led.is_some() || sign != 'A' || !rest.starts_with(char::is_alphabetic));
    let rest = rest.trim_start_matches(['.', ':', ',', ';']).trim_start();
    let rest = rest
        .strip_prefix(['-', '–', '—', '→'])
        .filter(|it| it.starts_with(' ') || !after.starts_with([' ', ')']))
        .unwrap_or(rest)
        .trim_start();
    let mut words = rest.split(|sign: char| " ,.()".contains(sign)).filter(|word| !word.is_empty());
    let is_capital = |word: &str| word.parse().is_ok_and(|it: char| ('A'..='E').contains(&it));
    let names_another = words.next().is_some_and(|first| {
        (among("e|ou|and|or|und|oder|/", first)
            && words
                .next()
                .is_some_and(|it| is_capital(it) || it.len() == 1 && sign.is_lowercase()))
            || (after.starts_with(',') && is_capital(first))
    });
    let letter = letter_index(sign).filter(|_| !names_another && !rest.starts_with('='))?;
    (is_closed
        || (is_sure && (is_set_off || is_followed))
        || (is_set_off && after.starts_with([',', '\t']) || after.starts_with(" (")))
    .then_some((letter, rest))
}

/// The key, and the reason that is given for it.
pub(super) fn without_reason(key: &str) -> (&str, &str) {
    let starts = key.match_indices([' ', '(']).map(|(at, _)| at).take(40);
    let Some(at) = starts.into_iter().find(|at| *at > 0 && starts_with_reason(&key[at + 1..]))
    else {
        return (key, "");
    };
    let reason = &key[at + 1..];
    let reason = if key[at..].starts_with('(') {
        reason.trim_end_matches('.').trim_end_matches(')')
    } else {
        reason
    };
    (key[..at].trim_end_matches([' ', ',', ';', '-', '–', '.']), reason)
}

pub(super) fn starts_with_reason(text: &str) -> bool {
    let start = plain_words(&text[..text.floor_char_boundary(16)]);
    text.starts_with(char::is_alphabetic)
        && REASONS
            .split('|')
            .any(|reason| start.strip_prefix(reason).is_some_and(|rest| rest.starts_with(' ')))
}

/// `a) 7 b) 30`: each letter with its text.
pub(super) fn parts(key: &str) -> Vec<(usize, &str)> {
    let is_label =
        |label: &choice::Label| label.style.shape != choice::Shape::Bare && !label.rest.is_empty();
    let pieces = choice::lettered(key).filter(is_label).map(|first| row::split(key, first, None));
    let part = |(label, _): (choice::Label<'_>, _)| {
        Some((label.letter?, label.rest.len(), label.rest.as_ptr().addr()))
    };
    let slice = |(letter, length, address): (usize, usize, usize)| {
        let start = address - key.as_ptr().addr();
        let text = &key[start..start + length];
        (
            letter,
            [" e", " and", " und"].iter().find_map(|and| text.strip_suffix(and)).unwrap_or(text),
        )
    };
    pieces.into_iter().flatten().filter_map(part).map(slice).collect()
}

/// A lone letter counts only with `is_asked`: `V` is also a Roman five.
pub(super) fn truth(key: &str, is_asked: bool) -> Option<bool> {
    let is_word = key.chars().all(|sign| sign.is_alphabetic() || "().! ".contains(sign));
    match plain_words(Some(key).filter(|_| is_word)?).as_str() {
        "true" | "verdadeiro" | "verdadeira" | "wahr" | "certo" | "richtig" => Some(true),
        "false" | "falso" | "falsa" | "falsch" | "errado" => Some(false),
        "v" | "t" | "w" if is_asked => Some(true),
        "f" if is_asked => Some(false),
        _ => None,
    }
}

/// `V, F, V` or `VFV`
pub(super) fn truths(key: &str) -> Option<Vec<bool>> {
    let words: Vec<_> =
        key.split(|sign: char| " \t,;.-–/".contains(sign)).filter(|it| !it.is_empty()).collect();
    match words[..] {
        [word] => word.chars().map(|sign| truth(&sign.to_string(), true)).collect(),
        _ => words.iter().map(|word| truth(word, true)).collect(),
    }
}
