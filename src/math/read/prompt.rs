//! What the words of a question tell about its answer: what is counted, and in which order.

use std::cell::OnceCell;

use super::role::{Role, Trend};
use super::setting::known_unit;
use super::token::Token;
use super::unit::Unit;
use super::vocabulary::{self, Vocabulary, is_letter};
use super::{fold, normalize};
use crate::locale::Language;
use crate::math::Notation;
use crate::math::tree::Comparison;

/// Of a longer text only the end is read, where the question stands.
const MOST_BYTES: usize = 4000;

/// It is read only once an answer has a word to look up.
pub(in crate::math) struct Prompt<'a> {
    text: &'a str,
    notation: Notation,
    read: OnceCell<Read>,
}

struct Read {
    words: Vec<Word>,
    /// Where the sentence with the question mark starts.
    asking: usize,
}

/// A word, or the digits of a number.
struct Word {
    typed: String,
    folded: String,
    /// Of the phrase that starts with it.
    meaning: Option<&'static Token>,
    continues_a_phrase: bool,
}

/// What follows "how many".
pub(in crate::math) enum Counted<'a> {
    Noun(&'a str),
    Unit(Unit, &'a str),
}

impl Word {
    fn role(&self) -> Option<Role> {
        self.meaning?.role()
    }

    fn trend(&self) -> Option<Trend> {
        let (Role::Trend(trend) | Role::Comparative(trend)) = self.role()? else { return None };
        Some(trend)
    }

    fn is_number(&self) -> bool {
        self.typed.starts_with(|it: char| it.is_ascii_digit())
            || matches!(self.role(), Some(Role::One | Role::Count(_)))
    }
}

impl<'a> Prompt<'a> {
    pub(in crate::math) fn new(text: &'a str, notation: Notation) -> Self {
        let start = text.ceil_char_boundary(text.len().saturating_sub(MOST_BYTES));
        Self { text: text[start..].trim(), notation, read: OnceCell::new() }
    }

    fn read(&self) -> &Read {
        self.read.get_or_init(|| read(self.text, self.notation))
    }

    fn words(&self) -> &[Word] {
        &self.read().words
    }

    fn asking(&self) -> &[Word] {
        &self.words()[self.read().asking..]
    }

    pub(in crate::math) fn is_same_word(&self, a: &str, b: &str) -> bool {
        Vocabulary::of(self.notation).is_same_word(a, b)
    }

    pub(in crate::math) fn mentions(&self, folded: &str) -> bool {
        self.words().iter().any(|word| self.is_same_word(&word.folded, folded))
    }

    /// Whether the sentence that asks has this noun, or it is one that counts anything.
    pub(in crate::math) fn may_count(&self, folded: &str) -> bool {
        match vocabulary::meaning(folded, self.notation).and_then(Token::role) {
            Some(Role::Things | Role::Solution) => true,
            Some(Role::Unit(unit)) if unit == Unit::ANY => true,
            Some(role) if role.is_idle() => false,
            _ => self
                .asking()
                .iter()
                .any(|word| folded.len() > 2 && self.is_same_word(&word.folded, folded)),
        }
    }

    /// Whether these words follow one another in it.
    pub(super) fn has_phrase(&self, folded: &str) -> bool {
        let phrase: Vec<_> = folded.split(' ').collect();
        self.words().windows(phrase.len()).any(|run| run.iter().map(|it| &it.folded).eq(&phrase))
    }

    pub(super) fn has_number(&self, digits: &str) -> bool {
        self.words().iter().any(|word| word.folded == digits.replace('.', ""))
    }

    pub(super) fn counts(&self) -> bool {
        self.asking().iter().any(|word| word.role() == Some(Role::HowMany))
    }

    pub(in crate::math) fn counted(&self) -> Option<Counted<'_>> {
        let mut words = self.asking().iter().filter(|word| !word.continues_a_phrase);
        words.find(|word| word.role() == Some(Role::HowMany))?;
        for word in words {
            match word.meaning.map(Token::role) {
                Some(Some(Role::Filler | Role::Copula | Role::Article)) => {}
                Some(Some(Role::Unit(unit))) => {
                    // Or else it may be only the start of a unit: "metros quadrados".
                    let is_whole = !self
                        .asking()
                        .iter()
                        .any(|it| matches!(it.role(), Some(Role::Per | Role::Power(_))));
                    return is_whole.then_some(Counted::Unit(unit, &word.typed));
                }
                None | Some(Some(Role::Noun | Role::Part(_) | Role::Changes)) => {
                    let is_noun = match self.notation.is(Language::German) {
                        true => word.typed.starts_with(char::is_uppercase),
                        false => Vocabulary::of(self.notation).is_plural(&word.folded),
                    };
                    return is_noun.then_some(Counted::Noun(&word.typed));
                }
                _ => return None,
            }
        }
        None
    }

    /// The unit that its last words ask for, as in "…, in cm²?".
    pub(in crate::math) fn closing_unit(&self) -> Option<(Unit, &str)> {
        let text = self.text.rsplit_once('?').map_or(self.text, |(question, _)| question);
        let start = [" in ", " em "].iter().filter_map(|word| text.rfind(word)).max()?;
        let typed = text[start + 4..].trim_end_matches('.');
        let unit = known_unit(&normalize(typed).ok()?)?;
        (!unit.is_maths()).then_some((unit, typed))
    }

    /// Whether a rate "per" this unit could be what is asked for.
    pub(super) fn allows_period(&self, unit: Unit) -> bool {
        let periods = |words: &[Word]| {
            let period = |word: &Word| match word.role()? {
                Role::Unit(period) | Role::Each(period) => period.in_terms_of(unit).map(|_| period),
                _ => None,
            };
            words.iter().filter_map(period).collect::<Vec<_>>()
        };
        let all = [self.asking(), self.words()].map(periods);
        all.iter().find(|it| !it.is_empty()).is_none_or(|periods| periods.contains(&unit))
    }

    /// The one direction that the sentence that asks speaks of, or else the whole text.
    pub(super) fn trend(&self) -> Option<Trend> {
        let speaks = |words: &&[Word]| words.iter().any(|word| word.trend().is_some());
        let words = [self.asking(), self.words()].into_iter().find(speaks)?;
        let mut trends = words.iter().filter_map(Word::trend);
        trends.next().filter(|first| trends.all(|trend| trend == *first))
    }

    pub(super) fn asks_for(&self, trend: Trend) -> bool {
        self.asking().iter().any(|word| word.trend() == Some(trend))
    }

    pub(super) fn asks_for_a_sign(&self) -> bool {
        self.asking().iter().any(|word| word.role() == Some(Role::Change))
    }

    /// "At most how many?" does, where "how many have at least one?" does not.
    pub(super) fn asks_for_extreme(&self, end: Trend) -> bool {
        let bound = if end == Trend::Rise { Comparison::AtMost } else { Comparison::AtLeast };
        let words: Vec<_> = self.asking().iter().filter(|it| !it.continues_a_phrase).collect();
        words.iter().enumerate().any(|(at, word)| {
            word.role() == Some(Role::Extreme(end))
                || (word.meaning == Some(&Token::Compare(bound))
                    && !words.get(at + 1).is_some_and(|next| next.is_number()))
        })
    }

    /// The words for each part of a pair, in order: those of "(eggs, cups of flour)", or else
    /// each word of the sentence that asks.
    pub(in crate::math) fn parts(&self) -> Vec<Vec<String>> {
        let folded = |words: &[Word]| words.iter().map(|it| it.folded.clone()).collect::<Vec<_>>();
        let lists = self.text.rsplit('(').filter_map(|rest| Some(rest.split_once(')')?.0));
        let mut lists =
            lists.filter(|list| !list.contains(|it: char| it.is_ascii_digit())).map(|list| {
                let list = list.replace("\\mid", ";");
                let parts = list.split([',', ';', '|']);
                parts.map(|part| folded(&read(part, self.notation).words)).collect::<Vec<_>>()
            });
        lists
            .find(|parts| parts.len() > 1)
            .unwrap_or_else(|| self.asking().chunks(1).map(folded).collect())
    }
}

fn read(text: &str, notation: Notation) -> Read {
    let (mut words, mut sentence, mut asking) = (Vec::new(), 0, 0);
    let (mut at, mut phrase_end) = (0, 0);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let run = |class: &dyn Fn(char) -> bool| {
            &rest[..rest.len() - rest.trim_start_matches(class).len()]
        };
        let typed = match first {
            '0'..='9' => run(&|it| it.is_ascii_digit() || ".,{}".contains(it))
                .trim_end_matches(['.', ',', '{', '}']),
            _ if is_letter(first) => run(&is_letter),
            _ => "",
        };
        let starts_a_sentence =
            || rest[1..].strip_prefix(' ').is_some_and(|it| !it.starts_with(char::is_lowercase));
        match first {
            '?' => asking = sentence,
            '.' if starts_a_sentence() => sentence = words.len(),
            _ if typed.is_empty() || text[..at].ends_with('\\') => {}
            _ => {
                let continues_a_phrase = at < phrase_end;
                let mut phrases = vocabulary::phrases(rest, notation);
                let phrase = phrases.find(|(_, length)| !continues_a_phrase && *length > 1);
                phrase_end = phrase.map_or(phrase_end, |(_, length)| at + length);
                let mut folded = fold(typed);
                folded.retain(char::is_alphanumeric);
                words.push(Word {
                    typed: typed.to_owned(),
                    folded,
                    meaning: phrase.map(|it| it.0),
                    continues_a_phrase,
                });
            }
        }
        at += typed.len().max(first.len_utf8());
    }
    Read { words, asking }
}
