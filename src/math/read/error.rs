//! Why a text cannot be read as maths.

use crate::locale::{Language, Worded, tr};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum ReadError {
    Empty,
    TooLong {
        limit: usize,
    },
    TooDeep,
    /// A character or a sign where none of its sort can stand.
    Unexpected(String),
    UnknownWord(String),
    /// A word that could change the value beside it.
    DoubtfulWord(String),
    /// Several amounts, of which any could be the answer.
    Unclear,
    BadNumber(String),
    EndsEarly,
    Unclosed,
    MissingOperator,
    Arguments(&'static str),
    RaggedMatrix,
}

impl Worded for ReadError {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Empty => tr!(language, "math-read-empty"),
            Self::TooLong { limit } => tr!(language, "math-read-too-long", limit = *limit),
            Self::TooDeep => tr!(language, "math-read-too-deep"),
            Self::Unexpected(text) => tr!(language, "math-read-unexpected", text = text),
            Self::UnknownWord(text) => tr!(language, "math-read-unknown-word", text = text),
            Self::DoubtfulWord(text) => tr!(language, "math-read-doubtful-word", text = text),
            Self::Unclear => tr!(language, "math-read-unclear"),
            Self::BadNumber(text) => tr!(language, "math-read-bad-number", text = text),
            Self::EndsEarly => tr!(language, "math-read-ends-early"),
            Self::Unclosed => tr!(language, "math-read-unclosed"),
            Self::MissingOperator => tr!(language, "math-read-missing-operator"),
            Self::Arguments(name) => tr!(language, "math-read-arguments", name = *name),
            Self::RaggedMatrix => tr!(language, "math-read-ragged-matrix"),
        }
    }
}
