//! The one-file backup: a copy of the database, with the folder's other files in one more table,
//! and a checksum after it.

use std::fs::{self, File};
use std::path::Path;

use rusqlite::{Connection, params};
use tempfile::TempPath;

use super::backups::DRAFT_PREFIX;
use super::columns::content_key;
use super::database::{self, InFile};
use super::packed::{Packed, is_own_name, own_files};
use super::seal::{self, Seal};
use super::store::{DATABASE_FILE, Statements};
use super::{Records, RecordsError, Result};
use crate::files::{FileFault, FileProblem, read_bytes, rename};
use crate::headway::Stage;

pub(crate) const BACKUP_EXTENSION: &str = "mathduel";
const MAX_FILE_BYTES: u64 = 512 << 20;
/// A megabyte.
const PAGES_A_STEP: u16 = 256;
const FIRST_SEALED_VERSION: u32 = 3;

/// A backup in the making, beside the file that it will become. Dropped, it is removed.
pub(super) struct Draft<'a> {
    path: TempPath,
    file: &'a Path,
}

impl<'a> Draft<'a> {
    pub(super) fn of(file: &'a Path) -> Result<Self> {
        let make = || {
            let whole = std::path::absolute(file)?;
            let place = whole.parent().unwrap_or(&whole);
            fs::create_dir_all(place)?;
            tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(place, |it| File::create_new(it))
        };
        let draft = make().map_err(|error| FileProblem::io(file, &error))?;
        Ok(Self { path: draft.into_temp_path(), file })
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn seal_and_keep(self) -> Result<()> {
        let kept = seal::put_on(&self.path).and_then(|()| rename(&self.path, self.file));
        Ok(kept.map_err(|error| FileProblem::io(self.file, &error))?)
    }
}

impl Records {
    /// Writes the whole data folder as one file. A damaged database is refused.
    pub(crate) fn back_up_to(&self, file: &Path) -> Result<()> {
        self.require_readable()?;
        refuse_to_overwrite(file, &self.file)?;
        let draft = Draft::of(file)?;
        let mut copy = Connection::open(draft.path()).in_file(file)?;
        copy.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF").in_file(file)?;
        self.copy_in_steps(self.connection()?, &mut copy).in_file(file)?;
        self.headway().begin(Stage::Checking, 1)?;
        database::check(&copy, &self.file)?;
        self.pack(&copy, file)?;
        drop(copy);
        self.headway().begin(Stage::Writing, 1)?;
        draft.seal_and_keep()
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

    /// Opens a backup or another data folder to be read, if it is whole.
    pub(super) fn open_copy(source: &Path) -> Result<Self> {
        let file = if source.is_dir() { source.join(DATABASE_FILE) } else { source.to_owned() };
        let seal = seal::of(&file).map_err(|error| FileProblem::io(&file, &error))?;
        let version = match (seal, database::stated_version(&file)) {
            (Seal::Broken, _) => return Err(RecordsError::FaultyCopy(file)),
            (_, None) => return Err(RecordsError::NotOurs(file)),
            (_, Some(version)) => version,
        };
        let open = || {
            let connection = database::open_filled(&file)?;
            let copy =
                Self::over(connection.ok_or(RecordsError::NotOurs(file.clone()))?, file.clone());
            if seal == Seal::Missing {
                copy.check_deeply()?;
                // It has lost its end.
                if version >= FIRST_SEALED_VERSION && !source.is_dir() && copy.has_files()? {
                    return Err(RecordsError::Damaged(file.clone()));
                }
            }
            Ok(copy)
        };
        open().map_err(|error| blame_the_copy(error, &file))
    }

    fn has_files(&self) -> Result<bool> {
        self.read(|db| db.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'files'")?.exists([]))
    }

    /// None for a bare database, which says nothing about the other files.
    pub(super) fn packed_files(&self) -> Result<Option<Vec<Packed>>> {
        self.read_files().map_err(|error| blame_the_copy(error, &self.file))
    }

    fn read_files(&self) -> Result<Option<Vec<Packed>>> {
        if !self.has_files()? {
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

/// What SQLite cannot make sense of in a copy is no damage to this folder's records.
fn blame_the_copy(error: RecordsError, file: &Path) -> RecordsError {
    match error {
        RecordsError::Damaged(_)
        | RecordsError::Gone
        | RecordsError::File(FileProblem { cause: FileFault::System(_), .. }) => {
            RecordsError::FaultyCopy(file.to_owned())
        }
        other => other,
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
