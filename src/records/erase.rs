//! Erases students and classes, or merges two into one. Either leaves a nameless marker.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension, params};

use super::database::{self, InFile};
use super::store::{Statements, atomically};
use super::{ClassId, Records, Result, StudentId, backups, damage};
use crate::headway::Stage;

/// Files of the data folder that may still hold what was erased: they are damaged, or locked.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct NotReached(pub(crate) Vec<PathBuf>);

impl Records {
    /// Erases name, answers, duels and documents, here and in the automatic backups.
    pub(crate) fn erase_student(&self, student: StudentId) -> Result<NotReached> {
        let students = self.with_former_ids(&[student])?;
        self.erase_everywhere(|db| students.iter().try_for_each(|&id| erase_student(db, id)))
    }

    /// With all its students, the archived ones too.
    pub(crate) fn erase_class(&self, class: ClassId) -> Result<NotReached> {
        let students: Vec<_> = self.all_students(class)?.iter().map(|student| student.id).collect();
        let students = self.with_former_ids(&students)?;
        self.erase_everywhere(|db| {
            students.iter().try_for_each(|&id| erase_student(db, id))?;
            erase_class_if_empty(db, class)
        })
    }

    /// For one student who was entered twice: `heir` gets the records of both.
    pub(crate) fn merge_students(&self, double: StudentId, heir: StudentId) -> Result<()> {
        self.write(|db| pass_on(db, double, heir))
    }

    fn with_former_ids(&self, students: &[StudentId]) -> Result<Vec<StudentId>> {
        let mut ids = students.to_vec();
        for student in students {
            let sql = "SELECT id FROM gone WHERE heir = ?";
            ids.append(&mut self.read(|db| db.all(sql, [student], |row| row.get(0)))?);
        }
        Ok(ids)
    }

    /// The backups come first: if this is cut short, the teacher sees that it is not done.
    fn erase_everywhere(
        &self,
        erase: impl Fn(&Connection) -> rusqlite::Result<()>,
    ) -> Result<NotReached> {
        self.require_write()?;
        let erase = |db: &Connection| erase(db).and_then(|()| drop_unused_wordings(db));
        let (mut left, backups) = (Vec::new(), self.automatic_backups()?);
        self.headway().commit(Stage::Erasing, backups.len() + 1)?;
        if let Some(folder) = &self.folder {
            backups::remove_drafts(folder);
            left = damage::files_set_aside(folder)?;
        }
        for backup in backups {
            if erase_in_backup(&backup.file, erase).is_err() {
                left.push(backup.file);
            }
            self.headway().step()?;
        }
        self.write(erase)?;
        // Rebuilding the file also clears what earlier changes left between the rows.
        if self.read(|db| db.execute_batch("VACUUM")).is_err() {
            left.push(self.file.clone());
        }
        Ok(NotReached(left))
    }
}

fn erase_in_backup(file: &Path, erase: impl Fn(&Connection) -> rusqlite::Result<()>) -> Result<()> {
    let backup = database::open_to_write(file)?;
    atomically(&backup, erase).in_file(file)?;
    backup.execute_batch("PRAGMA journal_mode = DELETE; VACUUM").in_file(file)
}

fn erase_student(db: &Connection, student: StudentId) -> rusqlite::Result<()> {
    let steps = [
        "DELETE FROM answers WHERE student = ?",
        "UPDATE answers SET author = NULL WHERE author = ?",
        "DELETE FROM duels WHERE id IN (SELECT duel FROM duel_students WHERE student = ?)",
        "DELETE FROM documents WHERE owner = ?",
        "DELETE FROM students WHERE id = ?",
        "UPDATE gone SET heir = NULL WHERE heir = ?",
        "INSERT OR IGNORE INTO gone (id) VALUES (?)",
    ];
    steps.iter().try_for_each(|sql| db.run(sql, [student]).map(drop))
}

/// In an older backup the class may hold students who have moved on since. They stay.
fn erase_class_if_empty(db: &Connection, class: ClassId) -> rusqlite::Result<()> {
    if db.prepare("SELECT 1 FROM students WHERE class = ?")?.exists([class])? {
        return Ok(());
    }
    let steps = [
        "DELETE FROM documents WHERE class = ?",
        "DELETE FROM classes WHERE id = ?",
        "UPDATE gone SET heir = NULL WHERE heir = ?",
        "INSERT OR IGNORE INTO gone (id) VALUES (?)",
    ];
    steps.iter().try_for_each(|sql| db.run(sql, [class]).map(drop))
}

pub(super) fn drop_unused_wordings(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch(
        "DELETE FROM wordings
         WHERE key NOT IN (SELECT wording FROM answers UNION SELECT wording FROM rounds);
         DELETE FROM pictures
         WHERE key NOT IN (SELECT picture FROM wordings WHERE picture IS NOT NULL);",
    )
}

/// Gives all that is `double`'s to `heir`, unless that is the same student or an erased one.
pub(super) fn pass_on(db: &Connection, double: StudentId, heir: StudentId) -> rusqlite::Result<()> {
    let sql = "SELECT id FROM students
               WHERE id = coalesce((SELECT heir FROM gone WHERE id = ?1), ?1) AND id <> ?2";
    let heir: Option<StudentId> = db.query_row(sql, [heir, double], |row| row.get(0)).optional()?;
    let Some(heir) = heir else { return Ok(()) };
    let steps = [
        "UPDATE answers SET student = ?2 WHERE student = ?1",
        "UPDATE answers SET author = ?2 WHERE author = ?1",
        "UPDATE OR REPLACE duel_students SET student = ?2 WHERE student = ?1",
        "UPDATE documents SET owner = ?2 WHERE owner = ?1",
        "UPDATE gone SET heir = ?2 WHERE heir = ?1",
        "INSERT OR IGNORE INTO gone (id, heir) VALUES (?1, ?2)",
    ];
    steps.iter().try_for_each(|sql| db.run(sql, params![double, heir]).map(drop))?;
    db.run("DELETE FROM students WHERE id = ?", [double]).map(drop)
}
