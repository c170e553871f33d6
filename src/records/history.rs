//! What a lesson needs to know of earlier ones. Practice counts only in a campaign.

use std::collections::HashMap;

use rusqlite::params;

use super::asked::read_origin;
use super::store::Statements;
use super::{ClassId, Records, Result, Setting, StudentId, Verdict};
use crate::bank::Origin;
use crate::mastery::Basis;
use crate::school::Role;

/// Enough to bring a missed skill back.
const RECENT_ANSWERS: u32 = 200;

impl Records {
    /// What "asked least" goes by: no answer that is void, or was only handed in beside another.
    pub(crate) fn times_drawn(&self, class: ClassId) -> Result<HashMap<StudentId, u32>> {
        let sql = "SELECT student, count(*) FROM answers
                   WHERE student IN (SELECT id FROM students WHERE class = ?)
                       AND setting <> ? AND standing <> ? AND role = ?
                   GROUP BY student";
        let values = params![class, Setting::Practice, Verdict::Void, Role::Asked];
        self.read(|db| db.all(sql, values, |row| row.try_into()))
    }

    /// The student's latest right and wrong answers in lessons, the oldest first.
    pub(crate) fn skill_records(&self, student: StudentId) -> Result<Vec<(Origin, Verdict)>> {
        self.recent_answers(student, Basis::Lessons)
    }

    pub(crate) fn recent_answers(
        &self,
        student: StudentId,
        basis: Basis,
    ) -> Result<Vec<(Origin, Verdict)>> {
        let sql = "SELECT bank, topic, skill, question, level, standing
                   FROM answers JOIN origins ON origins.key = origin
                   WHERE student = ? AND setting IS NOT ? AND standing <> ?
                   ORDER BY at DESC, answers.rowid DESC LIMIT ?";
        let left_out = (basis == Basis::Lessons).then_some(Setting::Practice);
        let values = params![student, left_out, Verdict::Void, RECENT_ANSWERS];
        let mut record: Vec<_> =
            self.read(|db| db.all(sql, values, |row| Ok((read_origin(row)?, row.get(5)?))))?;
        record.reverse();
        Ok(record)
    }
}
