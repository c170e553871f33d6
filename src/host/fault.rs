//! Why the host did not do what it was asked.

use crate::lesson::Refusal;
use crate::locale::{Language, Worded, tr};
use crate::records::RecordsError;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Fault {
    Refused(Refusal),
    /// Nothing was changed, and the lesson is as it was.
    Records(RecordsError),
    NoLesson,
    NoName,
    SameStudent,
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<RecordsError> for Fault {
    fn from(error: RecordsError) -> Self {
        Self::Records(error)
    }
}

impl Worded for Fault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Refused(refusal) => refusal.words(language),
            Self::Records(error) => error.words(language),
            Self::NoLesson => tr!(language, "lesson-none"),
            Self::NoName => tr!(language, "lineup-no-name"),
            Self::SameStudent => tr!(language, "lineup-same-student"),
        }
    }
}
