//! Which way a script is written, and whether a name in it can be shown on this computer.

use std::sync::LazyLock;

use ttf_parser::Face;
use unicode_script::{Script, UnicodeScript};

use super::fonts::{DEJAVU, LATO};
use super::system_fonts::SystemFont;
use crate::locale::{Language, Worded, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NameTrouble {
    NoFont,
    /// The window shapes each word rightly, but sets words from left to right.
    WordOrder,
}

impl NameTrouble {
    pub(crate) fn of(name: &str) -> Option<Self> {
        static EMBEDDED: LazyLock<Vec<Face>> = LazyLock::new(|| {
            [LATO, DEJAVU].into_iter().filter_map(|bytes| Face::parse(bytes, 0).ok()).collect()
        });
        let has_font = |letter: char| {
            EMBEDDED.iter().any(|face| face.glyph_index(letter).is_some())
                || SystemFont::with(letter).is_some()
        };
        if !name.chars().filter(|sign| sign.is_alphabetic()).all(has_font) {
            return Some(Self::NoFont);
        }
        let words = name.split([' ', '-']).filter(|word| word.contains(is_right_to_left));
        (words.count() > 1).then_some(Self::WordOrder)
    }

    /// One sentence for each kind of trouble, with the names that have it.
    pub(crate) fn remarks(names: &[String], language: Language) -> Vec<String> {
        const MOST_NAMED: usize = 5;
        let remark = |trouble: Self| {
            let mut named = names.iter().filter(|name| Self::of(name) == Some(trouble));
            let mut first: Vec<_> = named.by_ref().take(MOST_NAMED).map(String::as_str).collect();
            first.extend(named.next().map(|_| "…"));
            (!first.is_empty())
                .then(|| format!("{}: {}", first.join(", "), trouble.words(language)))
        };
        [Self::NoFont, Self::WordOrder].into_iter().filter_map(remark).collect()
    }
}

/// Digits are not: numbers run from left to right in these scripts too.
pub(crate) fn is_right_to_left(letter: char) -> bool {
    !letter.is_ascii()
        && !letter.is_numeric()
        && matches!(
            letter.script(),
            Script::Arabic | Script::Hebrew | Script::Syriac | Script::Thaana | Script::Nko
        )
}

impl Worded for NameTrouble {
    fn words(&self, language: Language) -> String {
        match self {
            Self::NoFont => tr!(language, "name-no-font"),
            Self::WordOrder => tr!(language, "name-word-order"),
        }
    }
}
