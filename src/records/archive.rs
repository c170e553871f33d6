//! The one-file backup: a copy of the database, with the folder's other files in one more table.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, params};

use super::backups::{self, AutomaticBackup, BackupReason, DRAFT_PREFIX};
use super::columns::content_key;
use super::database::{self, InFile};
use super::pin::PIN_FILE;
use super::store::{DATABASE_FILE, Statements};
use super::{Records, RecordsError, Result, damage};
use crate::files::{DataFolder, FileFault, FileProblem, read_bytes};

pub(crate) const BACKUP_EXTENSION: &str = "mathduel";
const MAX_FILE_BYTES: u64 = 512 << 20;
const MAX_DEPTH: usize = 4;
/// Banks, cards, decks, settings and unsaved work.
const OWN_EXTENSIONS: [&str; 2] = ["ron", "json"];

/// A file of the data folder, as a backup holds it.
struct Packed {
    /// From the data folder on, with `/` between the parts.
    name: String,
    content: Vec<u8>,
}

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
        copy_pages(self.connection()?, &mut copy).in_file(file)?;
        database::check(&copy, &self.file)?;
        self.pack(&copy, file)?;
        drop(copy);
        draft.as_file().sync_all().map_err(failed)?;
        draft.persist(&whole).map_err(|error| failed(error.error))?;
        Ok(())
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
        let connection = database::open_existing(&file)?;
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

/// One transaction on `to`.
fn copy_pages(from: &Connection, to: &mut Connection) -> rusqlite::Result<()> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => {
            let busy = rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_BUSY);
            Err(rusqlite::Error::SqliteFailure(busy, None))
        }
    }
}

fn unpack(files: &[Packed], folder: &DataFolder) -> Result<()> {
    let present = own_files(folder)?;
    for Packed { name, content } in files {
        let path = folder.root().join(name);
        // The teacher has just given today's PIN, and may have forgotten the backup's.
        if !(name == PIN_FILE && path.exists()) {
            folder.write(&path, content)?;
        }
    }
    for (name, path) in present {
        let replaced = path.starts_with(folder.banks()) || path.starts_with(folder.cards());
        // On Windows, a name that differs only in letter case is the file just written.
        if replaced && !files.iter().any(|file| file.name.eq_ignore_ascii_case(&name)) {
            fs::remove_file(&path).map_err(|error| FileProblem::io(&path, &error))?;
        }
    }
    Ok(())
}

/// A name that we would pack, and that cannot lead out of the data folder.
fn is_own_name(name: &str) -> bool {
    let plain = |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains('\\');
    let inside =
        Path::new(name).components().all(|part| matches!(part, std::path::Component::Normal(_)));
    let extension = name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase());
    inside
        && name.split('/').all(plain)
        && extension.is_some_and(|extension| OWN_EXTENSIONS.contains(&extension.as_str()))
}

/// The files that a backup holds beside the database, with their names in it.
pub(super) fn own_files(folder: &DataFolder) -> Result<Vec<(String, PathBuf)>> {
    let (mut files, mut places) = (Vec::new(), vec![(String::new(), folder.root().to_owned())]);
    while let Some((prefix, place)) = places.pop() {
        let failed = |error| FileProblem::io(&place, &error);
        for entry in fs::read_dir(&place).map_err(failed)? {
            let entry = entry.map_err(failed)?;
            let (part, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            let name = format!("{prefix}{part}");
            if !path.is_dir() {
                files.extend(is_own_name(&name).then_some((name, path)));
            } else if !part.starts_with('.')
                && name.matches('/').count() < MAX_DEPTH
                && path != backups::place(folder)
            {
                places.push((name + "/", path));
            }
        }
    }
    files.sort();
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::is_own_name;

    #[test]
    fn a_name_in_a_backup_cannot_lead_out_of_the_data_folder() {
        assert!(is_own_name("cards/decks/Mine.RON"));
        for name in ["../a.ron", "/a.ron", "cards/../../a.ron", "..\\a.ron", "records.sqlite"] {
            assert!(!is_own_name(name), "{name}");
        }
    }
}
