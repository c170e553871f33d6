//! What the keys of the keypad show, and what they do to the answer.

use std::ops::Range;

use crate::locale::{Language, tr};
use crate::ui::theme::icon;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Page {
    Digits,
    Functions,
    Letters,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Edit {
    Type(String),
    /// Puts the cursor, or what is marked, between the two.
    Wrap(String, &'static str),
    Erase,
    Left,
    Right,
}

pub(super) enum Effect {
    Edit(Edit),
    Turn(Page),
}

pub(super) enum Cap {
    Words(String),
    Maths(&'static str),
}

pub(super) struct Key {
    pub(super) cap: Cap,
    /// For screen readers.
    pub(super) name: String,
    pub(super) effect: Effect,
}

impl Page {
    /// Four rows of eleven keys. `Key::new` says what each word stands for.
    pub(super) fn rows(self) -> [&'static str; 4] {
        match self {
            Self::Digits => [
                "x y ( ) root π 7 8 9 fraction erase",
                "square power [ ] ± ∞ 4 5 6 × left",
                "< > ≤ ≥ = next 1 2 3 − right",
                "letters functions { } ∪ i 0 mark % + space",
            ],
            Self::Functions => [
                "sin cos tan log ln base 7 8 9 fraction erase",
                "cube e | ! ° x 4 5 6 × left",
                "≠ ∈ ℝ ∅ \\ ; 1 2 3 − right",
                "letters digits ( ) ∩ π 0 mark % + space",
            ],
            Self::Letters => [
                "q w e r t y u i o p erase",
                "a s d f g h j k l ' left",
                "z x c v b n m ( ) − right",
                "digits functions α β θ = next mark fraction + space",
            ],
        }
    }
}

impl Key {
    pub(super) fn new(word: &str, language: Language) -> Self {
        let key = |cap, name, edit| Self { cap, name, effect: Effect::Edit(edit) };
        let words = |text: &str| Cap::Words(text.to_owned());
        let typing = |text: &str| Edit::Type(text.to_owned());
        let wrapping = |before: &str, after| Edit::Wrap(before.to_owned(), after);
        let sign = |cap: &str, edit| key(words(cap), tr!(language, "pad-key", sign = cap), edit);
        let turn = |cap, name, page| Self { cap: words(cap), name, effect: Effect::Turn(page) };
        let function = |name: &str| sign(name, wrapping(&format!("{name}("), ")"));
        let maths = |latex, name, edit| key(Cap::Maths(latex), name, edit);
        let comma = language.decimal_mark() == ',';
        match word {
            "erase" => key(words("⌫"), tr!(language, "pad-key-erase"), Edit::Erase),
            "left" => key(words(icon::BACK), tr!(language, "pad-key-left"), Edit::Left),
            "right" => key(words(icon::FORWARD), tr!(language, "pad-key-right"), Edit::Right),
            "space" => key(words("␣"), tr!(language, "pad-key-space"), typing(" ")),
            "digits" => turn("123", tr!(language, "pad-key-digits"), Page::Digits),
            "letters" => turn("abc", tr!(language, "pad-key-letters"), Page::Letters),
            "functions" => turn("f(x)", tr!(language, "pad-key-functions"), Page::Functions),
            "fraction" => maths(r"\tfrac{a}{b}", tr!(language, "pad-key-fraction"), typing("/")),
            "square" => maths("a^2", tr!(language, "pad-key-square"), typing("²")),
            "power" => maths("a^n", tr!(language, "pad-key-power"), wrapping("^(", ")")),
            "root" => maths(r"\sqrt{a}", tr!(language, "pad-key-root"), wrapping("√(", ")")),
            "cube" => {
                maths(r"\sqrt[3]{a}", tr!(language, "pad-key-cube-root"), wrapping("∛(", ")"))
            }
            "base" => maths(r"\log_a", tr!(language, "pad-key-base"), wrapping("log_", "()")),
            "mark" if comma => sign(",", typing(",")),
            "mark" => sign(".", typing(".")),
            "next" if comma => sign(";", typing("; ")),
            "next" => sign(",", typing(", ")),
            "×" => sign(word, typing("·")),
            "sin" if language == Language::Portuguese => function("sen"),
            "tan" if language == Language::Portuguese => function("tg"),
            "sin" | "cos" | "tan" | "log" | "ln" => function(word),
            _ => sign(word, typing(word)),
        }
    }
}

impl Edit {
    /// Changes the text, and gives the new place of the cursor.
    pub(super) fn apply(&self, text: &mut Vec<char>, marked: Range<usize>) -> usize {
        let Range { start, end } = marked;
        match self {
            Self::Type(signs) if signs == ")" && start == end && closes_all(text, end) => end + 1,
            Self::Type(signs) => {
                text.splice(start..end, signs.chars());
                start + signs.chars().count()
            }
            Self::Wrap(before, after) => {
                text.splice(end..end, after.chars());
                text.splice(start..start, before.chars());
                end + before.chars().count() + if start < end { after.chars().count() } else { 0 }
            }
            Self::Erase => {
                let from = if start < end { start } else { start.saturating_sub(1) };
                let empty_pair =
                    start == end && text[from..].starts_with(&['(', ')']) && from < end;
                text.drain(from..end + usize::from(empty_pair));
                from
            }
            Self::Left if start < end => start,
            Self::Left => start.saturating_sub(1),
            Self::Right if start < end => end,
            Self::Right => (end + 1).min(text.len()),
        }
    }
}

/// Whether a closing bracket already stands here and no more are needed, so that it is stepped over.
fn closes_all(text: &[char], at: usize) -> bool {
    let count = |bracket| text.iter().filter(|sign| **sign == bracket).count();
    text.get(at) == Some(&')') && count(')') >= count('(')
}
