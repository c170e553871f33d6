//! The open records of a data folder.

use std::path::PathBuf;

use rusqlite::{Connection, Params, Row, Transaction, TransactionBehavior};

use super::database::{self, InFile};
use super::{RecordsError, Result, damage};
use crate::files::DataFolder;
use crate::headway::Headway;

pub(super) const DATABASE_FILE: &str = "records.sqlite";

#[derive(Debug)]
pub(crate) struct Records {
    /// Missing only if not even an empty database could be made in memory.
    connection: Result<Connection>,
    pub(super) file: PathBuf,
    /// Missing for records that live in memory or in a backup.
    pub(super) folder: Option<DataFolder>,
    state: State,
    headway: Headway,
}

#[derive(Debug)]
enum State {
    Writable,
    ReadOnly(RecordsError),
    /// The file could not be opened, and an empty database stands in for it.
    Unopened(RecordsError),
}

impl Records {
    /// For commands. Without the folder's lock the records can only be read.
    pub(crate) fn open(folder: &DataFolder) -> Result<Self> {
        let file = folder.root().join(DATABASE_FILE);
        if damage::is_lost(folder) {
            return Err(RecordsError::Damaged(file));
        }
        let (connection, state) = match folder.require_write().map_err(RecordsError::from) {
            Ok(()) => (database::open_to_write(&file)?, State::Writable),
            Err(why) if file.exists() => (database::open_existing(&file)?, State::ReadOnly(why)),
            Err(why) => (database::in_memory()?, State::ReadOnly(why)),
        };
        let records = Self { folder: Some(folder.clone()), state, ..Self::over(connection, file) };
        if records.refusal().is_none() {
            records.settle_restore()?;
        }
        Ok(records)
    }

    /// For the window. A damaged database is set aside, as `damage` then tells. Records that
    /// cannot be opened appear empty, and refuse every change.
    pub(crate) fn start(folder: &DataFolder) -> Self {
        Self::open_or_set_aside(folder).unwrap_or_else(|why| Self {
            file: folder.root().join(DATABASE_FILE),
            folder: Some(folder.clone()),
            state: State::Unopened(why),
            ..Self::in_memory()
        })
    }

    /// Records that are forgotten when they are dropped.
    pub(crate) fn in_memory() -> Self {
        let (connection, file) = (database::in_memory(), PathBuf::from(DATABASE_FILE));
        Self { connection, file, folder: None, state: State::Writable, headway: Headway::default() }
    }

    pub(super) fn over(connection: Connection, file: PathBuf) -> Self {
        Self {
            connection: Ok(connection),
            file,
            folder: None,
            state: State::Writable,
            headway: Headway::default(),
        }
    }

    /// Why nothing can be written, if that is so.
    pub(crate) fn refusal(&self) -> Option<&RecordsError> {
        match &self.state {
            State::Writable => None,
            State::ReadOnly(why) | State::Unopened(why) => Some(why),
        }
    }

    /// Long work within `work` reports to `headway`, and stops when that asks.
    pub(crate) fn watched<T>(&mut self, headway: Headway, work: impl FnOnce(&mut Self) -> T) -> T {
        self.headway = headway;
        let outcome = work(self);
        self.headway = Headway::default();
        outcome
    }

    pub(crate) fn headway(&self) -> &Headway {
        &self.headway
    }

    /// Grows with every change.
    #[cfg(test)]
    pub(crate) fn revision(&self) -> u64 {
        self.connection.as_ref().map_or(0, Connection::total_changes)
    }

    /// For tests that look at every table.
    #[cfg(test)]
    pub(crate) fn database(&self) -> &Connection {
        self.connection().unwrap()
    }

    /// As on another computer that was set up from a backup.
    #[cfg(test)]
    pub(crate) fn copy_in_memory(&self) -> Self {
        let mut copy = Connection::open_in_memory().unwrap();
        database::copy_pages(self.database(), &mut copy).unwrap();
        copy.run("UPDATE this_computer SET id = randomblob(16)", []).unwrap();
        Self::over(copy, self.file.clone())
    }

    pub(super) fn require_write(&self) -> Result<()> {
        self.refusal().cloned().map_or(Ok(()), Err)
    }

    /// Fails if these records only stand in for the real ones.
    pub(super) fn require_readable(&self) -> Result<()> {
        match &self.state {
            State::Unopened(why) => Err(why.clone()),
            State::Writable | State::ReadOnly(_) => Ok(()),
        }
    }

    pub(super) fn connection(&self) -> Result<&Connection> {
        self.connection.as_ref().map_err(Clone::clone)
    }

    pub(super) fn replace_database(
        &mut self,
        replace: impl FnOnce(&mut Connection) -> rusqlite::Result<()>,
    ) -> Result<()> {
        replace(self.connection.as_mut().map_err(|why| why.clone())?).in_file(&self.file)
    }

    pub(super) fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        query(self.connection()?).in_file(&self.file)
    }

    /// One transaction, which is on the disk when this returns.
    pub(super) fn write<T>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        self.require_write()?;
        self.read(|connection| atomically(connection, change))
    }
}

pub(super) fn atomically<T>(
    connection: &Connection,
    change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
    let outcome = change(&transaction)?;
    transaction.commit()?;
    Ok(outcome)
}

/// Statements that are prepared once.
pub(super) trait Statements {
    fn run(&self, sql: &str, values: impl Params) -> rusqlite::Result<usize>;

    /// Fails unless the statement changes a row.
    fn change_one(&self, sql: &str, values: impl Params) -> rusqlite::Result<()> {
        match self.run(sql, values)? {
            0 => Err(rusqlite::Error::QueryReturnedNoRows),
            _ => Ok(()),
        }
    }

    fn all<T, Rows: FromIterator<T>>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Rows>;
}

impl Statements for Connection {
    fn run(&self, sql: &str, values: impl Params) -> rusqlite::Result<usize> {
        self.prepare_cached(sql)?.execute(values)
    }

    fn all<T, Rows: FromIterator<T>>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Rows> {
        self.prepare_cached(sql)?.query_map(values, read)?.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::{FileFault, FileProblem};

    /// SQLite fails under these settings just as it does on such a disk.
    #[test]
    fn a_full_or_read_only_disk_is_named_and_costs_nothing_that_was_saved() {
        let disks = [
            ("max_page_count", 1, 1_000_000, FileFault::DiskFull),
            ("query_only", 1, 0, FileFault::NotAllowed),
        ];
        for (setting, bad, good, fault) in disks {
            let place = tempfile::tempdir().unwrap();
            let records = Records::open(&DataFolder::open(place.path())).unwrap();
            let set = |value| records.read(|db| db.pragma_update(None, setting, value)).unwrap();
            let (class, names) = (records.add_class("1B").unwrap(), vec!["Ana"; 500]);
            records.add_students(class, &["Bia"]).unwrap();
            set(bad);
            let refusal = RecordsError::File(FileProblem::new(&records.file, fault));
            assert_eq!(records.add_students(class, &names), Err(refusal));
            assert_eq!(records.students(class).unwrap().len(), 1);
            set(good);
            assert_eq!(records.add_students(class, &names).map(|added| added.len()), Ok(500));
        }
    }
}
