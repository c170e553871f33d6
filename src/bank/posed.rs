//! A question as one student meets it: in one language, with its numbers filled in.

use serde::{Deserialize, Serialize};

use super::{Figure, Level, PictureData, PosedFigure};
use crate::locale::Language;
use crate::math::{Form, Kind};

/// Needs no bank to be shown, judged, logged or saved. `text::split` finds the maths in its texts.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Posed {
    pub(crate) origin: Origin,
    pub(crate) language: Language,
    pub(crate) prompt: String,
    pub(crate) figure: Option<PosedFigure>,
    pub(crate) key: Key,
    /// Empty if there is none.
    pub(crate) solution: String,
    pub(crate) mistakes: Vec<PosedMistake>,
}

/// The ids of where a question came from. They are empty for one that is in no bank.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub(crate) bank: String,
    pub(crate) topic: String,
    pub(crate) skill: String,
    pub(crate) question: String,
    pub(crate) level: Level,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Key {
    Typed(TypedKey),
    /// The student picks one; any right one passes. In the order shown.
    Choice(Vec<PosedChoice>),
    /// The student ticks all the right ones, and no other.
    Choices(Vec<PosedChoice>),
    Truth(bool),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct TypedKey {
    pub(crate) kind: Kind,
    /// With a decimal point and commas between items, as `check` takes it.
    pub(crate) expected: String,
    /// Further keys, in the same notation.
    pub(crate) accepted: Vec<String>,
    /// With none, a finished answer is demanded.
    pub(crate) form: Option<Form>,
    /// A number in the same notation.
    pub(crate) tolerance: Option<String>,
    pub(crate) unit: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PosedChoice {
    pub(crate) text: String,
    pub(crate) right: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PosedMistake {
    /// A key, or the text of a wrong choice.
    pub(crate) answer: String,
    pub(crate) hint: String,
}

/// What a student hands in.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Response {
    Typed(String),
    /// Positions among the choices, counted from 0.
    Picked(Vec<usize>),
    Truth(bool),
}

impl Posed {
    pub(crate) fn choices(&self) -> &[PosedChoice] {
        match &self.key {
            Key::Choice(choices) | Key::Choices(choices) => choices,
            Key::Typed(_) | Key::Truth(_) => &[],
        }
    }

    /// How many answers there are to choose from; none, if it is typed.
    pub(crate) fn options(&self) -> u32 {
        match &self.key {
            Key::Typed(_) => 0,
            Key::Choice(choices) => choices.len() as u32,
            Key::Choices(choices) => 1 << choices.len().min(16),
            Key::Truth(_) => 2,
        }
    }

    pub(crate) fn typed_key(&self) -> Option<&TypedKey> {
        if let Key::Typed(key) = &self.key { Some(key) } else { None }
    }

    /// Lets the log take the picture out, to store it once, and put it back.
    pub(crate) fn picture_mut(&mut self) -> Option<&mut PictureData> {
        match &mut self.figure {
            Some(Figure::Picture { data, .. }) => Some(data),
            _ => None,
        }
    }
}
