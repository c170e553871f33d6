//! What the log says of a whole class over a term, with no student's name.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use rusqlite::{OptionalExtension, params};

use super::columns::Json;
use super::store::Statements;
use super::{ClassId, LessonId, Period, Records, Result, Verdict};
use crate::school::Share;

impl Records {
    /// In every setting, by the verdicts that stand, and also of students who have left since.
    pub(crate) fn right_answers(&self, class: ClassId, period: Period) -> Result<u32> {
        let logged = "SELECT count(*) FROM students
                          CROSS JOIN answers INDEXED BY answers_by_student ON student = students.id
                      WHERE class = ? AND at >= ? AND at < ? AND standing = ?";
        let shown = "SELECT counts, count(*) FILTER (WHERE standing = ?4)
                     FROM rounds LEFT JOIN answers USING (challenge)
                     WHERE class = ?1 AND rounds.at >= ?2 AND rounds.at < ?3
                         AND json_type(counts) = 'array'
                     GROUP BY challenge HAVING NOT coalesce(min(standing = ?5), 0)";
        let (span, right) = (period.millis(), Verdict::Right);
        self.read(|db| {
            let values = params![class, span.start, span.end, right];
            let logged: u32 = db.prepare_cached(logged)?.query_row(values, |row| row.get(0))?;
            let values = params![class, span.start, span.end, right, Verdict::Void];
            // A show of hands holds the drawn answers, which are in the log too.
            let further: Vec<u32> = db.all(shown, values, |row| {
                let (Json(teams), drawn): (Json<[Share; 2]>, u32) = row.try_into()?;
                Ok(Share::of_all(teams).right.saturating_sub(drawn))
            })?;
            Ok(further.into_iter().fold(logged, u32::saturating_add))
        })
    }

    /// How many students, present or not, the first roll of these days has called.
    pub(crate) fn first_roll(
        &self,
        class: ClassId,
        days: &RangeInclusive<Date>,
    ) -> Result<Option<u32>> {
        let sql = "SELECT count(*) FROM students CROSS JOIN attendance ON student = id
                   WHERE class = ? AND day BETWEEN ? AND ? AND NOT by_teacher
                   GROUP BY day ORDER BY day LIMIT 1";
        let values = params![class, days.start().to_string(), days.end().to_string()];
        self.read(|db| db.query_row(sql, values, |row| row.get(0)).optional())
    }

    pub(crate) fn has_answers(&self, lesson: LessonId) -> Result<bool> {
        self.read(|db| {
            db.prepare_cached("SELECT 1 FROM answers WHERE lesson = ?")?.exists([lesson])
        })
    }
}
