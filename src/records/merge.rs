//! Adds another computer's records to these. It never erases, and twice is the same as once.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use rusqlite::types::ToSqlOutput;
use rusqlite::{Connection, Params, params, params_from_iter};
use serde::Serialize;

use super::backups::BackupReason;
use super::database::InFile;
use super::store::Statements;
use super::{ClassId, DuelId, Records, Result, StudentId, erase, names};
use crate::headway::{Headway, Stage};
use crate::locale::{Language, Worded, tr};

/// What a merge added.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Merged {
    pub(crate) classes: usize,
    pub(crate) students: usize,
    pub(crate) answers: usize,
    pub(crate) overrules: usize,
    /// Students who were erased on the other computer, and are still here.
    pub(crate) erased_there: usize,
}

/// Both databases, during the one transaction.
struct Merge<'a> {
    here: &'a Connection,
    there: &'a Connection,
    headway: &'a Headway,
}

impl Records {
    /// A source is a backup, a data folder, or the database in one. They are only read, and all
    /// are merged or none.
    pub(crate) fn merge(&self, sources: &[impl AsRef<Path>]) -> Result<Merged> {
        self.require_write()?;
        let others = sources.iter().map(|source| Self::open_copy(source.as_ref()));
        let mut others = others.collect::<Result<Vec<_>>>()?;
        let own = fs::canonicalize(&self.file).ok();
        others.retain(|other| fs::canonicalize(&other.file).ok() != own);
        self.back_up_before(BackupReason::BeforeMerge)?;
        // One reading of each, so that a window that is open there cannot change it midway.
        let readings = others
            .iter()
            .map(|other| other.connection()?.unchecked_transaction().in_file(&other.file))
            .collect::<Result<Vec<_>>>()?;
        self.write(|here| {
            let mut merged = Merged::default();
            for there in &readings {
                Merge { here, there, headway: self.headway() }.add_to(&mut merged)?;
            }
            Ok(merged)
        })
    }
}

impl Merge<'_> {
    fn add_to(&self, merged: &mut Merged) -> rusqlite::Result<()> {
        let most_rows = "SELECT (SELECT count(*) FROM answers) + (SELECT count(*) FROM wordings)
                             + (SELECT count(*) FROM duel_events)";
        let rows: u32 = self.there.query_row(most_rows, [], |row| row.get(0))?;
        self.headway.begin(Stage::Merging, rows as usize)?;
        self.recognise_by_name()?;
        let (classes, students) = self.classes_and_students()?;
        self.merged_students()?;
        let (answers, overrules) = self.log()?;
        self.finished_duels()?;
        self.documents()?;
        self.cards_and_codes()?;
        merged.erased_there += self.markers()?;
        merged.classes += classes;
        merged.students += students;
        merged.answers += answers;
        merged.overrules += overrules;
        Ok(())
    }

    /// A list that was entered on both computers has different ids on each. A class of the same
    /// name is the same class, and so is a student in it whose name is unique on both sides.
    fn recognise_by_name(&self) -> rusqlite::Result<()> {
        let classes = "SELECT status || ' ' || name, id FROM classes";
        let students = "SELECT name, id FROM students WHERE class = ?";
        let ours: HashMap<_, ClassId> = unique_names(self.here, classes, [])?;
        let theirs: HashMap<_, ClassId> = unique_names(self.there, classes, [])?;
        self.pair(&ours, &theirs)?;
        for class in
            self.there.all::<ClassId, Vec<_>>("SELECT id FROM classes", [], |r| r.get(0))?
        {
            let sql = "SELECT coalesce((SELECT heir FROM gone WHERE id = ?1), ?1)";
            let own: ClassId = self.here.query_row(sql, [class], |row| row.get(0))?;
            let ours: HashMap<_, StudentId> = unique_names(self.here, students, [own])?;
            self.pair(&ours, &unique_names(self.there, students, [class])?)?;
        }
        Ok(())
    }

    /// Pairs only those whom the other side does not know by id already.
    fn pair<Id: rusqlite::ToSql>(
        &self,
        ours: &HashMap<String, Id>,
        theirs: &HashMap<String, Id>,
    ) -> rusqlite::Result<()> {
        let present = "SELECT 1 FROM students WHERE id = ?1
                       UNION SELECT 1 FROM classes WHERE id = ?1";
        for (name, their) in theirs {
            if let Some(our) = ours.get(name)
                && !self.here.prepare_cached(present)?.exists([their])?
                && !self.there.prepare_cached(present)?.exists([our])?
            {
                let sql = "INSERT OR IGNORE INTO gone (id, heir) VALUES (?, ?)";
                self.here.run(sql, [their, our])?;
            }
        }
        Ok(())
    }

    /// Of two versions of a name, a class or a status, the later one holds.
    fn classes_and_students(&self) -> rusqlite::Result<(usize, usize)> {
        let before = self.head_count()?;
        self.copy(
            "SELECT id, name, status, changed FROM classes",
            "INSERT INTO classes (id, name, status, changed)
             SELECT ?1, ?2, ?3, ?4 WHERE ?1 NOT IN (SELECT id FROM gone)
             ON CONFLICT DO UPDATE SET name = ?2, status = ?3, changed = ?4 WHERE ?4 > changed",
        )?;
        self.copy(
            "SELECT id, class, name, status, time_percent, changed FROM students",
            "INSERT INTO students (id, class, name, status, time_percent, changed)
             SELECT ?1, id, ?3, ?4, ?5, ?6 FROM classes
             WHERE id = coalesce((SELECT heir FROM gone WHERE id = ?2), ?2)
                 AND ?1 NOT IN (SELECT id FROM gone)
             ON CONFLICT DO UPDATE
             SET class = excluded.class, name = ?3, status = ?4, time_percent = ?5, changed = ?6
             WHERE ?6 > changed",
        )?;
        self.number_classes_of_one_name()?;
        let after = self.head_count()?;
        Ok((after.0.saturating_sub(before.0), after.1.saturating_sub(before.1)))
    }

    fn head_count(&self) -> rusqlite::Result<(usize, usize)> {
        let sql = "SELECT (SELECT count(*) FROM classes), (SELECT count(*) FROM students)";
        let (classes, students): (u32, u32) = self.here.query_row(sql, [], |row| row.try_into())?;
        Ok((classes as usize, students as usize))
    }

    fn number_classes_of_one_name(&self) -> rusqlite::Result<()> {
        let sql = "SELECT id, name FROM classes ORDER BY status, id";
        let classes: Vec<(ClassId, String)> = self.here.all(sql, [], |row| row.try_into())?;
        let mut taken = HashSet::new();
        for (id, name) in classes {
            let numbered = (2..).map(|number| format!("{name} ({number})"));
            let free = std::iter::once(name.clone())
                .chain(numbered)
                .find(|name| taken.insert(names::identity(name)));
            self.here.run("UPDATE classes SET name = ? WHERE id = ?", params![free, id])?;
        }
        Ok(())
    }

    fn merged_students(&self) -> rusqlite::Result<()> {
        let sql = "SELECT id, heir FROM gone WHERE heir IN (SELECT id FROM students)";
        let pairs: Vec<(StudentId, StudentId)> = self.there.all(sql, [], |row| row.try_into())?;
        pairs.into_iter().try_for_each(|(double, heir)| erase::pass_on(self.here, double, heir))
    }

    fn log(&self) -> rusqlite::Result<(usize, usize)> {
        let answers = self.copy(
            "SELECT id, student, at, origin, wording, given, ending, verdict, millis, setting,
                 occasion, source, author, lesson, challenge, channel, role, handed_back,
                 after_hint FROM answers",
            super::append::INSERT_ANSWER,
        )?;
        let overrules = self.copy(
            "SELECT id, answer, at, verdict FROM overrules",
            "INSERT OR IGNORE INTO overrules (id, answer, at, verdict)
             SELECT ?1, id, ?3, ?4 FROM answers WHERE id = ?2",
        )?;
        self.copy("SELECT * FROM rounds", super::rounds::INSERT_ROUND)?;
        for (table, values) in [
            ("origins", "?, ?, ?, ?, ?, ?"),
            ("wordings", "?, ?, ?, ?, ?"),
            ("pictures", "?, ?"),
            ("restarts", "?, ?"),
        ] {
            let insert = format!("INSERT OR IGNORE INTO {table} VALUES ({values})");
            self.copy(&format!("SELECT * FROM {table}"), &insert)?;
        }
        erase::drop_unused_wordings(self.here)?;
        Ok((answers, overrules))
    }

    /// A running duel stays on its computer: resumed on two, one attack would get two tries.
    fn finished_duels(&self) -> rusqlite::Result<()> {
        let sql = "SELECT id FROM duels WHERE progress = 'finished'";
        for duel in self.there.all::<DuelId, Vec<_>>(sql, [], |row| row.get(0))? {
            let added = self.copy_where(
                "SELECT * FROM duels WHERE id = ?",
                [duel],
                "INSERT OR IGNORE INTO duels
                 SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7 WHERE ?1 NOT IN (SELECT id FROM gone)",
            )?;
            if added > 0 {
                self.copy_where(
                    "SELECT * FROM duel_events WHERE duel = ?",
                    [duel],
                    "INSERT INTO duel_events VALUES (?, ?, ?)",
                )?;
                self.copy_where(
                    "SELECT * FROM duel_students WHERE duel = ?",
                    [duel],
                    "INSERT OR IGNORE INTO duel_students
                     VALUES (?1, coalesce((SELECT heir FROM gone WHERE id = ?2), ?2))",
                )?;
            }
        }
        let of_the_erased = "DELETE FROM duels WHERE id IN (
            SELECT duel FROM duel_students JOIN gone ON gone.id = student AND heir IS NULL)";
        self.here.run(of_the_erased, []).map(drop)
    }

    fn documents(&self) -> rusqlite::Result<()> {
        self.copy(
            "SELECT id, kind, class, owner, changed, version, body FROM documents",
            "INSERT INTO documents (id, kind, class, owner, changed, version, body)
             SELECT ?1, ?2, coalesce((SELECT heir FROM gone WHERE id = ?3), ?3),
                 coalesce((SELECT heir FROM gone WHERE id = ?4), ?4), ?5, ?6, ?7
             WHERE NOT EXISTS (SELECT 1 FROM gone WHERE id IN (?1, ?3, ?4) AND heir IS NULL)
             ON CONFLICT DO UPDATE SET class = excluded.class, owner = excluded.owner,
                 changed = ?5, version = ?6, body = ?7
             WHERE ?5 > changed",
        )
        .map(drop)
    }

    /// What was printed on the other computer works here too, unless this one has printed its own.
    fn cards_and_codes(&self) -> rusqlite::Result<()> {
        let heir = "FROM students WHERE id = coalesce((SELECT heir FROM gone WHERE id = ?1), ?1)";
        self.copy(
            "SELECT student, number FROM card_numbers
             JOIN students ON id = student AND students.class = card_numbers.class",
            &format!("INSERT OR IGNORE INTO card_numbers SELECT id, class, ?2 {heir}"),
        )?;
        let insert = format!("INSERT OR IGNORE INTO codes (student, code) SELECT id, ?2 {heir}");
        self.copy("SELECT student, code FROM codes", &insert).map(drop)
    }

    /// Takes over the markers of what is not here, and counts the students who are.
    fn markers(&self) -> rusqlite::Result<usize> {
        let erased = "SELECT id FROM gone WHERE heir IS NULL";
        self.copy(
            erased,
            "INSERT OR IGNORE INTO gone (id) SELECT ?1 WHERE NOT EXISTS (
                 SELECT 1 FROM students WHERE id = ?1 UNION SELECT 1 FROM classes WHERE id = ?1
                 UNION SELECT 1 FROM duels WHERE id = ?1
                 UNION SELECT 1 FROM documents WHERE id = ?1)",
        )?;
        let erased: HashSet<StudentId> = self.there.all(erased, [], |row| row.get(0))?;
        let sql = "SELECT id, id FROM students
                   UNION SELECT id, heir FROM gone WHERE heir IN (SELECT id FROM students)";
        let known: Vec<(StudentId, StudentId)> = self.here.all(sql, [], |row| row.try_into())?;
        let still_here = known.into_iter().filter(|(id, _)| erased.contains(id));
        Ok(still_here.map(|(_, student)| student).collect::<HashSet<_>>().len())
    }

    fn copy(&self, select: &str, insert: &str) -> rusqlite::Result<usize> {
        self.copy_where(select, [], insert)
    }

    /// Runs `insert` here for each row that `select` finds there, and counts the changes.
    fn copy_where(&self, select: &str, of: impl Params, insert: &str) -> rusqlite::Result<usize> {
        let mut select = self.there.prepare_cached(select)?;
        let mut insert = self.here.prepare_cached(insert)?;
        let columns = select.column_count();
        let (mut rows, mut changes) = (select.query(of)?, 0);
        while let Some(row) = rows.next()? {
            let values = (0..columns).map(|column| row.get_ref(column).map(ToSqlOutput::Borrowed));
            let values = values.collect::<rusqlite::Result<Vec<_>>>()?;
            changes += insert.execute(params_from_iter(values))?;
            self.headway.step()?;
        }
        Ok(changes)
    }
}

/// From rows of a name and an id, those whose name no other row has.
fn unique_names<Id: rusqlite::types::FromSql>(
    db: &Connection,
    sql: &str,
    values: impl Params,
) -> rusqlite::Result<HashMap<String, Id>> {
    let mut found = HashMap::new();
    for (name, id) in db.all::<(String, Id), Vec<_>>(sql, values, |row| row.try_into())? {
        found.entry(names::identity(&name)).and_modify(|only| *only = None).or_insert(Some(id));
    }
    Ok(found.into_iter().filter_map(|(name, id)| Some((name, id?))).collect())
}

impl Worded for Merged {
    fn words(&self, language: Language) -> String {
        let Self { classes, students, answers, overrules, erased_there } = *self;
        let added = tr!(
            language,
            "records-merged",
            classes = classes,
            students = students,
            answers = answers,
            overrules = overrules,
        );
        match erased_there {
            0 => added,
            count => format!("{added} {}", tr!(language, "records-erased-there", count = count)),
        }
    }
}
