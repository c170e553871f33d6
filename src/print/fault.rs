//! Why something could not be printed.

use std::path::PathBuf;

use crate::cards::DeckFault;
use crate::files::FileProblem;
use crate::headway::Cancelled;
use crate::locale::{Language, Translated, Worded, tr};
use crate::records::RecordsError;
use crate::scan::Marker;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum PrintFault {
    /// The PDF library gave up, in these words.
    Pdf(String),
    NotPdf(PathBuf),
    File(FileProblem),
    Records(RecordsError),
    NoQuestions,
    NoStudents,
    NobodyWeak,
    TooManyQuestions(u32),
    /// As `bank/question`. It is gone, or none of its numbers meet its conditions.
    UnknownQuestion(String),
    /// The class has more students than there are answer cards, and these have none.
    NoCardLeft(Vec<String>),
    UnknownTopic {
        name: String,
        known: Vec<String>,
    },
    UnknownDeck {
        name: String,
        known: Vec<String>,
    },
    /// With its name.
    UnfinishedDeck(Translated, DeckFault),
    NotTwoDecks(usize),
    /// A kept handout is damaged, as JSON's reader says.
    Unreadable(String),
}

impl From<RecordsError> for PrintFault {
    fn from(error: RecordsError) -> Self {
        Self::Records(error)
    }
}

impl From<Cancelled> for PrintFault {
    fn from(cancelled: Cancelled) -> Self {
        Self::Records(cancelled.into())
    }
}

impl Worded for PrintFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Pdf(detail) => tr!(language, "print-failed", detail = detail),
            Self::NotPdf(file) => tr!(language, "print-not-pdf", file = file.display().to_string()),
            Self::File(problem) => problem.words(language),
            Self::Records(error) => error.words(language),
            Self::NoQuestions => tr!(language, "print-no-questions"),
            Self::NoStudents => tr!(language, "print-no-students"),
            Self::NobodyWeak => tr!(language, "print-nobody-weak"),
            Self::TooManyQuestions(most) => tr!(language, "print-too-many", most = *most),
            Self::UnknownQuestion(name) => tr!(language, "print-unknown-question", name = name),
            Self::NoCardLeft(names) => tr!(
                language,
                "answer-cards-none-left",
                most = Marker::COUNT,
                names = names.join(", ")
            ),
            Self::UnknownTopic { name, known } => {
                tr!(language, "print-unknown-topic", name = name, known = known.join(", "))
            }
            Self::UnknownDeck { name, known } => {
                tr!(language, "kit-unknown-deck", name = name, known = known.join(", "))
            }
            Self::UnfinishedDeck(name, fault) => {
                let (name, fault) = (name.get(language), fault.words(language));
                tr!(language, "kit-unfinished-deck", name = name, fault = fault)
            }
            Self::NotTwoDecks(count) => tr!(language, "kit-not-two-decks", count = *count),
            Self::Unreadable(detail) => tr!(language, "print-unreadable", detail = detail),
        }
    }
}
