//! Small documents that lessons keep beside the records, because they are about students.

use std::path::Path;

use rusqlite::{Connection, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::columns::{now, stored_as};
use super::database::InFile;
use super::store::Statements;
use super::{ClassId, DocumentId, Kept, Records, RecordsError, Result, StudentId};
use crate::files::{FileFault, FileProblem};

/// Text that the records keep without reading it, with the version of its format.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Versioned {
    pub(crate) version: u32,
    pub(crate) text: String,
}

impl Versioned {
    /// The value as JSON.
    pub(crate) fn of(version: u32, value: &impl Serialize) -> Result<Self> {
        Ok(Self { version, text: serde_json::to_string(value).map_err(unreadable)? })
    }

    pub(crate) fn read<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(&self.text).map_err(unreadable)
    }

    pub(super) fn require_known(&self, known: u32, file: &Path) -> Result<()> {
        if self.version > known {
            let fault = FileFault::NewerVersion { found: self.version, known };
            return Err(FileProblem::new(file, fault).into());
        }
        Ok(())
    }
}

fn unreadable(error: serde_json::Error) -> RecordsError {
    RecordsError::Unreadable(error.to_string())
}

/// The body names students by id and never by name, so that erasing one leaves nothing of them.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Document {
    pub(crate) id: DocumentId,
    pub(crate) kind: DocumentKind,
    /// The document is erased with this class.
    pub(crate) class: Option<ClassId>,
    /// The document is erased with this student.
    pub(crate) owner: Option<StudentId>,
    pub(crate) body: Versioned,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum DocumentKind {
    Preset,
    Tournament,
    ExitTicket,
    ScoreSheet,
    PreparedQuestion,
    Deck,
    Skin,
    OpenRewards,
    Teams,
    /// A duel of a student's campaign. It has the id of that duel's lesson.
    Encounter,
    OpenTopics,
    TeamWin,
    SolvedPuzzle,
    Term,
    Homework,
    RecoverySheet,
}
stored_as!(DocumentKind, as_str, {
    Preset => "preset",
    Tournament => "tournament",
    ExitTicket => "exit-ticket",
    ScoreSheet => "score-sheet",
    PreparedQuestion => "prepared-question",
    Deck => "deck",
    Skin => "skin",
    OpenRewards => "open-rewards",
    Teams => "teams",
    Encounter => "encounter",
    OpenTopics => "open-topics",
    TeamWin => "team-win",
    SolvedPuzzle => "solved-puzzle",
    Term => "term",
    Homework => "homework",
    RecoverySheet => "recovery-sheet",
});

impl Records {
    /// Adds the document, or replaces the one with its id.
    pub(crate) fn put_document(&self, document: &Document) -> Result<()> {
        self.write(|db| put(db, document))
    }

    /// The latest first. Refuses if one has a version above `known`.
    pub(crate) fn documents(&self, kind: DocumentKind, known: u32) -> Result<Vec<Document>> {
        self.read_documents(kind, known, Ok)?.whole()
    }

    /// The latest first. One of a version above `known` is among the problems.
    pub(crate) fn read_documents<T>(
        &self,
        kind: DocumentKind,
        known: u32,
        read: impl Fn(Document) -> Result<T>,
    ) -> Result<Kept<T>> {
        Ok(self.document_rows(kind, known, read)?.into_iter().map(|(_, read)| read).collect())
    }

    /// Those that `read_documents` has among its problems, unless they are merely newer.
    pub(crate) fn delete_unreadable_documents<T>(
        &self,
        kind: DocumentKind,
        known: u32,
        read: impl Fn(Document) -> Result<T>,
    ) -> Result<()> {
        self.delete_past_reading("documents", self.document_rows(kind, known, read)?)
    }

    fn document_rows<T>(
        &self,
        kind: DocumentKind,
        known: u32,
        read: impl Fn(Document) -> Result<T>,
    ) -> Result<Vec<(i64, Result<T>)>> {
        let sql = "SELECT id, class, owner, version, body, rowid FROM documents
                   WHERE kind = ? ORDER BY changed DESC, rowid DESC";
        let one = |row: &Row| {
            let (id, class, owner, version, text) = row.try_into().in_file(&self.file)?;
            let body = Versioned { version, text };
            body.require_known(known, &self.file)?;
            read(Document { id, kind, class, owner, body })
        };
        self.read(|db| db.all(sql, [kind], |row| Ok((row.get(5)?, one(row)))))
    }

    pub(crate) fn delete_document(&self, id: DocumentId) -> Result<()> {
        self.write(|db| delete(db, id))
    }
}

pub(super) fn put(db: &Connection, document: &Document) -> rusqlite::Result<()> {
    let Document { id, kind, class, owner, body } = document;
    let sql = "INSERT INTO documents (id, kind, class, owner, changed, version, body)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
               ON CONFLICT DO UPDATE SET class = ?3, owner = ?4,
                   changed = max(?5, changed + 1), version = ?6, body = ?7";
    let values = params![id, kind, class, owner, now(), body.version, body.text];
    db.change_one(sql, values)
}

pub(super) fn delete(db: &Connection, id: DocumentId) -> rusqlite::Result<()> {
    db.run("DELETE FROM documents WHERE id = ?", [id])?;
    db.run("INSERT OR IGNORE INTO gone (id) VALUES (?)", [id]).map(drop)
}
