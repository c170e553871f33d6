//! What a grade is made of: the answers that can count, and the teacher's own word.

use std::collections::HashMap;

use jiff::Timestamp;
use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::columns::{Json, Millis, now};
use super::store::Statements;
use super::{
    ChallengeId, ClassId, DocumentId, Ending, LessonId, Occasion, Period, Records, Result, Setting,
    StudentId, Verdict, documents,
};
use crate::bank::Level;
use crate::school::Channel;

/// As much of an answer as a grade looks at.
#[derive(Debug, Clone, Copy)]
pub(crate) struct GradedAnswer {
    pub(crate) at: Timestamp,
    /// The one that stands.
    pub(crate) verdict: Verdict,
    pub(crate) ending: Ending,
    pub(crate) setting: Setting,
    pub(crate) occasion: Occasion,
    pub(crate) channel: Channel,
    pub(crate) level: Level,
    /// A student wrote the question.
    pub(crate) is_written: bool,
    pub(crate) author: Option<StudentId>,
    pub(crate) lesson: Option<LessonId>,
    pub(crate) challenge: Option<ChallengeId>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct GradeChange<Grade> {
    pub(crate) grade: Grade,
    /// The teacher's reason, which may be empty.
    pub(crate) note: String,
}

impl Records {
    /// Without practice, for which anyone can pick any name.
    pub(crate) fn graded_answers(
        &self,
        class: ClassId,
        period: Period,
    ) -> Result<HashMap<StudentId, Vec<GradedAnswer>>> {
        // In the table's order, so that its pages are read once.
        let sql = "SELECT at, standing, ending, setting, occasion, channel, level,
                       source = 'written', author, lesson, challenge, student
                   FROM answers JOIN origins ON origins.key = origin
                   WHERE answers.rowid IN (
                       SELECT rowid FROM answers
                       WHERE student IN (SELECT id FROM students WHERE class = ?)
                           AND at >= ? AND at < ? AND setting <> ?)";
        let (span, mut answers) = (period.millis(), HashMap::<_, Vec<_>>::new());
        self.read(|db| {
            db.all::<(), ()>(sql, params![class, span.start, span.end, Setting::Practice], |row| {
                answers.entry(row.get(11)?).or_default().push(GradedAnswer {
                    at: row.get::<_, Millis<Timestamp>>(0)?.0,
                    verdict: row.get(1)?,
                    ending: row.get(2)?,
                    setting: row.get(3)?,
                    occasion: row.get(4)?,
                    channel: row.get(5)?,
                    level: row.get(6)?,
                    is_written: row.get(7)?,
                    author: row.get(8)?,
                    lesson: row.get(9)?,
                    challenge: row.get(10)?,
                });
                Ok(())
            })
        })?;
        answers.values_mut().for_each(|own| own.sort_by_key(|answer| answer.at));
        Ok(answers)
    }

    pub(crate) fn grade_changes<Grade: DeserializeOwned>(
        &self,
        term: DocumentId,
    ) -> Result<HashMap<StudentId, GradeChange<Grade>>> {
        let sql = "SELECT student, grade, note FROM grade_changes
                   WHERE term = ? AND grade IS NOT NULL";
        self.read(|db| {
            db.all(sql, [term], |row| {
                let (student, Json(grade), note): (StudentId, Json<Grade>, String) =
                    row.try_into()?;
                Ok((student, GradeChange { grade, note }))
            })
        })
    }

    /// With none, the computed grade holds again.
    pub(crate) fn change_grade<Grade: Serialize>(
        &self,
        student: StudentId,
        term: DocumentId,
        change: Option<&GradeChange<Grade>>,
    ) -> Result<()> {
        let sql = "INSERT INTO grade_changes (student, term, grade, note, changed)
                   VALUES (?1, ?2, ?3, ?4, ?5)
                   ON CONFLICT DO UPDATE SET grade = ?3, note = ?4, changed = max(?5, changed + 1)";
        let grade = change.map(|change| Json(&change.grade));
        let note = change.map_or("", |change| change.note.trim());
        self.write(|db| db.change_one(sql, params![student, term, grade, note, now()]))
    }

    /// With the grades that the teacher gave in it, and their notes.
    pub(crate) fn delete_term(&self, term: DocumentId) -> Result<()> {
        let sql = "UPDATE grade_changes SET grade = NULL, note = '', changed = max(?, changed + 1)
                   WHERE term = ?";
        self.write(|db| db.run(sql, params![now(), term]).and_then(|_| documents::delete(db, term)))
    }
}
