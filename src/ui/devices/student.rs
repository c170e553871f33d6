//! What the teacher can do about one student's device and code.

use eframe::egui::Ui;

use super::joining::Action;
use crate::locale::{Language, Worded, tr};
use crate::records::StudentId;
use crate::room::{Presence, Room, Status};
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon};
use crate::ui::widgets::{self, Button, Dialog, text};

pub(super) struct StudentDialog {
    student: StudentId,
    /// To whom the device is to be moved.
    heir: Option<StudentId>,
    has_new_code: bool,
}

impl StudentDialog {
    pub(super) fn new(student: StudentId) -> Self {
        Self { student, heir: None, has_new_code: false }
    }

    /// Gives something when it closes: what is to follow, if anything.
    pub(super) fn ui(
        &mut self,
        ui: &Ui,
        status: &Status,
        shared: &Shared,
    ) -> Option<Option<Action>> {
        let who = status.students.iter().find(|who| who.student == self.student);
        let Some((who, room)) = who.zip(shared.doorway.room()) else { return Some(None) };
        let language = shared.language;
        let shown = Dialog::new(&who.name).width(600.0).show(ui, |ui| {
            let heading = tr!(language, "devices-device", presence = who.presence.words(language));
            let is_changed = widgets::section(ui, &heading, |ui| {
                who.presence != Presence::NoDevice && self.device(ui, room, status, language)
            });
            let print = widgets::section(ui, &tr!(language, "devices-code"), |ui| {
                self.code(ui, room, status, language)
            });
            let is_done = widgets::actions(ui, |ui| {
                let done = ui.add(Button::primary(tr!(language, "ui-done")));
                widgets::focus_if_free(&done);
                done.clicked()
            });
            (is_changed || is_done || print.is_some()).then_some(print)
        });
        shown.inner.or(shown.dismissed.then_some(None))
    }

    /// Says whether it was moved or removed.
    fn device(&mut self, ui: &mut Ui, room: &Room, status: &Status, language: Language) -> bool {
        text::muted(ui, tr!(language, "devices-move-advice"));
        let others = status.students.iter().filter(|who| who.student != self.student);
        let free = others.filter(|who| who.presence != Presence::Connected);
        let options = free.map(|who| (Some(who.student), who.name.clone()));
        let moved = ui.horizontal_wrapped(|ui| {
            widgets::dropdown(ui, &tr!(language, "devices-move-to"), &mut self.heir, options);
            let button = Button::secondary(tr!(language, "devices-move")).icon(icon::FORWARD);
            ui.add(button.enabled(self.heir.is_some())).clicked()
        });
        if let Some(heir) = self.heir.filter(|_| moved.inner) {
            room.move_device(self.student, heir);
        }
        let remove = Button::danger(tr!(language, "devices-remove")).icon(icon::DELETE);
        let is_removed = ui.add(remove).clicked();
        if is_removed {
            room.remove_device(self.student);
        }
        moved.inner || is_removed
    }

    fn code(
        &mut self,
        ui: &mut Ui,
        room: &Room,
        status: &Status,
        language: Language,
    ) -> Option<Action> {
        match (&status.fault, self.has_new_code) {
            (Some(fault), true) => widgets::banner(ui, Tone::Bad, &fault.words(language)),
            (None, true) => widgets::banner(ui, Tone::Good, &tr!(language, "devices-renewed")),
            (_, false) => text::muted(ui, tr!(language, "devices-renew-advice")),
        };
        let buttons = ui.horizontal_wrapped(|ui| {
            if ui.add(Button::danger(tr!(language, "devices-renew")).icon(icon::KEY)).clicked() {
                room.renew_code(self.student);
                self.has_new_code = true;
            }
            ui.add(Button::secondary(tr!(language, "devices-print-slip")).icon(icon::PRINT))
        });
        buttons.inner.clicked().then_some(Action::PrintSlips(Some(self.student)))
    }
}
