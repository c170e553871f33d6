//! PDF: the print-and-play kit, sheets of questions, and the pages that reports are set on.

mod document;
mod fault;
mod grid;
mod handout;
mod key;
mod kit;
mod paper;
mod pdf;
mod pool;
mod question_cards;
mod worksheet;

pub(crate) use document::Document;
pub(crate) use fault::PrintFault;
pub(crate) use handout::{Cursor, Entry, Handout, HandoutKind, Marking};
pub(crate) use key::key_text;
pub(crate) use kit::Kit;
pub(crate) use paper::Paper;
pub(crate) use pool::Pool;
pub(crate) use question_cards::{MOST_CARDS, question_cards};
pub(crate) use worksheet::{MOST_QUESTIONS, MOST_VERSIONS, worksheet};
