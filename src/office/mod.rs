//! The teacher's work outside a lesson, for the window and the commands alike.

mod answer_card_order;
pub(crate) mod banks;
mod classes;
mod decks;
mod handout;
mod listing;
mod plans;
pub(crate) mod prepared;
mod print_order;
mod register;
mod results;
mod safekeeping;
pub(crate) mod teams;
mod tournaments;
mod welcome;

pub(crate) use answer_card_order::{AnswerCardOrder, CardSet};
pub(crate) use classes::{ClassChange, ClassNews};
pub(crate) use decks::SavedDeck;
pub(crate) use handout::{Cursor, Entry, Handout, HandoutKind, Marking, Pile};
pub(crate) use listing::{Listing, Member};
pub(crate) use print_order::{PrintOrder, Product, Stock, code_slips};
pub(crate) use register::Register;
pub(crate) use results::{Overruled, Reach, ResultsExport, overrule, overrules_of};
pub(crate) use safekeeping::Safekeeping;
pub(crate) use tournaments::NamedTournament;
pub(crate) use welcome::{FirstStep, Welcome, team_lesson};
