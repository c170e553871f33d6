//! What is wrong with a question or a bank.

use crate::files::FileFault;
use crate::locale::{Language, Worded, tr};
use crate::math::{EvalError, KeyError, ReadError, Verdict};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Fault {
    pub(crate) field: Field,
    pub(crate) cause: Cause,
}

/// The part of a question that a fault lies in.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Field {
    Id,
    Skill,
    Parameter(String),
    Conditions,
    Prompt,
    Figure,
    Answer,
    Tolerance,
    Accepted,
    Solution,
    Mistakes,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Cause {
    Empty,
    /// A formula, and why it cannot be read.
    Unreadable(String, ReadError),
    /// A formula, and why it has no value.
    NoValue(String, EvalError),
    BadName,
    NameTaken,
    UnknownName(String),
    /// A parameter that is named before it is drawn.
    NamedEarly(String),
    TooMany {
        limit: usize,
    },
    NotWhole,
    EmptyRange,
    Unmet,
    UnclosedPlaceholder,
    BadKey(KeyError),
    /// The key, and the verdict on it.
    OwnAnswer(String, Verdict),
    FewChoices,
    NoRightChoice,
    EqualChoices(String),
    /// Only advice, since a question may ask which of them is in lowest terms.
    EqualValues(String),
    NoTriangle,
    /// Too large to draw, or not positive where it is a length.
    FigureNumber,
    OffScale,
    /// Of points, coordinates or values.
    WrongCount {
        found: usize,
        wanted: usize,
    },
    /// A part of a figure that cannot stand where it does.
    Misplaced,
    /// A label that lies on a line or on another label.
    Crowded(String),
    Latex(String),
    /// The part of the prompt that is right when typed back.
    GivesAway(String),
    /// A key that is in no finished form, so that none can be demanded.
    Unfinished(String),
    Blemish(String),
    Untranslated(Language),
    OneStep,
    /// Each with the first step of the solution.
    HintWithoutWords(String),
    HintStatesKey(String),
    FewMistakes {
        found: usize,
        wanted: usize,
    },
    FewDraws {
        found: usize,
        wanted: usize,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum BankFault {
    File(FileFault),
    /// Another file already holds a bank with this id.
    IdTaken(String),
    /// The id of a question, and its fault.
    Question(String, Box<Fault>),
    /// The title or a skill's name lacks this language.
    Untranslated(Language),
    /// The question is no longer in its bank, or takes no typed answer.
    Gone,
}

impl Cause {
    /// Whether the question can be played all the same.
    pub(crate) fn is_advice(&self) -> bool {
        matches!(
            self,
            Self::EqualValues(_)
                | Self::GivesAway(_)
                | Self::Unfinished(_)
                | Self::Blemish(_)
                | Self::Crowded(_)
        )
    }
}

impl Field {
    pub(super) fn has(&self, cause: Cause) -> Fault {
        Fault { field: self.clone(), cause }
    }
}

impl Worded for Fault {
    fn words(&self, language: Language) -> String {
        format!("{}: {}", self.field.words(language), self.cause.words(language))
    }
}

impl Worded for Field {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Id => tr!(language, "bank-field-id"),
            Self::Skill => tr!(language, "bank-field-skill"),
            Self::Parameter(name) => tr!(language, "bank-field-parameter", name = name),
            Self::Conditions => tr!(language, "bank-field-conditions"),
            Self::Prompt => tr!(language, "bank-field-prompt"),
            Self::Figure => tr!(language, "bank-field-figure"),
            Self::Answer => tr!(language, "bank-field-answer"),
            Self::Tolerance => tr!(language, "bank-field-tolerance"),
            Self::Accepted => tr!(language, "bank-field-accepted"),
            Self::Solution => tr!(language, "bank-field-solution"),
            Self::Mistakes => tr!(language, "bank-field-mistakes"),
        }
    }
}

impl Worded for Cause {
    fn words(&self, language: Language) -> String {
        let about = |text: &str, why: &dyn Worded| {
            tr!(language, "bank-fault-formula", text = shortened(text), why = why.words(language))
        };
        match self {
            Self::Empty => tr!(language, "bank-fault-empty"),
            Self::Unreadable(formula, error) => about(formula, error),
            Self::NoValue(formula, error) => about(formula, error),
            Self::BadName => tr!(language, "bank-fault-bad-name"),
            Self::NameTaken => tr!(language, "bank-fault-name-taken"),
            Self::UnknownName(name) => tr!(language, "bank-fault-unknown-name", name = name),
            Self::NamedEarly(name) => tr!(language, "bank-fault-named-early", name = name),
            Self::TooMany { limit } => tr!(language, "bank-fault-too-many", limit = *limit),
            Self::NotWhole => tr!(language, "bank-fault-not-whole"),
            Self::EmptyRange => tr!(language, "bank-fault-empty-range"),
            Self::Unmet => tr!(language, "bank-fault-unmet"),
            Self::UnclosedPlaceholder => tr!(language, "bank-fault-unclosed"),
            Self::BadKey(error) => error.words(language),
            Self::OwnAnswer(key, verdict) => {
                tr!(language, "bank-fault-own-answer", text = key, why = verdict.words(language))
            }
            Self::FewChoices => tr!(language, "bank-fault-few-choices"),
            Self::NoRightChoice => tr!(language, "bank-fault-no-right-choice"),
            Self::EqualChoices(text) => {
                tr!(language, "bank-fault-equal-choices", text = shortened(text))
            }
            Self::EqualValues(text) => tr!(language, "bank-fault-equal-values", text = text),
            Self::NoTriangle => tr!(language, "bank-fault-no-triangle"),
            Self::FigureNumber => tr!(language, "figure-fault-number"),
            Self::OffScale => tr!(language, "figure-fault-off-scale"),
            Self::WrongCount { found, wanted } => {
                tr!(language, "figure-fault-count", found = *found, wanted = *wanted)
            }
            Self::Misplaced => tr!(language, "figure-fault-misplaced"),
            Self::Crowded(text) => tr!(language, "figure-fault-crowded", text = shortened(text)),
            Self::Latex(text) => tr!(language, "bank-fault-latex", text = shortened(text)),
            Self::GivesAway(text) => tr!(language, "bank-fault-gives-away", text = shortened(text)),
            Self::Unfinished(text) => {
                tr!(language, "bank-fault-unfinished", text = shortened(text))
            }
            Self::Blemish(text) => tr!(language, "bank-fault-blemish", text = shortened(text)),
            Self::Untranslated(missing) => {
                tr!(language, "bank-fault-untranslated", missing = missing.own_name())
            }
            Self::OneStep => tr!(language, "bank-fault-one-step"),
            Self::HintWithoutWords(text) => {
                tr!(language, "bank-fault-hint-without-words", text = shortened(text))
            }
            Self::HintStatesKey(text) => {
                tr!(language, "bank-fault-hint-states-key", text = shortened(text))
            }
            Self::FewMistakes { found, wanted } => {
                tr!(language, "bank-fault-few-mistakes", found = *found, wanted = *wanted)
            }
            Self::FewDraws { found, wanted } => {
                tr!(language, "bank-fault-few-draws", found = *found, wanted = *wanted)
            }
        }
    }
}

impl Worded for BankFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::File(fault) => fault.words(language),
            Self::IdTaken(id) => tr!(language, "bank-id-taken", id = id),
            Self::Question(id, fault) => {
                tr!(language, "bank-question-fault", id = id, fault = fault.words(language))
            }
            Self::Untranslated(missing) => Cause::Untranslated(*missing).words(language),
            Self::Gone => tr!(language, "bank-question-gone"),
        }
    }
}

fn shortened(text: &str) -> String {
    const MOST_CHARACTERS: usize = 120;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
