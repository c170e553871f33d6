//! Students: adding, naming, moving and archiving them.

use std::collections::HashMap;

use rusqlite::{OptionalExtension, Row, ToSql, params};

use super::entries::{Kind, id_of, oldest_id};
use super::known_as::{self, Naming};
use super::store::Statements;
use super::{ClassId, Listed, Records, Result, Status, StudentId, TimeAllowance, names};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Student {
    pub(crate) id: StudentId,
    pub(crate) class: ClassId,
    pub(crate) name: String,
    /// The name to show: with a number, as in "Ana (2)", if a classmate shares it.
    pub(crate) label: String,
    pub(crate) status: Status,
    pub(crate) time: TimeAllowance,
    pub(crate) listed: Listed,
}

impl Student {
    /// `7. Ana`, or the name alone.
    pub(crate) fn numbered(&self) -> String {
        self.listed.number.map_or_else(|| self.label.clone(), |it| format!("{it}. {}", self.label))
    }

    pub(crate) fn register_order(&self) -> impl Ord + use<> {
        (self.listed.place.unwrap_or(u16::MAX), self.status, names::plain_letters(&self.name))
    }
}

impl Records {
    /// The students of a class who are not archived, in the order of the register.
    pub(crate) fn students(&self, class: ClassId) -> Result<Vec<Student>> {
        let mut students = self.all_students(class)?;
        students.retain(|student| student.status == Status::Active);
        Ok(students)
    }

    /// In the order of the register, the archived ones last.
    pub(crate) fn all_students(&self, class: ClassId) -> Result<Vec<Student>> {
        let sql = "SELECT id, class, name, status, time_percent, number, place
                   FROM students LEFT JOIN roll_numbers ON student = id
                   WHERE class = ? ORDER BY";
        let sql = format!("{sql} {}", oldest_id(Kind::Student));
        let mut students: Vec<Student> = self.read(|db| db.all(&sql, [class], read_student))?;
        number_namesakes(&mut students);
        students.sort_by_cached_key(|student| (student.status, student.register_order()));
        Ok(students)
    }

    /// For a student who was merged into another, that other one. Nobody, if erased.
    pub(crate) fn student(&self, id: StudentId) -> Result<Option<Student>> {
        let sql = "SELECT id, class FROM students
                   WHERE id = coalesce((SELECT heir FROM gone WHERE id = ?1), ?1)";
        let found: Option<(StudentId, ClassId)> =
            self.read(|db| db.query_row(sql, [id], |row| row.try_into()).optional())?;
        let Some((id, class)) = found else { return Ok(None) };
        Ok(self.all_students(class)?.into_iter().find(|student| student.id == id))
    }

    /// Adds them all or none. Two students may share a name.
    pub(crate) fn add_students(
        &self,
        class: ClassId,
        names: &[impl AsRef<str>],
    ) -> Result<Vec<StudentId>> {
        let names = tidy_all(names)?;
        // Sorted, so that namesakes are numbered in the order of the list.
        let mut ids: Vec<_> = names.iter().map(|_| StudentId::new()).collect();
        ids.sort();
        let sql = "INSERT INTO students (id, class, name, status, time_percent)
                   VALUES (?, ?, ?, ?, ?)";
        self.write(|db| {
            let time = TimeAllowance::USUAL.percent();
            for (id, name) in ids.iter().zip(&names) {
                db.change_one(sql, params![id, class, name, Status::Active, time])?;
                Kind::Student.stamp_as_typed(db, id_of(id))?;
            }
            known_as::note(db, Kind::Student, &Vec::from_iter(ids.iter().map(id_of)), Naming::Typed)
        })?;
        Ok(ids)
    }

    /// Adds those whom the class lacks, and gives their names: the same list twice doubles
    /// nobody, and a name that stands twice in it is two students.
    pub(crate) fn add_missing_students(
        &self,
        class: ClassId,
        names: &[impl AsRef<str>],
    ) -> Result<Vec<String>> {
        let students = self.all_students(class)?;
        let known = who_among(&students, names);
        let missing = tidy_all(names)?.into_iter().zip(known).filter(|(_, known)| known.is_none());
        let missing: Vec<_> = missing.map(|(name, _)| name).collect();
        self.add_students(class, &missing)?;
        Ok(missing)
    }

    pub(crate) fn rename_student(&self, student: StudentId, name: &str) -> Result<()> {
        self.set_student(student, "name", &names::tidy(name)?)
    }

    /// Their records go with them.
    pub(crate) fn move_student(&self, student: StudentId, class: ClassId) -> Result<()> {
        self.set_student(student, "class", &class)
    }

    pub(crate) fn set_student_status(&self, student: StudentId, status: Status) -> Result<()> {
        self.set_student(student, "status", &status)
    }

    pub(crate) fn set_time_allowance(&self, student: StudentId, time: TimeAllowance) -> Result<()> {
        self.set_student(student, "time_percent", &time.percent())
    }

    fn set_student(&self, id: StudentId, column: &'static str, value: &dyn ToSql) -> Result<()> {
        self.write(|db| {
            Kind::Student.set(db, &id, column, value)?;
            match column {
                "name" | "class" => {
                    known_as::note(db, Kind::Student, &[id_of(id)], Naming::Changed)
                }
                _ => Ok(()),
            }
        })
    }
}

/// For each name, the student who has it. Each student answers to it only once.
pub(crate) fn who_among<'a>(
    students: &'a [Student],
    names: &[impl AsRef<str>],
) -> Vec<Option<&'a Student>> {
    let mut by_name = HashMap::<_, Vec<_>>::new();
    for student in students.iter().rev() {
        by_name.entry(names::identity(&student.name)).or_default().push(student);
    }
    let mut claim = |name: &str| by_name.get_mut(&names::identity(&names::tidy(name).ok()?))?.pop();
    names.iter().map(|name| claim(name.as_ref())).collect()
}

fn read_student(row: &Row) -> rusqlite::Result<Student> {
    let (id, class, name, status, percent): (_, _, String, _, Option<u16>) = row.try_into()?;
    let time = percent.map_or(TimeAllowance::Unlimited, TimeAllowance::Percent);
    let listed = Listed { number: row.get(5)?, place: row.get(6)? };
    Ok(Student { id, class, label: name.clone(), name, status, time, listed })
}

fn tidy_all(names: &[impl AsRef<str>]) -> Result<Vec<String>> {
    names.iter().map(|name| names::tidy(name.as_ref())).collect()
}

fn count_names(students: &[Student]) -> HashMap<String, u32> {
    let mut counts = HashMap::new();
    for student in students {
        *counts.entry(names::identity(&student.name)).or_default() += 1;
    }
    counts
}

fn number_namesakes(students: &mut [Student]) {
    let (counts, mut seen) = (count_names(students), HashMap::new());
    for student in students {
        let name = names::identity(&student.name);
        if counts.get(&name) > Some(&1) {
            let number: &mut u32 = seen.entry(name).or_default();
            *number += 1;
            student.label = format!("{} ({number})", student.name);
        }
    }
}
