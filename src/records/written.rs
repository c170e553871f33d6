//! The questions that students wrote for their opponents.

use jiff::Timestamp;
use rusqlite::params;

use super::columns::Millis;
use super::store::Statements;
use super::{
    AnswerId, Asked, ClassId, Ending, Records, Result, Student, StudentId, Verdict, asked, keys,
};
use crate::school::KeyStanding;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct WrittenQuestion {
    pub(crate) asked: Asked,
    pub(crate) last_asked: Timestamp,
    pub(crate) answers: u32,
    pub(crate) right: u32,
    pub(crate) key: KeyStanding,
    /// An answer that differs from the author's, on which the teacher has not decided.
    pub(crate) open_dispute: Option<AnswerId>,
    /// The app found the author's own answer to be wrong.
    pub(crate) wrong_key: bool,
    pub(crate) vetoed: bool,
}

impl Records {
    /// The students who wrote any, by name, each with how many.
    pub(crate) fn authors(&self, class: ClassId) -> Result<Vec<(Student, u32)>> {
        let sql = "SELECT count(DISTINCT wording) FROM answers WHERE author = ?";
        let mut authors = Vec::new();
        for student in self.all_students(class)? {
            let count =
                self.read(|db| db.prepare_cached(sql)?.query_row([student.id], |row| row.get(0)))?;
            authors.extend((count > 0).then_some((student, count)));
        }
        Ok(authors)
    }

    /// The latest first.
    pub(crate) fn written_by(&self, author: StudentId) -> Result<Vec<WrittenQuestion>> {
        let sql = "SELECT origin, wording, max(at), sum(standing <> ?1), sum(standing = ?2),
                       max(ending = ?3), max(ending = ?4),
                       min(id) FILTER (WHERE ending = ?5 AND standing = ?1)
                   FROM answers WHERE author = ?6 GROUP BY wording ORDER BY max(at) DESC";
        let (void, right) = (Verdict::Void, Verdict::Right);
        let values =
            params![void, right, Ending::WrongKey, Ending::Vetoed, Ending::Disputed, author];
        self.read(|db| {
            db.all(sql, values, |row| {
                let (
                    origin,
                    wording,
                    Millis(last_asked),
                    answers,
                    right,
                    wrong_key,
                    vetoed,
                    open_dispute,
                ) = row.try_into()?;
                let asked = asked::load(db, origin, wording)?;
                let key = keys::standing(db, wording, &asked)?;
                Ok(WrittenQuestion {
                    asked,
                    last_asked,
                    answers,
                    right,
                    key,
                    open_dispute,
                    wrong_key,
                    vetoed,
                })
            })
        })
    }
}
