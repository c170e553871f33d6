//! All that one step of a lesson writes, as one transaction.

use std::time::Duration;

use rusqlite::{Connection, params};

use super::append::{self, INSERT_OVERRULE};
use super::columns::{Millis, now};
use super::store::Statements;
use super::{
    Calling, Document, DuelSave, Records, Result, asked, attendance, documents, duels, rounds,
};
use crate::school::{
    Answer, AnswerId, ChallengeId, DocumentId, DuelId, OverruleId, Role, RollCall, RoundNote,
    Verdict,
};

#[derive(Debug, Clone)]
pub(crate) enum Write {
    Answer(Box<Answer>),
    /// The draw fell on an answer that had been handed in.
    Drawn(AnswerId),
    Overrule(AnswerId, Verdict),
    Round(Box<RoundNote>),
    Roll(RollCall, Calling),
    Duel(DuelSave),
    DeleteDuel(DuelId),
    /// The questions of a duel that wait for an answer, and the time used on each (M6).
    OpenChallenges(DuelId, Vec<(ChallengeId, Duration)>),
    Document(Document),
    DeleteDocument(DocumentId),
}

impl Records {
    /// All of them are on the disk when this returns, or none. Show no verdict before.
    pub(crate) fn commit(&self, writes: &[Write]) -> Result<()> {
        self.write(|db| writes.iter().try_for_each(|write| write.make(db)))
    }
}

impl Write {
    fn make(&self, db: &Connection) -> rusqlite::Result<()> {
        match self {
            Self::Answer(answer) => append::insert(db, answer, asked::store(db, &answer.asked)?),
            Self::Drawn(answer) => {
                let sql = "UPDATE answers SET role = ? WHERE id = ?";
                db.run(sql, params![Role::Asked, answer]).map(drop)
            }
            // The duel is put right even if its student was erased meanwhile.
            Self::Overrule(answer, verdict) => db
                .run(INSERT_OVERRULE, params![OverruleId::new(), answer, now(), verdict])
                .map(drop),
            Self::Round(note) => rounds::insert(db, note),
            Self::Roll(roll, calling) => attendance::call(db, roll, *calling),
            Self::Duel(duel) => duels::save(db, duel),
            Self::DeleteDuel(duel) => duels::delete(db, *duel),
            Self::OpenChallenges(duel, open) => keep_open(db, *duel, open),
            Self::Document(document) => documents::put(db, document),
            Self::DeleteDocument(id) => documents::delete(db, *id),
        }
    }
}

fn keep_open(
    db: &Connection,
    duel: DuelId,
    open: &[(ChallengeId, Duration)],
) -> rusqlite::Result<()> {
    let sql = "SELECT id FROM challenges WHERE duel = ?";
    for id in db.all::<ChallengeId, Vec<_>>(sql, [duel], |row| row.get(0))? {
        if open.iter().all(|(own, _)| *own != id) {
            db.run("DELETE FROM challenges WHERE id = ?", [id])?;
        }
    }
    let sql = "INSERT INTO challenges (id, duel, shown, millis_used)
               SELECT ?1, id, ?3, ?4 FROM duels WHERE id = ?2
               ON CONFLICT DO UPDATE SET millis_used = ?4";
    open.iter()
        .try_for_each(|&(id, used)| db.run(sql, params![id, duel, now(), Millis(used)]).map(drop))
}
