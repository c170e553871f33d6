//! Paper that comes back with results: exit tickets and score sheets.
//!
//! Each box on the paper gets the id of its answer when it is printed. So a result is in the log
//! once, however often and on however many computers it is entered.

mod marking;
mod pile;

use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::bank::{Origin, Posed};
use crate::locale::{Language, Worded, dates, tr};
use crate::print::{self, Document, Paper, Pool, PrintFault, SCORE_BOXES, Ticket};
use crate::records::{
    self, AnswerId, Asked, Class, ClassId, DocumentId, DocumentKind, Records, StudentId, Versioned,
};
pub(crate) use marking::{Cursor, Entry, Marking};
pub(crate) use pile::Pile;

const VERSION: u32 = 1;
const TICKET_QUESTIONS: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum HandoutKind {
    ExitTicket,
    ScoreSheet,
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
    /// As it was printed, from 1.
    number: usize,
    name: String,
    row: Row,
}

impl HandoutKind {
    fn stored(self) -> DocumentKind {
        match self {
            Self::ExitTicket => DocumentKind::ExitTicket,
            Self::ScoreSheet => DocumentKind::ScoreSheet,
        }
    }
}

impl Worded for HandoutKind {
    fn words(&self, language: Language) -> String {
        match self {
            Self::ExitTicket => tr!(language, "print-exit-ticket"),
            Self::ScoreSheet => tr!(language, "print-score-sheet"),
        }
    }
}

impl Handout {
    pub(crate) fn new(
        kind: HandoutKind,
        class: ClassId,
        students: &[StudentId],
        mut pool: Pool,
    ) -> Result<Self, PrintFault> {
        if students.is_empty() {
            return Err(PrintFault::NoStudents);
        }
        let topic = if let [topic] = pool.topics()[..] { topic.to_owned() } else { String::new() };
        let (made, language) = (Timestamp::now(), pool.language);
        let mut body = Body { made, language, topic, questions: Vec::new(), rows: Vec::new() };
        match kind {
            HandoutKind::ExitTicket => {
                let models = pool.spread(TICKET_QUESTIONS)?;
                for (&student, own) in students.iter().zip(pool.versions(models, students.len())) {
                    let places: Vec<_> =
                        own.into_iter().map(|posed| body.place_of(posed)).collect();
                    body.add_row(student, places.into_iter().map(Some));
                }
            }
            HandoutKind::ScoreSheet => {
                students.iter().for_each(|&student| body.add_row(student, [None; SCORE_BOXES]));
            }
        }
        Ok(Self { id: DocumentId::new(), kind, class, body })
    }

    /// For the first `most` students of the class.
    pub(crate) fn for_class(
        kind: HandoutKind,
        class: ClassId,
        most: usize,
        pool: Pool,
        records: &Records,
    ) -> Result<Self, PrintFault> {
        let students: Vec<_> = records.students(class)?.iter().take(most).map(|it| it.id).collect();
        Self::new(kind, class, &students, pool)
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
        for kind in [HandoutKind::ExitTicket, HandoutKind::ScoreSheet] {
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

    pub(crate) fn document(&self, records: &Records, paper: Paper) -> Result<Document, PrintFault> {
        let Body { made, language, .. } = self.body;
        let is_own = |class: &Class| class.id == self.class;
        let class = records.all_classes()?.into_iter().find(is_own).map(|class| class.name);
        let about = format!("{} · {}", class.unwrap_or_default(), dates::moment(made, language));
        let mut document = Document::new(self.kind.words(language), language, paper);
        let rows = self.named_rows(records)?;
        match self.kind {
            HandoutKind::ExitTicket => {
                let tickets: Vec<_> = rows.iter().map(|row| self.body.ticket(row)).collect();
                print::exit_tickets(&mut document, &tickets, &about, language);
            }
            HandoutKind::ScoreSheet => {
                let names = rows.iter().map(NamedRow::numbered_name).collect();
                print::score_sheet(&mut document, names, &about, language);
            }
        }
        Ok(document.watched(records.headway()))
    }

    fn named_rows(&self, records: &Records) -> records::Result<Vec<NamedRow>> {
        let mut rows = Vec::new();
        for (number, row) in (1..).zip(&self.body.rows) {
            if let Some(student) = records.student(row.student)? {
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
    fn ticket(&self, row: &NamedRow) -> Ticket<'_> {
        let questions = row.row.boxes.iter().filter_map(|&own| self.question(own)).collect();
        Ticket { name: row.numbered_name(), questions }
    }

    fn reads_like(&self, other: &Self) -> bool {
        let day = |body: &Self| dates::local(body.made).date();
        let students = |body: &Self| body.rows.iter().map(|row| row.student).collect::<Vec<_>>();
        (day(self), self.language, &self.topic, &self.questions, students(self))
            == (day(other), other.language, &other.topic, &other.questions, students(other))
    }

    fn place_of(&mut self, posed: Posed) -> usize {
        self.questions.iter().position(|known| *known == posed).unwrap_or_else(|| {
            self.questions.push(posed);
            self.questions.len() - 1
        })
    }

    fn add_row(&mut self, student: StudentId, questions: impl IntoIterator<Item = Option<usize>>) {
        let fresh = |question| MarkBox { answer: AnswerId::new(), question };
        self.rows.push(Row { student, boxes: questions.into_iter().map(fresh).collect() });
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
