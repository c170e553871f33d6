//! A class's results as files: a gradebook, the whole log, or a page for each student.

mod chart;
mod log;
mod page;
mod tables;
pub(crate) mod wording;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub(crate) use chart::ProgressChart;

use crate::bank::Library;
use crate::files::{FileProblem, stream_atomically};
use crate::headway::Stage;
use crate::locale::{Language, Worded, tr};
use crate::mastery::{Basis, Survey};
use crate::print::{Paper, PrintFault};
use crate::records::{Period, Records, RecordsError, Student};
use crate::sheet::{SheetFault, write};

/// What a spreadsheet can open, but for the heading.
const MAX_ROWS: usize = 1_048_575;

pub(crate) struct Report<'a> {
    pub(crate) records: &'a Records,
    pub(crate) library: &'a Library,
    pub(crate) class_name: &'a str,
    pub(crate) students: Vec<Student>,
    pub(crate) period: Period,
    pub(crate) language: Language,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    /// A row for each student.
    Gradebook(Spreadsheet),
    /// A row for each answer.
    Answers(Spreadsheet),
    Pages(Paper),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spreadsheet {
    Xlsx,
    Csv,
}

#[derive(Debug)]
pub(crate) enum ReportError {
    Records(RecordsError),
    Sheet(FileProblem<SheetFault>),
    Print(Box<FileProblem<PrintFault>>),
    TooManyRows(PathBuf),
}

impl Spreadsheet {
    /// By the file's name.
    pub(crate) fn of(file: &Path) -> Option<Self> {
        let extension = file.extension()?;
        [Self::Xlsx, Self::Csv]
            .into_iter()
            .find(|it| extension.eq_ignore_ascii_case(it.extension()))
    }

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Xlsx => "xlsx",
            Self::Csv => "csv",
        }
    }
}

impl Layout {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Gradebook(format) | Self::Answers(format) => format.extension(),
            Self::Pages(_) => "pdf",
        }
    }
}

impl Report<'_> {
    /// Replaces the file whole or not at all.
    pub(crate) fn save(&self, layout: Layout, file: &Path) -> Result<(), ReportError> {
        let results = || self.records.results_of(self.students.clone(), self.period);
        let writing =
            || self.records.headway().begin(Stage::Writing, 1).map_err(RecordsError::from);
        let unwritable = |fault| ReportError::Sheet(FileProblem::new(file, fault));
        let bytes = match layout {
            Layout::Gradebook(format) => {
                let table = self.gradebook(&results()?);
                writing()?;
                match format {
                    Spreadsheet::Csv => write::csv(&table, self.language),
                    Spreadsheet::Xlsx => write::xlsx(&[table]),
                }
                .map_err(unwritable)?
            }
            Layout::Answers(format) => {
                let table = self.answers(MAX_ROWS)?;
                let table = table.ok_or_else(|| ReportError::TooManyRows(file.into()))?;
                writing()?;
                match format {
                    Spreadsheet::Csv => {
                        return self.keep(file, table.csv(self.language).map_err(unwritable)?);
                    }
                    Spreadsheet::Xlsx => write::xlsx(&[table.spread_out()]),
                }
                .map_err(unwritable)?
            }
            Layout::Pages(paper) => self
                .pages(&results()?, &self.survey()?, paper)
                .map_err(|fault| ReportError::Print(Box::new(FileProblem::new(file, fault))))?,
        };
        self.keep(file, |file| file.write_all(&bytes))
    }

    fn keep(
        &self,
        file: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), ReportError> {
        self.records.headway().commit(Stage::Writing, 1).map_err(RecordsError::from)?;
        Ok(stream_atomically(file, write).map_err(RecordsError::from)?)
    }

    fn survey(&self) -> Result<Survey, RecordsError> {
        let Some(first) = self.students.first() else { return Ok(Survey::default()) };
        let students: Vec<_> = self.students.iter().map(|student| student.id).collect();
        self.records.survey(first.class, &students, self.period, Basis::Lessons)
    }

    fn topic_name(&self, topic: &str) -> String {
        wording::topic(self.library, topic, self.language)
    }
}

impl From<RecordsError> for ReportError {
    fn from(error: RecordsError) -> Self {
        Self::Records(error)
    }
}

impl Worded for ReportError {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Records(error) => error.words(language),
            Self::Sheet(problem) => problem.words(language),
            Self::Print(problem) => problem.words(language),
            Self::TooManyRows(file) => {
                let file = file.display().to_string();
                tr!(language, "report-too-many-rows", file = file, limit = MAX_ROWS)
            }
        }
    }
}
