//! Reads questions from other programs' files. `docs/importing.md` is the manual.
//!
//! Each format's reader gives `Draft`s; `gather` makes them questions, or says why it cannot.

mod choices;
mod cloze;
mod detect;
mod draft;
mod foreign;
mod forms;
mod gather;
mod gift;
mod list;
mod markup;
mod merge;
mod moodle;
mod numbers;
mod numerals;
pub(super) mod original;
mod parts;
mod remarks;
pub(crate) mod svg;
mod table;
mod typed;
mod word;

use std::path::Path;

use super::{Bank, Posed, Question};
use crate::files::{FileProblem, read_bytes};
use crate::locale::Language;
use crate::sheet::{MAX_FILE_BYTES, text};
pub(crate) use detect::Format;
pub(crate) use list::PastedQuestion;
pub(crate) use merge::Merged;
pub(crate) use remarks::{ImportFault, Note, Place, Reason, Remark};

/// Of one question's text, choice or solution.
const MAX_TEXT_BYTES: usize = 20_000;
const MAX_QUESTIONS: usize = 50_000;
pub(crate) const MAX_PIXELS_A_SIDE: u32 = 8000;

/// All that a file holds, before any of it is kept.
#[derive(Debug, Clone)]
pub(crate) struct Import {
    pub(crate) format: Format,
    /// With its title and skills, and no questions yet.
    pub(crate) header: Bank,
    pub(crate) entries: Vec<Entry>,
    pub(crate) skipped: Vec<Skipped>,
    /// What holds for the whole file.
    pub(crate) remarks: Vec<Remark>,
}

#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub(crate) place: Place,
    pub(crate) question: Question,
    /// As a student would meet it.
    pub(crate) sample: Posed,
    /// What was changed or left out.
    pub(crate) notes: Vec<Note>,
    /// The question as it was when the file was exported.
    original: Option<Question>,
}

#[derive(Debug, Clone)]
pub(crate) struct Skipped {
    pub(crate) place: Place,
    pub(crate) why: Reason,
}

impl Import {
    /// `language` says how numbers are written where the file itself does not.
    pub(crate) fn read(file: &Path, language: Language) -> Result<Self, FileProblem<ImportFault>> {
        let bytes = read_bytes(file, MAX_FILE_BYTES).map_err(|problem| problem.map(Into::into))?;
        Self::from_bytes(file, &bytes, language).map_err(|fault| FileProblem::new(file, fault))
    }

    /// The file's name gives the title, and a hint at the format.
    pub(crate) fn from_bytes(
        name: &Path,
        bytes: &[u8],
        language: Language,
    ) -> Result<Self, ImportFault> {
        let found = detect::read_file(bytes, name, language)?;
        let title = name.file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
        gather::gather(found, &title, language)
    }

    pub(crate) fn from_text(
        title: &str,
        pasted: &str,
        language: Language,
    ) -> Result<Self, ImportFault> {
        if pasted.len() as u64 > MAX_FILE_BYTES {
            return Err(crate::files::FileFault::TooLarge { limit_bytes: MAX_FILE_BYTES }.into());
        }
        gather::gather(
            detect::read(&text::prepare(pasted), Path::new(""), language)?,
            title,
            language,
        )
    }

    pub(crate) fn bank(&self) -> Bank {
        let questions = self.entries.iter().map(|entry| entry.question.clone()).collect();
        Bank { questions, ..self.header.clone() }
    }
}
