//! Saved duels, and the challenges that are open in them.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Connection, OptionalExtension, params};

use super::columns::{Millis, now, stored_as};
use super::database::InFile;
use super::store::Statements;
use super::{
    ChallengeId, DocumentKind, DuelId, Kept, LessonId, Records, Result, StudentId, Versioned,
    duel_text,
};

const A_LESSON: SignedDuration = SignedDuration::from_mins(50);

/// A duel as it stands. What the snapshot and the events say is the caller's business.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct DuelSave {
    pub(crate) id: DuelId,
    pub(crate) lesson: Option<LessonId>,
    /// For a list of saved duels.
    pub(crate) title: String,
    /// Everyone whom the duel names. Erasing one of them erases the duel.
    pub(crate) students: Vec<StudentId>,
    pub(crate) progress: Progress,
    pub(crate) snapshot: Versioned,
    /// How many of the events that were saved before still hold: all, unless some were undone.
    pub(crate) events_kept: u32,
    pub(crate) new_events: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Progress {
    Running,
    Finished,
}
stored_as!(Progress, as_str, { Running => "running", Finished => "finished" });

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct DuelSummary {
    pub(crate) id: DuelId,
    /// With the name of its class.
    pub(crate) title: String,
    pub(crate) saved: Timestamp,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct SavedDuel {
    pub(crate) saved: Timestamp,
    pub(crate) snapshot: Versioned,
    pub(crate) events: Vec<String>,
}

impl Records {
    /// The latest first.
    #[cfg(any(test, feature = "probes"))]
    pub(crate) fn saved_duels(&self, progress: Progress) -> Result<Vec<DuelSummary>> {
        self.listed_duels(progress)?.whole()
    }

    /// Those that the student has played in, of the campaign too.
    pub(crate) fn duels_of(&self, student: StudentId) -> Result<Vec<(DuelSummary, Progress)>> {
        let sql = "SELECT id, title, saved, progress FROM duels
                   WHERE id IN (SELECT duel FROM duel_students WHERE student = ?)";
        let summary =
            |(id, title, Millis(saved), progress)| (DuelSummary { id, title, saved }, progress);
        // One that cannot be read hides no other.
        let rows: Vec<_> =
            self.read(|db| db.all(sql, [student], |row| Ok(row.try_into().ok().map(summary))))?;
        Ok(rows.into_iter().flatten().collect())
    }

    /// The latest first, without those of a campaign, which only their student may see.
    pub(crate) fn listed_duels(&self, progress: Progress) -> Result<Kept<DuelSummary>> {
        Ok(self.duel_rows(progress)?.into_iter().map(|(_, read)| read).collect())
    }

    /// Those that cannot even be listed. Their answers stay in the log.
    pub(crate) fn delete_unreadable_duels(&self) -> Result<()> {
        let mut rows = self.duel_rows(Progress::Running)?;
        rows.append(&mut self.duel_rows(Progress::Finished)?);
        self.delete_past_reading("duels", rows)
    }

    fn duel_rows(&self, progress: Progress) -> Result<Vec<(i64, Result<DuelSummary>)>> {
        let sql = "SELECT id, title || coalesce(' · ' || (
                       SELECT classes.name FROM duel_students
                           JOIN students ON students.id = student JOIN classes ON classes.id = class
                       WHERE duel = duels.id LIMIT 1), ''), saved, rowid
                   FROM duels WHERE progress = ? AND NOT EXISTS (
                       SELECT 1 FROM documents WHERE documents.id = duels.lesson AND kind = ?)
                   ORDER BY saved DESC, rowid DESC";
        self.read(|db| {
            db.all(sql, params![progress, DocumentKind::Encounter], |row| {
                let read = row.try_into().in_file(&self.file);
                let summary =
                    read.map(|(id, title, Millis(saved))| DuelSummary { id, title, saved });
                Ok((row.get(3)?, summary))
            })
        })
    }

    /// Whether a duel that has not ended was played so lately that its class may still be here.
    /// If that cannot be read, it may be.
    pub(crate) fn is_mid_duel(&self) -> bool {
        let recent = |duel: &DuelSummary| Timestamp::now().duration_since(duel.saved) < A_LESSON;
        self.listed_duels(Progress::Running).map_or(true, |duels| duels.readable.iter().any(recent))
    }

    /// Refuses a snapshot of a version above `known`.
    pub(crate) fn load_duel(&self, id: DuelId, known: u32) -> Result<SavedDuel> {
        let duel = self.read(|db| {
            let sql = "SELECT version, saved FROM duels WHERE id = ?";
            let (version, Millis(saved)) = db.query_row(sql, [id], |row| row.try_into())?;
            let (text, events) = (duel_text::snapshot(db, &id)?, duel_text::events(db, &id)?);
            Ok(SavedDuel { saved, snapshot: Versioned { version, text }, events })
        })?;
        duel.snapshot.require_known(known, &self.file)?;
        Ok(duel)
    }

    /// Its answers stay in the log.
    pub(crate) fn delete_duel(&self, id: DuelId) -> Result<()> {
        self.write(|db| delete(db, id))
    }

    /// Logs that a duel was resumed with this question open, and gives the time used on it.
    pub(crate) fn log_restart(&self, id: ChallengeId) -> Result<Duration> {
        self.write(|db| {
            let sql = "INSERT INTO restarts (challenge, at)
                       SELECT ?1, max(?2, coalesce(max(at) + 1, 0)) FROM restarts WHERE challenge = ?1";
            db.run(sql, params![id, now()])?;
            let sql = "SELECT millis_used FROM challenges WHERE id = ?";
            let used = db.query_row(sql, [id], |row| row.get(0)).optional()?;
            Ok(used.map_or(Duration::ZERO, |Millis(used)| used))
        })
    }
}

pub(super) fn delete(db: &Connection, id: DuelId) -> rusqlite::Result<()> {
    db.run("DELETE FROM duels WHERE id = ?", [id])?;
    duel_text::drop_unused_parts(db)?;
    db.run("INSERT OR IGNORE INTO gone (id) VALUES (?)", [id]).map(drop)
}

pub(super) fn save(db: &Connection, duel: &DuelSave) -> rusqlite::Result<()> {
    let DuelSave { id, lesson, title, progress, snapshot, .. } = duel;
    // A duel that is still open in a window must not bring an erased name back.
    let erased = "SELECT 1 FROM gone WHERE id = ? AND heir IS NULL";
    for student in &duel.students {
        if db.prepare_cached(erased)?.exists([student])? {
            return Ok(());
        }
    }
    db.run(
        "INSERT INTO duels (id, lesson, title, progress, saved, version)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT DO UPDATE SET lesson = ?2, title = ?3, progress = ?4, saved = ?5, version = ?6",
        params![id, lesson, title, progress, now(), snapshot.version],
    )?;
    duel_text::save_snapshot(db, id, &snapshot.text)?;
    for student in &duel.students {
        db.run(
            "INSERT OR IGNORE INTO duel_students (duel, student)
             VALUES (?1, coalesce((SELECT heir FROM gone WHERE id = ?2), ?2))",
            params![id, student],
        )?;
    }
    duel_text::save_events(db, id, duel.events_kept as usize, &duel.new_events)?;
    if *progress == Progress::Finished {
        duel_text::drop_unused_parts(db)?;
    }
    Ok(())
}
