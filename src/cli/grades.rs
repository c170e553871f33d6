//! `mathduel grades` and `mathduel attendance`

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::value_parser;
use jiff::civil::Date;
use serde::Serialize;

use super::report::read_days;
use crate::cli::{BadInput, Context, Outcome, Status};
use crate::files::DataFolder;
use crate::locale::{Language, Worded, dates, tr};
use crate::office::grades::{Content, Grade, GradeBook, Line, Rules, Scale, Term};
use crate::records::{Records, plain_letters};
use crate::report::{Spreadsheet, wording};
use crate::school::{Presence, Share};

#[derive(Debug, clap::Args)]
pub(super) struct Scope {
    /// The class, by its name
    #[arg(long, value_name = "NAME")]
    class: String,
    /// A saved period, with its year if several have the name; by default the one under way
    #[arg(long, value_name = "NAME", conflicts_with_all = ["from", "to"])]
    period: Option<String>,
    /// The first day, in place of a saved period
    #[arg(long, value_name = "YYYY-MM-DD")]
    from: Option<String>,
    /// The last day; by default today
    #[arg(long, value_name = "YYYY-MM-DD", requires = "from")]
    to: Option<String>,
    /// Also write it as .csv or .xlsx, in the order of the register
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    scope: Scope,
    /// By default the period's, or else the language's
    #[arg(long, value_enum)]
    scale: Option<Scale>,
    /// The weight of participation; the results have the rest
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u32).range(0..=100))]
    participation: Option<u32>,
    /// On fewer answers a student gets no grade
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(Rules::MOST_ANSWERS_NEEDED)))]
    least_answers: Option<u32>,
    /// Keep these days and rules as a period of this name
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
}

#[derive(Serialize)]
struct Listing<Row> {
    class: String,
    period: String,
    from: Date,
    to: Date,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    file: Option<String>,
    students: Vec<Named<Row>>,
}

#[derive(Serialize)]
struct Named<Row> {
    number: Option<u16>,
    name: String,
    #[serde(flatten)]
    row: Row,
}

#[derive(Serialize)]
struct Graded {
    /// Written as in English, whatever the language.
    grade: Option<String>,
    computed: Option<String>,
    changed: bool,
    note: Option<String>,
    results: Share,
    tried: u32,
    given_up: u32,
    left_blank: u32,
    absences: u32,
}

#[derive(Serialize)]
struct Attendance {
    absences: u32,
    days: BTreeMap<Date, Presence>,
}

enum Refusal {
    Format(PathBuf),
    NoPeriod,
    Unnamed,
    UnknownPeriod { name: String, known: Vec<String> },
}

pub(super) fn grades(arguments: Arguments, context: &Context) -> Outcome {
    let Arguments { scope, scale, participation, least_answers, save } = arguments;
    let (language, format) = (context.language, scope.format()?);
    context.require_pin()?;
    let records = Records::open(&match save {
        Some(_) => DataFolder::open(&context.data_dir),
        None => DataFolder::look_into(&context.data_dir),
    })?;
    let class = records.find_class(&scope.class)?;
    let terms = Term::all(&records)?.readable;
    let mut term = scope.term(&terms, language)?;
    let rules = &mut term.rules;
    rules.scale = scale.unwrap_or(rules.scale);
    rules.participation = participation.unwrap_or(rules.participation);
    rules.least_answers = least_answers.unwrap_or(rules.least_answers);
    if let Some(name) = save {
        term.name =
            Some(name.trim().to_owned()).filter(|it| !it.is_empty()).ok_or(Refusal::Unnamed)?;
        // Saved again, it is the same period, and keeps the teacher's grades.
        term.id = terms.iter().find(|own| own.title() == term.title()).map_or(term.id, |it| it.id);
        term.save(&records)?;
    }
    let book = GradeBook::read(&records, class, term)?;
    let written = |grade: Grade| grade.words(Language::English).replace('−', "-");
    let row = |line: &Line| Graded {
        grade: line.grade().map(written),
        computed: line.computed().map(written),
        changed: line.change.is_some(),
        note: line.change.as_ref().map(|change| change.note.clone()),
        results: line.working.results(),
        tried: line.working.tried,
        given_up: line.working.given_up,
        left_blank: line.working.left_blank,
        absences: line.absences(),
    };
    let plain = |line: &Line| {
        let grade = line.grade().map_or(wording::NONE.to_owned(), |it| it.words(language));
        let sum = line.reckoning.map(|it| it.sum(&book.term.rules, language)).unwrap_or_default();
        [grade, sum, line.remark(&book.term, language)].join("\t")
    };
    scope.tell(&book, Content::Grades, format, context, row, plain)
}

pub(super) fn attendance(scope: Scope, context: &Context) -> Outcome {
    let (language, format) = (context.language, scope.format()?);
    context.require_pin()?;
    let records = Records::open(&DataFolder::look_into(&context.data_dir))?;
    let class = records.find_class(&scope.class)?;
    let term = scope.term(&Term::all(&records)?.readable, language)?;
    let book = GradeBook::read(&records, class, term)?;
    let row = |line: &Line| Attendance {
        absences: line.absences(),
        days: line.attendance.iter().map(|(day, attended)| (*day, attended.presence)).collect(),
    };
    let plain = |line: &Line| {
        let letter = |day| line.attendance.get(day).map(|it| it.presence.letter(language));
        let days = book.days.iter().map(|day| letter(day).unwrap_or(wording::NONE.to_owned()));
        days.collect::<Vec<_>>().join(" ")
    };
    scope.tell(&book, Content::Attendance, format, context, row, plain)
}

impl Scope {
    fn format(&self) -> Result<Option<Spreadsheet>, Refusal> {
        let of =
            |file: &PathBuf| Spreadsheet::of(file).ok_or_else(|| Refusal::Format(file.clone()));
        self.out.as_ref().map(of).transpose()
    }

    fn term(&self, terms: &[Term], language: Language) -> Result<Term, BadInput> {
        let today = dates::today();
        if let (Some(first), last) = read_days(&self.from, &self.to, language)? {
            let rules = terms.last().map_or_else(|| Rules::usual(language), |it| it.rules.clone());
            return Ok(Term::new(String::new(), [first, last.unwrap_or(today.max(first))], rules));
        }
        let Some(name) = &self.period else {
            return Ok(Term::current(terms, today).ok_or(Refusal::NoPeriod)?.clone());
        };
        let wanted = plain_letters(name.trim());
        let is_meant = |it: &&Term| {
            [it.title(), it.name.clone()].iter().any(|own| plain_letters(own) == wanted)
        };
        let named: Vec<_> = terms.iter().filter(is_meant).cloned().collect();
        let unknown = || match terms {
            [] => Refusal::NoPeriod,
            _ => Refusal::UnknownPeriod {
                name: name.clone(),
                known: terms.iter().map(Term::title).collect(),
            },
        };
        Ok(Term::current(&named, today).ok_or_else(unknown)?.clone())
    }

    fn tell<Row: Serialize>(
        &self,
        book: &GradeBook,
        content: Content,
        format: Option<Spreadsheet>,
        context: &Context,
        row: impl Fn(&Line) -> Row,
        plain: impl Fn(&Line) -> String,
    ) -> Outcome {
        let (language, GradeBook { class, term, lines, .. }) = (context.language, book);
        if let Some((file, format)) = self.out.as_ref().zip(format) {
            book.save(content, format, file, language)?;
        }
        let named = |line: &Line| Named {
            number: line.student.listed.number,
            name: line.student.label.clone(),
            row: row(line),
        };
        let listing = Listing {
            class: class.name.clone(),
            period: term.name.clone(),
            from: term.first,
            to: term.last,
            rules: (content == Content::Grades).then(|| term.rules.clone()),
            file: self.out.as_ref().map(|file| file.display().to_string()),
            students: lines.iter().map(named).collect(),
        };
        context.report(&listing, |listing| {
            let about = format!("{} · {} {}", class.name, term.name, term.span(language));
            let key = match &listing.rules {
                Some(rules) => rules.words(language),
                None => {
                    let days = book.days.iter().map(|&day| dates::short_day(day, language));
                    days.collect::<Vec<_>>().join(" ")
                }
            };
            let rows = lines.iter().map(|line| {
                format!("{}\t{}", line.student.numbered(), plain(line)).trim_end().to_owned()
            });
            let saved = listing.file.iter().map(|file| tr!(language, "records-saved", file = file));
            [about, key].into_iter().chain(rows).chain(saved).collect::<Vec<_>>().join("\n")
        });
        Ok(Status::Success)
    }
}

impl Worded for Refusal {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Format(file) => tr!(language, "grades-format", file = file.display().to_string()),
            Self::NoPeriod => tr!(language, "grades-no-period"),
            Self::Unnamed => tr!(language, "grades-unnamed"),
            Self::UnknownPeriod { name, known } => {
                tr!(language, "grades-unknown-period", name = name, known = known.join(", "))
            }
        }
    }
}
