//! Why a whole file cannot be read or written.

use crate::files::FileFault;
use crate::locale::{Language, Worded, tr};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum SheetFault {
    File(FileFault),
    /// A PDF, a picture, or slides.
    OtherDocument,
    /// A word processor's, where a table is wanted or it is no docx.
    TextDocument,
    Password,
    /// In the words of the crate that read it.
    Damaged(String),
    Unpacked {
        limit_bytes: u64,
    },
    TooManyRows {
        limit: usize,
    },
    TooManyCells {
        limit: usize,
    },
    TooDeep {
        limit: usize,
    },
    BrokenXml {
        line: u32,
        detail: String,
    },
    NoNames,
    TooManyNames {
        limit: usize,
    },
    /// Of a class list.
    LongRow {
        row: usize,
        limit: usize,
    },
    Unwritable(String),
}

impl SheetFault {
    pub(super) fn damaged(error: impl ToString) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl From<FileFault> for SheetFault {
    fn from(fault: FileFault) -> Self {
        Self::File(fault)
    }
}

impl Worded for SheetFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::File(fault) => fault.words(language),
            Self::OtherDocument => tr!(language, "sheet-other-document"),
            Self::TextDocument => tr!(language, "sheet-text-document"),
            Self::Password => tr!(language, "sheet-password"),
            Self::Damaged(detail) => tr!(language, "sheet-damaged", detail = detail),
            Self::Unpacked { limit_bytes } => {
                tr!(language, "sheet-unpacked", megabytes = limit_bytes >> 20)
            }
            Self::TooManyRows { limit } => tr!(language, "sheet-too-many-rows", limit = limit),
            Self::TooManyCells { limit } => tr!(language, "sheet-too-many-cells", limit = limit),
            Self::TooDeep { limit } => tr!(language, "sheet-too-deep", limit = limit),
            Self::BrokenXml { line, detail } => {
                tr!(language, "sheet-broken-xml", line = line, detail = detail)
            }
            Self::NoNames => tr!(language, "sheet-no-names"),
            Self::TooManyNames { limit } => tr!(language, "sheet-too-many-names", limit = limit),
            Self::LongRow { row, limit } => {
                tr!(language, "sheet-long-row", row = row, limit = limit)
            }
            Self::Unwritable(detail) => tr!(language, "sheet-unwritable", detail = detail),
        }
    }
}
