//! Classes: making, naming and archiving them.

use std::collections::HashSet;

use rusqlite::params;

use super::columns::stored_as;
use super::entries::{Id, Kind, id_of, oldest_id, stamp, stamp_after};
use super::known_as::{self, Naming};
use super::store::Statements;
use super::{ClassId, Records, RecordsError, Result, names};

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
stored_as!(Status, as_str, { Active => "active", Archived => "archived" });

impl Records {
    /// The classes that are not archived, by name.
    pub(crate) fn classes(&self) -> Result<Vec<Class>> {
        let mut classes = self.all_classes()?;
        classes.retain(|class| class.status == Status::Active);
        Ok(classes)
    }

    /// By name, the archived ones last.
    pub(crate) fn all_classes(&self) -> Result<Vec<Class>> {
        let sql = format!(
            "SELECT id, name, status,
                 (SELECT count(*) FROM students WHERE class = classes.id AND status = ?)
             FROM classes ORDER BY status, {}",
            oldest_id(Kind::Class)
        );
        let mut classes: Vec<Class> = self.read(|db| {
            db.all(&sql, [Status::Active], |row| {
                let (id, name, status, students) = row.try_into()?;
                Ok(Class { id, name, status, students })
            })
        })?;
        number_namesakes(&mut classes);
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
        self.write(|db| {
            let sql = "INSERT INTO classes (id, name, status) VALUES (?, ?, ?)";
            db.run(sql, params![id, name, Status::Active])?;
            Kind::Class.stamp_as_typed(db, id_of(id))?;
            known_as::note(db, Kind::Class, &[id_of(id)], Naming::Typed)
        })?;
        Ok(id)
    }

    pub(crate) fn rename_class(&self, class: ClassId, name: &str) -> Result<()> {
        let name = self.free_class_name(class, name)?;
        self.write(|db| {
            Kind::Class.set(db, &class, "name", &name)?;
            known_as::note(db, Kind::Class, &[id_of(class)], Naming::Changed)
        })
    }

    pub(crate) fn set_class_status(&self, class: ClassId, status: Status) -> Result<()> {
        self.write(|db| Kind::Class.set(db, &class, "status", &status))
    }

    /// Moves all students of `from` to `into`, with their records, and archives what is left.
    pub(crate) fn merge_classes(&self, from: ClassId, into: ClassId) -> Result<()> {
        self.write(|db| {
            let moved: Vec<Id> =
                db.all("SELECT id FROM students WHERE class = ?", [from], |row| row.get(0))?;
            let next = stamp_after("class");
            for table in ["students", "rounds"] {
                let sql =
                    format!("UPDATE {table} SET class = ?2, class_stamp = {next} WHERE class = ?3");
                db.run(&sql, params![stamp(), into, from])?;
            }
            known_as::note(db, Kind::Student, &moved, Naming::Changed)?;
            Kind::Class.set(db, &from, "status", &Status::Archived)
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

/// A merge can bring a second class of one name. It is shown as "1B (2)".
fn number_namesakes(classes: &mut [Class]) {
    let mut taken = HashSet::new();
    for class in classes {
        let numbered = (2..).map(|number| format!("{} ({number})", class.name));
        let mut tried = std::iter::once(class.name.clone()).chain(numbered);
        class.name = tried.find(|name| taken.insert(names::identity(name))).unwrap_or_default();
    }
}
