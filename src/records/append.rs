//! Appends answers and overrules to the log.

use rusqlite::{Connection, params};

use super::columns::{Json, Millis, now};
use super::store::Statements;
use super::{Answer, AnswerId, DuelSave, Records, Result, Verdict, asked, duels};
use crate::school::OverruleId;

impl Records {
    /// Commits the answers together with the duel that they led to. Show no verdict before.
    pub(crate) fn record_answers(&self, answers: &[Answer], duel: Option<&DuelSave>) -> Result<()> {
        self.write(|db| {
            for answer in answers {
                insert(db, answer, asked::store(db, &answer.asked)?)?;
                db.run("DELETE FROM challenges WHERE id = ?", [answer.challenge])?;
            }
            duel.map_or(Ok(()), |duel| duels::save(db, duel))
        })
    }

    /// The log keeps the first verdict too. `duel` is the duel as it is put right.
    pub(crate) fn overrule(
        &self,
        answer: AnswerId,
        verdict: Verdict,
        duel: Option<&DuelSave>,
    ) -> Result<()> {
        self.write(|db| {
            let appended = params![OverruleId::new(), answer, now(), verdict];
            match duel {
                // The duel is put right even if its student was erased meanwhile.
                Some(duel) => db.run(INSERT_OVERRULE, appended).and_then(|_| duels::save(db, duel)),
                None => db.change_one(INSERT_OVERRULE, appended),
            }
        })
    }
}

/// It comes after every earlier one, even if the clock was set back.
pub(super) const INSERT_OVERRULE: &str = "
    INSERT INTO overrules (id, answer, at, verdict)
    SELECT ?1, id, max(?3, coalesce((SELECT max(at) + 1 FROM overrules WHERE answer = ?2), 0)), ?4
    FROM answers WHERE id = ?2";

/// An answer of a merged student goes to their heir, and one of an erased student nowhere.
pub(super) const INSERT_ANSWER: &str = "
    INSERT INTO answers (id, student, at, origin, wording, given, ending, verdict, standing,
        millis, setting, occasion, source, author, lesson, challenge, channel, role, handed_back,
        after_hint)
    SELECT ?1, id, ?3, ?4, ?5, ?6, ?7, ?8, ?8, ?9, ?10, ?11, ?12,
        (SELECT id FROM students WHERE id = coalesce((SELECT heir FROM gone WHERE id = ?13), ?13)),
        ?14, ?15, ?16, ?17, ?18, ?19
    FROM students WHERE id = coalesce((SELECT heir FROM gone WHERE id = ?2), ?2)
    ON CONFLICT (id) DO NOTHING";

pub(super) fn insert(
    db: &Connection,
    answer: &Answer,
    (origin, wording): (i64, i64),
) -> rusqlite::Result<()> {
    let (source, author) = answer.source.columns();
    let delivery = &answer.delivery;
    let values = params![
        answer.id,
        answer.student,
        Millis(answer.at),
        origin,
        wording,
        answer.given,
        answer.ending,
        answer.verdict,
        answer.time.map(Millis),
        answer.setting,
        answer.occasion,
        source,
        author,
        answer.lesson,
        answer.challenge,
        delivery.channel,
        delivery.role,
        (!delivery.handed_back.is_empty()).then_some(Json(&delivery.handed_back)),
        delivery.after_hint,
    ];
    if db.run(INSERT_ANSWER, values)? == 0 {
        // Only an answer that is there already, or one of an erased student, may be left out.
        let sql = "SELECT 1 FROM answers WHERE id = ? UNION SELECT 1 FROM gone WHERE id = ?";
        db.query_row(sql, params![answer.id, answer.student], |_| Ok(()))?;
    }
    Ok(())
}
