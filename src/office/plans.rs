//! Keeps plans: the next lesson's in `lesson.ron`, and those with a name in the records.

use std::path::PathBuf;

use crate::files::{DataFolder, FileProblem, ron_file};
use crate::lesson::{Plan, Preset};
use crate::records::{Document, DocumentId, DocumentKind, Kept, Records, Result, Versioned};

impl Plan {
    pub(crate) fn load(folder: &DataFolder) -> Result<Option<Self>, FileProblem> {
        ron_file::read_if_there(&path(folder), Self::VERSION)
    }

    /// A file that cannot be read, or is from a newer version, is left as it is.
    pub(crate) fn save(&self, folder: &DataFolder) -> Result<(), FileProblem> {
        Self::load(folder)?;
        let path = path(folder);
        folder.write(&path, ron_file::to_text(&path, self, 2)?.as_bytes())
    }
}

fn path(folder: &DataFolder) -> PathBuf {
    folder.root().join("lesson.ron")
}

impl Preset {
    /// The latest first.
    pub(crate) fn all(records: &Records) -> Result<Kept<Self>> {
        records.read_documents(DocumentKind::Preset, Plan::VERSION, |it| it.body.read())
    }

    pub(crate) fn delete_unreadable(records: &Records) -> Result<()> {
        let read = |it: Document| it.body.read::<Self>();
        records.delete_unreadable_documents(DocumentKind::Preset, Plan::VERSION, read)
    }

    /// Replaces the preset of this name, if there is one.
    pub(crate) fn save(records: &Records, name: &str, plan: &Plan) -> Result<()> {
        let name = name.trim().to_owned();
        let namesake = Self::all(records)?.readable.into_iter().find(|preset| preset.name == name);
        let id = namesake.map_or_else(DocumentId::new, |preset| preset.id);
        let body = Versioned::of(Plan::VERSION, &Self { id, name, plan: plan.clone() })?;
        let kind = DocumentKind::Preset;
        records.put_document(&Document { id, kind, class: plan.class, owner: None, body })
    }

    pub(crate) fn delete(&self, records: &Records) -> Result<()> {
        records.delete_document(self.id)
    }
}
