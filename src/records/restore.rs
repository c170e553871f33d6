//! Puts a backup in place, wholly or not at all.
//!
//! The backup's files are first laid out beside the old ones, and the old records are marked.
//! Replacing the records is one transaction, which takes the mark away. Whoever next opens the
//! folder drops the files if the mark is there, and moves them into place if it is not.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::backups::{self, AutomaticBackup, BackupReason};
use super::database::copy_pages;
use super::packed::{Packed, is_own_name, own_files};
use super::pin::PIN_FILE;
use super::store::Statements;
use super::{Records, RecordsError, Result, Versioned, damage};
use crate::files::{DataFolder, FileFault, FileProblem, read_bytes, rename};
use crate::headway::Stage;

const STAGE: &str = ".restore";
const ORDERS_FILE: &str = ".orders";
const VERSION: u32 = 1;

/// Written once all files are laid out.
#[derive(Serialize, Deserialize)]
struct Orders {
    mark: i64,
    /// Banks and cards that the backup lacks.
    remove: Vec<String>,
}

impl Records {
    /// Replaces all data with a backup's. What was there is backed up first, into the file given.
    pub(crate) fn restore(&mut self, source: &Path) -> Result<Option<PathBuf>> {
        self.require_write()?;
        let backup = Self::open_copy(source)?;
        self.replace_with(&backup, backup.packed_files()?.as_deref())
    }

    /// Restores the records alone: banks and cards that are newer than the backup stay.
    pub(crate) fn repair_from(&mut self, backup: &AutomaticBackup) -> Result<Option<PathBuf>> {
        self.require_write()?;
        self.replace_with(&Self::open_copy(&backup.file)?, None)
    }

    /// To be called before anything in a data folder is read.
    pub(crate) fn settle_killed_restore(root: &Path) {
        if root.join(STAGE).exists() {
            // What fails here fails again for whoever opens the records, and is told then.
            let _ = Self::open(&DataFolder::open(root));
        }
    }

    fn replace_with(&mut self, backup: &Self, files: Option<&[Packed]>) -> Result<Option<PathBuf>> {
        self.settle_restore()?;
        let before = self.back_up_before(BackupReason::BeforeRestore)?;
        let pages = backup.connection()?;
        self.headway().commit(Stage::Restoring, 1)?;
        let replaced =
            self.lay_out(files).and_then(|()| self.replace_database(|own| copy_pages(pages, own)));
        replaced.and(self.settle_restore())?;
        self.folder.iter().for_each(backups::thin_out);
        Ok(before)
    }

    fn lay_out(&self, files: Option<&[Packed]>) -> Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let (stage, mark) = (folder.root().join(STAGE), rand::random());
        self.write(|db| db.run("UPDATE this_computer SET restore = ?", [mark]))?;
        for Packed { name, content } in files.unwrap_or_default() {
            let path = folder.root().join(name);
            // The teacher has just given today's PIN, and may have forgotten the backup's.
            if !(name == PIN_FILE && path.exists()) {
                require_room_for(&path)?;
                folder.write(&stage.join(name), content)?;
            }
        }
        let remove = files.map_or(Ok(Vec::new()), |files| lacking(files, folder))?;
        let orders = Versioned::of(VERSION, &Orders { mark, remove })?;
        Ok(folder.write(&stage.join(ORDERS_FILE), orders.text.as_bytes())?)
    }

    /// Finishes a restore whose records are in place, and takes any other back.
    pub(super) fn settle_restore(&self) -> Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let stage = folder.root().join(STAGE);
        let file = stage.join(ORDERS_FILE);
        if let Ok(text) = fs::read_to_string(&file) {
            let Orders { mark, remove } = Versioned { version: VERSION, text }.read()?;
            let marked = "SELECT 1 FROM this_computer WHERE restore = ?";
            if !self.read(|db| db.prepare(marked)?.exists([mark]))? {
                move_into_place(&stage, &remove, folder)?;
                damage::settle(folder)?;
                let tidy =
                    "DROP TABLE IF EXISTS files; UPDATE this_computer SET id = randomblob(16)";
                self.write(|db| db.execute_batch(tidy))?;
            }
            fs::remove_file(&file).map_err(|error| FileProblem::io(&file, &error))?;
        }
        if stage.exists() {
            fs::remove_dir_all(&stage).map_err(|error| FileProblem::io(&stage, &error))?;
        }
        Ok(())
    }
}

/// Records that are set aside take their mark with them, so it must not be looked for.
pub(super) fn call_off(folder: &DataFolder) {
    let _ = fs::remove_file(folder.root().join(STAGE).join(ORDERS_FILE));
}

/// What would stop a file from being moved into place must stop the restore before it begins.
fn require_room_for(path: &Path) -> Result<()> {
    if path.is_dir() {
        return Err(FileProblem::new(path, FileFault::IsFolder).into());
    }
    let place = path.parent().unwrap_or(path);
    Ok(fs::create_dir_all(place).map_err(|error| FileProblem::io(place, &error))?)
}

fn lacking(files: &[Packed], folder: &DataFolder) -> Result<Vec<String>> {
    let is_lacking = |(name, path): &(String, PathBuf)| {
        // On Windows, a name that differs only in letter case is the same file.
        (path.starts_with(folder.banks()) || path.starts_with(folder.cards()))
            && !files.iter().any(|file| file.name.eq_ignore_ascii_case(name))
    };
    Ok(own_files(folder)?.into_iter().filter(is_lacking).map(|(name, _)| name).collect())
}

/// It can be begun again at any point, and needs no room on the disk.
fn move_into_place(stage: &Path, remove: &[String], folder: &DataFolder) -> Result<()> {
    let old = remove.iter().filter(|name| is_own_name(name)).map(|name| folder.root().join(name));
    for path in old.filter(|path| path.exists()) {
        fs::remove_file(&path).map_err(|error| FileProblem::io(&path, &error))?;
    }
    own_files(&DataFolder::look_into(stage))?.into_iter().try_for_each(|(name, laid_out)| {
        let path = folder.root().join(name);
        // The banks may be a link to another disk.
        rename(&laid_out, &path)
            .or_else(|_| folder.write(&path, &read_bytes(&laid_out, u32::MAX.into())?))
            .map_err(RecordsError::from)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::records::two_folders::{State, TwoFolders};

    #[test]
    fn a_restore_that_stops_after_any_step_is_taken_back_or_finished_at_the_next_start() {
        let place = tempfile::tempdir().unwrap();
        let (two, root) = (TwoFolders::saved_in(place.path()), place.path().join("data"));
        let new = Records::open_copy(&two.new).unwrap();
        for (steps, state) in [(1, State::Old), (2, State::New), (3, State::New)] {
            let mut records = Records::open(&DataFolder::open(&root)).unwrap();
            records.restore(&two.old).unwrap();
            records.lay_out(new.packed_files().unwrap().as_deref()).unwrap();
            if steps > 1 {
                records.replace_database(|own| copy_pages(new.database(), own)).unwrap();
            }
            if steps > 2 {
                let bank = Path::new("question_banks/3.ron");
                rename(&root.join(STAGE).join(bank), &root.join(bank)).unwrap();
            }
            drop(records);
            Records::settle_killed_restore(&root);
            assert_eq!(two.state_of(&DataFolder::look_into(&root)), state);
            assert!(!root.join(STAGE).exists());
        }
    }
}
