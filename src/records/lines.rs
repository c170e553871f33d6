//! The logs of many students as flat lines, for spreadsheets.

use std::collections::hash_map::Entry;
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, Row, params};
use rustc_hash::FxHashMap;

use super::columns::{Json, Millis};
use super::store::Statements;
use super::{
    Ending, Occasion, Period, Records, Result, Setting, Source, StudentId, Verdict, asked, keys,
};
use crate::headway::Stage;
use crate::school::{Bearing, Channel, KeyStanding, Manner};

const ROWS_A_STEP: usize = 4096;

/// Some thousand lines at a time, so that a million are never all in memory.
pub(crate) struct LogLines {
    /// How many lines there are in all.
    pub(crate) total: usize,
    /// Those that no earlier lines had. They are numbered on from there.
    pub(crate) questions: Vec<LoggedQuestion>,
    /// In no order: each knows its place.
    pub(crate) lines: Vec<LogLine>,
}

/// By origin, wording, and whether a student wrote it: its number, and whether its key is typed.
type Known = FxHashMap<(i64, i64, bool), (usize, Option<bool>)>;

pub(crate) struct LoggedQuestion {
    pub(crate) topic: String,
    pub(crate) prompt: String,
    /// Empty if a student's own key was withdrawn, and no answer is known to be right.
    pub(crate) expected: String,
    /// The author's, if it was overruled or is in dispute.
    pub(crate) struck_key: Option<String>,
    has_typed_key: Option<bool>,
}

pub(crate) struct LogLine {
    /// Student by student, and the oldest first.
    pub(crate) place: u32,
    /// Among the students who were asked for.
    pub(crate) student: u32,
    /// Among all `questions` so far.
    pub(crate) question: usize,
    pub(crate) at: Timestamp,
    pub(crate) given: String,
    pub(crate) time: Option<Duration>,
    pub(crate) handed_back: Vec<String>,
    pub(crate) circumstances: Circumstances,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Circumstances {
    /// None for an answer that was simply handed in.
    pub(crate) ending: Option<Ending>,
    pub(crate) first_verdict: Verdict,
    /// After any overrule.
    pub(crate) verdict: Verdict,
    pub(crate) setting: Setting,
    pub(crate) occasion: Occasion,
    pub(crate) channel: Option<Channel>,
    pub(crate) manner: Option<Manner>,
    pub(crate) bearing: Bearing,
    pub(crate) after_hint: bool,
}

/// An answer's row, place and student.
type Wanted = (i64, u32, u32);

impl Records {
    /// Gives their number, or nothing if it is over `most`. The table is read in its own order:
    /// student by student, each row would be on another page.
    pub(crate) fn log_lines(
        &self,
        students: &[StudentId],
        period: Period,
        most: usize,
        mut take: impl FnMut(LogLines),
    ) -> Result<Option<usize>> {
        self.read(|db| {
            let _one_reading = db.unchecked_transaction()?;
            let Some(wanted) = wanted_rows(db, students, period, most)? else { return Ok(None) };
            let sql =
                "SELECT at, origin, wording, source, given, ending, verdict, standing, millis,
                           setting, occasion, channel, role, handed_back, after_hint
                       FROM json_each(?) CROSS JOIN answers ON answers.rowid = value";
            let mut select = db.prepare(sql)?;
            let (total, mut known) = (wanted.len(), Known::default());
            self.headway().begin(Stage::Reading, total.div_ceil(ROWS_A_STEP))?;
            for step in wanted.chunks(ROWS_A_STEP) {
                let mut rows = select.query([Json(Vec::from_iter(step.iter().map(|it| it.0)))])?;
                let lines = Vec::with_capacity(step.len());
                let mut log = LogLines { total, questions: Vec::new(), lines };
                for &wanted in step {
                    let row = rows.next()?.ok_or(rusqlite::Error::QueryReturnedNoRows)?;
                    log.add(db, &mut known, row, wanted)?;
                }
                take(log);
                self.headway().step()?;
            }
            Ok(Some(total))
        })
    }
}

fn wanted_rows(
    db: &Connection,
    students: &[StudentId],
    period: Period,
    most: usize,
) -> rusqlite::Result<Option<Vec<Wanted>>> {
    let sql = "SELECT at, rowid FROM answers WHERE student = ? AND at >= ? AND at < ?";
    let (span, mut wanted) = (period.millis(), Vec::new());
    for (number, student) in (0..).zip(students) {
        let mut own: Vec<(i64, i64)> =
            db.all(sql, params![student, span.start, span.end], |row| row.try_into())?;
        own.sort_unstable();
        let places = wanted.len() as u32..;
        wanted.extend(places.zip(own).map(|(place, (_, row))| (row, place, number)));
        if wanted.len() > most {
            return Ok(None);
        }
    }
    wanted.sort_unstable_by_key(|&(row, ..)| row);
    Ok(Some(wanted))
}

impl LogLines {
    fn add(
        &mut self,
        db: &Connection,
        known: &mut Known,
        row: &Row,
        (_, place, student): Wanted,
    ) -> rusqlite::Result<()> {
        let source = Source::from_columns(row.get_ref(3)?.as_str()?, None);
        let source = source.ok_or(rusqlite::types::FromSqlError::InvalidType)?;
        let is_written = matches!(source, Source::Written(_));
        let number = known.len();
        let (question, has_typed_key) = match known.entry((row.get(1)?, row.get(2)?, is_written)) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                let question = self.questions.push_mut(read_question(db, *new.key())?);
                *new.insert((number, question.has_typed_key))
            }
        };
        let (given, ending, occasion): (String, _, _) = (row.get(4)?, row.get(5)?, row.get(10)?);
        let circumstances = Circumstances {
            ending: (ending != Ending::Answered || given.is_empty()).then_some(ending),
            first_verdict: row.get(6)?,
            verdict: row.get(7)?,
            setting: row.get(9)?,
            occasion,
            channel: row.get::<_, Channel>(11)?.if_used(occasion, ending, source),
            manner: Manner::of(&given, has_typed_key),
            bearing: Bearing::of(row.get(12)?, occasion, ending),
            after_hint: row.get(14)?,
        };
        self.lines.push(LogLine {
            place,
            student,
            question,
            at: row.get::<_, Millis<_>>(0)?.0,
            given,
            time: row.get::<_, Option<_>>(8)?.map(|Millis(time)| time),
            handed_back: row.get::<_, Option<_>>(13)?.map_or_else(Vec::new, |Json(texts)| texts),
            circumstances,
        });
        Ok(())
    }
}

fn read_question(
    db: &Connection,
    (origin, wording, is_written): (i64, i64, bool),
) -> rusqlite::Result<LoggedQuestion> {
    let sql = "SELECT topic, prompt, expected,
                   CASE WHEN json_valid(posed) THEN json_type(posed, '$.key.Typed') IS NOT NULL END
               FROM origins, wordings WHERE origins.key = ? AND wordings.key = ?";
    let (topic, prompt, key, has_typed_key) =
        db.prepare_cached(sql)?.query_row([origin, wording], |row| row.try_into())?;
    let standing = match is_written {
        true => keys::standing(db, wording, &asked::load(db, origin, wording)?)?,
        false => KeyStanding::Sound,
    };
    let (expected, struck_key) = match standing {
        KeyStanding::Sound | KeyStanding::Unchecked => (key, None),
        KeyStanding::Corrected(right) => (right, Some(key)),
        KeyStanding::Withdrawn => (String::new(), Some(key)),
    };
    Ok(LoggedQuestion { topic, prompt, expected, struck_key, has_typed_key })
}
