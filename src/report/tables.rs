//! The gradebook, as a table for a spreadsheet.

use std::time::Duration;

use super::Report;
use crate::locale::{Worded, tr};
use crate::records::{ClassResults, Setting, Tally};
use crate::sheet::write::{Table, Value};

/// Practice never reaches the gradebook.
pub(super) const GRADED: [Setting; 2] = [Setting::Individual, Setting::Team];

impl Report<'_> {
    /// The totals come first, and then two columns for each topic that was asked, and last
    /// the roll number, if the class has any.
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
        let is_numbered = results.students.iter().any(|one| one.student.listed.number.is_some());
        headings.extend(is_numbered.then(|| tr!(language, "classes-number-short")));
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
            let number = one.student.listed.number.map_or(Value::Empty, |it| count(it.into()));
            row.extend(is_numbered.then_some(number));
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
}

pub(super) fn text(text: &str) -> Value {
    Value::Text(text.to_owned())
}

fn count(count: u32) -> Value {
    Value::Number(count.into())
}

fn accuracy(tally: Tally) -> Value {
    tally.accuracy().map_or(Value::Empty, Value::Share)
}

pub(super) fn seconds(time: Option<Duration>) -> Value {
    time.map_or(Value::Empty, |time| Value::Number((time.as_secs_f64() * 10.0).round() / 10.0))
}
