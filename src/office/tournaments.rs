//! The tournaments that are kept, with the names of those who play in them.

use std::collections::HashMap;

use crate::lesson::tournament::Tournament;
use crate::records::{Document, DocumentKind, Kept, Records, Result, StudentId, Versioned};

const VERSION: u32 = 1;

#[derive(Clone)]
pub(crate) struct NamedTournament {
    pub(crate) tournament: Tournament,
    /// Nothing for a student who has been erased.
    pub(crate) names: HashMap<StudentId, Option<String>>,
}

impl NamedTournament {
    /// The latest first.
    pub(crate) fn all(records: &Records) -> Result<Kept<Self>> {
        let named = |tournament: Tournament| {
            let name = |student| Ok((student, records.student(student)?.map(|it| it.label)));
            let names =
                tournament.table().iter().map(|row| name(row.student)).collect::<Result<_>>()?;
            Ok(Self { tournament, names })
        };
        let Kept { readable, problems } = Tournament::all(records)?;
        Ok(readable.into_iter().map(named).chain(problems.into_iter().map(Err)).collect())
    }
}

impl Tournament {
    /// The latest first.
    pub(crate) fn all(records: &Records) -> Result<Kept<Self>> {
        records.read_documents(DocumentKind::Tournament, VERSION, |it| it.body.read())
    }

    pub(crate) fn delete_unreadable(records: &Records) -> Result<()> {
        let read = |it: Document| it.body.read::<Self>();
        records.delete_unreadable_documents(DocumentKind::Tournament, VERSION, read)
    }

    pub(crate) fn save(&self, records: &Records) -> Result<()> {
        records.put_document(&self.document()?)
    }

    pub(crate) fn document(&self) -> Result<Document> {
        let (kind, body) = (DocumentKind::Tournament, Versioned::of(VERSION, self)?);
        Ok(Document { id: self.id, kind, class: Some(self.class), owner: None, body })
    }
}
