//! Why records could not be read or written.

use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

use super::names::MAX_NAME_CHARS;
use crate::files::{FileFault, FileProblem};
use crate::headway::Cancelled;
use crate::locale::{Language, Worded, tr};

pub(crate) type Result<T, Error = RecordsError> = std::result::Result<T, Error>;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum RecordsError {
    File(FileProblem),
    Damaged(PathBuf),
    /// A backup, or another computer's records. Those of this folder are not at fault.
    FaultyCopy(PathBuf),
    /// A file that is neither our database nor a backup.
    NotOurs(PathBuf),
    /// A file that would be overwritten, and must not be.
    InTheWay(PathBuf),
    /// Made-up data goes only into a folder without classes.
    NotEmpty(PathBuf),
    EmptyName,
    NameTooLong,
    ClassExists(String),
    NoSuchClass {
        name: String,
        known: Vec<String>,
    },
    /// A student, class, answer or duel that was erased meanwhile.
    Gone,
    /// A saved duel or a document whose text makes no sense, in the parser's words.
    Unreadable(String),
    Cancelled,
}

impl RecordsError {
    pub(super) fn sql(file: &Path, error: &rusqlite::Error) -> Self {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType,
            QueryReturnedNoRows, Utf8Error,
        };
        let fault = |fault| Self::File(FileProblem::new(file, fault));
        match error {
            QueryReturnedNoRows => return Self::Gone,
            // Of a saved duel that cannot be unpacked.
            FromSqlConversionFailure(.., cause) if cause.is::<std::io::Error>() => {
                return Self::Unreadable(cause.to_string());
            }
            FromSqlConversionFailure(..)
            | IntegralValueOutOfRange(..)
            | InvalidColumnType(..)
            | Utf8Error(..) => return Self::Damaged(file.to_owned()),
            _ => {}
        }
        let extended = error.sqlite_error().map(|error| error.extended_code);
        match error.sqlite_error_code() {
            _ if extended == Some(rusqlite::ffi::SQLITE_CONSTRAINT_FOREIGNKEY) => Self::Gone,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(file.to_owned())
            }
            Some(ErrorCode::OperationInterrupted) => Self::Cancelled,
            Some(ErrorCode::DiskFull) => fault(FileFault::DiskFull),
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied | ErrorCode::CannotOpen) => {
                fault(FileFault::NotAllowed)
            }
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => fault(FileFault::InUse),
            _ => fault(FileFault::System(error.to_string())),
        }
    }
}

impl From<FileProblem> for RecordsError {
    fn from(problem: FileProblem) -> Self {
        Self::File(problem)
    }
}

impl From<Cancelled> for RecordsError {
    fn from(Cancelled: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Within a transaction, which it rolls back.
impl From<Cancelled> for rusqlite::Error {
    fn from(Cancelled: Cancelled) -> Self {
        Self::SqliteFailure(rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_INTERRUPT), None)
    }
}

impl Worded for RecordsError {
    fn words(&self, language: Language) -> String {
        match self {
            Self::File(problem) => problem.words(language),
            Self::Damaged(file) => {
                tr!(language, "records-damaged", file = file.display().to_string())
            }
            Self::FaultyCopy(file) => {
                tr!(language, "records-faulty-copy", file = file.display().to_string())
            }
            Self::NotOurs(file) => {
                tr!(language, "records-not-ours", file = file.display().to_string())
            }
            Self::InTheWay(file) => {
                tr!(language, "records-in-the-way", file = file.display().to_string())
            }
            Self::NotEmpty(file) => {
                tr!(language, "records-not-empty", file = file.display().to_string())
            }
            Self::EmptyName => tr!(language, "records-empty-name"),
            Self::NameTooLong => tr!(language, "records-name-too-long", limit = MAX_NAME_CHARS),
            Self::ClassExists(name) => tr!(language, "records-class-exists", name = name),
            Self::NoSuchClass { name, known } if known.is_empty() => {
                tr!(language, "records-no-classes", name = name)
            }
            Self::NoSuchClass { name, known } => {
                tr!(language, "records-no-such-class", name = name, known = known.join(", "))
            }
            Self::Cancelled => Cancelled.words(language),
            Self::Gone => tr!(language, "records-gone"),
            Self::Unreadable(detail) => tr!(language, "records-unreadable", detail = detail),
        }
    }
}
