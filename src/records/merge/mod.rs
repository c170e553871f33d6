//! Adds other computers' records to these, by the rule of `docs/records.md`. It never erases, and
//! neither the order of the sources nor a repetition makes a difference.

mod recognise;
mod roster;
mod rows;

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use rusqlite::Connection;
use serde::Serialize;

use super::backups::{self, BackupReason};
use super::database::InFile;
use super::entries::{Id, Kind, heir_of};
use super::store::Statements;
use super::{Records, Result, erase};
use crate::headway::{Headway, Stage};
use crate::locale::{Language, Worded, tr};
use roster::Places;

/// What a merge added.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Merged {
    pub(crate) classes: usize,
    pub(crate) students: usize,
    pub(crate) answers: usize,
    pub(crate) overrules: usize,
    /// Students who were erased on the other computer, and are still here.
    pub(crate) erased_there: usize,
}

/// Both databases, during the one transaction.
struct Merge<'a> {
    here: &'a Connection,
    there: &'a Connection,
    headway: &'a Headway,
    places: Places,
}

impl Records {
    /// A source is a backup, a data folder, or the database in one. They are only read, and all
    /// are merged or none.
    pub(crate) fn merge(&self, sources: &[impl AsRef<Path>]) -> Result<Merged> {
        self.require_write()?;
        let others = sources.iter().map(|source| Self::open_copy(source.as_ref()));
        let mut others = others.collect::<Result<Vec<_>>>()?;
        let own = fs::canonicalize(&self.file).ok();
        others.retain(|other| fs::canonicalize(&other.file).ok() != own);
        self.back_up_before(BackupReason::BeforeMerge)?;
        let merged = self.merge_opened(&Vec::from_iter(&others))?;
        self.folder.iter().for_each(backups::thin_out);
        Ok(merged)
    }

    /// Without checking the sources, and without a backup.
    pub(crate) fn merge_opened(&self, others: &[&Self]) -> Result<Merged> {
        // One reading of each, so that a window that is open there cannot change it midway.
        let readings = others
            .iter()
            .map(|other| other.connection()?.unchecked_transaction().in_file(&other.file))
            .collect::<Result<Vec<_>>>()?;
        let headway = self.headway();
        self.write(|here| {
            let before = head_count(here)?;
            let mut merges = Vec::new();
            for there in &readings {
                merges.push(Merge { here, there, headway, places: Places::default() });
            }
            merges.iter_mut().try_for_each(Merge::roster)?;
            Kind::BOTH.into_iter().try_for_each(|kind| recognise::by_name(here, kind))?;
            let mut erased_there = HashSet::new();
            for mut merge in merges {
                let sql = "SELECT (SELECT count(*) FROM answers) + (SELECT count(*) FROM wordings)";
                let rows: u32 = merge.there.query_row(sql, [], |row| row.get(0))?;
                headway.begin(Stage::Merging, rows as usize)?;
                merge.places.follow_heirs(here)?;
                merge.rows()?;
                erased_there.extend(merge.erased_there()?);
            }
            erase::drop_unused(here)?;
            let after = head_count(here)?;
            let [classes, students, answers, overrules] =
                std::array::from_fn(|at| after[at].saturating_sub(before[at]) as usize);
            Ok(Merged { classes, students, answers, overrules, erased_there: erased_there.len() })
        })
    }
}

impl Merge<'_> {
    /// The students who are still here.
    fn erased_there(&self) -> rusqlite::Result<Vec<Id>> {
        let here: HashSet<Id> = self.here.all("SELECT id FROM students", [], |row| row.get(0))?;
        let sql = "SELECT id FROM gone WHERE heir IS NULL";
        let erased: Vec<Id> = self.there.all(sql, [], |row| heir_of(self.here, row.get(0)?))?;
        Ok(erased.into_iter().filter(|id| here.contains(id)).collect())
    }
}

fn head_count(db: &Connection) -> rusqlite::Result<[u32; 4]> {
    let sql = "SELECT (SELECT count(*) FROM classes), (SELECT count(*) FROM students),
                   (SELECT count(*) FROM answers), (SELECT count(*) FROM overrules)";
    db.query_row(sql, [], |row| <(u32, u32, u32, u32)>::try_from(row).map(Into::into))
}

impl Worded for Merged {
    fn words(&self, language: Language) -> String {
        let Self { classes, students, answers, overrules, erased_there } = *self;
        let added = tr!(
            language,
            "records-merged",
            classes = classes,
            students = students,
            answers = answers,
            overrules = overrules,
        );
        match erased_there {
            0 => added,
            count => format!("{added} {}", tr!(language, "records-erased-there", count = count)),
        }
    }
}
