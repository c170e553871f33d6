//! The teacher's work outside a lesson, for the window and the commands alike.

mod answer_card_order;
pub(crate) mod banks;
pub(crate) mod class_season;
mod classes;
mod decks;
pub(crate) mod grades;
mod handout;
mod kit_decks;
mod line_up;
mod listing;
mod plans;
pub(crate) mod prepared;
mod print_order;
pub(crate) mod puzzles;
mod register;
mod results;
mod safekeeping;
mod school_year;
pub(crate) mod teams;
mod tournaments;
mod welcome;

pub(crate) use answer_card_order::{AnswerCardOrder, CardSet};
pub(crate) use classes::{ClassChange, ClassNews};
pub(crate) use decks::SavedDeck;
pub(crate) use handout::{
    Assignment, Cursor, Entry, Handout, HandoutKind, MOST_ASSIGNED, Marking, Pile,
};
pub(crate) use kit_decks::KitDeck;
pub(crate) use line_up::{line_up, lined_up};
pub(crate) use listing::{Listing, Member};
pub(crate) use print_order::{PrintOrder, Product, Stock, code_slips};
pub(crate) use register::Register;
pub(crate) use results::{Overruled, Reach, ResultsExport, overrule, overrules_of};
pub(crate) use safekeeping::Safekeeping;
pub(crate) use school_year::NewYear;
pub(crate) use tournaments::NamedTournament;
pub(crate) use welcome::{FirstStep, Welcome, team_lesson};
