//! `mathduel print answer-cards`: which cards are asked for.

use clap::value_parser;

use crate::cli::{BadInput, Context};
use crate::files::DataFolder;
use crate::locale::{Language, Worded, tr};
use crate::print::{AnswerCard, CardSize, ClassCards, Document, Paper, PrintFault, answer_cards};
use crate::records::Records;
use crate::scan::Marker;

const MOST: i64 = Marker::COUNT as i64;

#[derive(Debug, clap::Args)]
pub(super) struct Order {
    /// The class whose names go on the cards
    #[arg(long, value_name = "NAME")]
    class: Option<String>,
    /// Only this student's card
    #[arg(long, value_name = "NAME", requires = "class")]
    student: Option<String>,
    /// How many cards a numbered set has
    #[arg(long, default_value_t = 40, conflicts_with = "class", value_parser = value_parser!(u8).range(1..=MOST))]
    count: u8,
    /// Only the card of this number, with no name
    #[arg(long, conflicts_with_all = ["class", "count"], value_parser = value_parser!(u8).range(1..=MOST))]
    number: Option<u8>,
    /// How much of a sheet a card takes
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    size: CardSize,
}

struct UnknownStudent {
    name: String,
    known: Vec<String>,
}

impl Order {
    pub(super) fn document(&self, paper: Paper, context: &Context) -> Result<Document, BadInput> {
        let cards = match (&self.class, self.number) {
            (Some(class), _) => self.of_class(class, context)?,
            (None, Some(number)) => Vec::from_iter(AnswerCard::numbered(number.into()).pop()),
            (None, None) => AnswerCard::numbered(self.count.into()),
        };
        Ok(answer_cards(&cards, self.size, paper, context.language))
    }

    fn of_class(&self, class: &str, context: &Context) -> Result<Vec<AnswerCard>, BadInput> {
        context.require_pin()?;
        let records = Records::open(&DataFolder::open(&context.data_dir))?;
        let ClassCards { cards, without } =
            ClassCards::of(&records, records.find_class(class)?.id)?;
        let Some(name) = &self.student else {
            if !without.is_empty() {
                context.warn(&PrintFault::NoCardLeft(without));
            }
            return Ok(cards);
        };
        let is_named = |own: &String| own.to_lowercase() == name.trim().to_lowercase();
        if let Some(card) = cards.iter().find(|card| card.name.as_ref().is_some_and(is_named)) {
            Ok(vec![card.clone()])
        } else if without.iter().any(is_named) {
            Err(PrintFault::NoCardLeft(vec![name.clone()]).into())
        } else {
            let known = cards.into_iter().filter_map(|card| card.name).collect();
            Err(UnknownStudent { name: name.clone(), known }.into())
        }
    }
}

impl Worded for UnknownStudent {
    fn words(&self, language: Language) -> String {
        tr!(language, "answer-cards-unknown", name = &self.name, known = self.known.join(", "))
    }
}
