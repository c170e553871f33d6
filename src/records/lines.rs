//! A student's log as flat lines, for spreadsheets.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, Row, params};

use super::columns::{Json, Millis};
use super::store::Statements;
use super::{
    Ending, Occasion, Period, Records, Result, Setting, Source, StudentId, Verdict, asked, keys,
};
use crate::school::{Bearing, Channel, KeyStanding, Manner};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct LogLine {
    pub(crate) at: Timestamp,
    pub(crate) topic: String,
    pub(crate) prompt: String,
    /// Empty if a student's own key was withdrawn, and no answer is known to be right.
    pub(crate) expected: String,
    /// The author's, if it was overruled or is in dispute.
    pub(crate) struck_key: Option<String>,
    pub(crate) given: String,
    pub(crate) ending: Ending,
    pub(crate) first_verdict: Verdict,
    /// After any overrule.
    pub(crate) verdict: Verdict,
    pub(crate) time: Option<Duration>,
    pub(crate) setting: Setting,
    pub(crate) occasion: Occasion,
    pub(crate) channel: Option<Channel>,
    pub(crate) manner: Option<Manner>,
    pub(crate) bearing: Bearing,
    pub(crate) handed_back: Vec<String>,
    pub(crate) after_hint: bool,
}

impl Records {
    /// The oldest first.
    pub(crate) fn log_lines(&self, student: StudentId, period: Period) -> Result<Vec<LogLine>> {
        let sql = "SELECT at, topic, prompt, expected, given, ending, verdict, standing, millis,
                       setting, occasion, source, origin, wording, channel, role, handed_back,
                       after_hint, CASE WHEN json_valid(posed)
                           THEN json_type(posed, '$.key.Typed') IS NOT NULL END
                   FROM answers JOIN origins ON origins.key = origin
                       JOIN wordings ON wordings.key = wording
                   WHERE student = ? AND at >= ? AND at < ? ORDER BY at, answers.rowid";
        let span = period.millis();
        let values = params![student, span.start, span.end];
        self.read(|db| db.all(sql, values, |row| read_line(db, row)))
    }
}

fn read_line(db: &Connection, row: &Row) -> rusqlite::Result<LogLine> {
    let source = Source::from_columns(row.get_ref(11)?.as_str()?, None);
    let source = source.ok_or(rusqlite::types::FromSqlError::InvalidType)?;
    let standing = match (source, row.get(13)?) {
        (Source::Written(_), wording) => {
            keys::standing(db, wording, &asked::load(db, row.get(12)?, wording)?)?
        }
        _ => KeyStanding::Sound,
    };
    let (key, given): (String, String) = (row.get(3)?, row.get(4)?);
    let (expected, struck_key) = match standing {
        KeyStanding::Sound | KeyStanding::Unchecked => (key, None),
        KeyStanding::Corrected(right) => (right, Some(key)),
        KeyStanding::Withdrawn => (String::new(), Some(key)),
    };
    let (ending, occasion) = (row.get(5)?, row.get(10)?);
    Ok(LogLine {
        at: row.get::<_, Millis<_>>(0)?.0,
        topic: row.get(1)?,
        prompt: row.get(2)?,
        expected,
        struck_key,
        manner: Manner::of(&given, row.get(18)?),
        given,
        ending,
        first_verdict: row.get(6)?,
        verdict: row.get(7)?,
        time: row.get::<_, Option<_>>(8)?.map(|Millis(time)| time),
        setting: row.get(9)?,
        occasion,
        channel: row.get::<_, Channel>(14)?.if_used(occasion, ending, source),
        bearing: Bearing::of(row.get(15)?, occasion, ending),
        handed_back: row.get::<_, Option<_>>(16)?.map_or_else(Vec::new, |Json(texts)| texts),
        after_hint: row.get(17)?,
    })
}
