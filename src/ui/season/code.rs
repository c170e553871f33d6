//! Tells a student the code that opens their page.

use eframe::egui::Ui;

use crate::locale::tr;
use crate::records::{Code, RecordsError, Student};
use crate::ui::Shared;
use crate::ui::theme::{Type, palette};
use crate::ui::waiting::Attempt;
use crate::ui::widgets::{self, Button, Dialog, text};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum CodeNotice {
    AtOnce,
    OnRequest,
}

#[derive(Default)]
pub(super) struct CodeDialog {
    asking: Attempt<Option<Code>>,
    code: Option<Code>,
}

impl CodeDialog {
    /// A student who has no code yet is given one.
    pub(super) fn open(&mut self, student: &Student, shared: &mut Shared) {
        let (class, student) = (student.class, student.id);
        self.asking = shared.fetch(move |records| {
            let own = records.passes(class)?.into_iter().find(|pass| pass.student == student);
            Ok::<_, RecordsError>(own.map(|pass| pass.code))
        });
    }

    pub(super) fn ui(&mut self, ui: &Ui, shared: &mut Shared) {
        if let Some(code) = self.asking.success(shared) {
            self.code = code;
        }
        let language = shared.language;
        self.code.take_if(|code| {
            let shown = Dialog::new(tr!(language, "proof-code")).show(ui, |ui| {
                ui.label(Type::Display.text(code.to_string()).color(palette(ui).accent_ink));
                text::muted(ui, tr!(language, "season-code-advice"));
                widgets::actions(ui, |ui| {
                    let done = ui.add(Button::primary(tr!(language, "season-code-noted")));
                    widgets::focus_if_free(&done);
                    done.clicked()
                })
            });
            shown.inner || shown.dismissed
        });
    }
}
