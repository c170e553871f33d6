//! Text to tree: `normalize` → `tokenizer` → `spacing` → `parser`, once for each reading.
//!
//! An answer may hold words too. Its tokens also pass `spelt`, `neighbours` and `amounts`, and
//! `sentence` then finds the clauses whose maths goes to the parser.

mod amounts;
mod clause;
mod digits;
mod doubt;
mod echoes;
mod error;
mod latex;
mod letters;
mod lexicon;
mod mixed;
mod names;
mod neighbours;
mod normalize;
mod nothing;
mod operand;
mod parser;
mod prompt;
mod reals;
mod role;
mod sentence;
mod setting;
mod spacing;
mod spelt;
mod token;
mod tokenizer;
mod unit;
mod vocabulary;
mod wording;

use super::{Expr, Kind, Notation};
pub(super) use clause::{Clause, Measure, Side};
use doubt::Doubts;
pub(super) use doubt::Likelihood;
pub(crate) use error::ReadError;
pub(super) use lexicon::is_maths_word;
pub(super) use normalize::{fold, normalize};
pub(super) use prompt::{Counted, Prompt};
pub(super) use role::Role;
pub(super) use sentence::Link;
pub(super) use setting::{Author, Setting};
pub(super) use unit::{Quantity, Unit};
pub(super) use vocabulary::{is_alternative, role};

/// The most characters in an answer, a key or one formula of a template.
const MOST_CHARACTERS: usize = 1000;
/// The most readings of one text that are tried, likeliest first.
const MOST_READINGS: usize = 16;

/// What is known of a text before it is read. The key's value is no part of it.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub(super) notation: Notation,
    pub(super) kind: Kind,
    /// A template's parameters, which may be longer than one letter.
    pub(super) names: &'a [&'a str],
    /// Only an answer has one, and only there may words stand beside the maths.
    pub(super) setting: Option<&'a Setting<'a>>,
}

/// What the stages that read an answer's words go by.
#[derive(Clone, Copy)]
struct Context<'a> {
    reader: Reader<'a>,
    setting: &'a Setting<'a>,
    doubts: &'a Doubts,
}

/// One way to understand an answer.
pub(super) struct Reading {
    pub(super) clauses: Result<Vec<Clause>, ReadError>,
    pub(super) likelihood: Likelihood,
}

impl Reader<'_> {
    pub(super) fn new(notation: Notation, kind: Kind) -> Self {
        Self { notation, kind, names: &[], setting: None }
    }

    /// The usual reading of a normalized formula.
    pub(super) fn read(self, text: &str) -> Result<Expr, ReadError> {
        let doubts = &Doubts::default();
        let lexemes = spacing::resolve(tokenizer::tokenize(text, self, doubts)?, self, doubts);
        parser::parse(&lexemes, self, doubts)
    }

    /// Every reading of a normalized answer, the usual one first.
    pub(super) fn readings(self, text: &str) -> impl Iterator<Item = Reading> {
        let mut queue = vec![Doubts::default()];
        (0..MOST_READINGS).map_while(move |index| {
            let doubts = queue.get(index)?.clone();
            let clauses = self.clauses(text, &doubts);
            for other in doubts.others() {
                if !queue.contains(&other) {
                    queue.push(other);
                }
            }
            Some(Reading { clauses, likelihood: doubts.likelihood() })
        })
    }

    fn clauses(self, text: &str, doubts: &Doubts) -> Result<Vec<Clause>, ReadError> {
        let mut lexemes = tokenizer::tokenize(text, self, doubts)?;
        let setting = self.setting.ok_or(ReadError::Empty)?;
        let context = Context { reader: self, setting, doubts };
        neighbours::trim(&mut lexemes, context);
        spelt::resolve(&mut lexemes, context);
        neighbours::resolve(&mut lexemes, context);
        reals::resolve(&mut lexemes, context);
        amounts::resolve(&mut lexemes, context);
        sentence::clauses(&spacing::resolve(lexemes, self, doubts), context)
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

    /// Reads key notation in which each of `names` is one variable, however it is spelt.
    pub(crate) fn parse_with(text: &str, names: &[&str]) -> Result<Self, ReadError> {
        Reader { notation: Notation::Key, kind: Kind::Expression, names, setting: None }
            .read(&normalize(text)?)
    }
}
