//! Reads a class's log into the estimate of mastery.

use std::collections::HashMap;

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::asked;
use super::columns::Millis;
use super::store::Statements;
use super::{ClassId, Period, Records, Result, Setting, StudentId, Verdict};
use crate::mastery::{Basis, Evidence, Luck, Mastery, Survey};

impl Records {
    /// Of these students of the class, as it stood at the end of the period.
    pub(crate) fn survey(
        &self,
        class: ClassId,
        students: &[StudentId],
        period: Period,
        basis: Basis,
    ) -> Result<Survey> {
        Ok(self.mastery(class, period.until, basis)?.survey(students))
    }

    /// The whole class tells how hard each question is. With no end, it is today's.
    pub(crate) fn mastery(
        &self,
        class: ClassId,
        until: Option<Timestamp>,
        basis: Basis,
    ) -> Result<Mastery> {
        self.read(|db| {
            let (mut mastery, mut questions) = (Mastery::default(), HashMap::new());
            for (origin, evidence) in evidence(db, class, until, basis)? {
                let question = match questions.get(&origin) {
                    Some(question) => *question,
                    None => {
                        let read = asked::origin(db, origin)?;
                        *questions.entry(origin).or_insert(mastery.question(&read))
                    }
                };
                mastery.learn(question, evidence);
            }
            mastery.fade_to(until.unwrap_or(Timestamp::MAX).min(Timestamp::now()));
            Ok(mastery)
        })
    }
}

/// Each with the key of its origin, in an order that is the same on every computer.
fn evidence(
    db: &Connection,
    class: ClassId,
    until: Option<Timestamp>,
    basis: Basis,
) -> rusqlite::Result<Vec<(i64, Evidence)>> {
    // In the table's order, so that its pages are read once.
    let sql = "SELECT student, at, setting, origin, wording, standing, after_hint FROM answers
               WHERE rowid IN (
                   SELECT rowid FROM answers
                   WHERE student IN (SELECT id FROM students WHERE class = ?)
                       AND at < ? AND standing <> ?)";
    let end = Period { from: None, until }.millis().end;
    let (mut rows, mut all) = (db.prepare_cached(sql)?, Vec::new());
    let (mut rows, mut options) = (rows.query(params![class, end, Verdict::Void])?, HashMap::new());
    while let Some(row) = rows.next()? {
        let (student, Millis(at), setting, origin, wording, verdict, after_hint): (
            _,
            _,
            Setting,
            _,
            i64,
            Verdict,
            _,
        ) = row.try_into()?;
        if !basis.settings().contains(&setting) {
            continue;
        }
        let options = match options.get(&wording) {
            Some(options) => *options,
            None => *options.entry(wording).or_insert(options_of(db, wording)?),
        };
        let (is_right, luck) = (verdict == Verdict::Right, Luck { options, after_hint });
        all.push((origin, Evidence { student, at, is_right, luck }));
    }
    // A round's answers share their time, and ids differ where a class was typed in twice.
    let sql = "SELECT id, rank() OVER (ORDER BY name, id) FROM students WHERE class = ?";
    let ranks: HashMap<StudentId, u32> = db.all(sql, [class], |row| row.try_into())?;
    all.sort_by(|(one_origin, one), (other_origin, other)| {
        let tie = || {
            (ranks.get(&one.student), one_origin).cmp(&(ranks.get(&other.student), other_origin))
        };
        one.at.cmp(&other.at).then_with(tie)
    });
    Ok(all)
}

/// As `Posed::options` counts them, without reading the whole question.
fn options_of(db: &Connection, wording: i64) -> rusqlite::Result<u32> {
    let sql = "SELECT coalesce(
                   json_array_length(posed, '$.key.Choice'),
                   1 << min(json_array_length(posed, '$.key.Choices'), 16),
                   iif(json_type(posed, '$.key.Truth') IS NULL, 0, 2))
               FROM wordings WHERE key = ? AND json_valid(posed)";
    let found: Vec<u32> = db.all(sql, [wording], |row| row.get(0))?;
    Ok(found.first().copied().unwrap_or_default())
}
