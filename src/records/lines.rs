//! A student's log as flat lines, for spreadsheets.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::params;

use super::columns::Millis;
use super::store::Statements;
use super::{Ending, Occasion, Period, Records, Result, Setting, StudentId, Verdict};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct LogLine {
    pub(crate) at: Timestamp,
    pub(crate) topic: String,
    pub(crate) prompt: String,
    pub(crate) expected: String,
    pub(crate) given: String,
    pub(crate) ending: Ending,
    pub(crate) first_verdict: Verdict,
    /// After any overrule.
    pub(crate) verdict: Verdict,
    pub(crate) time: Option<Duration>,
    pub(crate) setting: Setting,
    pub(crate) occasion: Occasion,
}

impl Records {
    /// The oldest first.
    pub(crate) fn log_lines(&self, student: StudentId, period: Period) -> Result<Vec<LogLine>> {
        let sql = "SELECT at, topic, prompt, expected, given, ending, verdict, standing, millis,
                       setting, occasion
                   FROM answers JOIN origins ON origins.key = origin
                       JOIN wordings ON wordings.key = wording
                   WHERE student = ? AND at >= ? AND at < ? ORDER BY at, answers.rowid";
        let span = period.millis();
        self.read(|db| {
            db.all(sql, params![student, span.start, span.end], |row| {
                Ok(LogLine {
                    at: row.get::<_, Millis<_>>(0)?.0,
                    topic: row.get(1)?,
                    prompt: row.get(2)?,
                    expected: row.get(3)?,
                    given: row.get(4)?,
                    ending: row.get(5)?,
                    first_verdict: row.get(6)?,
                    verdict: row.get(7)?,
                    time: row.get::<_, Option<_>>(8)?.map(|Millis(time)| time),
                    setting: row.get(9)?,
                    occasion: row.get(10)?,
                })
            })
        })
    }
}
