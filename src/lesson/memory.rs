//! What a lesson was told of earlier ones, kept up with its own answers.

use std::collections::HashMap;
use std::sync::Arc;

use super::Change;
use crate::bank::{Origin, Wish};
use crate::gate::{Draft, Member};
use crate::school::{AnswerId, DocumentId, StudentId, Verdict};

/// It is cloned with every command, so its parts are shared.
#[derive(Debug, Clone, Default)]
pub(crate) struct Memory {
    /// The oldest first.
    recent: HashMap<StudentId, Arc<Vec<Remembered>>>,
    times_drawn: Arc<HashMap<StudentId, u32>>,
    prepared: Arc<Vec<(DocumentId, Draft)>>,
}

#[derive(Debug, Clone)]
struct Remembered {
    /// Of an answer that this lesson may overrule.
    id: Option<AnswerId>,
    origin: Arc<Origin>,
    verdict: Verdict,
}

impl Memory {
    pub(crate) fn new(
        times_drawn: HashMap<StudentId, u32>,
        prepared: Vec<(DocumentId, Draft)>,
    ) -> Self {
        Self {
            recent: HashMap::new(),
            times_drawn: Arc::new(times_drawn),
            prepared: Arc::new(prepared),
        }
    }

    /// A student's earlier answers, the oldest first.
    pub(crate) fn recall(&mut self, student: StudentId, record: Vec<(Origin, Verdict)>) {
        let older = record.len().saturating_sub(Wish::RECENT);
        let remembered =
            |(origin, verdict)| Remembered { id: None, origin: Arc::new(origin), verdict };
        self.recent
            .insert(student, Arc::new(record.into_iter().skip(older).map(remembered).collect()));
    }

    pub(super) fn times_drawn(&self) -> &HashMap<StudentId, u32> {
        &self.times_drawn
    }

    pub(super) fn note(&mut self, change: &Change) {
        match change {
            Change::Answer(answer) => {
                let recent = Arc::make_mut(self.recent.entry(answer.student).or_default());
                let origin = Arc::new(answer.asked.origin.clone());
                recent.push(Remembered { id: Some(answer.id), origin, verdict: answer.verdict });
                recent.drain(..recent.len().saturating_sub(Wish::RECENT));
            }
            Change::Overrule(answer, verdict) => {
                for recent in self.recent.values_mut() {
                    if let Some(at) = recent.iter().rposition(|own| own.id == Some(*answer)) {
                        Arc::make_mut(recent)[at].verdict = *verdict;
                    }
                }
            }
            _ => {}
        }
    }

    pub(super) fn wish_of(&self, members: &[Member]) -> Wish {
        let record = |member: &Member| {
            let all = self.recent.get(&member.id).into_iter().flat_map(|recent| recent.iter());
            let counted = all.filter(|own| own.verdict != Verdict::Void);
            counted.map(|own| (Origin::clone(&own.origin), own.verdict == Verdict::Right)).collect()
        };
        Wish::of_team(&members.iter().map(record).collect::<Vec<_>>())
    }

    /// Those of these authors, on these topics.
    pub(super) fn prepared(
        &self,
        authors: &[Member],
        topics: &[String],
    ) -> impl Iterator<Item = &(DocumentId, Draft)> {
        self.prepared.iter().filter(|(_, draft)| {
            authors.iter().any(|member| member.id == draft.author) && topics.contains(&draft.topic)
        })
    }

    pub(super) fn take_prepared(&mut self, id: DocumentId) -> Option<Draft> {
        let at = self.prepared.iter().position(|(own, _)| *own == id)?;
        Some(Arc::make_mut(&mut self.prepared).remove(at).1)
    }
}
