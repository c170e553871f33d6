//! PDF: the print-and-play kit, sheets of questions, and the pages that reports are set on.

mod answer_cards;
mod document;
mod fault;
mod figure_sheet;
mod grid;
mod key;
mod kit;
mod paper;
mod pdf;
mod pool;
mod question_cards;
mod score_sheet;
mod sheets;
mod slips;
mod tickets;
mod worksheet;

pub(crate) use answer_cards::{AnswerCard, CardSize, ClassCards, answer_cards};
pub(crate) use document::Document;
pub(crate) use fault::PrintFault;
pub(crate) use figure_sheet::figure_sheet;
pub(crate) use key::key_text;
pub(crate) use kit::Kit;
pub(crate) use paper::Paper;
pub(crate) use pool::Pool;
pub(crate) use question_cards::{MOST_CARDS, question_cards};
pub(crate) use score_sheet::{SCORE_BOXES, score_sheet};
pub(crate) use sheets::{Opening, Sheet, common_sheet, own_sheets};
pub(crate) use slips::code_slips;
pub(crate) use tickets::{Ticket, exit_tickets, ticket_questions};
pub(crate) use worksheet::{MOST_QUESTIONS, MOST_VERSIONS, worksheet};
