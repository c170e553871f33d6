//! Questions that students write before a duel, to pose them in it.

use crate::gate::{Draft, Member};
use crate::records::{Document, DocumentId, DocumentKind, Records, Result, Versioned};

const VERSION: u32 = 1;
const KIND: DocumentKind = DocumentKind::PreparedQuestion;

/// Its key is checked only when it is posed, or preparing would be a free way to try answers.
pub(crate) fn keep(records: &Records, draft: &Draft) -> Result<()> {
    let (id, body) = (DocumentId::new(), Versioned::of(VERSION, draft)?);
    records.put_document(&Document { id, kind: KIND, class: None, owner: Some(draft.author), body })
}

/// Those of these authors, on these topics.
pub(crate) fn of(
    records: &Records,
    authors: &[Member],
    topics: &[String],
) -> Result<Vec<(DocumentId, Draft)>> {
    let mut drafts = Vec::new();
    for document in records.documents(KIND, VERSION)? {
        let draft: Draft = document.body.read()?;
        let author = document.owner.unwrap_or(draft.author);
        if authors.iter().any(|member| member.id == author) && topics.contains(&draft.topic) {
            drafts.push((document.id, Draft { author, ..draft }));
        }
    }
    Ok(drafts)
}
