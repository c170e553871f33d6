//! The classes for which the teacher has opened all that students would otherwise earn.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{ClassId, Document, DocumentId, DocumentKind, Records, Result, Versioned};

const VERSION: u32 = 1;

/// Closing is written too, so that in a merge the teacher's later word holds.
#[derive(Serialize, Deserialize)]
struct Opened {
    open: bool,
}

impl Records {
    pub(crate) fn opened_classes(&self) -> Result<BTreeSet<ClassId>> {
        let switches = self.switches()?.into_iter();
        Ok(switches.filter(|(_, (_, is_open))| *is_open).map(|(class, _)| class).collect())
    }

    pub(crate) fn open_rewards(&self, class: ClassId, open: bool) -> Result<()> {
        self.put_document(&Document {
            id: self.switches()?.get(&class).map_or_else(DocumentId::new, |(id, _)| *id),
            kind: DocumentKind::OpenRewards,
            class: Some(class),
            owner: None,
            body: Versioned::of(VERSION, &Opened { open })?,
        })
    }

    /// The latest of each class.
    fn switches(&self) -> Result<BTreeMap<ClassId, (DocumentId, bool)>> {
        let read = |it: Document| Ok((it.class, (it.id, it.body.read::<Opened>()?.open)));
        let all = self.read_documents(DocumentKind::OpenRewards, VERSION, read)?.readable;
        Ok(all.into_iter().rev().filter_map(|(class, switch)| Some((class?, switch))).collect())
    }
}
