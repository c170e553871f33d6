//! Sets the PIN, and shows its recovery code once.

use eframe::egui::Ui;

use crate::locale::{Language, Worded, tr};
use crate::ui::Shared;
use crate::ui::theme::{Tone, Type, icon, palette};
use crate::ui::waiting::Attempt;
use crate::ui::widgets::{self, Button, Dialog, Field, text};

#[derive(Default)]
pub(crate) struct NewPinDialog {
    pin: String,
    again: String,
    problem: Option<String>,
    /// Gives the recovery code.
    saving: Attempt<String>,
    code: Option<String>,
}

impl NewPinDialog {
    /// True once it has closed, with a new PIN or without.
    pub(crate) fn ui(&mut self, ui: &Ui, shared: &mut Shared) -> bool {
        let language = shared.language;
        match self.saving.outcome() {
            Some(Ok(code)) => self.code = Some(code),
            Some(Err(problem)) => self.refuse(problem.words(language)),
            None => {}
        }
        if let Some(code) = &self.code {
            return show_code(ui, code, language);
        }
        let shown =
            Dialog::new(tr!(language, "pin-new-title")).show(ui, |ui| self.form(ui, language));
        let (save, cancel) = shown.inner;
        // Closed now, it would leave a PIN whose recovery code nobody has seen.
        if self.saving.is_running() {
            return false;
        }
        if save {
            self.save(shared);
            ui.ctx().request_repaint();
        }
        !save && (cancel || shown.dismissed)
    }

    /// Whether to save, and whether to cancel.
    fn form(&mut self, ui: &mut Ui, language: Language) -> (bool, bool) {
        text::muted(ui, tr!(language, "pin-new-advice"));
        let first = ui.add(Field::new(tr!(language, "pin-new"), &mut self.pin).secret());
        let second = ui.add(Field::new(tr!(language, "pin-again"), &mut self.again).secret());
        if widgets::submitted(&first) {
            second.request_focus();
        }
        let entered = widgets::submitted(&second);
        widgets::focus_if_free(&first);
        if let Some(problem) = &self.problem {
            widgets::banner(ui, Tone::Bad, problem);
        }
        widgets::actions(ui, |ui| {
            let save = ui.add(Button::primary(tr!(language, "pin-save")).icon(icon::LOCK));
            let cancel = ui.add(Button::secondary(tr!(language, "ui-cancel")));
            (save.clicked() || entered, cancel.clicked())
        })
    }

    fn save(&mut self, shared: &mut Shared) {
        if self.pin == self.again {
            let typed = self.pin.clone();
            self.saving = shared.with_pin(move |pin| pin.set(&typed));
        } else {
            self.refuse(tr!(shared.language, "pin-differ"));
        }
    }

    fn refuse(&mut self, problem: String) {
        *self = Self { problem: Some(problem), ..Self::default() };
    }
}

/// Only its button closes it: a stray click must not lose the code.
fn show_code(ui: &Ui, code: &str, language: Language) -> bool {
    let shown = Dialog::new(tr!(language, "pin-code")).show(ui, |ui| {
        ui.label(tr!(language, "pin-code-advice"));
        widgets::panel(ui, |ui| {
            ui.vertical_centered(|ui| {
                ui.label(Type::Title.text(code).color(palette(ui).accent_ink))
            })
        });
        widgets::actions(ui, |ui| {
            let noted = ui.add(Button::primary(tr!(language, "pin-code-noted")).icon(icon::CHECK));
            widgets::focus_if_free(&noted);
            noted.clicked()
        })
    });
    shown.inner
}
