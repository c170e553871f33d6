//! What the teacher has chosen to print.

use std::path::Path;

use strum::EnumIter;

use crate::bank::Selection;
use crate::draw::{Drawing, Finish};
use crate::locale::{Language, Worded, tr};
use crate::print::{self, Handout, HandoutKind, Kit, Paper, Pool, PrintFault};
use crate::records::ClassId;
use crate::ui::Shared;
use crate::ui::theme::icon;

/// No more tickets or question cards than this are on a first page.
const SAMPLE: u32 = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter)]
pub(super) enum Product {
    ExitTicket,
    Worksheet,
    Kit,
    QuestionCards,
    ScoreSheet,
}

#[derive(Clone, PartialEq)]
pub(super) struct Order {
    pub(super) product: Product,
    pub(super) paper: Paper,
    pub(super) finish: Finish,
    pub(super) language: Language,
    pub(super) topics: Selection,
    pub(super) class: Option<ClassId>,
    pub(super) cards: u32,
    pub(super) questions: u32,
    pub(super) versions: u32,
    pub(super) seed: u64,
}

impl Product {
    pub(super) fn sign(self) -> &'static str {
        match self {
            Self::ExitTicket => icon::FLAG,
            Self::Worksheet => icon::FILE,
            Self::Kit => icon::CARDS,
            Self::QuestionCards => icon::QUESTION,
            Self::ScoreSheet => icon::TABLE,
        }
    }

    pub(super) fn advice(self, language: Language) -> String {
        match self {
            Self::ExitTicket => tr!(language, "paper-exit-ticket-advice"),
            Self::Worksheet => tr!(language, "paper-worksheet-advice"),
            Self::Kit => tr!(language, "paper-kit-advice"),
            Self::QuestionCards => tr!(language, "paper-question-cards-advice"),
            Self::ScoreSheet => tr!(language, "paper-score-sheet-advice"),
        }
    }
}

impl Worded for Product {
    fn words(&self, language: Language) -> String {
        match self {
            Self::ExitTicket => HandoutKind::ExitTicket.words(language),
            Self::Worksheet => tr!(language, "print-worksheet"),
            Self::Kit => tr!(language, "kit-subtitle"),
            Self::QuestionCards => tr!(language, "print-question-cards"),
            Self::ScoreSheet => HandoutKind::ScoreSheet.words(language),
        }
    }
}

impl Order {
    pub(super) fn new(shared: &mut Shared) -> Self {
        Self {
            product: Product::ExitTicket,
            paper: Paper::of_system(),
            finish: Finish::Colour,
            language: shared.language,
            topics: shared.topics().clone(),
            class: None,
            cards: 40,
            questions: 10,
            versions: 1,
            seed: shared.seed(),
        }
    }

    /// A typical page, for which little is set.
    pub(super) fn sample(&self, shared: &Shared) -> Result<Drawing, PrintFault> {
        let pool = self.pool(shared);
        let handout =
            |kind, most| self.handout(kind, most, shared)?.document(&shared.records, self.paper);
        let document = match self.product {
            Product::Kit => return Ok(self.kit(shared).sample().unwrap_or_default()),
            Product::QuestionCards => print::question_cards(pool, SAMPLE, self.paper),
            Product::Worksheet => {
                print::worksheet(pool, self.questions, self.versions.min(2), self.paper)
            }
            Product::ExitTicket => handout(HandoutKind::ExitTicket, SAMPLE as usize),
            Product::ScoreSheet => handout(HandoutKind::ScoreSheet, usize::MAX),
        };
        Ok(document?.pages().first().cloned().unwrap_or_default())
    }

    /// Gives the number of pages.
    pub(super) fn write(&self, file: &Path, shared: &Shared) -> Result<usize, PrintFault> {
        let pool = self.pool(shared);
        let issue =
            |kind| self.handout(kind, usize::MAX, shared)?.issue(&shared.records, self.paper, file);
        let document = match self.product {
            Product::Kit => self.kit(shared).document(),
            Product::QuestionCards => print::question_cards(pool, self.cards, self.paper)?,
            Product::Worksheet => {
                print::worksheet(pool, self.questions, self.versions, self.paper)?
            }
            Product::ExitTicket => return issue(HandoutKind::ExitTicket),
            Product::ScoreSheet => return issue(HandoutKind::ScoreSheet),
        };
        document.save(file)
    }

    fn kit<'a>(&self, shared: &'a Shared) -> Kit<'a> {
        let Self { paper, finish, language, .. } = *self;
        Kit { collection: &shared.collection, paper, finish, language }
    }

    fn pool<'a>(&'a self, shared: &'a Shared) -> Pool<'a> {
        Pool::new(&shared.library, &self.topics, self.language, self.seed)
    }

    /// For the first `most` students of the class.
    fn handout(
        &self,
        kind: HandoutKind,
        most: usize,
        shared: &Shared,
    ) -> Result<Handout, PrintFault> {
        let class = self.class.ok_or(PrintFault::NoStudents)?;
        let students = shared.records.students(class)?;
        let students: Vec<_> = students.iter().take(most).map(|student| student.id).collect();
        Handout::new(kind, class, &students, self.pool(shared))
    }
}
