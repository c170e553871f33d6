//! A made-up class with a term of answers, for trying the reports and for benchmarks.

mod people;
mod pool;
mod rounds;
mod term;
#[cfg(any(test, feature = "probes"))]
mod year;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;

use super::store::Statements;
use super::{ClassId, Records, RecordsError, Result};
use crate::bank::Library;
use crate::locale::Language;
use term::Term;

/// The same numbers give the same names, questions and verdicts.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Demo {
    pub(crate) students: u32,
    pub(crate) answers: u32,
    pub(crate) seed: u64,
    pub(crate) language: Language,
}

impl Demo {
    pub(crate) const CLASS: &str = "demo";
}

impl Records {
    /// Refuses records that have any class, so that made-up answers never mix with real ones.
    pub(crate) fn fill_with(&self, demo: Demo, library: &Library) -> Result<ClassId> {
        if !self.all_classes()?.is_empty() {
            return Err(RecordsError::NotEmpty(self.file.clone()));
        }
        let mut chance = ChaCha8Rng::seed_from_u64(demo.seed);
        let class = self.add_class(Demo::CLASS)?;
        let students = self.add_students(class, &people::names(demo, &mut chance))?;
        let term = Term::new(demo, library, class, &students, chance);
        self.write(|db| without_indexes(db, || term.play(db)))?;
        Ok(class)
    }
}

/// An index is built several times faster in one go than row by row.
fn without_indexes(
    db: &Connection,
    fill: impl FnOnce() -> rusqlite::Result<()>,
) -> rusqlite::Result<()> {
    let sql = "SELECT name, sql FROM sqlite_schema
               WHERE type = 'index' AND tbl_name = 'answers' AND sql IS NOT NULL";
    let indexes: Vec<(String, String)> = db.all(sql, [], |row| row.try_into())?;
    indexes.iter().try_for_each(|(name, _)| db.execute_batch(&format!("DROP INDEX {name}")))?;
    fill()?;
    indexes.iter().try_for_each(|(_, create)| db.execute_batch(create))
}
