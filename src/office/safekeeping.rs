//! Backups, and the ways that records take between computers.

use std::path::{Path, PathBuf};

use crate::files::FileProblem;
use crate::locale::{Language, Worded, tr};
use crate::records::{Merged, Records, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Safekeeping {
    BackUp,
    Restore,
    Merge,
    Portable,
}

pub(crate) enum Receipt {
    BackedUp(PathBuf),
    Restored,
    Merged(Merged),
    /// With the copy of the program.
    Portable(PathBuf),
}

impl Safekeeping {
    pub(crate) fn carry_out(self, records: &mut Records, path: &Path) -> Result<Receipt> {
        match self {
            Self::BackUp => records.back_up_to(path).map(|()| Receipt::BackedUp(path.to_owned())),
            Self::Restore => records.restore(path).map(|_| Receipt::Restored),
            Self::Merge => records.merge(&[path]).map(Receipt::Merged),
            Self::Portable => {
                let program = std::env::current_exe().map_err(|why| FileProblem::io(path, &why))?;
                records.make_portable(&program, path).map(Receipt::Portable)
            }
        }
    }
}

impl Worded for Safekeeping {
    fn words(&self, language: Language) -> String {
        match self {
            Self::BackUp => tr!(language, "data-back-up"),
            Self::Restore => tr!(language, "data-restore-file"),
            Self::Merge => tr!(language, "data-merge"),
            Self::Portable => tr!(language, "data-portable"),
        }
    }
}

impl Worded for Receipt {
    fn words(&self, language: Language) -> String {
        match self {
            Self::BackedUp(file) => {
                tr!(language, "records-saved", file = file.display().to_string())
            }
            Self::Restored => tr!(language, "data-restored"),
            Self::Merged(merged) => merged.words(language),
            Self::Portable(file) => {
                tr!(language, "data-portable-done", file = file.display().to_string())
            }
        }
    }
}
