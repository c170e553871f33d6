//! Where a school's data lives, and who may write to it.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{FileFault, FileProblem, write_atomically};

/// A folder of this name beside the program turns portable mode on.
const PORTABLE_FOLDER: &str = "mathduel-data";
const LOCK_FILE: &str = ".lock";

#[derive(Debug, Clone)]
pub(crate) struct DataFolder {
    root: PathBuf,
    access: Access,
    /// The lock is released when the last clone is dropped, or the process dies.
    _lock: Option<Arc<File>>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Access {
    Write,
    /// With the reason why nothing may be written.
    ReadOnly(FileFault),
}

impl DataFolder {
    /// The portable folder if there is one, or else the platform's.
    pub(crate) fn usual_place() -> PathBuf {
        let platform = || directories::ProjectDirs::from("", "", "mathduel");
        Self::portable_place()
            .filter(|folder| folder.is_dir())
            .or_else(|| platform().map(|folders| folders.data_dir().to_owned()))
            .unwrap_or_else(|| PORTABLE_FOLDER.into())
    }

    pub(crate) fn portable_place() -> Option<PathBuf> {
        Some(Self::beside(&std::env::current_exe().ok()?))
    }

    /// Where this copy of the program would keep portable data.
    pub(crate) fn beside(program: &Path) -> PathBuf {
        program.with_file_name(PORTABLE_FOLDER)
    }

    /// Creates the folder and takes its lock. If either fails, the folder can still be read.
    pub(crate) fn open(root: impl Into<PathBuf>) -> Self {
        let root = root.into();
        match take_lock(&root) {
            Ok(lock) => Self { root, access: Access::Write, _lock: Some(Arc::new(lock)) },
            Err(reason) => Self { root, access: Access::ReadOnly(reason), _lock: None },
        }
    }

    /// For commands that only read: creates nothing, and keeps no window from writing.
    pub(crate) fn look_into(root: impl Into<PathBuf>) -> Self {
        let access = Access::ReadOnly(FileFault::NotAllowed);
        Self { root: root.into(), access, _lock: None }
    }

    pub(crate) fn root(&self) -> &Path {
        &self.root
    }

    pub(crate) fn banks(&self) -> PathBuf {
        self.root.join("question_banks")
    }

    pub(crate) fn cards(&self) -> PathBuf {
        self.root.join("cards")
    }

    pub(crate) fn decks(&self) -> PathBuf {
        self.cards().join("decks")
    }

    pub(crate) fn require_write(&self) -> Result<(), FileProblem> {
        match &self.access {
            Access::Write => Ok(()),
            Access::ReadOnly(reason) => Err(FileProblem::new(&self.root, reason.clone())),
        }
    }

    /// Replaces a file of this folder atomically, if this process holds the lock.
    pub(crate) fn write(&self, path: &Path, content: &[u8]) -> Result<(), FileProblem> {
        self.require_write()?;
        write_atomically(path, content)
    }
}

fn take_lock(root: &Path) -> Result<File, FileFault> {
    let failed = |error| FileProblem::io(root, &error).cause;
    fs::create_dir_all(root).map_err(failed)?;
    let mut options = File::options();
    options.create(true).truncate(false).write(true);
    let lock = options.open(root.join(LOCK_FILE)).map_err(failed)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(FileFault::InUse),
        Err(TryLockError::Error(error)) => Err(failed(error)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_opener_only_reads() {
        let place = tempfile::tempdir().unwrap();
        let first = DataFolder::open(place.path());
        let second = DataFolder::open(place.path());
        assert_eq!(first.access, Access::Write);
        let file = second.banks().join("one.ron");
        assert_eq!(second.write(&file, b"()").unwrap_err().cause, FileFault::InUse);
        assert!(!file.exists());
    }
}
