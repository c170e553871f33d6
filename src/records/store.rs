//! The open records of a data folder.

use std::path::PathBuf;

use rusqlite::{Connection, Params, Row, Transaction, TransactionBehavior};

use super::database::{self, InFile};
use super::{RecordsError, Result};
use crate::files::DataFolder;

pub(super) const DATABASE_FILE: &str = "records.sqlite";

#[derive(Debug)]
pub(crate) struct Records {
    /// Missing only if not even an empty database could be made in memory.
    connection: Result<Connection>,
    pub(super) file: PathBuf,
    /// Missing for records that live in memory.
    pub(super) folder: Option<DataFolder>,
    refusal: Option<RecordsError>,
}

impl Records {
    /// For commands. Without the folder's lock the records can only be read.
    pub(crate) fn open(folder: &DataFolder) -> Result<Self> {
        let file = folder.root().join(DATABASE_FILE);
        let refusal = folder.require_write().err().map(RecordsError::from);
        let connection = match refusal {
            None => database::open_to_write(&file)?,
            Some(_) if file.exists() => database::open_to_read(&file)?,
            Some(_) => database::in_memory()?,
        };
        Ok(Self { connection: Ok(connection), file, folder: Some(folder.clone()), refusal })
    }

    /// For the window. Records that cannot be opened appear empty, and refuse every change.
    pub(crate) fn start(folder: &DataFolder) -> Self {
        Self::open(folder).unwrap_or_else(|refusal| Self::refusing(folder, refusal))
    }

    pub(super) fn refusing(folder: &DataFolder, refusal: RecordsError) -> Self {
        let file = folder.root().join(DATABASE_FILE);
        Self { file, folder: Some(folder.clone()), refusal: Some(refusal), ..Self::in_memory() }
    }

    /// Records that are forgotten when they are dropped.
    pub(crate) fn in_memory() -> Self {
        let file = PathBuf::from(DATABASE_FILE);
        Self { connection: database::in_memory(), file, folder: None, refusal: None }
    }

    /// Why nothing can be written, if that is so.
    pub(crate) fn refusal(&self) -> Option<&RecordsError> {
        self.refusal.as_ref()
    }

    /// Grows with every change, so that a screen knows when to read again.
    pub(crate) fn revision(&self) -> u64 {
        self.connection.as_ref().map_or(0, Connection::total_changes)
    }

    pub(super) fn require_write(&self) -> Result<()> {
        self.refusal.clone().map_or(Ok(()), Err)
    }

    pub(super) fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        query(self.connection.as_ref().map_err(Clone::clone)?).in_file(&self.file)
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
