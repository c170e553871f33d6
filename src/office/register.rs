//! The classes, their students and their decks as plain data, which a frame may consult.

use std::collections::BTreeSet;

use super::SavedDeck;
use crate::cards::Deck;
use crate::records::{
    Class, ClassId, Document, DocumentKind, Kept, Records, RecordsError, Result, Status, Student,
    StudentId,
};

#[derive(Debug, Default)]
pub(crate) struct Register {
    classes: Vec<Class>,
    students: Vec<Student>,
    /// Parsed only for the student who is asked about.
    decks: Kept<Document>,
    opened: BTreeSet<ClassId>,
    /// Why nothing can be written, if that is so.
    pub(crate) refusal: Option<RecordsError>,
    /// Why classes or students are missing here, if any are.
    pub(crate) failure: Option<RecordsError>,
}

impl Register {
    /// A class that cannot be read hides no other.
    pub(crate) fn read(records: &Records) -> Self {
        let mut failure = None;
        let classes = records.all_classes().map_err(|why| failure = Some(why)).unwrap_or_default();
        let mut students = Vec::new();
        for class in &classes {
            match records.all_students(class.id) {
                Ok(members) => students.extend(members),
                Err(why) => failure = Some(why),
            }
        }
        let decks = records.read_documents(DocumentKind::Deck, Deck::VERSION, Ok).into();
        let opened = records.opened_classes().unwrap_or_default();
        Self { classes, students, decks, opened, refusal: records.refusal().cloned(), failure }
    }

    /// By name, without the archived ones.
    pub(crate) fn classes(&self) -> impl Iterator<Item = &Class> {
        self.classes.iter().filter(|class| class.status == Status::Active)
    }

    /// By name, the archived ones last.
    pub(crate) fn all_classes(&self) -> &[Class] {
        &self.classes
    }

    pub(crate) fn student(&self, id: StudentId) -> Option<&Student> {
        self.students.iter().find(|student| student.id == id)
    }

    /// In the order of the register, without the archived ones.
    pub(crate) fn students(&self, class: ClassId) -> impl Iterator<Item = &Student> {
        self.all_students(class).filter(|student| student.status == Status::Active)
    }

    /// In the order of the register, the archived ones last.
    pub(crate) fn all_students(&self, class: ClassId) -> impl Iterator<Item = &Student> {
        self.students.iter().filter(move |student| student.class == class)
    }

    /// Whether the teacher has opened for it all that students would otherwise earn.
    pub(crate) fn is_opened(&self, class: ClassId) -> bool {
        self.opened.contains(&class)
    }

    /// That student's, or a guest's. The latest first.
    pub(crate) fn decks(&self, owner: Option<StudentId>) -> Kept<SavedDeck> {
        let own = self.decks.readable.iter().filter(|document| document.owner == owner);
        let unread = self.decks.problems.iter().cloned().map(Result::Err);
        own.map(SavedDeck::read).chain(unread).collect()
    }
}
