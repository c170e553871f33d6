//! Classes: making, naming and archiving them.

use rusqlite::params;

use super::columns::{now, stored_as};
use super::store::Statements;
use super::{ClassId, Records, RecordsError, Result, names};

const SET_STATUS: &str =
    "UPDATE classes SET status = ?, changed = max(?, changed + 1) WHERE id = ?";

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Class {
    pub(crate) id: ClassId,
    pub(crate) name: String,
    pub(crate) status: Status,
    /// Not counting the archived ones.
    pub(crate) students: u32,
}

/// An archived class or student keeps its records, and is offered for no lesson.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Active,
    Archived,
}
stored_as!(Status, String, { Active => "active", Archived => "archived" });

impl Records {
    /// The classes that are not archived, by name.
    pub(crate) fn classes(&self) -> Result<Vec<Class>> {
        let mut classes = self.all_classes()?;
        classes.retain(|class| class.status == Status::Active);
        Ok(classes)
    }

    /// By name, the archived ones last.
    pub(crate) fn all_classes(&self) -> Result<Vec<Class>> {
        let sql = "SELECT id, name, status,
                       (SELECT count(*) FROM students WHERE class = classes.id AND status = ?)
                   FROM classes";
        let mut classes: Vec<Class> = self.read(|db| {
            db.all(sql, [Status::Active], |row| {
                let (id, name, status, students) = row.try_into()?;
                Ok(Class { id, name, status, students })
            })
        })?;
        classes.sort_by_cached_key(|class| (class.status, names::plain_letters(&class.name)));
        Ok(classes)
    }

    /// The class of this name, in any letter case.
    pub(crate) fn find_class(&self, name: &str) -> Result<Class> {
        let (name, classes) = (names::tidy(name)?, self.all_classes()?);
        let found = classes.iter().find(|c| names::identity(&c.name) == names::identity(&name));
        found.cloned().ok_or_else(|| {
            let known = classes.into_iter().map(|class| class.name).collect();
            RecordsError::NoSuchClass { name, known }
        })
    }

    /// The class of this name, which is made if there is none.
    pub(crate) fn class_named(&self, name: &str) -> Result<ClassId> {
        match self.find_class(name) {
            Err(RecordsError::NoSuchClass { .. }) => self.add_class(name),
            found => found.map(|class| class.id),
        }
    }

    pub(crate) fn add_class(&self, name: &str) -> Result<ClassId> {
        let id = ClassId::new();
        let name = self.free_class_name(id, name)?;
        let sql = "INSERT INTO classes (id, name, status, changed) VALUES (?, ?, ?, ?)";
        self.write(|db| db.run(sql, params![id, name, Status::Active, now()]))?;
        Ok(id)
    }

    pub(crate) fn rename_class(&self, class: ClassId, name: &str) -> Result<()> {
        let name = self.free_class_name(class, name)?;
        let sql = "UPDATE classes SET name = ?, changed = max(?, changed + 1) WHERE id = ?";
        self.write(|db| db.change_one(sql, params![name, now(), class]))
    }

    pub(crate) fn set_class_status(&self, class: ClassId, status: Status) -> Result<()> {
        self.write(|db| db.change_one(SET_STATUS, params![status, now(), class]))
    }

    /// Moves all students of `from` to `into`, with their records, and archives what is left.
    pub(crate) fn merge_classes(&self, from: ClassId, into: ClassId) -> Result<()> {
        self.write(|db| {
            let sql =
                "UPDATE students SET class = ?, changed = max(?, changed + 1) WHERE class = ?";
            db.run(sql, params![into, now(), from])?;
            db.run("UPDATE rounds SET class = ? WHERE class = ?", [into, from])?;
            db.change_one(SET_STATUS, params![Status::Archived, now(), from])
        })
    }

    fn free_class_name(&self, class: ClassId, name: &str) -> Result<String> {
        match self.find_class(name) {
            Ok(other) if other.id != class => Err(RecordsError::ClassExists(other.name)),
            Ok(_) | Err(RecordsError::NoSuchClass { .. }) => names::tidy(name),
            Err(error) => Err(error),
        }
    }
}
