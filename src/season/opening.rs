//! Which topics a class's campaign has.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::bank::{Country, Library};
use crate::mastery::Basis;
use crate::records::{ClassId, Document, DocumentId, DocumentKind, Records, Result, Versioned};

const VERSION: u32 = 1;
const KIND: DocumentKind = DocumentKind::OpenTopics;

/// Until the teacher chooses, all that are taught in the country are open.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct OpenTopics {
    /// By the id of a built-in topic.
    chosen: BTreeMap<String, bool>,
}

impl OpenTopics {
    pub(crate) fn read(records: &Records, class: ClassId) -> Result<Self> {
        latest(records, class)?.map_or_else(|| Ok(Self::default()), |it| it.body.read())
    }

    /// A teacher's own topic is open as far as `Library::for_students` holds it.
    pub(crate) fn has(&self, topic: &str, library: &Library, country: Country) -> bool {
        let usually = || library.bank(topic).is_none_or(|bank| bank.is_taught_in(country));
        self.chosen.get(topic).copied().unwrap_or_else(usually)
    }

    /// Opens or closes these topics, and leaves the others as they are.
    pub(crate) fn choose(
        records: &Records,
        class: ClassId,
        topics: impl IntoIterator<Item = (String, bool)>,
    ) -> Result<()> {
        let earlier = latest(records, class)?;
        let read = earlier.as_ref().and_then(|document| document.body.read().ok());
        let mut open: Self = read.unwrap_or_default();
        open.chosen.extend(topics);
        records.put_document(&Document {
            id: earlier.map_or_else(DocumentId::new, |document| document.id),
            kind: KIND,
            class: Some(class),
            owner: None,
            body: Versioned::of(VERSION, &open)?,
        })
    }

    /// Of these topics, opens those that the class has met in lessons, and closes the rest.
    pub(crate) fn follow_lessons(
        records: &Records,
        class: ClassId,
        topics: Vec<String>,
    ) -> Result<()> {
        let students: Vec<_> = records.students(class)?.iter().map(|it| it.id).collect();
        let survey = records.mastery(class, None, Basis::Lessons)?.survey(&students);
        let is_met = |topic: &str| survey.skills_of(topic).next().is_some();
        Self::choose(records, class, topics.iter().map(|it| (it.clone(), is_met(it))))
    }
}

/// After a merge there may be one from each computer.
fn latest(records: &Records, class: ClassId) -> Result<Option<Document>> {
    Ok(records.documents(KIND, VERSION)?.into_iter().find(|it| it.class == Some(class)))
}
