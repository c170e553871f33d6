//! Erases students and classes. Each leaves a nameless marker, which holds on this computer.

use std::path::{Path, PathBuf};
use std::thread;

use rusqlite::Connection;

use super::archive::Draft;
use super::database::{InFile, copy_pages};
use super::entries::{Id, all_ids, id_of};
use super::store::{Statements, atomically};
use super::{AutomaticBackup, ClassId, Records, Result, StudentId, backups, damage, duel_text};
use crate::headway::Stage;

/// Each holds a backup in memory.
const WORKERS: usize = 2;
const MARK_AS_ERASED: [&str; 4] = [
    "DELETE FROM known_as WHERE id = ?1 OR id IN (SELECT id FROM gone WHERE heir = ?1)",
    "DELETE FROM told_apart WHERE ?1 IN (one, other)",
    "UPDATE gone SET heir = NULL WHERE heir = ?",
    "INSERT OR IGNORE INTO gone (id) VALUES (?)",
];

/// Files of the data folder that may still hold what was erased: they are damaged, or locked.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct NotReached(pub(crate) Vec<PathBuf>);

/// With their former ids, under which an older backup may know them.
#[derive(Default)]
struct Erasure {
    students: Vec<Id>,
    classes: Vec<Id>,
}

impl Records {
    /// Erases name, answers, duels and documents, here and in the automatic backups.
    pub(crate) fn erase_student(&self, student: StudentId) -> Result<NotReached> {
        let students = self.read(|db| all_ids(db, id_of(student)))?;
        self.erase_everywhere(&Erasure { students, classes: Vec::new() })
    }

    /// With all its students, the archived ones too.
    pub(crate) fn erase_class(&self, class: ClassId) -> Result<NotReached> {
        let classes = self.read(|db| all_ids(db, id_of(class)))?;
        let mut erasure = Erasure { classes, ..Erasure::default() };
        for student in self.all_students(class)? {
            erasure.students.append(&mut self.read(|db| all_ids(db, id_of(student.id)))?);
        }
        self.erase_everywhere(&erasure)
    }

    /// The backups come first: if this is cut short, the teacher sees that it is not done.
    fn erase_everywhere(&self, erasure: &Erasure) -> Result<NotReached> {
        self.require_write()?;
        let (mut left, backups, headway) = (Vec::new(), self.automatic_backups()?, self.headway());
        headway.commit(Stage::Erasing, backups.len() + 1)?;
        if let Some(folder) = &self.folder {
            backups::remove_drafts(folder);
            left = damage::files_set_aside(folder)?;
        }
        let not_reached = |backup: &AutomaticBackup| {
            let cleaned = erasure.clean_backup(&backup.file);
            // It is committed, and so cannot be cancelled.
            let _ = headway.step();
            cleaned.is_err().then(|| backup.file.clone())
        };
        let share = |first| backups.iter().skip(first).step_by(WORKERS).filter_map(not_reached);
        thread::scope(|scope| {
            let work = |first| scope.spawn(move || Vec::from_iter(share(first)));
            for worker in Vec::from_iter((0..WORKERS).map(work)) {
                left.extend(worker.join().unwrap_or_else(|why| std::panic::resume_unwind(why)));
            }
        });
        self.write(|db| erasure.apply(db))?;
        // Rebuilding the file also clears what earlier changes left between the rows.
        if self.read(|db| db.execute_batch("VACUUM")).is_err() {
            left.push(self.file.clone());
        }
        Ok(NotReached(left))
    }
}

impl Erasure {
    /// It is written anew and then replaced, so that it is whole and sealed at every moment.
    fn clean_backup(&self, file: &Path) -> Result<()> {
        let mut copy = Connection::open_in_memory().in_file(file)?;
        copy_pages(Records::open_copy(file)?.connection()?, &mut copy).in_file(file)?;
        copy.execute_batch("PRAGMA foreign_keys = ON; PRAGMA synchronous = OFF").in_file(file)?;
        atomically(&copy, |db| self.apply(db)).in_file(file)?;
        let draft = Draft::of(file)?;
        let path = draft.path().as_os_str().as_encoded_bytes();
        copy.execute("VACUUM INTO CAST(? AS TEXT)", [path]).in_file(file)?;
        draft.seal_and_keep()
    }

    fn apply(&self, db: &Connection) -> rusqlite::Result<()> {
        let run = |steps: &[&str], id: &Id| {
            steps.iter().chain(&MARK_AS_ERASED).try_for_each(|sql| db.run(sql, [id]).map(drop))
        };
        let of_a_student = [
            "DELETE FROM answers WHERE student = ?",
            "UPDATE answers SET author = NULL WHERE author = ?",
            "DELETE FROM duels WHERE id IN (SELECT duel FROM duel_students WHERE student = ?)",
            "DELETE FROM documents WHERE owner = ?",
            "DELETE FROM students WHERE id = ?",
        ];
        self.students.iter().try_for_each(|student| run(&of_a_student, student))?;
        let of_a_class =
            ["DELETE FROM documents WHERE class = ?", "DELETE FROM classes WHERE id = ?"];
        for class in &self.classes {
            // In an older backup the class may hold students who have moved on since. They stay.
            if !db.prepare("SELECT 1 FROM students WHERE class = ?")?.exists([class])? {
                run(&of_a_class, class)?;
            }
        }
        db.run("DELETE FROM newcomers", [])?;
        drop_unused(db)
    }
}

/// The questions, pictures and cards that nothing names any more.
pub(super) fn drop_unused(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch(
        "DELETE FROM wordings
         WHERE key NOT IN (SELECT wording FROM answers UNION SELECT wording FROM rounds);
         DELETE FROM pictures
         WHERE key NOT IN (SELECT picture FROM wordings WHERE picture IS NOT NULL);",
    )?;
    duel_text::drop_unused_parts(db)
}
