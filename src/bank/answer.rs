//! The answer of a question, as its author writes it.

use serde::{Deserialize, Serialize};

use super::Wording;
use super::brackets::{inside, split_outside_brackets};
use crate::locale::Language;
use crate::math::Kind;

/// Keys have a decimal point and commas between items, whatever the language.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Number(String),
    Expression(String),
    Equation(String),
    Inequality(String),
    Set(Vec<String>),
    Interval(String),
    Tuple(Vec<String>),
    /// Row by row.
    Matrix(Vec<Vec<String>>),
    Text(Wording),
    /// The student picks one; any right one passes.
    Choice(Vec<Choice>),
    /// The student ticks all the right ones, and no other.
    Choices(Vec<Choice>),
    True,
    False,
    /// True or false, by a condition on the parameters.
    TrueIf(String),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Choice {
    Right(Wording),
    Wrong(Wording),
    /// Right when the condition on the parameters holds.
    RightIf(String, Wording),
}

impl Answer {
    /// From a whole key, such as `{-1, 2}` or `[[1, 2], [3, 4]]`.
    pub(crate) fn typed(kind: Kind, key: &str) -> Self {
        let key = key.trim();
        match kind {
            Kind::Number => Self::Number(key.to_owned()),
            Kind::Expression => Self::Expression(key.to_owned()),
            Kind::Equation => Self::Equation(key.to_owned()),
            Kind::Inequality => Self::Inequality(key.to_owned()),
            Kind::Set => Self::Set(items(key, '{')),
            Kind::Interval => Self::Interval(key.to_owned()),
            Kind::Tuple => Self::Tuple(items(key, '(')),
            Kind::Matrix => {
                Self::Matrix(items(key, '[').iter().map(|row| items(row, '[')).collect())
            }
            Kind::Text => Self::Text(key.into()),
        }
    }

    /// The kind and the whole key, if the answer is typed.
    pub(crate) fn key(&self, language: Language) -> Option<(Kind, String)> {
        Some(match self {
            Self::Number(key) => (Kind::Number, key.clone()),
            Self::Expression(key) => (Kind::Expression, key.clone()),
            Self::Equation(key) => (Kind::Equation, key.clone()),
            Self::Inequality(key) => (Kind::Inequality, key.clone()),
            Self::Set(items) => (Kind::Set, format!("{{{}}}", items.join(", "))),
            Self::Interval(key) => (Kind::Interval, key.clone()),
            Self::Tuple(items) => (Kind::Tuple, format!("({})", items.join(", "))),
            Self::Matrix(rows) => {
                let rows: Vec<_> = rows.iter().map(|row| format!("[{}]", row.join(", "))).collect();
                (Kind::Matrix, format!("[{}]", rows.join(", ")))
            }
            Self::Text(text) => (Kind::Text, text.get(language).to_owned()),
            Self::Choice(_) | Self::Choices(_) | Self::True | Self::False | Self::TrueIf(_) => {
                return None;
            }
        })
    }

    pub(crate) fn choices(&self) -> &[Choice] {
        match self {
            Self::Choice(choices) | Self::Choices(choices) => choices,
            _ => &[],
        }
    }
}

impl Choice {
    pub(crate) fn text(&self) -> &Wording {
        let (Self::Right(text) | Self::Wrong(text) | Self::RightIf(_, text)) = self;
        text
    }
}

fn items(list: &str, opening: char) -> Vec<String> {
    let list = inside(list, opening).unwrap_or(list);
    if list.trim().is_empty() {
        return Vec::new();
    }
    split_outside_brackets(list, ',').into_iter().map(|item| item.trim().to_owned()).collect()
}
