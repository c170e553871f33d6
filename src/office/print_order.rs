//! What the teacher has chosen to print.

use std::path::Path;

use strum::EnumIter;

use super::{AnswerCardOrder, Assignment, Handout, HandoutKind};
use crate::bank::{Library, Selection};
use crate::cards::{Collection, Deck};
use crate::draw::{Drawing, Finish};
use crate::locale::{Language, Worded, tr};
use crate::print::{self, Document, Kit, Paper, Pool, PrintFault};
use crate::records::{ClassId, Code, Pass, Records};

/// No more tickets or question cards than this are on a first page.
const SAMPLE: u32 = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter)]
pub(crate) enum Product {
    ExitTicket,
    Homework,
    Recovery,
    Worksheet,
    Kit,
    QuestionCards,
    ScoreSheet,
    AnswerCards,
    CodeSlips,
}

#[derive(Clone, PartialEq)]
pub(crate) struct PrintOrder {
    pub(crate) product: Product,
    pub(crate) paper: Paper,
    pub(crate) finish: Finish,
    pub(crate) language: Language,
    pub(crate) topics: Selection,
    pub(crate) class: Option<ClassId>,
    /// Those of a kit.
    pub(crate) decks: Vec<Deck>,
    pub(crate) cards: u32,
    pub(crate) questions: u32,
    pub(crate) versions: u32,
    pub(crate) seed: u64,
    pub(crate) answer_cards: AnswerCardOrder,
    pub(crate) assignment: Assignment,
    /// Recovery sheets take weak skills from `topics` alone, and not from all.
    pub(crate) keeps_to_topics: bool,
}

/// What pages are made from.
pub(crate) struct Stock {
    pub(crate) library: Library,
    pub(crate) collection: Collection,
}

impl Product {
    pub(crate) fn advice(self, language: Language) -> String {
        match self {
            Self::ExitTicket => tr!(language, "paper-exit-ticket-advice"),
            Self::Homework => tr!(language, "paper-homework-advice"),
            Self::Recovery => tr!(language, "paper-recovery-advice"),
            Self::Worksheet => tr!(language, "paper-worksheet-advice"),
            Self::Kit => tr!(language, "paper-kit-advice"),
            Self::CodeSlips => tr!(language, "devices-slips-advice"),
            Self::QuestionCards => tr!(language, "paper-question-cards-advice"),
            Self::ScoreSheet => tr!(language, "paper-score-sheet-advice"),
            Self::AnswerCards => tr!(language, "answer-cards-about"),
        }
    }
}

impl Worded for Product {
    fn words(&self, language: Language) -> String {
        match self {
            Self::ExitTicket => HandoutKind::ExitTicket.words(language),
            Self::Homework => HandoutKind::Homework.words(language),
            Self::Recovery => HandoutKind::Recovery.words(language),
            Self::Worksheet => tr!(language, "print-worksheet"),
            Self::Kit => tr!(language, "kit-subtitle"),
            Self::CodeSlips => tr!(language, "devices-slips"),
            Self::QuestionCards => tr!(language, "print-question-cards"),
            Self::ScoreSheet => HandoutKind::ScoreSheet.words(language),
            Self::AnswerCards => tr!(language, "answer-cards-title"),
        }
    }
}

impl PrintOrder {
    pub(crate) fn new(topics: Selection, language: Language, seed: u64) -> Self {
        Self {
            product: Product::ExitTicket,
            paper: Paper::of_system(),
            finish: Finish::Colour,
            language,
            topics,
            class: None,
            decks: Vec::new(),
            cards: 40,
            questions: 10,
            versions: 1,
            seed,
            answer_cards: AnswerCardOrder::default(),
            assignment: Assignment::default(),
            keeps_to_topics: false,
        }
    }

    /// A typical page, for which little is set.
    pub(crate) fn sample(&self, stock: &Stock, records: &Records) -> Result<Drawing, PrintFault> {
        let pool = self.pool(stock);
        let handout =
            |kind, most| self.handout(kind, most, stock, records)?.document(records, self.paper);
        let document = match self.product {
            Product::Kit => return Ok(self.kit(stock).sample().unwrap_or_default()),
            // The screen may be on the projector.
            Product::CodeSlips => self.slips(records, |_| Code::typed("XXXXXX")),
            Product::QuestionCards => print::question_cards(pool, SAMPLE, self.paper),
            Product::Worksheet => {
                print::worksheet(pool, self.questions, self.versions.min(2), self.paper)
            }
            Product::ExitTicket => handout(HandoutKind::ExitTicket, SAMPLE as usize),
            Product::Homework => handout(HandoutKind::Homework, 2),
            Product::Recovery => handout(HandoutKind::Recovery, 1),
            Product::ScoreSheet => handout(HandoutKind::ScoreSheet, usize::MAX),
            Product::AnswerCards => self.answer_cards(SAMPLE as usize, records),
        };
        Ok(document?.pages().first().cloned().unwrap_or_default())
    }

    /// Gives the number of pages.
    pub(crate) fn write(
        &self,
        file: &Path,
        stock: &Stock,
        records: &Records,
    ) -> Result<usize, PrintFault> {
        let pool = self.pool(stock);
        let issue =
            |kind| self.handout(kind, usize::MAX, stock, records)?.issue(records, self.paper, file);
        let document = match self.product {
            Product::Kit => self.kit(stock).document(),
            Product::CodeSlips => self.slips(records, |code| code)?,
            Product::QuestionCards => print::question_cards(pool, self.cards, self.paper)?,
            Product::Worksheet => {
                print::worksheet(pool, self.questions, self.versions, self.paper)?
            }
            Product::ExitTicket => return issue(HandoutKind::ExitTicket),
            Product::Homework => return issue(HandoutKind::Homework),
            Product::Recovery => return issue(HandoutKind::Recovery),
            Product::ScoreSheet => return issue(HandoutKind::ScoreSheet),
            Product::AnswerCards => self.answer_cards(usize::MAX, records)?,
        };
        document.watched(records.headway()).save(file)
    }

    fn slips(&self, records: &Records, shown: fn(Code) -> Code) -> Result<Document, PrintFault> {
        let class = self.class.ok_or(PrintFault::NoStudents)?;
        let passes = records.passes(class)?.into_iter();
        let passes: Vec<_> = passes.map(|pass| Pass { code: shown(pass.code), ..pass }).collect();
        code_slips(records, class, &passes, self.paper, self.language)
    }

    fn kit<'a>(&'a self, stock: &'a Stock) -> Kit<'a> {
        let Self { paper, finish, language, .. } = *self;
        Kit { collection: &stock.collection, decks: &self.decks, paper, finish, language }
    }

    fn answer_cards(&self, most: usize, records: &Records) -> Result<Document, PrintFault> {
        let mut cards = self.answer_cards.set.cards(self.class, records)?;
        cards.truncate(most);
        Ok(print::answer_cards(&cards, self.answer_cards.size, self.paper, self.language))
    }

    fn pool<'a>(&'a self, stock: &'a Stock) -> Pool<'a> {
        Pool::new(&stock.library, &self.topics, self.language, self.seed)
    }

    /// For the first `most` students of the class.
    fn handout(
        &self,
        kind: HandoutKind,
        most: usize,
        stock: &Stock,
        records: &Records,
    ) -> Result<Handout, PrintFault> {
        let class = self.class.ok_or(PrintFault::NoStudents)?;
        let mut topics = self.topics.clone();
        if kind == HandoutKind::Recovery && !self.keeps_to_topics {
            stock.library.banks().for_each(|bank| topics.set_bank(bank, true));
        }
        let pool = Pool::new(&stock.library, &topics, self.language, self.seed);
        Handout::for_class(kind, class, most, &self.assignment, pool, records)
    }
}

pub(crate) fn code_slips(
    records: &Records,
    class: ClassId,
    passes: &[Pass],
    paper: Paper,
    language: Language,
) -> Result<Document, PrintFault> {
    let class = records.all_classes()?.into_iter().find(|it| it.id == class);
    print::code_slips(&class.ok_or(PrintFault::NoStudents)?.name, passes, paper, language)
}
