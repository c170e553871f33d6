//! Results by student, setting, topic and day, counted in one pass over one index.

use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rusqlite::{Connection, OptionalExtension, params};

use super::columns::Millis;
use super::store::Statements;
use super::{ClassId, Period, Records, Result, Setting, Standing, Student, Tally, Verdict};

/// How many topics make the next lesson.
const WEAKEST_TOPICS: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ClassResults {
    pub(crate) students: Vec<StudentResults>,
    pub(crate) period: Period,
    /// For each row of `origins` that was asked.
    pub(super) questions: Vec<(i64, BySetting<Tally>)>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct StudentResults {
    pub(crate) student: Student,
    /// In a lesson, whatever the period.
    pub(crate) last_asked: Option<Timestamp>,
    results: BySetting<Results>,
}

/// Of one student in one setting.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Results {
    pub(crate) total: Tally,
    pub(crate) topics: BTreeMap<String, Tally>,
    /// The days with answers, in order.
    days: Vec<(Date, Tally)>,
}

pub(super) type BySetting<T> = [T; Setting::ALL.len()];

impl Results {
    /// At most `most` stretches of as many days with answers, each with its first day.
    pub(crate) fn progress(&self, most: usize) -> Vec<(Date, Tally)> {
        let length = self.days.len().div_ceil(most.max(1)).max(1);
        let stretch = |days: &[(Date, Tally)]| {
            Some((days.first()?.0, days.iter().map(|(_, tally)| *tally).sum()))
        };
        self.days.chunks(length).filter_map(stretch).collect()
    }

    pub(crate) fn topic(&self, topic: &str) -> Tally {
        self.topics.get(topic).copied().unwrap_or_default()
    }

    /// The weakest first; those with too few answers to judge come last.
    pub(crate) fn topics_by_need(&self) -> Vec<(&str, Tally)> {
        by_need(self.topics.iter().map(|(topic, tally)| (topic.as_str(), *tally)))
    }
}

impl StudentResults {
    pub(crate) fn of(&self, setting: Setting) -> &Results {
        &self.results[setting as usize]
    }
}

impl ClassResults {
    pub(crate) fn total(&self, setting: Setting) -> Tally {
        self.students.iter().map(|student| student.of(setting).total).sum()
    }

    /// The topics that were asked, the weakest first.
    pub(crate) fn topics(&self, setting: Setting) -> Vec<(&str, Tally)> {
        let mut topics = BTreeMap::<_, Tally>::new();
        for (topic, tally) in self.students.iter().flat_map(|one| &one.of(setting).topics) {
            *topics.entry(topic.as_str()).or_default() += *tally;
        }
        by_need(topics)
    }

    /// Those that most need another lesson.
    pub(crate) fn weakest_topics(&self, setting: Setting) -> Vec<(&str, Tally)> {
        let needs_work = |(topic, tally): &(&str, Tally)| {
            !topic.is_empty() && matches!(tally.standing(), Standing::Weak | Standing::Fair)
        };
        self.topics(setting).into_iter().filter(needs_work).take(WEAKEST_TOPICS).collect()
    }

    /// Those never asked first, and then by how long they have waited.
    pub(crate) fn longest_unasked(&self) -> Vec<&StudentResults> {
        let mut students: Vec<_> = self.students.iter().collect();
        students.sort_by_key(|student| student.last_asked);
        students
    }
}

fn by_need<'a>(topics: impl IntoIterator<Item = (&'a str, Tally)>) -> Vec<(&'a str, Tally)> {
    let mut topics: Vec<_> = topics.into_iter().collect();
    topics.sort_by_key(|(_, tally)| (tally.standing() == Standing::TooFewAnswers, tally.percent()));
    topics
}

impl Records {
    /// Of the students who are not archived.
    pub(crate) fn class_results(&self, class: ClassId, period: Period) -> Result<ClassResults> {
        self.results_of(self.students(class)?, period)
    }

    pub(crate) fn results_of(
        &self,
        students: Vec<Student>,
        period: Period,
    ) -> Result<ClassResults> {
        self.read(|db| {
            let mut counter = Counter::new(db, period)?;
            let students = students.into_iter().map(|student| counter.count(db, student));
            let students = students.collect::<rusqlite::Result<_>>()?;
            let questions = counter.questions.into_iter().map(|(key, one)| (key, one.tallies));
            Ok(ClassResults { students, period, questions: questions.collect() })
        })
    }
}

struct Counter {
    period: Period,
    zone: TimeZone,
    topics: Vec<String>,
    questions: HashMap<i64, QuestionCount>,
    /// The local day of each quarter of an hour that was met. No zone changes day in between.
    days: HashMap<i64, Date>,
}

struct QuestionCount {
    /// A place in `Counter::topics`.
    topic: usize,
    tallies: BySetting<Tally>,
}

impl Counter {
    fn new(db: &Connection, period: Period) -> rusqlite::Result<Self> {
        let sql = "SELECT key, topic FROM origins ORDER BY topic";
        let (mut topics, mut questions) = (Vec::new(), HashMap::new());
        for (key, topic) in db.all::<(i64, String), Vec<_>>(sql, [], |row| row.try_into())? {
            if topics.last() != Some(&topic) {
                topics.push(topic);
            }
            let count = QuestionCount { topic: topics.len() - 1, tallies: BySetting::default() };
            questions.insert(key, count);
        }
        Ok(Self { period, zone: TimeZone::system(), topics, questions, days: HashMap::new() })
    }

    fn count(&mut self, db: &Connection, student: Student) -> rusqlite::Result<StudentResults> {
        let sql = "SELECT at, setting, origin, standing, millis FROM answers
                   WHERE student = ? AND at >= ? AND at < ? ORDER BY at";
        let (mut answers, span) = (db.prepare_cached(sql)?, self.period.millis());
        let mut answers = answers.query(params![student.id, span.start, span.end])?;
        let mut results = BySetting::<Results>::default();
        let mut by_topic = vec![BySetting::<Tally>::default(); self.topics.len()];
        while let Some(row) = answers.next()? {
            let (at, setting, origin, verdict, millis): (i64, Setting, i64, _, _) =
                row.try_into()?;
            if verdict == Verdict::Void {
                continue;
            }
            let (answer, setting) = (Tally::one(verdict, millis), setting as usize);
            results[setting].add(self.day_of(at), answer);
            if let Some(question) = self.questions.get_mut(&origin) {
                question.tallies[setting] += answer;
                by_topic[question.topic][setting] += answer;
            }
        }
        for (topic, tallies) in self.topics.iter().zip(by_topic) {
            for (results, tally) in results.iter_mut().zip(tallies).filter(|(_, t)| t.asked > 0) {
                results.topics.insert(topic.clone(), tally);
            }
        }
        Ok(StudentResults { last_asked: last_asked(db, &student)?, student, results })
    }

    fn day_of(&mut self, millis: i64) -> Date {
        const QUARTER_HOUR: i64 = 15 * 60 * 1000;
        *self.days.entry(millis.div_euclid(QUARTER_HOUR)).or_insert_with(|| {
            self.zone.to_datetime(Timestamp::from_millisecond(millis).unwrap_or_default()).date()
        })
    }
}

impl Results {
    fn add(&mut self, day: Date, answer: Tally) {
        self.total += answer;
        match self.days.last_mut() {
            Some((last, tally)) if *last == day => *tally += answer,
            _ => self.days.push((day, answer)),
        }
    }
}

fn last_asked(db: &Connection, student: &Student) -> rusqlite::Result<Option<Timestamp>> {
    let sql = "SELECT at FROM answers WHERE student = ? AND setting <> ? ORDER BY at DESC LIMIT 1";
    let values = params![student.id, Setting::Practice];
    let at = db.prepare_cached(sql)?.query_row(values, |row| row.get(0)).optional()?;
    Ok(at.map(|Millis(at)| at))
}
