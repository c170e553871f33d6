//! The puzzles that a student has solved. Each is a document, so that a merge adds them up.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::records::{Document, DocumentId, DocumentKind, Records, Result, StudentId, Versioned};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Solved {
    puzzle: String,
}

/// Their ids.
pub(crate) fn solved_by(records: &Records, student: StudentId) -> Result<BTreeSet<String>> {
    let read = |it: Document| (it.owner == Some(student)).then(|| it.body.read()).transpose();
    let solved = records.read_documents(DocumentKind::SolvedPuzzle, VERSION, read)?.readable;
    Ok(solved.into_iter().flatten().map(|Solved { puzzle }| puzzle).collect())
}

pub(crate) fn note_solved(records: &Records, student: StudentId, puzzle: String) -> Result<()> {
    let (kind, body) = (DocumentKind::SolvedPuzzle, Versioned::of(VERSION, &Solved { puzzle })?);
    let (id, owner) = (DocumentId::new(), Some(student));
    records.put_document(&Document { id, kind, class: None, owner, body })
}
