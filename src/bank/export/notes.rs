//! What an export tells the teacher.

use super::Format;
use super::shown::{Shown, Typed};
use crate::bank::Fault;
use crate::files::{FileFault, FileProblem};
use crate::locale::{Language, Worded, tr};
use crate::sheet::SheetFault;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum ExportFault {
    Extension,
    Empty,
    Unwritable(SheetFault),
}

/// The numbers count questions.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Note {
    FixedNumbers(usize),
    LetterByLetter(usize),
    UnseenFigures(usize),
    /// With the start of its text.
    LeftOut(String, Fault),
}

impl Note {
    pub(super) fn about(shown: &[Shown], format: Format) -> impl Iterator<Item = Self> {
        let count = |test: &dyn Fn(&Shown) -> bool| {
            Some(shown.iter().filter(|it| test(it)).count()).filter(|count| *count > 0)
        };
        let is_compared = |it: &Shown| matches!(it.typed(), Some(Typed::Maths(_)));
        let has_figure = |it: &Shown| it.posed.figure.is_some();
        let in_format = match format {
            Format::Workbook => count(&has_figure).map(Self::UnseenFigures),
            _ => count(&is_compared).map(Self::LetterByLetter),
        };
        count(&|it| it.question.is_template()).map(Self::FixedNumbers).into_iter().chain(in_format)
    }
}

impl From<SheetFault> for ExportFault {
    fn from(fault: SheetFault) -> Self {
        Self::Unwritable(fault)
    }
}

impl From<FileProblem> for ExportFault {
    fn from(problem: FileProblem<FileFault>) -> Self {
        Self::Unwritable(problem.cause.into())
    }
}

impl Worded for ExportFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Extension => {
                tr!(
                    language,
                    "export-extension",
                    known = Format::ALL.map(Format::extension).join(", ")
                )
            }
            Self::Empty => tr!(language, "export-empty"),
            Self::Unwritable(fault) => fault.words(language),
        }
    }
}

impl Worded for Note {
    fn words(&self, language: Language) -> String {
        match self {
            Self::FixedNumbers(count) => tr!(language, "export-note-fixed", count = count),
            Self::LetterByLetter(count) => tr!(language, "export-note-letters", count = count),
            Self::UnseenFigures(count) => tr!(language, "export-note-figures", count = count),
            Self::LeftOut(text, fault) => {
                tr!(language, "export-note-left-out", text = text, why = fault.words(language))
            }
        }
    }
}
