//! Every answer, as a table for a spreadsheet. It may have a million rows, so whatever repeats is
//! put into words once.

use std::hash::Hash;
use std::sync::mpsc;
use std::thread;

use rustc_hash::FxHashMap;

use super::tables::{seconds, text};
use super::{Report, wording};
use crate::bank::Library;
use crate::locale::{Language, Worded, dates, tr};
use crate::records::{Circumstances, LogLines, LoggedQuestion, RecordsError};
use crate::sheet::pooled::{Pooled, PooledTable};
use crate::sheet::write::Value;

const COLUMNS: usize = 18;
const MOST_WAITING: usize = 8;

type LogTable = PooledTable<COLUMNS>;

/// The part of a report that another thread can have.
struct Scribe<'a> {
    library: &'a Library,
    language: Language,
}

/// What has been put into words, by what it stands for.
#[derive(Default)]
struct Cells {
    names: Vec<Pooled>,
    topics: FxHashMap<String, Pooled>,
    questions: Vec<(Pooled, [Pooled; 3])>,
    moments: FxHashMap<i64, Pooled>,
    texts: FxHashMap<String, Pooled>,
    times: FxHashMap<Option<u64>, Pooled>,
    worded: FxHashMap<Circumstances, [Pooled; 9]>,
}

impl Report<'_> {
    /// Nothing, if there are more than `most` answers.
    pub(super) fn answers(&self, most: usize) -> Result<Option<LogTable>, RecordsError> {
        let students = Vec::from_iter(self.students.iter().map(|student| student.id));
        let scribe = Scribe { library: self.library, language: self.language };
        let mut table = PooledTable::new(tr!(self.language, "report-answers"), scribe.headings());
        let names = Vec::from_iter(self.students.iter().map(|it| table.pool(text(&it.label))));
        let mut cells = Cells { names, ..Cells::default() };
        let (sender, read) = mpsc::sync_channel(MOST_WAITING);
        // One thread reads on while the other puts into words.
        let total = thread::scope(|scope| {
            scope.spawn(|| {
                read.into_iter().for_each(|log| scribe.add_lines(&log, &mut table, &mut cells));
            });
            self.records.log_lines(&students, self.period, most, move |log| _ = sender.send(log))
        })?;
        Ok(total.map(|_| table))
    }
}

impl Scribe<'_> {
    fn add_lines(&self, log: &LogLines, table: &mut LogTable, cells: &mut Cells) {
        for question in &log.questions {
            let LoggedQuestion { topic, prompt, expected, struck_key, .. } = question;
            let name =
                || table.pool(Value::Text(wording::topic(self.library, topic, self.language)));
            let topic = once(&mut cells.topics, topic.clone(), name);
            let struck_key = struck_key.as_deref().map_or(Value::Empty, text);
            let texts = [text(prompt), text(expected), struck_key].map(|it| table.pool(it));
            cells.questions.push((topic, texts));
        }
        let empty = table.pool(Value::Empty);
        table.rows.resize(log.total, [empty; COLUMNS]);
        for line in &log.lines {
            let (topic, [prompt, expected, struck_key]) = cells.questions[line.question];
            let moment = || table.pool(Value::Moment(dates::local(line.at)));
            let when = once(&mut cells.moments, line.at.as_second(), moment);
            let given = cells.texts.get(&line.given).copied().unwrap_or_else(|| {
                once(&mut cells.texts, line.given.clone(), || table.pool(text(&line.given)))
            });
            let tenths = line.time.map(|time| (time.as_secs_f64() * 10.0).round() as u64);
            let time = once(&mut cells.times, tenths, || table.pool(seconds(line.time)));
            let words = || self.in_words(line.circumstances).map(|it| table.pool(it));
            let [verdict, first, setting, occasion, remark, channel, manner, bearing, hint] =
                once(&mut cells.worded, line.circumstances, words);
            let handed_back: Pooled = match &line.handed_back[..] {
                [] => empty,
                texts => table.pool(Value::Text(texts.join(" | "))),
            };
            table.rows[line.place as usize] = [
                cells.names[line.student as usize],
                when,
                topic,
                prompt,
                given,
                expected,
                verdict,
                first,
                time,
                setting,
                occasion,
                remark,
                channel,
                manner,
                bearing,
                handed_back,
                hint,
                struck_key,
            ];
        }
    }

    fn headings(&self) -> [String; COLUMNS] {
        let language = self.language;
        [
            tr!(language, "report-student"),
            tr!(language, "report-when"),
            tr!(language, "report-topic"),
            tr!(language, "report-question"),
            tr!(language, "report-given"),
            tr!(language, "report-expected"),
            tr!(language, "report-verdict"),
            tr!(language, "report-first-verdict"),
            tr!(language, "report-seconds"),
            tr!(language, "report-setting"),
            tr!(language, "report-occasion"),
            tr!(language, "report-remark"),
            tr!(language, "report-channel"),
            tr!(language, "report-manner"),
            tr!(language, "report-bearing"),
            tr!(language, "report-handed-back"),
            tr!(language, "report-hint"),
            tr!(language, "report-struck-key"),
        ]
    }

    fn in_words(&self, of: Circumstances) -> [Value; 9] {
        let language = self.language;
        let worded = |value: &dyn Worded| value.words(language);
        [
            Some(worded(&of.verdict)),
            (of.first_verdict != of.verdict).then(|| worded(&of.first_verdict)),
            Some(worded(&of.setting)),
            Some(worded(&of.occasion)),
            of.ending.map(|ending| worded(&ending)),
            of.channel.map(|channel| worded(&channel)),
            of.manner.map(|manner| worded(&manner)),
            Some(worded(&of.bearing)),
            of.after_hint.then(|| tr!(language, "report-after-hint")),
        ]
        .map(|words| words.map_or(Value::Empty, Value::Text))
    }
}

fn once<Key: Hash + Eq, T: Copy>(
    made: &mut FxHashMap<Key, T>,
    key: Key,
    make: impl FnOnce() -> T,
) -> T {
    *made.entry(key).or_insert_with(make)
}
