//! Writes a bank for a colleague, for a spreadsheet, or for Moodle.
//!
//! Other programs get each question as one student would meet it. The question itself travels
//! unseen beside it; see `import::original`.

mod gift;
mod html;
mod moodle;
mod notes;
mod shown;
mod workbook;

use std::path::Path;

use super::{Bank, PosedFigure};
use crate::locale::{Language, Worded, tr};
pub(crate) use notes::{ExportFault, Note};
use shown::Shown;
pub(crate) use workbook::example as example_workbook;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Bank,
    Workbook,
    MoodleXml,
    Gift,
}

/// Makes a PNG file of a drawn figure and puts it into words, which this module cannot do by itself.
pub(crate) type Painter = fn(&PosedFigure, Language) -> Option<(Vec<u8>, String)>;

pub(crate) struct Export {
    pub(crate) bytes: Vec<u8>,
    /// What the other program will not show or do.
    pub(crate) notes: Vec<Note>,
}

impl Format {
    pub(crate) const ALL: [Self; 4] = [Self::Bank, Self::Workbook, Self::MoodleXml, Self::Gift];

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Bank => "ron",
            Self::Workbook => "xlsx",
            Self::MoodleXml => "xml",
            Self::Gift => "gift",
        }
    }

    pub(crate) fn of_file(file: &Path) -> Result<Self, ExportFault> {
        let extension = file.extension().unwrap_or_default();
        let named =
            Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()));
        // Moodle's own name for a GIFT file.
        named
            .or(extension.eq_ignore_ascii_case("txt").then_some(Self::Gift))
            .ok_or(ExportFault::Extension)
    }
}

impl Export {
    pub(crate) fn new(
        bank: &Bank,
        format: Format,
        language: Language,
        paint: Painter,
    ) -> Result<Self, ExportFault> {
        let mut notes = Vec::new();
        let mut shown = || {
            let shown = Shown::all(bank, language, &mut notes);
            notes.extend(Note::about(&shown, format));
            if shown.is_empty() { Err(ExportFault::Empty) } else { Ok(shown) }
        };
        let bytes = match format {
            Format::Bank => bank.to_ron(Path::new(&bank.id))?.into_bytes(),
            Format::Workbook => workbook::write(bank, &shown()?, language)?,
            Format::MoodleXml => moodle::write(bank, &shown()?, paint)?.into_bytes(),
            Format::Gift => gift::write(bank, &shown()?, paint)?.into_bytes(),
        };
        Ok(Self { bytes, notes })
    }
}

impl Worded for Format {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Bank => tr!(language, "import-format-bank"),
            Self::Workbook => tr!(language, "import-format-spreadsheet"),
            Self::MoodleXml => "Moodle XML".to_owned(),
            Self::Gift => "GIFT".to_owned(),
        }
    }
}
