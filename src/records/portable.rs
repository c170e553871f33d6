//! Copies the program and its data to a place, such as a USB stick, where they travel together.

use std::fs;
use std::path::{Path, PathBuf};

use super::archive::BACKUP_EXTENSION;
use super::{Records, RecordsError, Result};
use crate::files::{DataFolder, FileProblem, rename};
use crate::headway::Stage;

impl Records {
    /// Gives the copy of `program`, which finds the copy of the data beside itself.
    pub(crate) fn make_portable(&self, program: &Path, place: &Path) -> Result<PathBuf> {
        let copy = place.join(program.file_name().unwrap_or_default());
        let data = DataFolder::beside(&copy);
        if data.exists() {
            return Err(RecordsError::InTheWay(data));
        }
        let failed = |error| FileProblem::io(place, &error);
        // The folder gets its name last, so that half a copy is never taken for the data.
        let draft = tempfile::tempdir_in(place).map_err(failed)?;
        let backup = draft.path().join("all").with_extension(BACKUP_EXTENSION);
        let unpacked = draft.path().join("data");
        self.back_up_to(&backup)?;
        Self::open(&DataFolder::open(&unpacked))?.restore(&backup)?;
        self.headway().commit(Stage::Writing, 1)?;
        if fs::canonicalize(&copy).ok() != fs::canonicalize(program).ok() {
            let program_draft = draft.path().join("program");
            fs::copy(program, &program_draft).map_err(failed)?;
            rename(&program_draft, &copy).map_err(failed)?;
        }
        rename(&unpacked, &data).map_err(failed)?;
        Ok(copy)
    }
}
