//! `mathduel report`

use std::path::PathBuf;

use jiff::civil::Date;
use serde::Serialize;

use crate::bank::Library;
use crate::cli::{Context, Outcome, Status};
use crate::files::DataFolder;
use crate::locale::{Language, Worded, dates, tr};
use crate::office::ResultsExport;
use crate::print::Paper;
use crate::records::{Period, Records, Student, plain_letters};
use crate::report::{Layout, Spreadsheet};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    #[arg(long, value_name = "NAME")]
    class: String,
    /// A gradebook as .csv or .xlsx, or a page for each student as .pdf
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// A row for each answer instead of each student (csv and xlsx)
    #[arg(long)]
    answers: bool,
    /// Only this student, who may be archived
    #[arg(long, value_name = "NAME")]
    student: Option<String>,
    /// The first day to count
    #[arg(long, value_name = "YYYY-MM-DD")]
    from: Option<String>,
    /// The last day to count
    #[arg(long, value_name = "YYYY-MM-DD")]
    to: Option<String>,
    #[arg(long, value_enum, default_value_t)]
    paper: Paper,
}

#[derive(Serialize)]
struct Written {
    file: String,
    class: String,
    students: usize,
}

pub(super) enum Refusal {
    Format(PathBuf),
    Date(String),
    Backwards,
    NoSuchStudent(String),
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Outcome {
    let language = context.language;
    let (layout, period) = (arguments.layout()?, arguments.period(language)?);
    context.require_pin()?;
    let folder = DataFolder::look_into(&context.data_dir);
    let records = Records::open(&folder)?;
    let class = records.find_class(&arguments.class)?;
    let students = match &arguments.student {
        Some(name) => Some(named(records.all_students(class.id)?, name)?),
        None => None,
    };
    let export = ResultsExport { class: class.clone(), students, period, layout, language };
    let students = export.save(&records, &Library::load(&folder), &arguments.out)?;
    let written =
        Written { file: arguments.out.display().to_string(), class: class.name, students };
    context.report(&written, |written| tr!(language, "records-saved", file = &written.file));
    Ok(Status::Success)
}

/// "Ana" gives every Ana, and "Ana (2)" the second.
fn named(mut students: Vec<Student>, name: &str) -> Result<Vec<Student>, Refusal> {
    let wanted = plain_letters(name.trim());
    students.retain(|one| [&one.name, &one.label].iter().any(|own| plain_letters(own) == wanted));
    if students.is_empty() { Err(Refusal::NoSuchStudent(name.to_owned())) } else { Ok(students) }
}

impl Arguments {
    fn layout(&self) -> Result<Layout, Refusal> {
        let table = if self.answers { Layout::Answers } else { Layout::Gradebook };
        match self.out.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("csv") => Ok(table(Spreadsheet::Csv)),
            Some("xlsx") => Ok(table(Spreadsheet::Xlsx)),
            Some("pdf") if !self.answers => Ok(Layout::Pages(self.paper)),
            _ => Err(Refusal::Format(self.out.clone())),
        }
    }

    fn period(&self, language: Language) -> Result<Period, Refusal> {
        let (first, last) = read_days(&self.from, &self.to, language)?;
        Ok(Period::of_days(first, last))
    }
}

pub(super) fn read_days(
    from: &Option<String>,
    to: &Option<String>,
    language: Language,
) -> Result<(Option<Date>, Option<Date>), Refusal> {
    let day = |text: &Option<String>| {
        let read = |text: &String| {
            dates::read_day(text, language).ok_or_else(|| Refusal::Date(text.clone()))
        };
        text.as_ref().map(read).transpose()
    };
    match (day(from)?, day(to)?) {
        (Some(first), Some(last)) if last < first => Err(Refusal::Backwards),
        days => Ok(days),
    }
}

impl Worded for Refusal {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Format(file) => tr!(language, "report-format", file = file.display().to_string()),
            Self::Date(text) => {
                let example = dates::day(dates::today(), language);
                tr!(language, "report-bad-date", text = text, example = example)
            }
            Self::Backwards => tr!(language, "report-backwards"),
            Self::NoSuchStudent(name) => tr!(language, "report-no-such-student", name = name),
        }
    }
}
