//! Editing the teacher's banks, and taking them out.

mod draft_file;
mod history;
mod order;

use std::path::Path;

pub(crate) use draft_file::DraftFile;
pub(crate) use history::{History, Version, store};
pub(crate) use order::Order;

use crate::bank::export::{Export, Format};
use crate::bank::{Bank, Library, Posed, Question, fresh_id};
use crate::draw::{described, figure_png};
use crate::files::{FileProblem, write_atomically};
use crate::headway::{Headway, Stage};
use crate::locale::{Language, Problem, Worded};

/// The bank with this id, or else a new one of this title, with a student's question added.
pub(crate) fn adopting(library: &Library, id: Option<&str>, title: &str, posed: &Posed) -> Bank {
    let new = || {
        let bank = Bank::new(library.fresh_bank_id(title), title);
        Bank { topic: posed.origin.topic.clone(), ..bank }
    };
    let mut bank = id.and_then(|id| library.bank(id)).cloned().unwrap_or_else(new);
    let id = fresh_id("adopted", |id| bank.question(id).is_some());
    bank.questions.push(Question::from_posed(id, posed));
    bank
}

/// Gives what the format could not hold, in words.
pub(crate) fn export(
    bank: &Bank,
    format: Format,
    file: &Path,
    language: Language,
    headway: &Headway,
) -> Result<Vec<String>, Problem> {
    headway.begin(Stage::Writing, 1).map_err(Problem::new)?;
    let export = Export::new(bank, format, language, |figure, language| {
        Some((figure_png(figure, language)?, described(figure, language)))
    })
    .map_err(|fault| Problem::new(FileProblem::new(file, fault)))?;
    headway.commit(Stage::Writing, 1).map_err(Problem::new)?;
    write_atomically(file, &export.bytes).map_err(Problem::new)?;
    Ok(export.notes.iter().map(|note| note.words(language)).collect())
}
