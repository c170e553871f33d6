//! Where each student stands in the school's register.

use rusqlite::params;

use super::columns::now;
use super::store::Statements;
use super::{Records, Result, StudentId};

/// Both count from 1. By default a student has neither, and stands last, by name.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Listed {
    pub(crate) number: Option<u16>,
    /// The row of the list, which need not have numbers.
    pub(crate) place: Option<u16>,
}

impl Listed {
    /// In the row of that number.
    pub(crate) fn numbered(number: Option<u16>) -> Self {
        Self { number, place: number }
    }
}

impl Records {
    /// All or none. What stays the same is not written, so that it wins no merge.
    pub(crate) fn set_listed(&self, students: &[(StudentId, Listed)]) -> Result<()> {
        let sql = "INSERT INTO roll_numbers (student, number, place, changed)
                   VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET number = ?2, place = ?3, changed = max(?4, changed + 1)
                   WHERE number IS NOT ?2 OR place IS NOT ?3";
        self.write(|db| {
            students.iter().try_for_each(|(student, Listed { number, place })| {
                db.run(sql, params![student, number, place, now()]).map(drop)
            })
        })
    }
}
