//! All classes, and the students of one with the number of their answers.

use crate::records::{Class, ClassId, Records, Result, Student};

#[derive(Clone, Default)]
pub(crate) struct Listing {
    /// The archived ones too.
    pub(crate) classes: Vec<Class>,
    chosen: usize,
    /// Of the chosen class.
    pub(crate) members: Vec<Member>,
}

#[derive(Clone)]
pub(crate) struct Member {
    pub(crate) student: Student,
    pub(crate) answers: u32,
}

impl Listing {
    pub(crate) fn class(&self) -> Option<&Class> {
        self.classes.get(self.chosen)
    }

    /// With the first class, if the one wanted is not there.
    pub(crate) fn read(records: &Records, wanted: Option<ClassId>) -> Result<Self> {
        let classes = records.all_classes()?;
        let chosen = classes.iter().position(|class| Some(class.id) == wanted).unwrap_or_default();
        let students = classes.get(chosen).map(|class| records.all_students(class.id));
        let member = |student: Student| {
            records.answer_count(student.id).map(|answers| Member { student, answers })
        };
        let members = students.transpose()?.into_iter().flatten().map(member);
        Ok(Self { members: members.collect::<Result<_>>()?, classes, chosen })
    }
}
