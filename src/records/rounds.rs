//! Rounds that are logged under a class's name: shows of hands, and replaced questions.

use rusqlite::{Connection, params};

use super::columns::{Json, Millis};
use super::store::Statements;
use super::{ClassId, Period, Records, Result, asked};
use crate::school::RoundNote;

/// A count that is typed again replaces the first.
pub(super) const INSERT_ROUND: &str = "
    INSERT INTO rounds (challenge, class, lesson, at, origin, wording, counts)
    SELECT ?1, id, ?3, ?4, ?5, ?6, ?7 FROM classes
    WHERE id = coalesce((SELECT heir FROM gone WHERE id = ?2), ?2)
    ON CONFLICT DO UPDATE SET at = ?4, counts = ?7 WHERE ?4 >= at";

impl Records {
    /// The oldest first.
    pub(crate) fn round_notes(&self, class: ClassId, period: Period) -> Result<Vec<RoundNote>> {
        let sql = "SELECT challenge, lesson, at, origin, wording, counts FROM rounds
                   WHERE class = ? AND at >= ? AND at < ? ORDER BY at";
        let span = period.millis();
        self.read(|db| {
            db.all(sql, params![class, span.start, span.end], |row| {
                let (challenge, lesson, Millis(at), origin, wording, counts): (
                    _,
                    _,
                    _,
                    _,
                    _,
                    Option<_>,
                ) = row.try_into()?;
                let (asked, counts) =
                    (asked::load(db, origin, wording)?, counts.map(|Json(it)| it));
                Ok(RoundNote { challenge, class, lesson, at, asked, counts })
            })
        })
    }
}

pub(super) fn insert(db: &Connection, note: &RoundNote) -> rusqlite::Result<()> {
    let RoundNote { challenge, class, lesson, at, asked, counts } = note;
    let (origin, wording) = asked::store(db, asked)?;
    let values = params![challenge, class, lesson, Millis(*at), origin, wording, counts.map(Json)];
    db.run(INSERT_ROUND, values).map(drop)
}
