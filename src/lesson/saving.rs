//! Saves a lesson with its duel, and brings it back.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::clock::LessonClock;
use super::journal::Journal;
use super::{Game, Lesson, School, Stand};
use crate::cards::Catalogue;
use crate::duel::{PerSeat, Seat};
use crate::locale::{Language, tr};
use crate::records::{Answer, DuelId, DuelSave, DuelSummary, Progress, Records, Result, Versioned};

const VERSION: u32 = 1;
/// After a longer break it is another lesson, with its clock wound up again.
const LONGEST_BREAK: SignedDuration = SignedDuration::from_mins(20);

/// A finished duel, to be shown step by step.
pub(crate) struct Replay {
    pub(crate) names: PerSeat<String>,
    pub(crate) cards: Arc<Catalogue>,
    pub(crate) journal: Journal,
}

impl Lesson {
    pub(crate) fn save(&mut self, school: School) -> Result<()> {
        self.commit(&[], school)
    }

    /// With the question that was open, and the time used on it (M6). The restart is logged.
    pub(crate) fn resume(saved: &DuelSummary, records: &Records) -> Result<Self> {
        let mut lesson = Self::load(saved.id, records)?;
        if let Some(gate) = lesson.gate.as_mut().filter(|gate| gate.open_question().is_some()) {
            gate.time_used = gate.time_used.max(records.log_restart(gate.id)?);
        }
        if Timestamp::now().duration_since(saved.saved) > LONGEST_BREAK {
            lesson.clock = LessonClock::new(&lesson.plan);
        }
        Ok(lesson)
    }

    fn load(id: DuelId, records: &Records) -> Result<Self> {
        let saved = records.load_duel(id, VERSION)?;
        let mut lesson: Self = saved.snapshot.read()?;
        if let Some(contest) = lesson.contest_mut() {
            let version = saved.snapshot.version;
            let steps = saved.events.into_iter().map(|text| Versioned { version, text }.read());
            contest.journal = Journal::resumed(steps.collect::<Result<_>>()?);
        }
        Ok(lesson)
    }

    /// The answers and the duel that they led to are one transaction.
    pub(super) fn commit(&mut self, answers: &[Answer], school: School) -> Result<()> {
        let (records, save) = (school.records, self.to_save(school.language)?);
        let open = self.gate().filter(|gate| gate.open_question().is_some()).map(|gate| gate.id);
        if !answers.is_empty() || open.is_none() {
            records.record_answers(answers, Some(&save))?;
        }
        if let Some(challenge) = open {
            records.open_challenge(challenge, &save)?;
        }
        self.mark_saved();
        Ok(())
    }

    pub(super) fn mark_saved(&mut self) {
        if let Some(contest) = self.contest_mut() {
            contest.journal.mark_saved();
        }
    }

    pub(super) fn to_save(&self, language: Language) -> Result<DuelSave> {
        let (kept, steps) = self.contest().map(|it| it.journal.unsaved()).unwrap_or_default();
        let new_events = steps.iter().map(|step| Ok(Versioned::of(VERSION, step)?.text));
        let (title, is_over) = match &self.game {
            Game::AtTables(_) => (tr!(language, "title-tables"), false),
            Game::OnScreen(contest) => {
                (contest.names().0.join(" × "), contest.stand == Stand::Over)
            }
        };
        Ok(DuelSave {
            id: self.save,
            lesson: Some(self.id),
            title,
            students: self.game.members().iter().map(|member| member.id).collect(),
            progress: if is_over { Progress::Finished } else { Progress::Running },
            snapshot: Versioned::of(VERSION, self)?,
            events_kept: u32::try_from(kept).unwrap_or(u32::MAX),
            new_events: new_events.collect::<Result<_>>()?,
        })
    }

    /// Tables leave nothing to replay. Their answers stay in the log.
    pub(crate) fn close_tables(&self, records: &Records) -> Result<()> {
        records.delete_duel(self.save)
    }
}

impl Replay {
    pub(crate) fn load(id: DuelId, records: &Records) -> Result<Option<Self>> {
        let Game::OnScreen(contest) = Lesson::load(id, records)?.game else { return Ok(None) };
        let names = PerSeat::from_fn(|seat: Seat| contest.names()[seat].to_owned());
        Ok(Some(Self { names, cards: Arc::clone(contest.duel.cards()), journal: contest.journal }))
    }
}
