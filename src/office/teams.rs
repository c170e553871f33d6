//! What a class brings to the making of its teams: its record, and the teams that were kept.

use std::collections::HashMap;

use crate::lesson::teams::Teams;
use crate::mastery::{Basis, Mastery};
use crate::records::{
    ClassId, Document, DocumentId, DocumentKind, Records, Result, StudentId, Versioned,
};

const VERSION: u32 = 1;

#[derive(Debug, Clone, Default)]
pub(crate) struct ClassRecord {
    pub(crate) mastery: Mastery,
    pub(crate) times_drawn: HashMap<StudentId, u32>,
    pub(crate) kept_teams: Option<Teams>,
}

impl ClassRecord {
    pub(crate) fn read(records: &Records, class: ClassId) -> Result<Self> {
        // Teams that came with a merge name the students by the other computer's ids.
        let here = |id| records.student(id).map(|found| found.map_or(id, |student| student.id));
        let read = |it: &Document| it.body.read::<Teams>()?.renamed(here);
        let kept_teams = documents(records, class)?.first().map(read).transpose()?;
        Ok(Self {
            mastery: records.mastery(class, None, Basis::Lessons)?,
            times_drawn: records.times_drawn(class)?,
            kept_teams,
        })
    }
}

/// With none, the class gets new teams in each lesson again.
pub(crate) fn keep_teams(records: &Records, class: ClassId, teams: Option<&Teams>) -> Result<()> {
    let mut earlier = documents(records, class)?.into_iter().map(|document| document.id);
    if let Some(teams) = teams {
        let (id, body) =
            (earlier.next().unwrap_or_else(DocumentId::new), Versioned::of(VERSION, teams)?);
        records.put_document(&Document {
            id,
            kind: DocumentKind::Teams,
            class: Some(class),
            owner: None,
            body,
        })?;
    }
    earlier.try_for_each(|id| records.delete_document(id))
}

/// The latest first. After a merge there may be one from each computer.
fn documents(records: &Records, class: ClassId) -> Result<Vec<Document>> {
    let mut documents = records.read_documents(DocumentKind::Teams, VERSION, Ok)?.readable;
    documents.retain(|document| document.class == Some(class));
    Ok(documents)
}
