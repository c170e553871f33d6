//! Students prove who they are, each by their own code. The teacher's PIN stands in for all.

use eframe::egui::Ui;

use super::{Lock, Passage, Purpose};
use crate::host::Pending;
use crate::locale::tr;
use crate::records::{Code, Records, StudentId};
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon};
use crate::ui::waiting::{Attempt, Patience};
use crate::ui::widgets::{self, Button, Dialog, Field, text};

/// Shown until `ui` says who is there. Where no PIN is set, it asks nothing.
pub(crate) struct Proof(Step);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Identity {
    /// Or anybody, where no PIN is set.
    Teacher,
    /// All who were asked for.
    Students,
    Unproven,
}

enum Step {
    /// Gives nothing where no PIN is set.
    Look(Pending<Option<Vec<StudentId>>>, Patience),
    Codes(Codes),
    Pin(Lock),
    Done(Identity),
}

#[derive(Default)]
struct Codes {
    /// The first is being asked.
    waiting: Vec<StudentId>,
    typed: String,
    checking: Attempt<bool>,
    was_wrong: bool,
}

enum Reply {
    Submit,
    Teacher,
    Cancel,
}

impl Proof {
    /// With no students, only the teacher passes.
    pub(crate) fn of(shared: &Shared, students: Vec<StudentId>) -> Self {
        Self::of_found(shared, |_| students)
    }

    /// The same, where the records say who they are.
    pub(crate) fn of_found(
        shared: &Shared,
        students: impl FnOnce(&Records) -> Vec<StudentId> + Send + 'static,
    ) -> Self {
        let pin = shared.pin.clone();
        let found = shared.host.ask(move |records| pin.is_set().then(|| students(records)));
        Self(Step::Look(found, Patience::default()))
    }

    /// The teacher has just given the PIN.
    pub(crate) fn given() -> Self {
        Self(Step::Done(Identity::Teacher))
    }

    pub(crate) fn ui(&mut self, ui: &Ui, shared: &mut Shared) -> Option<Identity> {
        let next = match &mut self.0 {
            Step::Done(identity) => return Some(*identity),
            Step::Look(found, patience) => match found.take() {
                Some(None) => Step::Done(Identity::Teacher),
                Some(Some(nobody)) if nobody.is_empty() => Step::pin(shared),
                Some(Some(waiting)) => Step::Codes(Codes { waiting, ..Codes::default() }),
                None => (patience.is_over(ui) && super::wait(ui, shared))
                    .then_some(Step::Done(Identity::Unproven))?,
            },
            Step::Codes(codes) => codes.ui(ui, shared)?,
            Step::Pin(lock) => Step::Done(match lock.ui(ui, shared)? {
                Passage::Granted => Identity::Teacher,
                Passage::Refused => Identity::Unproven,
            }),
        };
        self.0 = next;
        ui.ctx().request_repaint();
        if let Step::Done(identity) = self.0 { Some(identity) } else { None }
    }
}

impl Step {
    fn pin(shared: &Shared) -> Self {
        Self::Pin(Lock::new(shared, Purpose::Act))
    }
}

impl Codes {
    fn ui(&mut self, ui: &Ui, shared: &mut Shared) -> Option<Step> {
        if let Some(is_right) = self.checking.success(shared) {
            self.was_wrong = !is_right;
            self.waiting.drain(..usize::from(is_right));
        }
        let Some(&student) = self.waiting.first() else {
            return Some(Step::Done(Identity::Students));
        };
        match self.dialog(ui, student, shared)? {
            Reply::Submit if self.checking.is_running() => None,
            Reply::Submit => {
                let code = Code::typed(&std::mem::take(&mut self.typed));
                self.checking = shared.fetch(move |records| records.is_code_of(student, &code));
                None
            }
            Reply::Teacher => Some(Step::pin(shared)),
            Reply::Cancel => Some(Step::Done(Identity::Unproven)),
        }
    }

    fn dialog(&mut self, ui: &Ui, student: StudentId, shared: &Shared) -> Option<Reply> {
        let language = shared.language;
        let name = shared.register.student(student).map_or("", |student| &student.label);
        let dialog = Dialog::new(tr!(language, "proof-title", name = name)).width(560.0);
        let shown = dialog.show(ui, |ui| {
            text::muted(ui, tr!(language, "proof-advice"));
            let field = ui.add(Field::new(tr!(language, "proof-code"), &mut self.typed).secret());
            let entered = widgets::submitted(&field);
            widgets::focus_if_free(&field);
            if self.was_wrong {
                widgets::banner(ui, Tone::Bad, &tr!(language, "proof-wrong", name = name));
            }
            widgets::actions(ui, |ui| {
                let go = Button::primary(tr!(language, "proof-go")).icon(icon::KEY);
                let submit = (ui.add(go).clicked() || entered) && !self.typed.is_empty();
                let cancel = ui.add(Button::secondary(tr!(language, "ui-cancel"))).clicked();
                let teacher = Button::quiet(tr!(language, "proof-teacher")).icon(icon::TEACHER);
                let teacher = ui.add(teacher).clicked();
                let replies =
                    [(submit, Reply::Submit), (cancel, Reply::Cancel), (teacher, Reply::Teacher)];
                replies.into_iter().find_map(|(chosen, reply)| chosen.then_some(reply))
            })
        });
        shown.inner.or(shown.dismissed.then_some(Reply::Cancel))
    }
}
