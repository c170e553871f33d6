//! A question as its author writes it: with parameters, it is a template.

use serde::{Deserialize, Serialize};

use super::{Answer, Choice, Figure, Key, Parameters, Posed, PosedFigure, PosedMistake, Wording};
use crate::locale::{Language, Worded, tr};
use crate::math::Form;

/// Texts may hold `[[placeholders]]`; keys name parameters directly.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Question {
    /// Unique in its bank.
    pub(crate) id: String,
    /// The id of one of the bank's skills, or empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) skill: String,
    #[serde(default)]
    pub(crate) level: Level,
    #[serde(rename = "let", default, skip_serializing_if = "Parameters::is_empty")]
    pub(crate) parameters: Parameters,
    #[serde(rename = "where", default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) constraints: Vec<String>,
    pub(crate) prompt: Wording,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) figure: Option<Figure>,
    pub(crate) answer: Answer,
    #[serde(default, skip_serializing_if = "Order::is_shuffled")]
    pub(crate) order: Order,
    /// With none, a finished answer is demanded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) form: Option<Form>,
    /// Absolute, ends included. A formula, so that it can depend on the parameters.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) tolerance: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) unit: Option<String>,
    /// Further keys of the answer's kind.
    #[serde(rename = "accept", default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) accepted: Vec<Wording>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) exceptions: Vec<Exception>,
    #[serde(default, skip_serializing_if = "Wording::is_empty")]
    pub(crate) solution: Wording,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) mistakes: Vec<Mistake>,
    /// Why the template gives only a few different questions.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) few: String,
}

/// An answer that a teacher has ruled right for one draw of a template.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Exception {
    /// As it was posed, and so is the key.
    pub(crate) prompt: String,
    pub(crate) key: String,
    pub(crate) accept: String,
}

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub(crate) enum Level {
    Easy,
    #[default]
    Medium,
    Hard,
}

/// How choices are shown.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Order {
    #[default]
    Shuffled,
    AsWritten,
}

/// A common wrong answer, and what to tell the student who gives it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mistake {
    /// A key of the answer's kind, or the text of a wrong choice.
    pub(crate) answer: Wording,
    pub(crate) hint: Wording,
}

impl Question {
    pub(crate) fn new(id: impl Into<String>, prompt: impl Into<Wording>, answer: Answer) -> Self {
        Self {
            id: id.into(),
            skill: String::new(),
            level: Level::default(),
            parameters: Parameters::default(),
            constraints: Vec::new(),
            prompt: prompt.into(),
            figure: None,
            answer,
            order: Order::default(),
            form: None,
            tolerance: None,
            unit: None,
            accepted: Vec::new(),
            exceptions: Vec::new(),
            solution: Wording::default(),
            mistakes: Vec::new(),
            few: String::new(),
        }
    }

    /// From an answer as a teacher types it in this language. Its kind is inferred.
    #[cfg(test)]
    pub(crate) fn plain(
        id: impl Into<String>,
        prompt: &str,
        answer: &str,
        language: Language,
    ) -> Self {
        let key = crate::math::Key::infer(answer, language);
        Self { unit: key.unit, ..Self::new(id, prompt, Answer::typed(key.kind, &key.expected)) }
    }

    /// The question that is always posed as this one was.
    pub(crate) fn from_posed(id: impl Into<String>, posed: &Posed) -> Self {
        let choices = posed.choices().iter().map(|choice| match choice.right {
            true => Choice::Right(choice.text.as_str().into()),
            false => Choice::Wrong(choice.text.as_str().into()),
        });
        let answer = match &posed.key {
            Key::Typed(key) => Answer::typed(key.kind, &key.expected),
            Key::Choice(_) => Answer::Choice(choices.collect()),
            Key::Choices(_) => Answer::Choices(choices.collect()),
            Key::Truth(true) => Answer::True,
            Key::Truth(false) => Answer::False,
        };
        let mistake = |mistake: &PosedMistake| Mistake {
            answer: mistake.answer.as_str().into(),
            hint: mistake.hint.as_str().into(),
        };
        let key = posed.typed_key();
        let accepted = key.into_iter().flat_map(|key| &key.accepted);
        Self {
            level: posed.origin.level,
            figure: posed.figure.as_ref().map(PosedFigure::as_written),
            form: key.and_then(|key| key.form),
            tolerance: key.and_then(|key| key.tolerance.clone()),
            unit: key.and_then(|key| key.unit.clone()),
            accepted: accepted.map(|key| key.as_str().into()).collect(),
            solution: posed.solution.as_str().into(),
            mistakes: posed.mistakes.iter().map(mistake).collect(),
            ..Self::new(id, posed.prompt.as_str(), answer)
        }
    }

    pub(crate) fn is_template(&self) -> bool {
        !self.parameters.is_empty()
    }
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// By the Tributes that a monster of this Level needs.
    pub(crate) fn of_monster(stars: u8) -> Self {
        match stars {
            0..=4 => Self::Easy,
            5..=6 => Self::Medium,
            _ => Self::Hard,
        }
    }
}

impl Order {
    fn is_shuffled(&self) -> bool {
        *self == Self::Shuffled
    }
}

impl Worded for Level {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Easy => tr!(language, "bank-level-easy"),
            Self::Medium => tr!(language, "bank-level-medium"),
            Self::Hard => tr!(language, "bank-level-hard"),
        }
    }
}
