//! The questions that a class found hardest, with its most common wrong answers.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use rusqlite::{Connection, params};

use super::asked::{self, read_origin};
use super::store::Statements;
use super::{Asked, ClassResults, Records, Result, Setting, StudentId, Tally};

const QUESTIONS: usize = 10;
const WRONG_ANSWERS: usize = 3;
/// One or two misses say more about a student than about the question.
const LEAST_ASKED: u32 = 3;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct HardQuestion {
    /// With the numbers that its most common wrong answer was given to.
    pub(crate) asked: Asked,
    /// Whatever the numbers were.
    pub(crate) tally: Tally,
    /// The most common first.
    pub(crate) wrong: Vec<WrongAnswer>,
}

/// A wrong answer means something only beside the numbers that it was given to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct WrongAnswer {
    pub(crate) prompt: String,
    pub(crate) given: String,
    pub(crate) count: u32,
    wording: i64,
}

impl Records {
    /// The hardest first. Questions that are in no bank are left out: none is asked twice.
    pub(crate) fn hardest_questions(
        &self,
        results: &ClassResults,
        setting: Setting,
    ) -> Result<Vec<HardQuestion>> {
        let class: HashSet<_> = results.students.iter().map(|one| one.student.id).collect();
        self.read(|db| {
            let mut hardest = Vec::new();
            for (origin, tally) in by_hardness(results, setting) {
                if hardest.len() == QUESTIONS {
                    break;
                }
                if !is_from_a_bank(db, origin)? {
                    continue;
                }
                let mut wrong = wrong_answers(db, origin, setting, results, &class)?;
                let Some(wording) = wrong.first().map(|answer| answer.wording) else { continue };
                wrong.retain(|answer| !answer.given.is_empty());
                wrong.truncate(WRONG_ANSWERS);
                hardest.push(HardQuestion {
                    asked: asked::load(db, origin, wording)?,
                    tally,
                    wrong,
                });
            }
            Ok(hardest)
        })
    }
}

/// Each is given one right and one wrong answer in advance, so that 1 of 20 outranks 0 of 3.
fn by_hardness(results: &ClassResults, setting: Setting) -> Vec<(i64, Tally)> {
    let tallies = results.questions.iter().map(|(key, tallies)| (*key, tallies[setting as usize]));
    let missed = |tally: &Tally| tally.asked >= LEAST_ASKED && tally.right < tally.asked;
    let mut questions: Vec<_> = tallies.filter(|(_, tally)| missed(tally)).collect();
    let ease = |tally: &Tally| f64::from(tally.right + 1) / f64::from(tally.asked + 2);
    questions.sort_by(|a, b| ease(&a.1).total_cmp(&ease(&b.1)).then(a.0.cmp(&b.0)));
    questions
}

fn is_from_a_bank(db: &Connection, origin: i64) -> rusqlite::Result<bool> {
    let sql = "SELECT bank, topic, skill, question, level FROM origins WHERE key = ?";
    Ok(!db.prepare_cached(sql)?.query_row([origin], read_origin)?.question.is_empty())
}

/// The most common first, and last the empty ones of students who gave none.
fn wrong_answers(
    db: &Connection,
    origin: i64,
    setting: Setting,
    results: &ClassResults,
    class: &HashSet<StudentId>,
) -> rusqlite::Result<Vec<WrongAnswer>> {
    let sql = "SELECT student, wording, prompt, given
               FROM answers INDEXED BY wrong_answers JOIN wordings ON wordings.key = wording
               WHERE standing = 0 AND origin = ? AND setting = ? AND at >= ? AND at < ?";
    let span = results.period.millis();
    let rows: Vec<(StudentId, i64, String, String)> =
        db.all(sql, params![origin, setting, span.start, span.end], |row| row.try_into())?;
    let mut alike = HashMap::new();
    for (_, wording, prompt, given) in rows.into_iter().filter(|row| class.contains(&row.0)) {
        let unspaced: String = given.split_whitespace().collect();
        let first = WrongAnswer { prompt: prompt.clone(), given, count: 0, wording };
        alike.entry((prompt, unspaced)).or_insert(first).count += 1;
    }
    let mut wrong: Vec<_> = alike.into_values().collect();
    wrong.sort_by_cached_key(|one| {
        (one.given.is_empty(), Reverse(one.count), one.wording, one.given.clone())
    });
    Ok(wrong)
}
