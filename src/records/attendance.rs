//! Attendance: what the lessons' rolls say of each day, and the teacher's corrections over it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use jiff::civil::Date;
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::columns::{now, stored_as};
use super::store::Statements;
use super::{Records, Result, StudentId};
use crate::school::{Presence, RollCall};

stored_as!(Presence, as_i64, { Present => 0, Late => 1, Left => 2, Absent => 3, Excused => 4 });

/// An erased student gets no row, and a merged one's goes to the heir.
const PUT: &str = "
    INSERT INTO attendance (student, day, by_teacher, presence, changed)
    SELECT id, ?2, ?3, ?4, ?5 FROM students
    WHERE id = coalesce((SELECT heir FROM gone WHERE id = ?1), ?1)
    ON CONFLICT DO UPDATE SET presence = ?4, changed = max(?5, changed + 1)";

/// One student's day.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Attended {
    pub(crate) presence: Presence,
    /// The teacher has put something else than the roll said.
    pub(crate) is_corrected: bool,
}

/// Whether a call makes the day a school day.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Calling {
    Opens,
    /// It changes only what an earlier call of that day has recorded.
    Amends,
}

impl Records {
    pub(crate) fn attendance(
        &self,
        student: StudentId,
        days: &RangeInclusive<Date>,
    ) -> Result<BTreeMap<Date, Attended>> {
        let sql = "SELECT day, presence FROM attendance
                   WHERE student = ? AND day BETWEEN ? AND ? ORDER BY day, by_teacher";
        let values = params![student, days.start().to_string(), days.end().to_string()];
        let rows: Vec<(Date, Option<Presence>)> =
            self.read(|db| db.all(sql, values, |row| Ok((read_day(row)?, row.get(1)?))))?;
        let standing = |day: &[(Date, Option<Presence>)]| {
            let (&(_, called), &(day, presence)) = (day.first()?, day.last()?);
            Some((day, Attended { presence: presence?, is_corrected: called != presence }))
        };
        Ok(rows.chunk_by(|one, other| one.0 == other.0).filter_map(standing).collect())
    }

    /// No later roll of that day undoes it. With no presence, the day is struck out for them.
    pub(crate) fn correct_attendance(
        &self,
        students: &[StudentId],
        day: Date,
        presence: Option<Presence>,
    ) -> Result<()> {
        let day = day.to_string();
        self.write(|db| {
            let put = |student| db.change_one(PUT, params![student, day, true, presence, now()]);
            students.iter().try_for_each(put)
        })
    }
}

pub(super) fn call(db: &Connection, roll: &RollCall, calling: Calling) -> rusqlite::Result<()> {
    let sql = "SELECT presence FROM attendance WHERE student = ? AND day = ? AND NOT by_teacher";
    let (mut earlier, day) = (db.prepare_cached(sql)?, roll.day.to_string());
    for (students, is_here) in [(&roll.here, true), (&roll.away, false)] {
        for student in students {
            let before = earlier.query_row(params![student, day], |row| row.get(0)).optional()?;
            let presence = Presence::after_call(before, is_here);
            if before.map_or(calling == Calling::Opens, |before| before != presence) {
                db.run(PUT, params![student, day, false, presence, now()])?;
            }
        }
    }
    Ok(())
}

fn read_day(row: &Row) -> rusqlite::Result<Date> {
    let damaged = |error| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, Box::new(error));
    row.get::<_, String>(0)?.parse::<Date>().map_err(damaged)
}
