//! What is wrong with a file, and where.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::ron_file::RonFault;
use crate::locale::{Language, Worded, tr};

/// A cause, with the file and the line that it belongs to.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct FileProblem<Cause = FileFault> {
    pub(crate) file: PathBuf,
    pub(crate) line: Option<usize>,
    pub(crate) cause: Cause,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum FileFault {
    NotFound,
    NotAllowed,
    DiskFull,
    IsFolder,
    /// Another running copy of the program holds the data folder.
    InUse,
    /// Any other failure, in the system's words.
    System(String),
    TooLarge {
        limit_bytes: u64,
    },
    NotText,
    NewerVersion {
        found: u32,
        known: u32,
    },
    Ron(RonFault),
}

impl<Cause> FileProblem<Cause> {
    pub(crate) fn new(file: impl AsRef<Path>, cause: Cause) -> Self {
        Self { file: file.as_ref().to_owned(), line: None, cause }
    }

    pub(crate) fn at_line(self, line: impl Into<Option<usize>>) -> Self {
        Self { line: line.into(), ..self }
    }

    pub(crate) fn map<Other>(self, wrap: impl FnOnce(Cause) -> Other) -> FileProblem<Other> {
        FileProblem { file: self.file, line: self.line, cause: wrap(self.cause) }
    }
}

impl FileProblem {
    pub(crate) fn io(file: impl AsRef<Path>, error: &io::Error) -> Self {
        let cause = match error.kind() {
            ErrorKind::NotFound => FileFault::NotFound,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => FileFault::NotAllowed,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => FileFault::DiskFull,
            ErrorKind::IsADirectory => FileFault::IsFolder,
            _ => FileFault::System(error.to_string()),
        };
        Self::new(file, cause)
    }
}

impl<Cause: Worded> Worded for FileProblem<Cause> {
    fn words(&self, language: Language) -> String {
        let (file, cause) = (self.file.display().to_string(), self.cause.words(language));
        match self.line {
            Some(line) => tr!(language, "file-problem-at", file = file, line = line, cause = cause),
            None => tr!(language, "file-problem", file = file, cause = cause),
        }
    }
}

impl Worded for FileFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::NotFound => tr!(language, "file-not-found"),
            Self::NotAllowed => tr!(language, "file-not-allowed"),
            Self::DiskFull => tr!(language, "file-disk-full"),
            Self::IsFolder => tr!(language, "file-is-folder"),
            Self::InUse => tr!(language, "file-in-use"),
            Self::System(detail) => tr!(language, "file-system", detail = detail),
            Self::TooLarge { limit_bytes } => {
                tr!(language, "file-too-large", megabytes = limit_bytes >> 20)
            }
            Self::NotText => tr!(language, "file-not-text"),
            Self::NewerVersion { found, known } => {
                tr!(language, "file-newer-version", found = found, known = known)
            }
            Self::Ron(fault) => fault.words(language),
        }
    }
}
