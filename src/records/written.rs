//! The questions that students wrote for their opponents.

use jiff::Timestamp;
use rusqlite::params;

use super::columns::Millis;
use super::store::Statements;
use super::{Asked, ClassId, Ending, Records, Result, Student, StudentId, Verdict, asked};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct WrittenQuestion {
    pub(crate) asked: Asked,
    pub(crate) last_asked: Timestamp,
    pub(crate) answers: u32,
    pub(crate) right: u32,
    /// The author's own answer was found to be wrong.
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
        let sql = "SELECT origin, wording, max(at), sum(standing <> ?), sum(standing = ?),
                       max(ending = ?), max(ending = ?)
                   FROM answers WHERE author = ? GROUP BY wording ORDER BY max(at) DESC";
        let values =
            params![Verdict::Void, Verdict::Right, Ending::WrongKey, Ending::Vetoed, author];
        self.read(|db| {
            db.all(sql, values, |row| {
                let (origin, wording, Millis(last_asked), answers, right, wrong_key, vetoed) =
                    row.try_into()?;
                let asked = asked::load(db, origin, wording)?;
                Ok(WrittenQuestion { asked, last_asked, answers, right, wrong_key, vetoed })
            })
        })
    }
}
