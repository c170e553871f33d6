//! Paper that comes back with results: exit tickets, score sheets, homework, recovery sheets.
//!
//! Each box on the paper gets the id of its answer when it is printed. So a result is in the log
//! once, however often and on however many computers it is entered.

mod assignment;
mod marking;
mod pages;
mod pile;

use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::bank::{Origin, Posed};
use crate::locale::{Language, Worded, dates, tr};
use crate::mastery::Basis;
use crate::print::{self, Paper, Pool, PrintFault, SCORE_BOXES};
use crate::records::{
    self, AnswerId, Asked, ClassId, DocumentId, DocumentKind, Period, Records, StudentId, Versioned,
};
pub(crate) use assignment::{Assignment, MOST_ASSIGNED};
pub(crate) use marking::{Cursor, Entry, Marking};
pub(crate) use pile::Pile;

const VERSION: u32 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum HandoutKind {
    ExitTicket,
    ScoreSheet,
    Homework,
    Recovery,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Handout {
    id: DocumentId,
    pub(crate) kind: HandoutKind,
    pub(crate) class: ClassId,
    body: Body,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Body {
    made: Timestamp,
    language: Language,
    /// The teacher's, on homework or a recovery sheet.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    /// What a box with no question counts towards. Empty for mixed topics.
    topic: String,
    /// Each once, since a question may hold a picture.
    questions: Vec<Posed>,
    rows: Vec<Row>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Row {
    student: StudentId,
    boxes: Vec<MarkBox>,
    /// On a recovery sheet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    openings: Vec<Opening>,
}

/// The name of a skill, and a solved question on it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Opening {
    /// A place in the row's `boxes`.
    before: usize,
    skill: String,
    /// A place in `questions`.
    example: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct MarkBox {
    answer: AnswerId,
    /// A place in `questions`.
    question: Option<usize>,
}

/// A row whose student is still in the records.
#[derive(Debug, Clone)]
struct NamedRow {
    /// The roll number, or else the row as it was printed, from 1.
    number: usize,
    name: String,
    row: Row,
}

impl HandoutKind {
    const ALL: [Self; 4] = [Self::ExitTicket, Self::ScoreSheet, Self::Homework, Self::Recovery];

    fn stored(self) -> DocumentKind {
        match self {
            Self::ExitTicket => DocumentKind::ExitTicket,
            Self::ScoreSheet => DocumentKind::ScoreSheet,
            Self::Homework => DocumentKind::Homework,
            Self::Recovery => DocumentKind::RecoverySheet,
        }
    }
}

impl Worded for HandoutKind {
    fn words(&self, language: Language) -> String {
        match self {
            Self::ExitTicket => tr!(language, "print-exit-ticket"),
            Self::ScoreSheet => tr!(language, "print-score-sheet"),
            Self::Homework => tr!(language, "print-homework"),
            Self::Recovery => tr!(language, "print-recovery"),
        }
    }
}

impl Handout {
    pub(crate) fn exit_tickets(
        class: ClassId,
        students: &[StudentId],
        mut pool: Pool,
    ) -> Result<Self, PrintFault> {
        let (mut body, models) = (Body::new(&pool), print::ticket_questions(&mut pool)?);
        for (&student, own) in students.iter().zip(pool.versions(models, students.len())) {
            let places: Vec<_> = own.into_iter().map(|posed| body.place_of(posed)).collect();
            body.add_row(student, places.into_iter().map(Some));
        }
        Ok(Self::of(HandoutKind::ExitTicket, class, body))
    }

    fn of(kind: HandoutKind, class: ClassId, body: Body) -> Self {
        Self { id: DocumentId::new(), kind, class, body }
    }

    /// For the first `most` students of the class who get one.
    pub(crate) fn for_class(
        kind: HandoutKind,
        class: ClassId,
        most: usize,
        assignment: &Assignment,
        pool: Pool,
        records: &Records,
    ) -> Result<Self, PrintFault> {
        let students: Vec<_> = records.students(class)?.iter().map(|it| it.id).collect();
        let first = &students[..most.min(students.len())];
        let body = match kind {
            _ if first.is_empty() => return Err(PrintFault::NoStudents),
            HandoutKind::ExitTicket => return Self::exit_tickets(class, first, pool),
            HandoutKind::ScoreSheet => {
                let mut body = Body::new(&pool);
                first.iter().for_each(|&student| _ = body.add_row(student, [None; SCORE_BOXES]));
                body
            }
            HandoutKind::Homework => assignment.homework(first, pool)?,
            HandoutKind::Recovery => {
                let survey = records.survey(class, &students, Period::default(), Basis::Lessons)?;
                assignment.recovery(&students, &survey, most, pool)?
            }
        };
        Ok(Self::of(kind, class, body))
    }

    /// The teacher's title, or else its kind.
    pub(crate) fn title(&self, language: Language) -> String {
        if self.body.title.is_empty() { self.kind.words(language) } else { self.body.title.clone() }
    }

    /// Its marks stay in the log.
    pub(crate) fn remove(&self, records: &Records) -> records::Result<()> {
        records.delete_document(self.id)
    }

    /// Those of a class, the latest first. One that is damaged hides no other.
    pub(crate) fn kept(
        records: &Records,
        class: ClassId,
    ) -> Result<Vec<Result<Self, PrintFault>>, PrintFault> {
        let mut kept = Vec::new();
        for kind in HandoutKind::ALL {
            let documents = records.documents(kind.stored(), VERSION)?;
            kept.extend(documents.iter().filter(|own| own.class == Some(class)).map(|document| {
                let body = serde_json::from_str(&document.body.text).map_err(unreadable)?;
                Ok(Self { id: document.id, kind, class, body })
            }));
        }
        kept.sort_by_key(|handout| std::cmp::Reverse(handout.as_ref().ok().map(Self::made)));
        Ok(kept)
    }

    pub(crate) fn made(&self) -> Timestamp {
        self.body.made
    }

    fn keep(&self, records: &Records) -> Result<(), PrintFault> {
        let text = serde_json::to_string(&self.body).map_err(unreadable)?;
        Ok(records.put_document(&records::Document {
            id: self.id,
            kind: self.kind.stored(),
            class: Some(self.class),
            owner: None,
            body: Versioned { version: VERSION, text },
        })?)
    }

    /// Keeps it and writes its PDF, or does neither. Gives the number of pages.
    pub(crate) fn issue(
        &self,
        records: &Records,
        paper: Paper,
        file: &Path,
    ) -> Result<usize, PrintFault> {
        if let Some(twin) = self.unused_twin(records)? {
            return twin.document(records, paper)?.save(file);
        }
        let document = self.document(records, paper)?;
        self.keep(records)?;
        document.save(file).or_else(|fault| {
            records.delete_document(self.id)?;
            Err(fault)
        })
    }

    /// The same paper, saved earlier today and not yet marked. Kept twice, it could count twice.
    fn unused_twin(&self, records: &Records) -> Result<Option<Self>, PrintFault> {
        let latest = Self::kept(records, self.class)?
            .into_iter()
            .flatten()
            .find(|own| own.kind == self.kind);
        let Some(twin) = latest.filter(|latest| latest.body.reads_like(&self.body)) else {
            return Ok(None);
        };
        let marking = Marking::open(twin, records)?;
        Ok((marking.progress().0 == 0).then_some(marking.handout))
    }

    fn named_rows(&self, records: &Records) -> records::Result<Vec<NamedRow>> {
        let mut rows = Vec::new();
        for (number, row) in (1..).zip(&self.body.rows) {
            if let Some(student) = records.student(row.student)? {
                let number = student.listed.number.map_or(number, usize::from);
                rows.push(NamedRow { number, name: student.label, row: row.clone() });
            }
        }
        Ok(rows)
    }
}

impl NamedRow {
    fn numbered_name(&self) -> String {
        format!("{}. {}", self.number, self.name)
    }
}

impl Body {
    fn new(pool: &Pool) -> Self {
        let topic = if let [topic] = pool.topics()[..] { topic.to_owned() } else { String::new() };
        let (made, language, title) = (Timestamp::now(), pool.language, String::new());
        Self { made, language, title, topic, questions: Vec::new(), rows: Vec::new() }
    }

    fn reads_like(&self, other: &Self) -> bool {
        let day = |body: &Self| dates::local(body.made).date();
        let students = |body: &Self| body.rows.iter().map(|row| row.student).collect::<Vec<_>>();
        (day(self), self.language, &self.title, &self.topic, &self.questions, students(self))
            == (
                day(other),
                other.language,
                &other.title,
                &other.topic,
                &other.questions,
                students(other),
            )
    }

    fn place_of(&mut self, posed: Posed) -> usize {
        self.questions.iter().position(|known| *known == posed).unwrap_or_else(|| {
            self.questions.push(posed);
            self.questions.len() - 1
        })
    }

    fn add_row(
        &mut self,
        student: StudentId,
        questions: impl IntoIterator<Item = Option<usize>>,
    ) -> &mut Row {
        let fresh = |question| MarkBox { answer: AnswerId::new(), question };
        let boxes = questions.into_iter().map(fresh).collect();
        self.rows.push_mut(Row { student, boxes, openings: Vec::new() })
    }

    fn question(&self, of: MarkBox) -> Option<&Posed> {
        self.questions.get(of.question?)
    }

    fn asked(&self, of: MarkBox) -> Asked {
        self.question(of).map(Asked::from).unwrap_or_else(|| Asked {
            origin: Origin { topic: self.topic.clone(), ..Origin::default() },
            prompt: tr!(self.language, "print-asked-at-table"),
            ..Asked::default()
        })
    }
}

fn unreadable(error: serde_json::Error) -> PrintFault {
    PrintFault::Unreadable(error.to_string())
}
