//! The changes that the page can ask for, and how the records make them.

use crate::locale::{Language, tr};
use crate::records::{ClassId, NotReached, Records, Result, Status, Student, StudentId};
use crate::ui::theme::Tone;

#[derive(Clone)]
pub(super) enum Change {
    NewClass { name: String, students: Vec<String> },
    AddStudents(ClassId, Vec<String>),
    RenameClass(ClassId, String),
    ClassStatus(ClassId, Status),
    MergeClasses { from: ClassId, into: ClassId },
    EraseClass(ClassId),
    EditStudent { before: Student, after: Student },
    MergeStudents { double: StudentId, heir: StudentId },
    EraseStudent(StudentId),
}

#[derive(Default)]
pub(super) struct Done {
    /// The class to show now, if it is another.
    pub(super) class: Option<ClassId>,
    pub(super) news: Option<(Tone, String)>,
}

impl Change {
    pub(super) fn apply(self, records: &Records, language: Language) -> Result<Done> {
        let mut done = Done::default();
        match self {
            Self::NewClass { name, students } => {
                let class = records.add_class(&name)?;
                records.add_students(class, &students)?;
                done.class = Some(class);
            }
            Self::AddStudents(class, names) => {
                let count = records.add_students(class, &names)?.len();
                done.news = Some((Tone::Good, tr!(language, "classes-added", count = count)));
            }
            Self::RenameClass(class, name) => records.rename_class(class, &name)?,
            Self::ClassStatus(class, status) => records.set_class_status(class, status)?,
            Self::MergeClasses { from, into } => {
                records.merge_classes(from, into)?;
                done.class = Some(into);
            }
            Self::EraseClass(class) => done.news = erased(records.erase_class(class)?, language),
            Self::EditStudent { before, after } => edit(records, &before, &after)?,
            Self::MergeStudents { double, heir } => records.merge_students(double, heir)?,
            Self::EraseStudent(id) => done.news = erased(records.erase_student(id)?, language),
        }
        Ok(done)
    }
}

/// Only what differs is written, since a merge lets the later change win.
fn edit(records: &Records, before: &Student, after: &Student) -> Result<()> {
    if after.name != before.name {
        records.rename_student(before.id, &after.name)?;
    }
    if after.time != before.time {
        records.set_time_allowance(before.id, after.time)?;
    }
    if after.status != before.status {
        records.set_student_status(before.id, after.status)?;
    }
    if after.class != before.class {
        records.move_student(before.id, after.class)?;
    }
    Ok(())
}

fn erased(NotReached(files): NotReached, language: Language) -> Option<(Tone, String)> {
    let files: Vec<_> = files.iter().map(|file| file.display().to_string()).collect();
    Some(match files.is_empty() {
        true => (Tone::Good, tr!(language, "classes-erased")),
        false => (Tone::Bad, tr!(language, "classes-erased-but", files = files.join(", "))),
    })
}
