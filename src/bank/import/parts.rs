//! The parts a), b), c) of a question are asked one at a time, and some lean on those before.

use crate::bank::plain_text;
use crate::sheet::text::plain_words;

const BACK: &str = "anterior anteriores acima item disso desse dessa deste desta nesse nessa neste nesta \
    esse essa isso agora entao obtido obtida encontrado previous above part hence this that it its now \
    then davon dazu damit daraus dies diese dieser diesem dieses nun jetzt dann teilaufgabe";
const FUNCTIONS: &str = "sqrt raiz frac cdot times left right sen sin cos tan log exp sup sub amp";

/// Whether it is more than a formula.
pub(super) fn has_words(text: &str) -> bool {
    let text = if text.contains(['\\', '$']) { plain_text(text) } else { text.to_owned() };
    let mut words = text.split(|sign: char| !sign.is_alphabetic());
    words.any(|word| word.chars().count() > 2 && !FUNCTIONS.split(' ').any(|known| known == word))
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|sign: char| sign.is_ascii_digit())
}

pub(super) fn refers_back(part: &str) -> bool {
    let words = plain_words(part);
    let goes_on = ["e ", "and ", "und "].iter().any(|start| words.starts_with(start));
    (goes_on && has_words(part))
        || words.split(' ').any(|word| BACK.split(' ').any(|known| known == word))
}

/// Whether `part` may be impossible to answer without the text of `earlier`.
pub(super) fn needs_earlier(stem: &str, earlier: &str, part: &str) -> bool {
    let gives_data = |text: &str| {
        has_digit(text)
            && (text.trim_end().contains(". ") || (text.contains(", ") && has_words(text)))
    };
    refers_back(part) || (!has_digit(stem) && gives_data(earlier) && !gives_data(part))
}
