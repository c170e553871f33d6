//! The most common wrong answers: to the hardest questions, and in a skill.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap, HashSet};

use rusqlite::{Connection, params};

use super::asked;
use super::store::Statements;
use super::{Asked, ClassResults, Period, Records, Result, Setting, StudentId, Tally};
use crate::bank::SkillId;
use crate::mastery::Basis;

const QUESTIONS: usize = 10;
const WRONG_ANSWERS: usize = 3;
const MISTAKES_OF_A_SKILL: usize = 8;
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
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct WrongAnswer {
    pub(crate) asked: Asked,
    pub(crate) given: String,
    /// With a hint, this counts the same mistake whatever the numbers were.
    pub(crate) count: u32,
    pub(crate) hint: Option<String>,
}

/// What makes two wrong answers the same.
#[derive(PartialEq, Eq, Hash)]
enum Likeness {
    /// The letters of a hint, since its numbers change with the question's.
    Mistake(String),
    Answer {
        expected: String,
        unspaced: String,
    },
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
                let mut wrong = wrong_answers(db, &[origin], &[setting], results.period, &class)?;
                let Some(asked) = wrong.first().map(|one| one.asked.clone()) else { continue };
                wrong.retain(|answer| !answer.given.is_empty());
                wrong.truncate(WRONG_ANSWERS);
                hardest.push(HardQuestion { asked, tally, wrong });
            }
            Ok(hardest)
        })
    }

    /// The most common first.
    pub(crate) fn mistakes_in(
        &self,
        skill: &SkillId,
        students: &[StudentId],
        period: Period,
        basis: Basis,
    ) -> Result<Vec<WrongAnswer>> {
        let students = students.iter().copied().collect();
        self.read(|db| {
            let sql = "SELECT key FROM origins WHERE topic = ? AND skill = ?";
            let origins: Vec<i64> = db.all(sql, [&skill.topic, &skill.skill], |row| row.get(0))?;
            let wrong = wrong_answers(db, &origins, basis.settings(), period, &students)?;
            let given = wrong.into_iter().filter(|answer| !answer.given.is_empty());
            Ok(given.take(MISTAKES_OF_A_SKILL).collect())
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
    Ok(!asked::origin(db, origin)?.question.is_empty())
}

/// The most common first, and last the empty ones of students who gave none.
fn wrong_answers(
    db: &Connection,
    origins: &[i64],
    settings: &[Setting],
    period: Period,
    class: &HashSet<StudentId>,
) -> rusqlite::Result<Vec<WrongAnswer>> {
    let sql = "SELECT student, wording, given FROM answers INDEXED BY wrong_answers
               WHERE standing = 0 AND origin = ? AND setting = ? AND at >= ? AND at < ?";
    let (span, mut counts) = (period.millis(), BTreeMap::<_, u32>::new());
    for (&origin, setting) in origins.iter().flat_map(|it| settings.iter().map(move |s| (it, s))) {
        let rows: Vec<(StudentId, i64, String)> =
            db.all(sql, params![origin, setting, span.start, span.end], |row| row.try_into())?;
        for (_, wording, given) in rows.into_iter().filter(|row| class.contains(&row.0)) {
            *counts.entry((origin, wording, given)).or_default() += 1;
        }
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    // The most common of the answers that are alike stands for them all.
    counts.sort_by_key(|(_, count)| Reverse(*count));
    let (mut wrong, mut places) = (Vec::new(), HashMap::new());
    let mut loaded = HashMap::new();
    for ((origin, wording, given), count) in counts {
        let asked = match loaded.entry(wording) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(asked::load(db, origin, wording)?),
        }
        .clone();
        let answer = WrongAnswer { hint: asked.hint(&given), asked, given, count: 0 };
        let place = *places.entry(answer.likeness()).or_insert_with(|| {
            wrong.push(answer);
            wrong.len() - 1
        });
        wrong[place].count += count;
    }
    wrong.sort_by_key(|one| (one.given.is_empty(), Reverse(one.count)));
    Ok(wrong)
}

impl WrongAnswer {
    fn likeness(&self) -> Likeness {
        match &self.hint {
            Some(hint) => Likeness::Mistake(hint.chars().filter(|c| c.is_alphabetic()).collect()),
            None => Likeness::Answer {
                expected: self.asked.expected.clone(),
                unspaced: self.given.split_whitespace().collect(),
            },
        }
    }
}
