//! Rounds that are logged under a class's name: shows of hands, and replaced questions.

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::columns::{Json, Millis};
use super::store::Statements;
use super::{ClassId, Period, Records, Result, Results, Tally, Verdict, asked, keys};
use crate::locale::dates;
use crate::school::{KeyStanding, RoundNote, Share};

/// They are in no student's figures.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct ClassRounds {
    /// The latest first.
    pub(crate) rounds: Vec<ClassRound>,
    /// Each student who was counted is one answer.
    pub(crate) counted: Results,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ClassRound {
    pub(crate) note: RoundNote,
    pub(crate) key: KeyStanding,
    /// The teacher voided its question, so that its counts are in no figure either.
    pub(crate) is_void: bool,
}

/// The column `counts`, which is empty where the teacher replaced the question.
#[derive(Serialize, Deserialize)]
enum Counts {
    Swapped,
    #[serde(untagged)]
    Hands([Share; 2]),
}

/// A count that is typed again replaces the first.
pub(super) const INSERT_ROUND: &str = "
    INSERT INTO rounds (challenge, class, lesson, at, origin, wording, counts)
    SELECT ?1, id, ?3, ?4, ?5, ?6, ?7 FROM classes
    WHERE id = coalesce((SELECT heir FROM gone WHERE id = ?2), ?2)
    ON CONFLICT DO UPDATE SET at = ?4, counts = ?7 WHERE ?4 >= at";

impl Records {
    /// The oldest first.
    pub(crate) fn round_notes(&self, class: ClassId, period: Period) -> Result<Vec<RoundNote>> {
        Ok(self.class_rounds(class, period)?.rounds.into_iter().rev().map(|it| it.note).collect())
    }

    pub(crate) fn class_rounds(&self, class: ClassId, period: Period) -> Result<ClassRounds> {
        let sql = "SELECT challenge, lesson, at, origin, wording, counts,
                       (SELECT coalesce(min(standing = ?), 0) FROM answers
                        WHERE answers.challenge = rounds.challenge)
                   FROM rounds WHERE class = ? AND at >= ? AND at < ? ORDER BY at DESC";
        let span = period.millis();
        let rounds: Vec<ClassRound> = self.read(|db| {
            db.all(sql, params![Verdict::Void, class, span.start, span.end], |row| {
                let (challenge, lesson, Millis(at), origin, wording, counts, is_void) =
                    row.try_into()?;
                let (counts, is_swapped) = match counts {
                    Some(Json(Counts::Hands(teams))) => (Some(teams), false),
                    Some(Json(Counts::Swapped)) => (None, true),
                    None => (None, false),
                };
                let asked = asked::load(db, origin, wording)?;
                let key = keys::standing(db, wording, &asked)?;
                let note = RoundNote { challenge, class, lesson, at, asked, counts, is_swapped };
                Ok(ClassRound { note, key, is_void })
            })
        })?;
        let mut counted = Results::default();
        for ClassRound { note, .. } in rounds.iter().rev().filter(|round| !round.is_void) {
            let Some(teams) = note.counts else { continue };
            let tally = Tally::from(Share::of_all(teams));
            counted.add(dates::local(note.at).date(), tally);
            *counted.topics.entry(note.asked.origin.topic.clone()).or_default() += tally;
        }
        Ok(ClassRounds { rounds, counted })
    }
}

pub(super) fn insert(db: &Connection, note: &RoundNote) -> rusqlite::Result<()> {
    insert_stored(db, note, asked::store(db, &note.asked)?)
}

/// For a question that is stored already, under these keys.
pub(super) fn insert_stored(
    db: &Connection,
    RoundNote { challenge, class, lesson, at, counts, is_swapped, .. }: &RoundNote,
    (origin, wording): (i64, i64),
) -> rusqlite::Result<()> {
    let counts = counts.map(Counts::Hands).or(is_swapped.then_some(Counts::Swapped));
    let values = params![challenge, class, lesson, Millis(*at), origin, wording, counts.map(Json)];
    db.run(INSERT_ROUND, values).map(drop)
}
