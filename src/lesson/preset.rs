//! A plan under a name.

use serde::{Deserialize, Serialize};

use super::Plan;
use crate::records::{Document, DocumentId, DocumentKind, Kept, Records, Result, Versioned};

const VERSION: u32 = 1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Preset {
    id: DocumentId,
    pub(crate) name: String,
    pub(crate) plan: Plan,
}

impl Preset {
    /// The latest first.
    pub(crate) fn all(records: &Records) -> Result<Kept<Self>> {
        records.read_documents(DocumentKind::Preset, VERSION, |it| it.body.read())
    }

    /// Replaces the preset of this name, if there is one.
    pub(crate) fn save(records: &Records, name: &str, plan: &Plan) -> Result<()> {
        let name = name.trim().to_owned();
        let namesake = Self::all(records)?.readable.into_iter().find(|preset| preset.name == name);
        let id = namesake.map_or_else(DocumentId::new, |preset| preset.id);
        let body = Versioned::of(VERSION, &Self { id, name, plan: plan.clone() })?;
        let kind = DocumentKind::Preset;
        records.put_document(&Document { id, kind, class: plan.class, owner: None, body })
    }

    pub(crate) fn delete(&self, records: &Records) -> Result<()> {
        records.delete_document(self.id)
    }
}
