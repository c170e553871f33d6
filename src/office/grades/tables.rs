//! Grades and attendance as spreadsheets, row for row with the school's register.

use std::path::Path;

use super::{Grade, GradeBook, Line};
use crate::files::{FileProblem, write_atomically};
use crate::locale::{Language, Worded, dates, tr};
use crate::office::line_up::with_gaps;
use crate::records::RecordsError;
use crate::report::{ReportError, Spreadsheet};
use crate::school::{Presence, Share};
use crate::sheet::write::{self, Table, Value};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Content {
    #[default]
    Grades,
    Attendance,
}

impl GradeBook {
    /// A workbook has the other content on its second sheet, and then the rules.
    pub(crate) fn save(
        &self,
        content: Content,
        format: Spreadsheet,
        file: &Path,
        language: Language,
    ) -> Result<(), ReportError> {
        let mut tables = [self.grades(language), self.attendance(language), self.rules(language)];
        if content == Content::Attendance {
            tables.swap(0, 1);
        }
        let bytes = match format {
            Spreadsheet::Csv => write::csv(&tables[0], language),
            Spreadsheet::Xlsx => write::xlsx(&tables),
        };
        let bytes = bytes.map_err(|fault| ReportError::Sheet(FileProblem::new(file, fault)))?;
        Ok(write_atomically(file, &bytes).map_err(RecordsError::from)?)
    }

    fn grades(&self, language: Language) -> Table {
        let headings = vec![
            tr!(language, "grades-grade"),
            tr!(language, "grades-absences"),
            tr!(language, "grades-computed"),
            tr!(language, "grades-results"),
            tr!(language, "report-right"),
            tr!(language, "report-answers"),
            tr!(language, "grades-participation"),
            tr!(language, "grades-tried"),
            tr!(language, "grades-chances"),
            tr!(language, "report-remark"),
            tr!(language, "grades-note"),
        ];
        let grade = |grade: Option<Grade>| match grade {
            Some(grade) => {
                grade.number().map_or_else(|| Value::Text(grade.words(language)), Value::Number)
            }
            None => Value::Empty,
        };
        self.table(Content::Grades.words(language), headings, language, |line| {
            let mut row = vec![grade(line.grade()), count(line.absences()), grade(line.computed())];
            for part in [line.working.results(), line.working.participation()] {
                row.extend([share(part), count(part.right), count(part.of)]);
            }
            let note = line.change.as_ref().map(|change| change.note.clone()).unwrap_or_default();
            row.extend([line.remark(&self.term, language), note].map(text));
            row
        })
    }

    fn attendance(&self, language: Language) -> Table {
        let mut headings = vec![
            tr!(language, "grades-lessons"),
            tr!(language, "grades-absences"),
            tr!(language, "grades-excused"),
            tr!(language, "grades-late"),
            tr!(language, "grades-attended"),
        ];
        // With the weekday it stays a heading, which no spreadsheet takes for a number.
        headings.extend(self.days.iter().map(|&day| {
            let weekday = day.weekday().to_monday_one_offset();
            tr!(language, "grades-day", weekday = weekday, day = dates::day(day, language))
        }));
        self.table(Content::Attendance.words(language), headings, language, |line| {
            let [excused, late] =
                [Presence::Excused, Presence::Late].map(|it| line.days_that_are(it));
            let counts = [line.attended().of, line.absences(), excused, late].map(count);
            let days = self.days.iter().map(|day| {
                let attended = line.attendance.get(day);
                attended.map_or(Value::Empty, |day| Value::Text(day.presence.letter(language)))
            });
            counts.into_iter().chain([share(line.attended())]).chain(days).collect()
        })
    }

    fn rules(&self, language: Language) -> Table {
        let Self { class, term, .. } = self;
        let about = [term.span(language), term.rules.words(language)].into_iter();
        let rows = about.chain(term.rules.bounds_in_words(language));
        let rows = rows.chain([tr!(language, "grades-method"), Presence::legend(language)]);
        let heading = format!("{} · {}", class.name, term.title());
        let table = Table::new(tr!(language, "grades-how"), vec![heading]);
        Table { rows: rows.map(|row| vec![Value::Text(row)]).collect(), ..table }
    }

    /// Number and name come before `headings`.
    fn table(
        &self,
        name: String,
        headings: Vec<String>,
        language: Language,
        cells: impl Fn(&Line) -> Vec<Value>,
    ) -> Table {
        let first = [tr!(language, "classes-number-short"), tr!(language, "report-student")];
        let table = Table::new(name, first.into_iter().chain(headings).collect());
        let row = |line: Option<&Line>| match line {
            Some(line) => {
                let number = line.student.listed.number.map_or(Value::Empty, |it| count(it.into()));
                [number, text(line.student.label.clone())].into_iter().chain(cells(line)).collect()
            }
            None => vec![Value::Empty; table.headings.len()],
        };
        let rows = with_gaps(&self.lines, |line| line.student.listed.place);
        Table { rows: rows.into_iter().map(row).collect(), ..table }
    }
}

fn text(text: String) -> Value {
    if text.is_empty() { Value::Empty } else { Value::Text(text) }
}

fn count(count: u32) -> Value {
    Value::Number(count.into())
}

fn share(share: Share) -> Value {
    share.percent().map_or(Value::Empty, |percent| Value::Share(f64::from(percent) / 100.0))
}

impl Worded for Content {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Grades => tr!(language, "grades-tab"),
            Self::Attendance => tr!(language, "grades-attendance"),
        }
    }
}
