//! `mathduel print …`

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::value_parser;
use serde::Serialize;

use crate::bank::{Library, QuestionRef, Selection};
use crate::cards::{Collection, Deck};
use crate::cli::{BadInput, Context, Outcome, Status, answer_cards};
use crate::draw::Finish;
use crate::files::DataFolder;
use crate::locale::tr;
use crate::office::{Assignment, Handout, HandoutKind, KitDeck, MOST_ASSIGNED, Register};
use crate::print::{
    self, Document, Kit, MOST_CARDS, MOST_QUESTIONS, MOST_VERSIONS, Paper, Pool, PrintFault,
};
use crate::records::Records;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Two decks, two mats and the rules leaflet
    Kit {
        #[command(flatten)]
        output: Output,
        /// Lines and light tints on white
        #[arg(long)]
        ink_saving: bool,
        /// Ready decks by their ids, or with --class a student's as STUDENT/DECK; the box's unless set
        #[arg(long, value_name = "A,B", value_delimiter = ',')]
        decks: Vec<String>,
        /// The class whose own decks can be named (needs the PIN)
        #[arg(long, value_name = "NAME", requires = "decks")]
        class: Option<String>,
    },
    /// Cards with a question on the front and its answer on the back (needs the PIN)
    QuestionCards {
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        questions: Questions,
        /// How many cards; eight go on a sheet
        #[arg(long, default_value_t = 40, value_parser = value_parser!(u32).range(1..=i64::from(MOST_CARDS)))]
        count: u32,
    },
    /// A worksheet and its key (needs the PIN)
    Worksheet {
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        questions: Questions,
        /// How many questions
        #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..=i64::from(MOST_QUESTIONS)))]
        count: u32,
        /// How many versions, each with numbers of its own
        #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=i64::from(MOST_VERSIONS)))]
        versions: u32,
    },
    /// Three questions for each student, and the key (needs the PIN)
    ExitTicket(ForClass),
    /// Homework under a title, and its key (needs the PIN)
    Homework {
        #[command(flatten)]
        order: ForClass,
        #[command(flatten)]
        sheet: Sheet,
        /// These questions in this order, by the ids that `bank sample` shows
        #[arg(long, value_name = "BANK/QUESTION,…", value_delimiter = ',', conflicts_with_all = ["count", "topics"])]
        questions: Vec<String>,
        /// A sheet for each student with numbers of their own, instead of one to copy
        #[arg(long)]
        personal: bool,
    },
    /// A sheet on their own weak skills for each student who has any, and the key (needs the PIN)
    Recovery {
        #[command(flatten)]
        order: ForClass,
        #[command(flatten)]
        sheet: Sheet,
    },
    /// A sheet for right and wrong answers at the tables (needs the PIN)
    ScoreSheet(ForClass),
    /// A slip for each student, with their code for joining on a device (needs the PIN)
    Codes {
        /// The class, by its name
        #[arg(long, value_name = "NAME")]
        class: String,
        #[command(flatten)]
        output: Output,
    },
    /// Cards that students hold up to a camera: a class's (needs the PIN), or a numbered set
    AnswerCards {
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        order: answer_cards::Order,
    },
}

#[derive(Debug, clap::Args)]
pub(super) struct Output {
    /// The file to write
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
    /// The size of the paper
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    paper: Paper,
}

#[derive(Debug, clap::Args)]
pub(super) struct Questions {
    /// Topics or banks, by the ids that `bank list` shows; all if none is named
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    topics: Vec<String>,
    /// The same seed gives the same questions
    #[arg(long)]
    seed: Option<u64>,
}

#[derive(Debug, clap::Args)]
pub(super) struct ForClass {
    /// The class, by its name
    #[arg(long, value_name = "NAME")]
    class: String,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    questions: Questions,
}

#[derive(Debug, clap::Args)]
pub(super) struct Sheet {
    /// What stands at the top
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// How many questions
    #[arg(long, default_value_t = Assignment::default().count, value_parser = value_parser!(u32).range(1..=i64::from(MOST_ASSIGNED)))]
    count: u32,
}

#[derive(Serialize)]
struct Written {
    file: String,
    pages: usize,
}

pub(super) fn run(command: Command, context: &Context) -> Outcome {
    match command {
        Command::Kit { output, ink_saving, decks, class } => {
            let collection = Collection::load(&DataFolder::look_into(&context.data_dir));
            collection.problems.iter().for_each(|problem| context.warn(problem));
            let finish = if ink_saving { Finish::InkSaving } else { Finish::Colour };
            let (paper, language) = (output.paper, context.language);
            let decks = &kit_decks(&decks, class, &collection, context)?;
            let kit = Kit { collection: &collection, decks, paper, finish, language };
            output.write(kit.document(), context)
        }
        Command::QuestionCards { output, questions, count } => {
            let set = |pool: Pool| print::question_cards(pool, count, output.paper);
            output.write(questions.draw(context, set)?, context)
        }
        Command::Worksheet { output, questions, count, versions } => {
            let set = |pool: Pool| print::worksheet(pool, count, versions, output.paper);
            output.write(questions.draw(context, set)?, context)
        }
        Command::ExitTicket(order) => {
            order.issue(HandoutKind::ExitTicket, &Assignment::default(), context)
        }
        Command::ScoreSheet(order) => {
            order.issue(HandoutKind::ScoreSheet, &Assignment::default(), context)
        }
        Command::Homework { order, sheet, questions, personal } => {
            let read = |name: &String| match name.split_once('/') {
                Some((bank, question)) => {
                    Ok(QuestionRef { bank: bank.into(), question: question.into() })
                }
                None => Err(PrintFault::UnknownQuestion(name.clone())),
            };
            let picked = questions.iter().map(read).collect::<Result<_, _>>()?;
            let assignment = Assignment { picked, is_personal: personal, ..sheet.assignment() };
            order.issue(HandoutKind::Homework, &assignment, context)
        }
        Command::Recovery { order, sheet } => {
            order.issue(HandoutKind::Recovery, &sheet.assignment(), context)
        }
        Command::Codes { class, output } => {
            context.require_pin()?;
            let records = Records::open(&DataFolder::open(&context.data_dir))?;
            let class = records.find_class(&class)?;
            let passes = records.passes(class.id)?;
            let slips = print::code_slips(&class.name, &passes, output.paper, context.language)?;
            output.write(slips, context)
        }
        Command::AnswerCards { output, order } => {
            output.write(order.document(output.paper, context)?, context)
        }
    }
}

fn kit_decks(
    names: &[String],
    class: Option<String>,
    collection: &Collection,
    context: &Context,
) -> Result<Vec<Deck>, BadInput> {
    match names.len() {
        0 => return Ok(collection.decks.iter().filter(|deck| deck.in_box).cloned().collect()),
        2 => {}
        count => return Err(PrintFault::NotTwoDecks(count).into()),
    }
    let all = match class {
        Some(class) => {
            context.require_pin()?;
            let records = Records::open(&DataFolder::open(&context.data_dir))?;
            let class = records.find_class(&class)?.id;
            KitDeck::all(collection, &Register::read(&records), Some(class))
        }
        None => KitDeck::all(collection, &Register::default(), None),
    };
    let find = |name: &String| KitDeck::find(&all, name, collection, context.language);
    Ok(names.iter().map(find).collect::<Result<_, _>>()?)
}

impl Output {
    fn write(&self, document: Document, context: &Context) -> Outcome {
        Ok(self.report(document.save(&self.out)?, context))
    }

    fn report(&self, pages: usize, context: &Context) -> Status {
        context.report(&Written { file: self.out.display().to_string(), pages }, |written| {
            tr!(context.language, "print-written", file = &written.file, pages = pages)
        });
        Status::Success
    }
}

impl Questions {
    /// Whatever is made from a pool shows keys or names, so the PIN is asked for here.
    fn draw<T>(
        &self,
        context: &Context,
        make: impl FnOnce(Pool) -> Result<T, PrintFault>,
    ) -> Result<T, BadInput> {
        context.require_pin()?;
        let library = Library::load(&DataFolder::look_into(&context.data_dir));
        library.problems.iter().for_each(|problem| context.warn(problem));
        let (selection, seed) = (self.selection(&library)?, self.seed());
        Ok(make(Pool::new(&library, &selection, context.language, seed))?)
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(rand::random)
    }

    pub(super) fn selection(&self, library: &Library) -> Result<Selection, PrintFault> {
        let ids = library.banks().flat_map(|bank| [bank.topic(), &bank.id]);
        let known: BTreeSet<_> = ids.map(str::to_owned).collect();
        if let Some(name) = self.topics.iter().find(|name| !known.contains(*name)) {
            let (name, known) = (name.clone(), known.into_iter().collect());
            return Err(PrintFault::UnknownTopic { name, known });
        }
        let mut selection = Selection::default();
        for bank in library.banks() {
            let is_named = self.topics.iter().any(|name| name == bank.topic() || *name == bank.id);
            selection.set_bank(bank, is_named || self.topics.is_empty());
        }
        Ok(selection)
    }
}

impl Sheet {
    fn assignment(self) -> Assignment {
        Assignment {
            title: self.title.unwrap_or_default(),
            count: self.count,
            ..Assignment::default()
        }
    }
}

impl ForClass {
    fn issue(&self, kind: HandoutKind, assignment: &Assignment, context: &Context) -> Outcome {
        let pages = self.questions.draw(context, |pool| {
            let folder = DataFolder::open(&context.data_dir);
            let records = Records::open(&folder)?;
            let class = records.find_class(&self.class)?.id;
            let Output { out, paper } = &self.output;
            Handout::for_class(kind, class, usize::MAX, assignment, pool, &records)?
                .issue(&records, *paper, out)
        })?;
        Ok(self.output.report(pages, context))
    }
}
