//! Text to tree: `normalize` → `tokenizer` → `spacing` → `parser`, once for each reading.

mod digits;
mod doubt;
mod error;
mod latex;
mod lexicon;
mod normalize;
mod operand;
mod parser;
mod spacing;
mod token;
mod tokenizer;

use super::{Expr, Kind, Notation};
use crate::locale::Language;
use doubt::Doubts;
pub(super) use doubt::Likelihood;
pub(crate) use error::ReadError;
pub(super) use lexicon::is_maths_word;
pub(super) use normalize::{fold, normalize};

/// The most characters in an answer, a key or one formula of a template.
const MOST_CHARACTERS: usize = 1000;
/// The most readings of one text that are tried, likeliest first.
const MOST_READINGS: usize = 16;

/// What is known of a text before it is read. The key's value is no part of it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Reader<'a> {
    pub(super) notation: Notation,
    pub(super) kind: Kind,
    /// A template's parameters, which may be longer than one letter.
    pub(super) names: &'a [&'a str],
}

/// One way to understand a text.
pub(super) struct Reading {
    pub(super) tree: Result<Expr, ReadError>,
    pub(super) likelihood: Likelihood,
}

impl Reader<'_> {
    pub(super) fn new(notation: Notation, kind: Kind) -> Self {
        Self { notation, kind, names: &[] }
    }

    /// The usual reading of normalized text.
    pub(super) fn read(self, text: &str) -> Result<Expr, ReadError> {
        self.read_with(text, &Doubts::default())
    }

    /// Every reading of normalized text, the usual one first.
    pub(super) fn readings(self, text: &str) -> impl Iterator<Item = Reading> {
        let mut queue = vec![Doubts::default()];
        (0..MOST_READINGS).map_while(move |index| {
            let doubts = queue.get(index)?.clone();
            let tree = self.read_with(text, &doubts);
            for other in doubts.others() {
                if !queue.contains(&other) {
                    queue.push(other);
                }
            }
            Some(Reading { tree, likelihood: doubts.likelihood() })
        })
    }

    fn read_with(self, text: &str, doubts: &Doubts) -> Result<Expr, ReadError> {
        let tokens = tokenizer::tokenize(text, self, doubts)?;
        parser::parse(&spacing::resolve(tokens, self, doubts), self, doubts)
    }

    fn is_typed(self) -> bool {
        self.notation != Notation::Key
    }
}

impl Expr {
    /// Reads key notation.
    pub(crate) fn parse(text: &str) -> Result<Self, ReadError> {
        Self::parse_with(text, &[])
    }

    /// Reads a formula as a speaker of this language types it, the usual way.
    pub(crate) fn parse_local(text: &str, language: Language) -> Result<Self, ReadError> {
        Reader::new(Notation::Local(language), Kind::Expression).read(&normalize(text)?)
    }

    /// Reads key notation in which each of `names` is one variable, however it is spelt.
    pub(crate) fn parse_with(text: &str, names: &[&str]) -> Result<Self, ReadError> {
        Reader { notation: Notation::Key, kind: Kind::Expression, names }.read(&normalize(text)?)
    }
}
