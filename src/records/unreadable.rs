//! Deletes saved duels and documents that cannot be read. Those of a newer version stay.

use super::store::Statements;
use super::{Records, RecordsError, Result};
use crate::files::{FileFault, FileProblem};

impl RecordsError {
    /// Of an entry of a list: no update of the program will read it either.
    pub(crate) fn is_past_reading(&self) -> bool {
        matches!(
            self,
            Self::Unreadable(_)
                | Self::Damaged(_)
                | Self::File(FileProblem { cause: FileFault::Ron(_), .. })
        )
    }
}

impl Records {
    /// By row, since the id may be what is broken. No marker is left, so that a merge can still
    /// bring a sound copy.
    pub(super) fn delete_past_reading<T>(
        &self,
        table: &'static str,
        rows: Vec<(i64, Result<T>)>,
    ) -> Result<()> {
        let sql = format!("DELETE FROM {table} WHERE rowid = ?");
        let mut broken =
            rows.iter().filter(|(_, read)| read.as_ref().is_err_and(|why| why.is_past_reading()));
        self.write(|db| broken.try_for_each(|(row, _)| db.change_one(&sql, [row])))
    }
}
