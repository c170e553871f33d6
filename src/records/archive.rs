//! The one-file backup: a copy of the database, with the folder's other files in one more table.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, params};

use super::backups::{AutomaticBackup, BackupReason, DRAFT_PREFIX};
use super::columns::content_key;
use super::database::{self, InFile, copy_pages};
use super::packed::{Packed, is_own_name, own_files, unpack};
use super::store::{DATABASE_FILE, Statements};
use super::{Records, RecordsError, Result, damage};
use crate::files::{FileFault, FileProblem, read_bytes};
use crate::headway::Stage;

pub(crate) const BACKUP_EXTENSION: &str = "mathduel";
const MAX_FILE_BYTES: u64 = 512 << 20;
/// A megabyte.
const PAGES_A_STEP: u16 = 256;

impl Records {
    /// Writes the whole data folder as one file. A damaged database is refused.
    pub(crate) fn back_up_to(&self, file: &Path) -> Result<()> {
        self.require_readable()?;
        let failed = |error| FileProblem::io(file, &error);
        let whole = std::path::absolute(file).map_err(failed)?;
        refuse_to_overwrite(&whole, &self.file)?;
        let place = whole.parent().unwrap_or(&whole);
        fs::create_dir_all(place).map_err(failed)?;
        let mut builder = tempfile::Builder::new();
        let draft = builder.prefix(DRAFT_PREFIX).make_in(place, |path| File::create_new(path));
        let draft = draft.map_err(failed)?;
        let mut copy = Connection::open(draft.path()).in_file(file)?;
        copy.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF").in_file(file)?;
        self.copy_in_steps(self.connection()?, &mut copy).in_file(file)?;
        self.headway().begin(Stage::Checking, 1)?;
        database::check(&copy, &self.file)?;
        self.pack(&copy, file)?;
        drop(copy);
        self.headway().begin(Stage::Writing, 1)?;
        draft.as_file().sync_all().map_err(failed)?;
        draft.persist(&whole).map_err(|error| failed(error.error))?;
        Ok(())
    }

    fn copy_in_steps(&self, from: &Connection, to: &mut Connection) -> rusqlite::Result<()> {
        use rusqlite::backup::StepResult::{Done, More};
        let pages: u32 = from.pragma_query_value(None, "page_count", |row| row.get(0))?;
        self.headway().begin(Stage::Copying, pages.div_ceil(PAGES_A_STEP.into()) as usize)?;
        let backup = rusqlite::backup::Backup::new(from, to)?;
        loop {
            match backup.step(PAGES_A_STEP.into())? {
                More => self.headway().step()?,
                Done => return Ok(()),
                _ => {
                    let busy = rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_BUSY);
                    return Err(rusqlite::Error::SqliteFailure(busy, None));
                }
            }
        }
    }

    fn pack(&self, copy: &Connection, file: &Path) -> Result<()> {
        let table = "DROP TABLE IF EXISTS files;
                     CREATE TABLE files (name TEXT PRIMARY KEY, hash INTEGER, content BLOB) STRICT";
        copy.execute_batch(table).in_file(file)?;
        let Some(folder) = &self.folder else { return Ok(()) };
        for (name, path) in own_files(folder)? {
            let content = read_bytes(&path, MAX_FILE_BYTES)?;
            let values = params![name, content_key(&[&content]), content];
            copy.run("INSERT OR REPLACE INTO files VALUES (?, ?, ?)", values).in_file(file)?;
        }
        Ok(())
    }

    /// Replaces all data with a backup's. What was there is backed up first, into the file given.
    pub(crate) fn restore(&mut self, source: &Path) -> Result<Option<PathBuf>> {
        self.require_write()?;
        let backup = Self::open_copy(source)?;
        let files = backup.packed_files()?;
        let before = self.take_database_of(&backup)?;
        if let Some((files, folder)) = files.zip(self.folder.as_ref()) {
            unpack(&files, folder)?;
        }
        Ok(before)
    }

    /// Restores the records alone: banks and cards that are newer than the backup stay.
    pub(crate) fn repair_from(&mut self, backup: &AutomaticBackup) -> Result<Option<PathBuf>> {
        self.require_write()?;
        self.take_database_of(&Self::open_copy(&backup.file)?)
    }

    fn take_database_of(&mut self, backup: &Self) -> Result<Option<PathBuf>> {
        let before = self.back_up_before(BackupReason::BeforeRestore)?;
        let pages = backup.connection()?;
        self.headway().commit(Stage::Restoring, 1)?;
        self.replace_database(|own| {
            copy_pages(pages, own)?;
            own.execute_batch("DROP TABLE IF EXISTS files")
        })?;
        self.folder.as_ref().map_or(Ok(()), damage::settle)?;
        Ok(before)
    }

    /// Opens a backup or another data folder to be read, if it is whole.
    pub(super) fn open_copy(source: &Path) -> Result<Self> {
        let file = if source.is_dir() { source.join(DATABASE_FILE) } else { source.to_owned() };
        fs::metadata(&file).map_err(|error| FileProblem::io(&file, &error))?;
        if !database::has_header(&file) {
            return Err(RecordsError::NotOurs(file));
        }
        let connection =
            database::open_filled(&file)?.ok_or(RecordsError::NotOurs(file.clone()))?;
        database::check(&connection, &file)?;
        Ok(Self::over(connection, file))
    }

    /// None for a bare database, which says nothing about the other files.
    fn packed_files(&self) -> Result<Option<Vec<Packed>>> {
        if !self
            .read(|db| db.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'files'")?.exists([]))?
        {
            return Ok(None);
        }
        let rows: Vec<(String, i64, Vec<u8>)> =
            self.read(|db| db.all("SELECT name, hash, content FROM files", [], |r| r.try_into()))?;
        let whole = |(name, hash, content): (String, i64, Vec<u8>)| {
            let sound = is_own_name(&name) && hash == content_key(&[&content]);
            sound.then_some(Packed { name, content })
        };
        let files: Option<Vec<_>> = rows.into_iter().map(whole).collect();
        files.map(Some).ok_or_else(|| RecordsError::Damaged(self.file.clone()))
    }

    /// Opens a backup if all of it could be restored.
    pub(super) fn examine_backup(file: &Path) -> Result<Self> {
        let backup = Self::open_copy(file)?;
        backup.packed_files().map(|_| backup)
    }
}

fn refuse_to_overwrite(target: &Path, database: &Path) -> Result<()> {
    match (fs::canonicalize(target), fs::canonicalize(database)) {
        (Ok(target), _) if target.is_dir() => {
            Err(FileProblem::new(target, FileFault::IsFolder).into())
        }
        (Ok(target), Ok(database)) if target == database => Err(RecordsError::InTheWay(target)),
        _ => Ok(()),
    }
}
