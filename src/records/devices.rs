//! The code by which a student joins, and the one device that they have joined with.

use std::collections::HashMap;
use std::fmt;

use rand::seq::IndexedRandom;
use rusqlite::{Connection, OptionalExtension, params};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::columns::now;
use super::store::Statements;
use super::{ClassId, Records, Result, StudentId};

/// No vowel, so that no word is spelt, and no letter that looks like a digit.
const SIGNS: &[u8] = b"CDFHJKMNPRTVWXY23456789";
const CODE_LENGTH: usize = 6;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Code(String);

/// All that is kept of a device's token.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct TokenHash([u8; 32]);

/// How one student gets into the room.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Pass {
    pub(crate) student: StudentId,
    pub(crate) name: String,
    pub(crate) code: Code,
    pub(crate) device: Option<TokenHash>,
}

impl Code {
    /// Letter case, spaces and dashes do not count.
    pub(crate) fn typed(text: &str) -> Self {
        let signs = text.nfkc().filter(|sign| sign.is_alphanumeric());
        Self(signs.flat_map(char::to_uppercase).collect())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    fn fresh() -> Self {
        let signs = (0..CODE_LENGTH).filter_map(|_| SIGNS.choose(&mut rand::rng()));
        Self(signs.copied().map(char::from).collect())
    }
}

/// In two halves, for reading.
impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (first, second) = self.0.split_at_checked(CODE_LENGTH / 2).unwrap_or((&self.0, ""));
        write!(formatter, "{first} {second}")
    }
}

impl TokenHash {
    pub(crate) fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }
}

impl Records {
    /// By name. A student who has no code yet gets one, and keeps it.
    pub(crate) fn passes(&self, class: ClassId) -> Result<Vec<Pass>> {
        let sql = "SELECT student, code, token FROM codes LEFT JOIN devices USING (student)
                   WHERE student IN (SELECT id FROM students WHERE class = ?)";
        let mut kept: HashMap<StudentId, (Code, Option<TokenHash>)> = self.read(|db| {
            db.all(sql, [class], |row| {
                let (student, code, token): (_, _, Option<_>) = row.try_into()?;
                Ok((student, (Code(code), token.map(TokenHash))))
            })
        })?;
        let students = self.students(class)?;
        let new: Vec<_> = students.iter().filter(|it| !kept.contains_key(&it.id)).collect();
        if !new.is_empty() {
            let issue = |db: &Connection, student| {
                let code =
                    take_up_offer(db, student)?.map_or_else(|| issue_code(db, student), Ok)?;
                Ok((student, (code, None)))
            };
            let issued: Vec<_> =
                self.write(|db| new.iter().map(|it| issue(db, it.id)).collect())?;
            kept.extend(issued);
        }
        let passes = students.into_iter().filter_map(|student| {
            let (code, device) = kept.remove(&student.id)?;
            Some(Pass { student: student.id, name: student.label, code, device })
        });
        Ok(passes.collect())
    }

    /// No code is that of a student who has not been given one.
    pub(crate) fn is_code_of(&self, student: StudentId, code: &Code) -> Result<bool> {
        let sql = format!(
            "SELECT 1 WHERE ?2 = coalesce((SELECT code FROM codes WHERE student = ?1),
                 (SELECT code {BEST_OFFER}))"
        );
        self.read(|db| db.prepare_cached(&sql)?.exists(params![student, code.0]))
    }

    /// Whoever joined with the old code is out.
    pub(crate) fn renew_code(&self, student: StudentId) -> Result<Code> {
        self.write(|db| {
            db.run(FORGET_DEVICE, [student])?;
            issue_code(db, student)
        })
    }

    /// It takes the place of the student's last device, and is nobody else's any more.
    pub(crate) fn keep_device(&self, student: StudentId, token: TokenHash) -> Result<()> {
        self.write(|db| {
            db.run(
                "DELETE FROM devices WHERE student = ? OR token = ?",
                params![student, token.0],
            )?;
            let sql = "INSERT INTO devices (student, token, joined) VALUES (?, ?, ?)";
            db.change_one(sql, params![student, token.0, now()])
        })
    }

    pub(crate) fn forget_device(&self, student: StudentId) -> Result<()> {
        self.write(|db| db.run(FORGET_DEVICE, [student]).map(drop))
    }
}

const FORGET_DEVICE: &str = "DELETE FROM devices WHERE student = ?";

/// The latest code that another computer has given them, unless it is somebody else's here.
const BEST_OFFER: &str = "FROM offered_codes
    WHERE student = ?1 AND code NOT IN (SELECT code FROM codes) ORDER BY issued DESC, code LIMIT 1";

fn take_up_offer(db: &Connection, student: StudentId) -> rusqlite::Result<Option<Code>> {
    let sql = format!(
        "INSERT INTO codes (student, code, issued)
         SELECT student, code, issued {BEST_OFFER} RETURNING code"
    );
    db.prepare_cached(&sql)?.query_row([student], |row| row.get(0).map(Code)).optional()
}

fn issue_code(db: &Connection, student: StudentId) -> rusqlite::Result<Code> {
    let sql = "INSERT INTO codes (student, code, issued)
               SELECT ?1, ?2, ?3 WHERE NOT EXISTS (SELECT 1 FROM codes WHERE code = ?2)
               ON CONFLICT (student) DO UPDATE SET code = ?2, issued = max(?3, issued + 1)";
    loop {
        let code = Code::fresh();
        if db.run(sql, params![student, code.0, now()])? > 0 {
            return Ok(code);
        }
    }
}
