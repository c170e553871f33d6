//! What is kept of each campaign duel. It outlasts the saved duel, and a merge only adds to them.

use std::cmp::Reverse;
use std::collections::HashSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::cards::DeckId;
use crate::lesson::{Foe, Fortune, Lesson};
use crate::records::{
    Document, DocumentId, DocumentKind, DuelId, Kept, Records, Result, StudentId, Versioned,
};
use crate::school::Share;

const VERSION: u32 = 1;
const KIND: DocumentKind = DocumentKind::Encounter;
/// Of each student's campaign.
const REPLAYS_KEPT: usize = 10;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Encounter {
    pub(crate) foe: Foe,
    pub(crate) duel: DuelId,
    pub(crate) deck: DeckId,
    pub(crate) begun: Timestamp,
    /// Once it is over.
    pub(crate) fortune: Option<Fortune>,
    pub(crate) answers: Share,
}

impl Encounter {
    /// Nothing for a lesson that is no campaign duel, or whose student has been erased.
    pub(crate) fn document(records: &Records, lesson: &Lesson) -> Result<Option<Document>> {
        let Some(quest) = lesson.quest_view() else { return Ok(None) };
        let player = lesson.game().members().first().map(|member| records.student(member.id));
        let Some(student) = player.transpose()?.flatten() else { return Ok(None) };
        let encounter = Self {
            foe: quest.foe,
            duel: lesson.duel_id(),
            deck: quest.deck,
            begun: quest.begun,
            fortune: quest.fortune,
            answers: quest.in_duel,
        };
        Ok(Some(Document {
            id: DocumentId::from(*lesson.id().as_ref()),
            kind: KIND,
            class: None,
            owner: Some(student.id),
            body: Versioned::of(VERSION, &encounter)?,
        }))
    }

    /// The one that was begun last comes first.
    pub(crate) fn all_of(records: &Records, student: StudentId) -> Result<Kept<Self>> {
        let Kept { mut readable, problems } = records.read_documents(KIND, VERSION, Ok)?;
        readable.retain(|document| document.owner == Some(student));
        readable.sort_by_key(|document| Reverse(document.id));
        let read = readable.iter().map(|document| document.body.read());
        Ok(read.chain(problems.into_iter().map(Err)).collect())
    }
}

/// Leaves the student's latest replays, and the latest unfinished duel against each opponent.
pub(crate) fn thin_out_duels(records: &Records, student: StudentId) -> Result<()> {
    let saved: HashSet<_> = records.duels_of(student)?.into_iter().map(|it| it.0.id).collect();
    let (mut replays, mut waiting) = (0, HashSet::new());
    let encounters = Encounter::all_of(records, student)?.readable;
    for encounter in encounters.into_iter().filter(|it| saved.contains(&it.duel)) {
        replays += usize::from(encounter.fortune.is_some());
        let stays = match encounter.fortune {
            Some(_) => replays <= REPLAYS_KEPT,
            None => waiting.insert(encounter.foe),
        };
        if !stays {
            records.delete_duel(encounter.duel)?;
        }
    }
    Ok(())
}
