//! What an import tells the teacher: where, what was changed, and why something stays out.

use super::foreign::Foreign;
use crate::bank::Fault;
use crate::files::FileFault;
use crate::locale::{Language, Worded, tr};
use crate::sheet::SheetFault;
use crate::sheet::text::excerpt;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Place {
    spot: Spot,
    /// The start of what stands there.
    pub(crate) text: String,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Spot {
    Line(usize),
    Paragraph(usize),
    Row(usize),
    SheetRow(String, usize),
    /// Among the questions of a bank, from 1.
    Position(usize),
}

/// Why a whole file cannot be imported.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum ImportFault {
    Sheet(SheetFault),
    /// Of a bank's own file.
    Bank {
        line: usize,
        cause: FileFault,
    },
    UnknownFormat,
    Foreign(Foreign),
    TooManyLines {
        limit: usize,
    },
    TooManyPictures {
        limit_bytes: usize,
    },
    NoHeader,
    NoQuestions,
    TooManyQuestions {
        limit: usize,
    },
}

/// Why a question stays out.
#[derive(Debug, Clone)]
pub(crate) enum Reason {
    Description,
    Essay,
    Matching,
    SeveralGaps,
    OtherKind(String),
    Brace,
    NoPrompt,
    NoAnswer,
    NoRightAnswer,
    TooFewChoices,
    TooManyChoices {
        limit: usize,
    },
    NoSuchChoice(String),
    /// It contradicts itself, a mark on a choice, or another key.
    TwoKeys(String),
    /// An answer at the end, for no question.
    StrayKey(u32),
    /// The numbers of the answers at the end do not tell which is this question's.
    UnclearKey,
    PictureChoices,
    NotANumber(String),
    Date(String),
    ErrorCell(String),
    ExtraCells,
    Total,
    Formula(String),
    TooLong {
        limit: usize,
    },
    Unposable(Fault),
}

/// What was changed in a question that comes in.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Note {
    PartialCredit(String),
    MissingPicture(String),
    /// Of a solution or a hint.
    PictureLeftOut(String),
    /// Of the question itself: a second picture, or one of a kind that cannot be shown.
    FigureLeftOut(String),
    FigureMentioned,
    /// Of a solution or a hint.
    MediaLeftOut,
    /// Of the question itself: a video, a drawing or an old kind of equation.
    ObjectLeftOut,
    StressedChoice(String),
    UnsureKey(String),
    TextAbove(String),
    LinesLeftOut,
    TableAsText,
    EqualChoices(String),
    Wildcard(String),
    LetterCase,
    ReadAs {
        written: String,
        read: String,
    },
    MayBeDate(String),
    WidestTolerance,
    OtherUnits(String),
    BadLatex(String),
    Edited,
}

/// What holds for a whole file.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Remark {
    MoodleSettings,
    UnusedColumns(String),
    UnusedSheet(String),
    UnusedLines(String),
    NoHeader,
}

impl Place {
    pub(super) fn new(spot: Spot, text: &str) -> Self {
        Self { spot, text: excerpt(text) }
    }
}

impl Note {
    /// Whether the question may be impossible to answer as it is.
    pub(crate) fn is_grave(&self) -> bool {
        matches!(
            self,
            Self::MissingPicture(_)
                | Self::FigureLeftOut(_)
                | Self::FigureMentioned
                | Self::ObjectLeftOut
                | Self::MayBeDate(_)
                | Self::UnsureKey(_)
        )
    }
}

impl From<SheetFault> for ImportFault {
    fn from(fault: SheetFault) -> Self {
        Self::Sheet(fault)
    }
}

impl From<FileFault> for ImportFault {
    fn from(fault: FileFault) -> Self {
        Self::Sheet(fault.into())
    }
}

impl Worded for Place {
    fn words(&self, language: Language) -> String {
        match &self.spot {
            Spot::Line(line) => tr!(language, "import-place-line", line = line),
            Spot::Paragraph(number) => tr!(language, "import-place-paragraph", number = number),
            Spot::Row(row) => tr!(language, "import-place-row", row = row),
            Spot::SheetRow(sheet, row) => {
                tr!(language, "import-place-sheet", sheet = sheet, row = row)
            }
            Spot::Position(number) => tr!(language, "import-place-position", number = number),
        }
    }
}

impl Worded for ImportFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Sheet(fault) => fault.words(language),
            Self::Bank { line, cause } => {
                format!(
                    "{}: {}",
                    tr!(language, "import-place-line", line = line),
                    cause.words(language)
                )
            }
            Self::UnknownFormat => tr!(language, "import-unknown-format"),
            Self::Foreign(format @ Foreign::Qti) => {
                tr!(language, "import-foreign-platform", format = format.name())
            }
            Self::Foreign(format @ Foreign::Latex) => {
                tr!(language, "import-foreign-latex", format = format.name())
            }
            Self::Foreign(format) => tr!(language, "import-foreign-data", format = format.name()),
            Self::TooManyLines { limit } => tr!(language, "import-too-many-lines", limit = limit),
            Self::TooManyPictures { limit_bytes } => {
                tr!(language, "import-too-many-pictures", megabytes = limit_bytes >> 20)
            }
            Self::NoHeader => tr!(language, "import-no-header"),
            Self::NoQuestions => tr!(language, "import-no-questions"),
            Self::TooManyQuestions { limit } => tr!(language, "import-too-many", limit = limit),
        }
    }
}

impl Worded for Reason {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Description => tr!(language, "import-skip-description"),
            Self::Essay => tr!(language, "import-skip-essay"),
            Self::Matching => tr!(language, "import-skip-matching"),
            Self::SeveralGaps => tr!(language, "import-skip-gaps"),
            Self::OtherKind(kind) => tr!(language, "import-skip-kind", kind = kind),
            Self::Brace => tr!(language, "import-skip-brace"),
            Self::NoPrompt => tr!(language, "import-skip-no-prompt"),
            Self::NoAnswer => tr!(language, "import-skip-no-answer"),
            Self::NoRightAnswer => tr!(language, "import-skip-none-right"),
            Self::TooFewChoices => tr!(language, "import-skip-few-choices"),
            Self::TooManyChoices { limit } => {
                tr!(language, "import-skip-many-choices", limit = limit)
            }
            Self::NoSuchChoice(key) => tr!(language, "import-skip-no-such-choice", key = key),
            Self::TwoKeys(key) => tr!(language, "import-skip-two-keys", key = key),
            Self::StrayKey(number) => {
                tr!(language, "import-skip-stray-key", number = *number as usize)
            }
            Self::UnclearKey => tr!(language, "import-skip-unclear-key"),
            Self::PictureChoices => tr!(language, "import-skip-picture-choices"),
            Self::NotANumber(text) => tr!(language, "import-skip-not-a-number", text = text),
            Self::Date(text) => tr!(language, "import-skip-date", text = text),
            Self::ErrorCell(text) => tr!(language, "import-skip-error-cell", text = text),
            Self::Total => tr!(language, "sheet-skip-total"),
            Self::ExtraCells => tr!(language, "import-skip-extra-cells"),
            Self::Formula(text) => tr!(language, "import-skip-formula", text = text),
            Self::TooLong { limit } => tr!(language, "import-skip-too-long", limit = limit),
            Self::Unposable(fault) => fault.words(language),
        }
    }
}

impl Worded for Note {
    fn words(&self, language: Language) -> String {
        match self {
            Self::PartialCredit(text) => tr!(language, "import-note-partial", text = text),
            Self::MissingPicture(name) => tr!(language, "import-note-missing-picture", name = name),
            Self::PictureLeftOut(name) | Self::FigureLeftOut(name) => {
                tr!(language, "import-note-picture-left-out", name = name)
            }
            Self::FigureMentioned => tr!(language, "import-note-figure-mentioned"),
            Self::MediaLeftOut | Self::ObjectLeftOut => tr!(language, "import-note-media"),
            Self::StressedChoice(text) => tr!(language, "import-note-stressed", text = text),
            Self::UnsureKey(key) => tr!(language, "import-note-unsure-key", key = key),
            Self::TextAbove(text) => tr!(language, "import-note-text-above", text = text),
            Self::LinesLeftOut => tr!(language, "import-note-lines"),
            Self::TableAsText => tr!(language, "import-note-table"),
            Self::EqualChoices(text) => tr!(language, "import-note-equal-choices", text = text),
            Self::Wildcard(text) => tr!(language, "import-note-wildcard", text = text),
            Self::LetterCase => tr!(language, "import-note-letter-case"),

            Self::ReadAs { written, read } => {
                let read = read.replace('.', &language.decimal_mark().to_string());
                tr!(language, "import-note-read-as", written = written, read = read)
            }
            Self::MayBeDate(number) => tr!(language, "import-note-may-be-date", number = number),
            Self::WidestTolerance => tr!(language, "import-note-tolerance"),
            Self::OtherUnits(units) => tr!(language, "import-note-units", units = units),
            Self::BadLatex(latex) => tr!(language, "import-note-latex", latex = latex),
            Self::Edited => tr!(language, "import-note-edited"),
        }
    }
}

impl Worded for Remark {
    fn words(&self, language: Language) -> String {
        match self {
            Self::MoodleSettings => tr!(language, "import-remark-moodle"),
            Self::UnusedColumns(names) => tr!(language, "import-remark-columns", names = names),
            Self::UnusedLines(lines) => tr!(language, "import-remark-lines", lines = lines),
            Self::UnusedSheet(name) => tr!(language, "import-remark-sheet", name = name),
            Self::NoHeader => tr!(language, "import-remark-no-header"),
        }
    }
}
