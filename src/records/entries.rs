//! Classes and students as merging sees them: an id, and fields that each have a stamp.

use jiff::Timestamp;
use rusqlite::{Connection, ToSql, params};

use super::store::Statements;

/// Of a class or a student.
pub(super) type Id = [u8; 16];

/// The bits of a stamp below its milliseconds. They are random, so that no two are equal.
const CHANCE_BITS: u32 = 20;
const CHANCE: i64 = (1 << CHANCE_BITS) - 1;
/// Between the making of an id and the writing of its row.
const TYPING_MILLIS: i64 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Class,
    Student,
}

impl Kind {
    /// A student is known by their class, so classes come first.
    pub(super) const BOTH: [Self; 2] = [Self::Class, Self::Student];

    pub(super) fn table(self) -> &'static str {
        match self {
            Self::Class => "classes",
            Self::Student => "students",
        }
    }

    pub(super) fn fields(self) -> &'static [&'static str] {
        match self {
            Self::Class => &["name", "status"],
            Self::Student => &["name", "status", "time_percent", "class"],
        }
    }

    /// The teacher's change. It comes after the last one, even if the clock was set back.
    pub(super) fn set(
        self,
        db: &Connection,
        id: &dyn ToSql,
        field: &'static str,
        value: &dyn ToSql,
    ) -> rusqlite::Result<()> {
        let (table, next) = (self.table(), stamp_after(field));
        let sql = format!(
            "UPDATE {table} SET {field} = ?2, {field}_stamp = iif({field} IS ?2, {field}_stamp, {next})
             WHERE id = ?3"
        );
        db.change_one(&sql, params![stamp(), value, id])
    }

    /// Another computer's value holds if its stamp is greater.
    pub(super) fn offer(
        self,
        db: &Connection,
        id: Id,
        field: &'static str,
        (value, stamp): (&dyn ToSql, i64),
    ) -> rusqlite::Result<()> {
        let sql = format!(
            "UPDATE {} SET {field} = ?2, {field}_stamp = ?3
             WHERE id = ?1 AND (?3, quote(?2)) > ({field}_stamp, quote({field}))",
            self.table()
        );
        db.run(&sql, params![id, value, stamp]).map(drop)
    }

    /// Any change outranks what was merely typed, and what was typed first outranks the rest.
    pub(super) fn stamp_as_typed(self, db: &Connection, id: Id) -> rusqlite::Result<()> {
        self.stamp_all(db, id, -(typed_at(id) << CHANCE_BITS))
    }

    /// Versions 1 and 2 kept one time for all fields.
    pub(super) fn stamp_older_rows(self, db: &Connection) -> rusqlite::Result<()> {
        let sql = format!("SELECT id, changed FROM {}", self.table());
        for (id, changed) in db.all::<(Id, i64), Vec<_>>(&sql, [], |row| row.try_into())? {
            match changed > typed_at(id) + TYPING_MILLIS {
                true => self.stamp_all(db, id, changed << CHANCE_BITS)?,
                false => self.stamp_as_typed(db, id)?,
            }
        }
        db.execute_batch(&format!("ALTER TABLE {} DROP COLUMN changed", self.table()))
    }

    fn stamp_all(self, db: &Connection, id: Id, stamp: i64) -> rusqlite::Result<()> {
        let stamps: Vec<_> = self.fields().iter().map(|it| format!("{it}_stamp = ?2")).collect();
        let sql = format!("UPDATE {} SET {} WHERE id = ?1", self.table(), stamps.join(", "));
        db.change_one(&sql, params![id, stamp])
    }
}

pub(super) fn id_of(id: impl AsRef<uuid::Uuid>) -> Id {
    id.as_ref().into_bytes()
}

/// In milliseconds, with which an id starts.
pub(super) fn typed_at(id: Id) -> i64 {
    id[..6].iter().fold(0, |millis, &byte| (millis << 8) | i64::from(byte))
}

pub(super) fn stamp() -> i64 {
    (Timestamp::now().as_millisecond() << CHANCE_BITS) | rand::random_range(0..=CHANCE)
}

/// SQL for a field's next stamp, where `?1` is `stamp()`.
pub(super) fn stamp_after(field: &str) -> String {
    format!("max(?1, {field}_stamp + 1 + (?1 & {CHANCE}))")
}

/// The entry that stands for this id now.
pub(super) fn heir_of(db: &Connection, id: Id) -> rusqlite::Result<Id> {
    let sql = "SELECT coalesce((SELECT heir FROM gone WHERE id = ?1), ?1)";
    db.prepare_cached(sql)?.query_row([id], |row| row.get(0))
}

/// With the ids of all who were merged into it.
pub(super) fn all_ids(db: &Connection, id: Id) -> rusqlite::Result<Vec<Id>> {
    db.all("SELECT ?1 UNION ALL SELECT id FROM gone WHERE heir = ?1", [id], |row| row.get(0))
}

/// SQL that orders namesakes alike on every computer, whichever of their ids it goes by.
pub(super) fn oldest_id(kind: Kind) -> String {
    let table = kind.table();
    format!(
        "min({table}.id, coalesce((SELECT min(id) FROM gone WHERE heir = {table}.id), {table}.id))"
    )
}
