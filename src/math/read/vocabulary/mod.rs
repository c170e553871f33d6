//! The words of the three languages, and what each does in an answer.
//!
//! A table lists its words with spaces between them, and `_` for the space inside a phrase.
//! Case and accents do not count. The reader's own language is asked first, and then the others.

mod english;
mod german;
mod portuguese;
mod symbols;

use std::collections::HashMap;
use std::sync::LazyLock;

use super::normalize::{fold, folded};
use super::role::Role;
use super::token::Token;
use crate::locale::Language;
use crate::math::Notation;
use crate::math::tree::Joint;
pub(super) use german::compound;

type Table = &'static [(Token, &'static str)];

pub(super) struct Vocabulary {
    words: Table,
    /// An unlisted word that starts with one of these may change a value.
    changing_stems: &'static str,
    /// So may one that ends in one of these.
    changing_endings: &'static str,
    /// How the names of things that are counted end.
    plural_endings: &'static str,
    participle_endings: &'static str,
    /// What two forms of one word may differ by, at their ends.
    inflections: &'static str,
    /// Two names for one part of a pair.
    synonyms: &'static [[&'static str; 2]],
}

/// The folded phrases of one language by their first word, the longest first.
type Index = HashMap<String, Vec<(String, &'static Token)>>;

static ALL: [&Vocabulary; 3] = [&english::VOCABULARY, &portuguese::VOCABULARY, &german::VOCABULARY];

static INDICES: LazyLock<[Index; 3]> = LazyLock::new(|| [0, 1, 2].map(index_for));

fn place(notation: Notation) -> usize {
    match notation {
        Notation::Key | Notation::Local(Language::English) => 0,
        Notation::Local(Language::Portuguese) => 1,
        Notation::Local(Language::German) => 2,
    }
}

fn index_for(own: usize) -> Index {
    let others = (0..ALL.len()).filter(|other| *other != own).map(|other| ALL[other].words);
    let mut index = Index::new();
    for (token, phrases) in [ALL[own].words, symbols::UNITS].into_iter().chain(others).flatten() {
        for phrase in phrases.split_whitespace() {
            let phrase = phrase.replace('_', " ");
            // As German is typed on a keyboard that lacks its letters.
            let spelt_out = phrase.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue");
            for spelling in [fold(&phrase), fold(&spelt_out)] {
                let entries = index.entry(first_word(&spelling).to_owned()).or_default();
                if entries.iter().all(|(known, _)| *known != spelling) {
                    entries.push((spelling, token));
                }
            }
        }
    }
    index.values_mut().for_each(|all| all.sort_by_key(|(phrase, _)| usize::MAX - phrase.len()));
    index
}

fn first_word(text: &str) -> &str {
    text.split(|it: char| !is_letter(it)).next().unwrap_or_default()
}

pub(super) fn is_letter(character: char) -> bool {
    character.is_alphabetic() && !"πΠℝ".contains(character)
}

/// The phrases that `text` starts with, the longest first, each with its length as typed.
pub(super) fn phrases(
    text: &str,
    notation: Notation,
) -> impl Iterator<Item = (&'static Token, usize)> {
    let entries = INDICES[place(notation)].get(&fold(first_word(text)));
    let found = entries.into_iter().flatten();
    found.filter_map(move |(phrase, token)| Some((*token, typed_length(text, phrase)?)))
}

/// What one whole word means.
pub(super) fn meaning(word: &str, notation: Notation) -> Option<&'static Token> {
    phrases(word, notation).find(|(_, length)| *length == word.len()).map(|(token, _)| token)
}

pub(in crate::math) fn role(word: &str, language: Language) -> Option<Role> {
    meaning(word, Notation::Local(language))?.role()
}

/// Whether a word is "and" or "or".
pub(in crate::math) fn is_alternative(word: &str) -> bool {
    word == "e"
        || matches!(meaning(word, Notation::Key), Some(Token::Joint(Joint::And | Joint::Or)))
}

/// How many bytes of `text` spell the folded `phrase`, if no word goes on after them.
pub(super) fn typed_length(text: &str, phrase: &str) -> Option<usize> {
    let mut wanted = phrase.chars().peekable();
    for (at, typed) in text.char_indices() {
        if wanted.peek().is_none() {
            return (!is_letter(typed) || !phrase.ends_with(is_letter)).then_some(at);
        }
        if !folded(typed).all(|letter| wanted.next() == Some(letter)) {
            return None;
        }
    }
    wanted.peek().is_none().then_some(text.len())
}

impl Vocabulary {
    pub(super) fn of(notation: Notation) -> &'static Self {
        ALL[place(notation)]
    }

    /// Whether a folded word that no table lists looks like one that changes a value.
    pub(super) fn may_change_a_value(&self, word: &str) -> bool {
        ALL.iter().any(|any| any.changing_stems.split_whitespace().any(|it| word.starts_with(it)))
            || self.changing_endings.split_whitespace().any(|it| word.ends_with(it))
    }

    pub(super) fn is_plural(&self, word: &str) -> bool {
        word.len() > 3 && self.plural_endings.split_whitespace().any(|it| word.ends_with(it))
    }

    pub(super) fn is_participle(&self, word: &str) -> bool {
        word.len() > 4 && self.participle_endings.split_whitespace().any(|it| word.ends_with(it))
    }

    /// Whether two folded words are forms of one.
    pub(super) fn is_same_word(&self, a: &str, b: &str) -> bool {
        let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b);
        let shared: usize = shared.map(|(letter, _)| letter.len_utf8()).sum();
        let inflects =
            |end: &str| end.is_empty() || self.inflections.split_whitespace().any(|it| it == end);
        a == b
            || (shared >= 3 && inflects(&a[shared..]) && inflects(&b[shared..]))
            || self.synonyms.iter().any(|pair| pair.contains(&a) && pair.contains(&b))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_language_gives_a_word_two_meanings() {
        for vocabulary in ALL {
            let mut seen = HashMap::new();
            let entries = vocabulary.words.iter().flat_map(|(token, phrases)| {
                phrases.split_whitespace().map(move |phrase| (fold(phrase), token))
            });
            let twice: Vec<_> = entries
                .filter(|(word, token)| {
                    seen.insert(word.clone(), *token).is_some_and(|it| it != *token)
                })
                .collect();
            assert_eq!(twice, []);
        }
    }
}
