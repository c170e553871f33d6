//! The gradebook and the log, as tables for a spreadsheet.

use std::collections::HashMap;
use std::time::Duration;

use super::Report;
use crate::headway::Stage;
use crate::locale::{Worded, dates, tr};
use crate::records::{ClassResults, Ending, LogLine, RecordsError, Setting, Tally};
use crate::sheet::write::{Table, Value};

/// Practice never reaches the gradebook.
pub(super) const GRADED: [Setting; 2] = [Setting::Individual, Setting::Team];

impl Report<'_> {
    /// The totals come first, and then two columns for each topic that was asked.
    pub(super) fn gradebook(&self, results: &ClassResults) -> Table {
        let language = self.language;
        let (asked, right) = (tr!(language, "report-answers"), tr!(language, "report-right"));
        let (share, time) =
            (tr!(language, "report-accuracy"), tr!(language, "report-mean-seconds"));
        let topics = GRADED.map(|setting| self.topics_by_name(results, setting)).concat();
        let mut headings = vec![tr!(language, "report-student"), tr!(language, "report-class")];
        for setting in GRADED.map(|setting| setting.words(language)) {
            headings.extend([&asked, &right, &share, &time].map(|of| format!("{setting}: {of}")));
        }
        for (name, setting, _) in &topics {
            let setting = setting.words(language);
            headings.extend([&asked, &share].map(|of| format!("{name} ({setting}): {of}")));
        }
        let mut table = Table::new(tr!(language, "report-gradebook"), headings);
        for one in &results.students {
            let mut row = vec![text(&one.student.label), text(self.class_name)];
            for total in GRADED.map(|setting| one.of(setting).total) {
                let counts = [total.asked, total.right].map(count);
                row.extend(counts.into_iter().chain([accuracy(total), seconds(total.mean_time())]));
            }
            for tally in topics.iter().map(|(_, setting, topic)| one.of(*setting).topic(topic)) {
                row.extend([count(tally.asked), accuracy(tally)]);
            }
            table.rows.push(row);
        }
        table
    }

    fn topics_by_name<'r>(
        &self,
        results: &'r ClassResults,
        setting: Setting,
    ) -> Vec<(String, Setting, &'r str)> {
        let ids = results.of(setting).topics.keys();
        let mut topics: Vec<_> = ids.map(|id| (self.topic_name(id), setting, &**id)).collect();
        topics.sort_by_cached_key(|(name, ..)| crate::records::plain_letters(name));
        topics
    }

    /// Nothing, if there are more than `most` answers.
    pub(super) fn answers(&self, most: usize) -> Result<Option<Table>, RecordsError> {
        let language = self.language;
        let headings = vec![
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
        ];
        let mut table = Table::new(tr!(language, "report-answers"), headings);
        let mut names = HashMap::new();
        self.records.headway().begin(Stage::Reading, self.students.len())?;
        for student in &self.students {
            self.records.headway().step()?;
            for line in self.records.log_lines(student.id, self.period)? {
                let topic = names.entry(line.topic.clone());
                let topic = topic.or_insert_with_key(|topic| self.topic_name(topic));
                table.rows.push(self.log_row(&student.label, topic, line));
            }
            if table.rows.len() > most {
                return Ok(None);
            }
        }
        Ok(Some(table))
    }

    fn log_row(&self, student: &str, topic: &str, line: LogLine) -> Vec<Value> {
        let worded = |value: &dyn Worded| Value::Text(value.words(self.language));
        let is_usual = line.ending == Ending::Answered && !line.given.is_empty();
        let overruled = line.first_verdict != line.verdict;
        vec![
            text(student),
            Value::Moment(dates::local(line.at)),
            text(topic),
            Value::Text(line.prompt),
            Value::Text(line.given),
            Value::Text(line.expected),
            worded(&line.verdict),
            if overruled { worded(&line.first_verdict) } else { Value::Empty },
            seconds(line.time),
            worded(&line.setting),
            worded(&line.occasion),
            if is_usual { Value::Empty } else { worded(&line.ending) },
            line.channel.map_or(Value::Empty, |channel| worded(&channel)),
            line.manner.map_or(Value::Empty, |manner| worded(&manner)),
            worded(&line.bearing),
            if line.handed_back.is_empty() {
                Value::Empty
            } else {
                Value::Text(line.handed_back.join(" | "))
            },
            if line.after_hint {
                Value::Text(tr!(self.language, "report-after-hint"))
            } else {
                Value::Empty
            },
            line.struck_key.map_or(Value::Empty, Value::Text),
        ]
    }
}

fn text(text: &str) -> Value {
    Value::Text(text.to_owned())
}

fn count(count: u32) -> Value {
    Value::Number(count.into())
}

fn accuracy(tally: Tally) -> Value {
    tally.accuracy().map_or(Value::Empty, Value::Share)
}

fn seconds(time: Option<Duration>) -> Value {
    time.map_or(Value::Empty, |time| Value::Number((time.as_secs_f64() * 10.0).round() / 10.0))
}
