//! What a lesson was told of earlier ones, kept up with its own answers.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use jiff::Timestamp;

use super::Change;
use crate::bank::{Origin, Posed, Wish};
use crate::gate::{Draft, Member};
use crate::mastery::{Evidence, Luck, Mastery};
use crate::school::{AnswerId, DocumentId, StudentId, Verdict};

/// It is cloned with every command, so its parts are shared.
#[derive(Debug, Clone, Default)]
pub(crate) struct Memory {
    /// The oldest first.
    recent: HashMap<StudentId, Arc<Vec<Remembered>>>,
    /// As it stood before this lesson's answers.
    mastery: Arc<Mastery>,
    times_drawn: Arc<HashMap<StudentId, u32>>,
    prepared: Arc<Vec<(DocumentId, Draft)>>,
    /// The order in which the records read answers of one moment.
    ranks: Arc<HashMap<StudentId, usize>>,
}

#[derive(Debug, Clone)]
struct Remembered {
    /// Of an answer of this lesson, which may yet be overruled.
    own: Option<(AnswerId, Timestamp, Luck)>,
    origin: Arc<Origin>,
    verdict: Verdict,
}

impl Memory {
    pub(crate) fn new(
        mastery: Mastery,
        times_drawn: HashMap<StudentId, u32>,
        prepared: Vec<(DocumentId, Draft)>,
    ) -> Self {
        Self {
            recent: HashMap::new(),
            mastery: Arc::new(mastery),
            times_drawn: Arc::new(times_drawn),
            prepared: Arc::new(prepared),
            ranks: Arc::default(),
        }
    }

    /// The class by name, so that the estimate is the same after a restart.
    pub(crate) fn rank(&mut self, students: impl IntoIterator<Item = StudentId>) {
        self.ranks = Arc::new(students.into_iter().zip(0..).collect());
    }

    /// A student's earlier answers, the oldest first.
    pub(crate) fn recall(&mut self, student: StudentId, record: Vec<(Origin, Verdict)>) {
        let older = record.len().saturating_sub(Wish::RECENT);
        let remembered =
            |(origin, verdict)| Remembered { own: None, origin: Arc::new(origin), verdict };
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
                let options = answer.asked.posed.as_ref().map_or(0, Posed::options);
                let luck = Luck { options, after_hint: answer.delivery.after_hint };
                let own = Some((answer.id, answer.at, luck));
                recent.push(Remembered { own, origin, verdict: answer.verdict });
                recent.drain(..recent.len().saturating_sub(Wish::RECENT));
            }
            Change::Overrule(answer, verdict) => {
                for recent in self.recent.values_mut() {
                    let is_it = |it: &Remembered| it.own.is_some_and(|(id, ..)| id == *answer);
                    if let Some(at) = recent.iter().rposition(is_it) {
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
        let missed = Wish::missed_by_team(&members.iter().map(record).collect::<Vec<_>>());
        let students: Vec<_> = members.iter().map(|member| member.id).collect();
        Wish { missed, ..self.mastery_now().wish_of(&students) }
    }

    fn mastery_now(&self) -> Cow<'_, Mastery> {
        let mut answers = Vec::new();
        for (&student, recent) in &self.recent {
            for Remembered { own, origin, verdict } in recent.iter() {
                if let Some((_, at, luck)) = own.filter(|_| *verdict != Verdict::Void) {
                    let is_right = *verdict == Verdict::Right;
                    answers.push((origin, Evidence { student, at, is_right, luck }));
                }
            }
        }
        answers.sort_by_key(|(_, answer)| {
            (answer.at, self.ranks.get(&answer.student), answer.student)
        });
        let mut mastery = Cow::Borrowed(&*self.mastery);
        for (origin, answer) in answers {
            let question = mastery.to_mut().question(origin);
            mastery.to_mut().learn(question, answer);
        }
        mastery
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
