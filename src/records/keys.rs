//! Whether the key of a student's own question still holds, from all the verdicts on it.

use rusqlite::Connection;

use super::store::Statements;
use super::{Asked, Ending, Verdict};
use crate::bank::Posed;
use crate::locale::tr;
use crate::school::{KeyStanding, Marked};

pub(super) fn standing(
    db: &Connection,
    wording: i64,
    asked: &Asked,
) -> rusqlite::Result<KeyStanding> {
    let sql = "SELECT given, ending, verdict, standing FROM answers
               WHERE source = 'written' AND wording = ? ORDER BY at, rowid";
    let rows: Vec<(String, Ending, Verdict, Verdict)> =
        db.all(sql, [wording], |row| row.try_into())?;
    let has = |wanted| rows.iter().any(|(_, ending, ..)| *ending == wanted);
    let is_checked = || has(Ending::WrongKey) || asked.posed.as_ref().is_some_and(was_solved);
    if rows.is_empty() || !has(Ending::Disputed) && is_checked() {
        return Ok(KeyStanding::Sound);
    }
    let answers = rows.iter().filter_map(|&(ref given, ending, first, verdict)| {
        let ending = match (ending, first, verdict) {
            // Version 1 marked an answer that differed wrong, with no word from the teacher.
            (Ending::Answered, Verdict::Wrong, Verdict::Wrong) => return None,
            (Ending::Answered, Verdict::Wrong, _) => Ending::Disputed,
            _ => ending,
        };
        Some(Marked { given, ending, verdict })
    });
    Ok(KeyStanding::after(&answers.collect::<Vec<_>>()))
}

/// The app words a question itself when it has worked the key out, and the log keeps no other sign.
fn was_solved(Posed { prompt, language, .. }: &Posed) -> bool {
    let Some((start, end)) = prompt.find('$').zip(prompt.rfind('$')) else { return false };
    let maths = &prompt[start..=end];
    *prompt == tr!(*language, "written-calculate", maths = maths)
        || *prompt == tr!(*language, "written-solve", maths = maths)
}
