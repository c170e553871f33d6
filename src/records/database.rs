//! Opens a database file, and refuses one that is foreign or newer.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, Transaction};
use rusqlite_migration::{HookResult, M, Migrations};

use super::entries::Kind;
use super::{RecordsError, Result, duel_text, known_as};
use crate::files::{FileFault, FileProblem};

const VERSION: u32 = 3;
/// Set by `schema.sql`.
const APPLICATION_ID: i32 = 0x4D44_7565;
const HEADER: &[u8; 16] = b"SQLite format 3\0";
const WRITE_FORMAT_AT: usize = 18;
/// How long a writer waits for a second window to finish reading.
const PATIENCE: Duration = Duration::from_secs(10);

/// Names the file in an error of SQLite's.
pub(super) trait InFile<T> {
    fn in_file(self, file: &Path) -> Result<T>;
}

impl<T> InFile<T> for rusqlite::Result<T> {
    fn in_file(self, file: &Path) -> Result<T> {
        self.map_err(|error| RecordsError::sql(file, &error))
    }
}

/// Creates the file if need be, checks it, and brings it to this program's version.
pub(super) fn open_to_write(file: &Path) -> Result<Connection> {
    let mut connection = connect(file, OpenFlags::SQLITE_OPEN_CREATE)?;
    let found = version_of(&connection, file)?;
    check(&connection, file)?;
    // A rollback journal keeps all in one file, which suits USB sticks and network drives.
    // Erased rows are overwritten.
    let settings = "PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL;
                    PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON;";
    connection.execute_batch(settings).in_file(file)?;
    migrate(&mut connection, file)?;
    if (1..VERSION).contains(&found) {
        // It only gives back the room that the migration has freed.
        let _ = connection.execute_batch("VACUUM");
    }
    Ok(connection)
}

/// Changes nothing, but for rolling back what a crash left half written.
pub(super) fn open_existing(file: &Path) -> Result<Connection> {
    // If it is empty, another process is creating it just now.
    open_filled(file)?.map_or_else(in_memory, Ok)
}

/// Like `open_existing`, but gives nothing for a database without tables.
pub(super) fn open_filled(file: &Path) -> Result<Option<Connection>> {
    let mut connection = connect(file, OpenFlags::empty())?;
    match version_of(&connection, file)? {
        0 => return Ok(None),
        VERSION => {}
        _ => connection = migrated_copy(&connection, file)?,
    }
    connection.pragma_update(None, "query_only", true).in_file(file)?;
    Ok(Some(connection))
}

/// An older backup, or another computer's database, is read without being changed.
fn migrated_copy(older: &Connection, file: &Path) -> Result<Connection> {
    check(older, file)?;
    let mut copy = Connection::open_in_memory().in_file(file)?;
    copy_pages(older, &mut copy).in_file(file)?;
    migrate(&mut copy, file)?;
    Ok(copy)
}

/// One transaction on `to`.
pub(super) fn copy_pages(from: &Connection, to: &mut Connection) -> rusqlite::Result<()> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => {
            let busy = rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_BUSY);
            Err(rusqlite::Error::SqliteFailure(busy, None))
        }
    }
}

/// The version that a file states, if it starts like a database.
pub(super) fn stated_version(file: &Path) -> Option<u32> {
    let mut start = [0; 64];
    File::open(file).and_then(|mut file| file.read_exact(&mut start)).ok()?;
    // SQLite would never write to a copy of a file with a higher number there.
    (start[WRITE_FORMAT_AT] <= 2).then_some(())?;
    start.strip_prefix(HEADER)?.last_chunk().copied().map(u32::from_be_bytes)
}

/// Reads every page. `file` is named as damaged if one is unsound.
pub(super) fn check(connection: &Connection, file: &Path) -> Result<()> {
    expect_ok(connection, "PRAGMA quick_check(1)", file)
}

/// Also compares every index with its table, which takes several times as long.
pub(super) fn check_fully(connection: &Connection, file: &Path) -> Result<()> {
    expect_ok(connection, "PRAGMA integrity_check(1)", file)
}

fn expect_ok(connection: &Connection, pragma: &str, file: &Path) -> Result<()> {
    let finding: String = connection.query_row(pragma, [], |row| row.get(0)).in_file(file)?;
    if finding == "ok" { Ok(()) } else { Err(RecordsError::Damaged(file.to_owned())) }
}

pub(super) fn in_memory() -> Result<Connection> {
    let file = Path::new(":memory:");
    let mut connection = Connection::open_in_memory().in_file(file)?;
    migrate(&mut connection, file)?;
    Ok(connection)
}

fn connect(file: &Path, flags: OpenFlags) -> Result<Connection> {
    // SQLite would take a relative path that starts with `file:` for an address.
    let whole = std::path::absolute(file).map_err(|error| FileProblem::io(file, &error))?;
    let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(whole, flags).in_file(file)?;
    connection.busy_timeout(PATIENCE).in_file(file)?;
    // Or SQLite would plan a statement anew for each value that it is given.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true).in_file(file)?;
    connection.set_prepared_statement_cache_capacity(64);
    Ok(connection)
}

/// Zero for a database that is still empty.
fn version_of(connection: &Connection, file: &Path) -> Result<u32> {
    let header = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                  FROM pragma_application_id, pragma_user_version";
    let (application, found, tables): (i32, u32, u32) =
        connection.query_row(header, [], |row| row.try_into()).in_file(file)?;
    if found > VERSION {
        Err(FileProblem::new(file, FileFault::NewerVersion { found, known: VERSION }).into())
    } else if tables > 0 && (application != APPLICATION_ID || found == 0) {
        Err(RecordsError::NotOurs(file.to_owned()))
    } else {
        Ok(found)
    }
}

fn migrate(connection: &mut Connection, file: &Path) -> Result<()> {
    let steps: [M; VERSION as usize] = [
        M::up(include_str!("schema.sql")),
        M::up(include_str!("schema-2.sql")),
        M::up_with_hook(include_str!("schema-3.sql"), fill_version_3),
    ];
    Migrations::new(steps.into()).to_latest(connection).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => RecordsError::sql(file, &err),
        other => FileProblem::new(file, FileFault::System(other.to_string())).into(),
    })
}

fn fill_version_3(db: &Transaction) -> HookResult {
    for kind in Kind::BOTH {
        kind.stamp_older_rows(db)?;
        known_as::note_older_rows(db, kind)?;
    }
    Ok(duel_text::pack_older_duels(db)?)
}
