//! Keeps a screen told of what a student has earned.

use crate::draw::Skin;
use crate::duel::PerSeat;
use crate::records::{ClassId, StudentId};
use crate::season::rewards::Earned;
use crate::ui::Shared;
use crate::ui::waiting::Reading;

#[derive(Default)]
pub(crate) struct Following(Reading<Earned, StudentId>);

impl Following {
    /// Call it every frame. Says whether something has just been read.
    pub(crate) fn follow(&mut self, student: Option<StudentId>, shared: &Shared) -> bool {
        student.is_some_and(|student| self.0.follow(shared, student, Earned::read))
    }

    /// Until the log is read, and for a guest, only what the teacher has opened for the class.
    pub(crate) fn of(
        &self,
        student: Option<StudentId>,
        class: Option<ClassId>,
        shared: &Shared,
    ) -> Earned {
        let read = self.0.value().filter(|earned| earned.student == student).cloned();
        let is_all_open = class.is_some_and(|class| shared.register.is_opened(class));
        read.unwrap_or_else(|| Earned::nothing(student, is_all_open))
    }
}

/// What the cards of a duel's two sides wear.
pub(crate) fn skins(
    sides: &mut PerSeat<Following>,
    students: PerSeat<Option<StudentId>>,
    shared: &Shared,
) -> PerSeat<Option<Skin>> {
    PerSeat::from_fn(|seat| {
        sides[seat].follow(students[seat], shared);
        sides[seat].of(students[seat], None, shared).skin()
    })
}
