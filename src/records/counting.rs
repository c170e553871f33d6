//! Counts the answers of students, in one pass over one index.

use std::collections::HashMap;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rusqlite::{Connection, OptionalExtension, params};

use super::columns::Millis;
use super::results::BySetting;
use super::store::Statements;
use super::{
    ClassId, ClassResults, Period, Records, Result, Results, Setting, Student, StudentResults,
    Tally, Verdict,
};
use crate::headway::Stage;
use crate::school::Role;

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
            self.headway().begin(Stage::Reading, students.len())?;
            let students = students.into_iter().map(|student| {
                self.headway().step()?;
                counter.count(db, student)
            });
            let students: Vec<_> = students.collect::<rusqlite::Result<_>>()?;
            let whole = Setting::ALL
                .map(|setting| Results::together(students.iter().map(|one| one.of(setting))));
            let questions = counter.questions.into_iter().map(|(key, one)| (key, one.tallies));
            Ok(ClassResults { students, period, whole, questions: questions.collect() })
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

fn last_asked(db: &Connection, student: &Student) -> rusqlite::Result<Option<Timestamp>> {
    let sql = "SELECT at FROM answers
               WHERE student = ? AND setting <> ? AND standing <> ? AND role = ?
               ORDER BY at DESC LIMIT 1";
    let values = params![student.id, Setting::Practice, Verdict::Void, Role::Asked];
    let at = db.prepare_cached(sql)?.query_row(values, |row| row.get(0)).optional()?;
    Ok(at.map(|Millis(at)| at))
}
