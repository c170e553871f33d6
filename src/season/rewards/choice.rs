//! The skin that a student has chosen, kept as a document of theirs.

use serde::{Deserialize, Serialize};

use crate::draw::Skin;
use crate::records::{Document, DocumentId, DocumentKind, Records, Result, StudentId, Versioned};

const VERSION: u32 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Choice {
    /// None, for the cards as they are printed.
    pub(super) skin: Option<Skin>,
}

pub(super) fn of(records: &Records, student: StudentId) -> Result<Option<Choice>> {
    Ok(latest(records, student)?.and_then(|document| document.body.read().ok()))
}

pub(crate) fn choose_skin(records: &Records, student: StudentId, skin: Option<Skin>) -> Result<()> {
    records.put_document(&Document {
        id: latest(records, student)?.map_or_else(DocumentId::new, |document| document.id),
        kind: DocumentKind::Skin,
        class: None,
        owner: Some(student),
        body: Versioned::of(VERSION, &Choice { skin })?,
    })
}

/// After a merge there may be one from each computer.
fn latest(records: &Records, student: StudentId) -> Result<Option<Document>> {
    let all = records.read_documents(DocumentKind::Skin, VERSION, Ok)?.readable;
    Ok(all.into_iter().find(|document| document.owner == Some(student)))
}
