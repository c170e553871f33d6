//! What the page shows, read from the records once and not every frame.

use crate::records::{Class, ClassId, Records, Result, Student};
use crate::ui::Shared;

#[derive(Default)]
pub(super) struct Listing {
    /// The archived ones too.
    pub(super) classes: Vec<Class>,
    chosen: usize,
    /// Of the chosen class.
    pub(super) members: Vec<Member>,
}

#[derive(Clone)]
pub(super) struct Member {
    pub(super) student: Student,
    pub(super) answers: u32,
}

impl Listing {
    /// With the first class, if the one wanted is not there.
    pub(super) fn read(wanted: Option<ClassId>, shared: &mut Shared) -> Self {
        shared.report(Self::query(wanted, &shared.records)).unwrap_or_default()
    }

    pub(super) fn class(&self) -> Option<&Class> {
        self.classes.get(self.chosen)
    }

    fn query(wanted: Option<ClassId>, records: &Records) -> Result<Self> {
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
