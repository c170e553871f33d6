//! Reads the log, a page at a time.

use std::ops::Range;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rusqlite::{Connection, Row, params};

use super::columns::{Json, Millis};
use super::store::Statements;
use super::{
    Answer, AnswerId, ChallengeId, Delivery, LessonId, Records, Result, Setting, Source, StudentId,
    Verdict, asked, keys,
};
use crate::locale::dates;
use crate::school::{KeyStanding, Marked};

const COLUMNS: &str = "rowid, id, student, at, origin, wording, given, ending, verdict, millis,
    setting, occasion, source, author, lesson, challenge,
    (SELECT count(*) FROM restarts WHERE restarts.challenge = answers.challenge),
    channel, role, handed_back, after_hint";

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct LoggedAnswer {
    /// With the verdict that it was first given.
    pub(crate) answer: Answer,
    /// The oldest first.
    pub(crate) overrules: Vec<Overrule>,
    /// How often the program was started again while the question was open.
    pub(crate) restarts: u32,
    /// Of the key in `answer.asked`.
    pub(crate) key: KeyStanding,
    pub(crate) place: LogPlace,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Overrule {
    pub(crate) at: Timestamp,
    pub(crate) verdict: Verdict,
}

/// Where an answer stands in the log.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct LogPlace {
    millis: i64,
    row: i64,
}

/// The days that a report covers. The default is all time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Period {
    pub(crate) from: Option<Timestamp>,
    /// The first moment that is left out.
    pub(crate) until: Option<Timestamp>,
}

/// What is missing lets every answer through.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct LogFilter {
    pub(crate) period: Period,
    pub(crate) topic: Option<String>,
    pub(crate) verdict: Option<Verdict>,
    pub(crate) setting: Option<Setting>,
}

impl LoggedAnswer {
    /// The verdict that stands.
    pub(crate) fn verdict(&self) -> Verdict {
        self.overrules.last().map_or(self.answer.verdict, |overrule| overrule.verdict)
    }

    pub(crate) fn marked(&self) -> Marked<'_> {
        Marked { given: &self.answer.given, ending: self.answer.ending, verdict: self.verdict() }
    }
}

impl Period {
    /// From the start of `first` to the end of `last`, in the computer's time zone.
    pub(crate) fn of_days(first: Option<Date>, last: Option<Date>) -> Self {
        let start = |day: Date| TimeZone::system().to_timestamp(day.at(0, 0, 0, 0)).ok();
        let after = last.and_then(|day| day.tomorrow().ok());
        Self { from: first.and_then(start), until: after.and_then(start) }
    }

    /// The first day and the last.
    pub(crate) fn days(self) -> (Option<Date>, Option<Date>) {
        let day = |time| dates::local(time).date();
        (self.from.map(day), self.until.and_then(|until| day(until).yesterday().ok()))
    }

    pub(super) fn millis(self) -> Range<i64> {
        let from = self.from.map_or(i64::MIN, Timestamp::as_millisecond);
        from..self.until.map_or(i64::MAX, Timestamp::as_millisecond)
    }
}

impl Records {
    /// The latest first, going on from `after`. A late page costs no more than the first.
    pub(crate) fn log(
        &self,
        student: StudentId,
        filter: &LogFilter,
        after: Option<LogPlace>,
        count: u32,
    ) -> Result<Vec<LoggedAnswer>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM answers WHERE rowid IN (
                 SELECT rowid FROM answers INDEXED BY answers_by_student
                 WHERE student = ?1 AND at >= ?2 AND at <= ?3 AND (at < ?3 OR rowid < ?4)
                     AND (?5 IS NULL OR origin IN (SELECT key FROM origins WHERE topic = ?5))
                     AND (?6 IS NULL OR standing = ?6) AND (?7 IS NULL OR setting = ?7)
                 ORDER BY at DESC, rowid DESC LIMIT ?8)
             ORDER BY at DESC, rowid DESC"
        );
        let LogFilter { period, topic, verdict, setting } = filter;
        let Range { start, end } = period.millis();
        let LogPlace { millis, row } = after.unwrap_or(LogPlace { millis: end, row: i64::MIN });
        let values = params![student, start, millis, row, topic, verdict, setting, count];
        self.read(|db| db.all(&sql, values, |row| read_answer(db, row)))
    }

    /// The length of a student's whole log.
    pub(crate) fn answer_count(&self, student: StudentId) -> Result<u32> {
        let sql = "SELECT count(*) FROM answers WHERE student = ?";
        self.read(|db| db.prepare_cached(sql)?.query_row([student], |row| row.get(0)))
    }

    pub(crate) fn logged_answer(&self, id: AnswerId) -> Result<LoggedAnswer> {
        let sql = format!("SELECT {COLUMNS} FROM answers WHERE id = ?");
        self.read(|db| db.query_row(&sql, [id], |row| read_answer(db, row)))
    }

    /// The oldest first.
    pub(crate) fn round_answers(&self, challenge: ChallengeId) -> Result<Vec<LoggedAnswer>> {
        let sql = format!("SELECT {COLUMNS} FROM answers WHERE challenge = ? ORDER BY at, rowid");
        self.read(|db| db.all(&sql, [challenge], |row| read_answer(db, row)))
    }

    /// The oldest first.
    pub(crate) fn lesson_answers(&self, lesson: LessonId) -> Result<Vec<LoggedAnswer>> {
        let sql = format!("SELECT {COLUMNS} FROM answers WHERE lesson = ? ORDER BY at, rowid");
        self.read(|db| db.all(&sql, [lesson], |row| read_answer(db, row)))
    }
}

fn read_answer(db: &Connection, row: &Row) -> rusqlite::Result<LoggedAnswer> {
    let source = Source::from_columns(row.get_ref(12)?.as_str()?, row.get(13)?);
    let Millis(at): Millis<Timestamp> = row.get(3)?;
    let answer = Answer {
        id: row.get(1)?,
        student: row.get(2)?,
        at,
        asked: asked::load(db, row.get(4)?, row.get(5)?)?,
        given: row.get(6)?,
        ending: row.get(7)?,
        verdict: row.get(8)?,
        time: row.get::<_, Option<_>>(9)?.map(|Millis(time)| time),
        setting: row.get(10)?,
        occasion: row.get(11)?,
        source: source.ok_or(rusqlite::types::FromSqlError::InvalidType)?,
        lesson: row.get(14)?,
        challenge: row.get(15)?,
        delivery: Delivery {
            channel: row.get(17)?,
            role: row.get(18)?,
            handed_back: row.get::<_, Option<_>>(19)?.map_or_else(Vec::new, |Json(texts)| texts),
            after_hint: row.get(20)?,
        },
    };
    let sql = "SELECT at, verdict FROM overrules WHERE answer = ? ORDER BY at, id";
    let overrules = db.all(sql, [answer.id], |row| {
        let (Millis(at), verdict) = row.try_into()?;
        Ok(Overrule { at, verdict })
    })?;
    let place = LogPlace { millis: at.as_millisecond(), row: row.get(0)? };
    let key = match answer.source {
        Source::Written(_) => keys::standing(db, row.get(5)?, &answer.asked)?,
        _ => KeyStanding::Sound,
    };
    Ok(LoggedAnswer { answer, overrules, restarts: row.get(16)?, key, place })
}
