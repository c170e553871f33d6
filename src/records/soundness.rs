//! Checks records that have no checksum, against all that they say twice.

use std::collections::HashSet;

use rusqlite::Connection;
use rusqlite::types::FromSqlError;

use super::store::Statements;
use super::{
    Ending, Occasion, Records, RecordsError, Result, Setting, Source, Verdict, asked, database,
};
use crate::school::{Channel, Role};

/// Each finds a row only in damaged records.
const CONTRADICTIONS: [&str; 3] = [
    "PRAGMA foreign_key_check",
    "SELECT 1 FROM (SELECT origin, wording FROM answers UNION ALL SELECT origin, wording FROM rounds)
     WHERE origin NOT IN (SELECT key FROM origins) OR wording NOT IN (SELECT key FROM wordings)",
    "SELECT 1 FROM answers WHERE standing <> coalesce((SELECT verdict FROM overrules
         WHERE answer = answers.id ORDER BY at DESC, overrules.id DESC LIMIT 1), verdict)",
];

impl Records {
    /// A saved duel or a document that cannot be read is no fault here: it hides no other.
    pub(super) fn check_deeply(&self) -> Result<()> {
        database::check_fully(self.connection()?, &self.file)?;
        let due = Self::in_memory().read(definitions)?;
        let is_sound = self.read(|db| {
            for sql in CONTRADICTIONS {
                if db.prepare(sql)?.exists([])? {
                    return Ok(false);
                }
            }
            read_the_log(db)?;
            Ok(due.is_subset(&definitions(db)?) && asked::all_match_their_keys(db)?)
        })?;
        for class in self.all_classes()? {
            self.all_students(class.id)?;
        }
        if is_sound { Ok(()) } else { Err(RecordsError::Damaged(self.file.clone())) }
    }
}

/// Of the tables, indexes and triggers, without comments and spaces.
fn definitions(db: &Connection) -> rusqlite::Result<HashSet<String>> {
    db.all("SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL", [], |row| {
        let lines = row.get_ref(0)?.as_str()?.lines();
        Ok(lines
            .filter_map(|line| line.split("--").next())
            .flat_map(str::split_whitespace)
            .collect())
    })
}

/// Fails on a word, a number or a byte that we never write.
fn read_the_log(db: &Connection) -> rusqlite::Result<()> {
    type Read = (String, String, Ending, Occasion, Verdict, Setting, Channel, Role, Option<u32>);
    let sql = "SELECT source, given, ending, occasion, verdict, setting, channel, role, millis
               FROM answers";
    db.all(sql, [], |row| {
        let (source, ..): Read = row.try_into()?;
        Ok(Source::from_columns(&source, None).map(drop).ok_or(FromSqlError::InvalidType)?)
    })
}
