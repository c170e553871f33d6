//! Questions that students write before a duel, to pose them in it.

use crate::gate::Draft;
use crate::records::{Document, DocumentId, DocumentKind, Kept, Records, Result, Versioned};

const VERSION: u32 = 1;
const KIND: DocumentKind = DocumentKind::PreparedQuestion;

/// Its key is checked only when it is posed, or preparing would be a free way to try answers.
pub(crate) fn keep(records: &Records, draft: &Draft) -> Result<()> {
    let (id, body) = (DocumentId::new(), Versioned::of(VERSION, draft)?);
    records.put_document(&Document { id, kind: KIND, class: None, owner: Some(draft.author), body })
}

pub(crate) fn all(records: &Records) -> Result<Kept<(DocumentId, Draft)>> {
    records.read_documents(KIND, VERSION, |document| {
        let draft: Draft = document.body.read()?;
        Ok((document.id, Draft { author: document.owner.unwrap_or(draft.author), ..draft }))
    })
}
