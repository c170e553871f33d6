//! The changes to classes and students, and how the records make them.

use super::NewYear;
use super::line_up::{line_up, number_by_name};
use crate::locale::{Language, Worded, tr};
use crate::records::{ClassId, Listed, NotReached, Records, Result, Status, Student, StudentId};
use crate::sheet::roster::Roster;

#[derive(Clone)]
pub(crate) enum ClassChange {
    /// `students` are those of the list who were ticked.
    NewClass {
        name: String,
        students: Vec<String>,
        list: Roster,
    },
    AddStudents(ClassId, Vec<String>),
    FollowList {
        class: ClassId,
        students: Vec<String>,
        list: Roster,
    },
    NumberByName(ClassId),
    NewYear(NewYear),
    RenameClass(ClassId, String),
    ClassStatus(ClassId, Status),
    OpenRewards(ClassId, bool),
    MergeClasses {
        from: ClassId,
        into: ClassId,
    },
    EraseClass(ClassId),
    EditStudent {
        before: Student,
        after: Student,
    },
    MergeStudents {
        double: StudentId,
        heir: StudentId,
    },
    EraseStudent(StudentId),
}

#[derive(Default)]
pub(crate) struct Done {
    /// The class that was made, or merged into.
    pub(crate) class: Option<ClassId>,
    pub(crate) news: Option<ClassNews>,
}

pub(crate) enum ClassNews {
    Added(usize),
    LinedUp,
    NewYear,
    Erased,
    ErasedBut(NotReached),
}

impl ClassChange {
    /// It goes through every backup, which takes a while.
    pub(crate) fn is_erasure(&self) -> bool {
        matches!(self, Self::EraseClass(_) | Self::EraseStudent(_))
    }

    pub(crate) fn apply(self, records: &Records) -> Result<Done> {
        let mut done = Done::default();
        match self {
            Self::NewClass { name, students, list } => {
                let class = records.add_class(&name)?;
                records.add_students(class, &students)?;
                line_up(records, class, &list)?;
                done.class = Some(class);
            }
            Self::FollowList { class, students, list } => {
                let added = records.add_students(class, &students)?.len();
                line_up(records, class, &list)?;
                done.news =
                    Some(if added > 0 { ClassNews::Added(added) } else { ClassNews::LinedUp });
            }
            Self::NumberByName(class) => {
                number_by_name(records, class)?;
                done.news = Some(ClassNews::LinedUp);
            }
            Self::NewYear(year) => {
                year.start(records)?;
                done.class = records.classes()?.first().map(|class| class.id);
                done.news = Some(ClassNews::NewYear);
            }
            Self::AddStudents(class, names) => {
                done.news = Some(ClassNews::Added(records.add_students(class, &names)?.len()));
            }
            Self::RenameClass(class, name) => records.rename_class(class, &name)?,
            Self::ClassStatus(class, status) => records.set_class_status(class, status)?,
            Self::OpenRewards(class, open) => records.open_rewards(class, open)?,
            Self::MergeClasses { from, into } => {
                let moved = records.all_students(from)?;
                records.merge_classes(from, into)?;
                unlist(records, &moved)?;
                done.class = Some(into);
            }
            Self::EraseClass(class) => done.news = Some(erased(records.erase_class(class)?)),
            Self::EditStudent { before, after } => edit(records, &before, &after)?,
            Self::MergeStudents { double, heir } => records.merge_students(double, heir)?,
            Self::EraseStudent(id) => done.news = Some(erased(records.erase_student(id)?)),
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
        unlist(records, std::slice::from_ref(before))?;
    }
    if after.listed.number != before.listed.number {
        records.set_listed(&[(before.id, Listed::numbered(after.listed.number))])?;
    }
    Ok(())
}

/// A number belongs to the register of the class that was left.
fn unlist(records: &Records, moved: &[Student]) -> Result<()> {
    let listed = moved.iter().filter(|student| student.listed != Listed::default());
    records.set_listed(&listed.map(|student| (student.id, Listed::default())).collect::<Vec<_>>())
}

fn erased(left: NotReached) -> ClassNews {
    if left.0.is_empty() { ClassNews::Erased } else { ClassNews::ErasedBut(left) }
}

impl Worded for ClassNews {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Added(count) => tr!(language, "classes-added", count = *count),
            Self::LinedUp => tr!(language, "classes-lined-up"),
            Self::NewYear => tr!(language, "year-started"),
            Self::Erased => tr!(language, "classes-erased"),
            Self::ErasedBut(NotReached(files)) => {
                let files: Vec<_> = files.iter().map(|file| file.display().to_string()).collect();
                tr!(language, "classes-erased-but", files = files.join(", "))
            }
        }
    }
}
