//! The dialogs of the page, and the two that classes and students share.

use eframe::egui::Ui;

use super::Change;
use super::class_dialog::ClassDialog;
use super::new_year;
use super::student_dialog::StudentDialog;
use crate::locale::{Language, tr};
use crate::office::{Listing, NewYear};
use crate::records::StudentId;
use crate::ui::theme::icon;
use crate::ui::widgets::{self, Button, Confirmation, Dialog};

pub(super) enum Task {
    Student(StudentDialog),
    Class(ClassDialog),
    Merge(MergeDialog),
    NewYear(NewYear),
    Erase { question: String, consequence: String, change: Change },
}

pub(super) enum Outcome {
    Close,
    Next(Box<Task>),
    Apply(Change),
    ShowResults(StudentId),
}

pub(super) struct MergeDialog {
    pub(super) title: String,
    pub(super) consequence: String,
    /// Each of those that it can be merged into, with the change that does it.
    pub(super) partners: Vec<(String, Change)>,
    pub(super) chosen: Option<usize>,
}

impl Task {
    pub(super) fn ui(&mut self, ui: &Ui, listing: &Listing, language: Language) -> Option<Outcome> {
        match self {
            Self::Student(dialog) => dialog.ui(ui, listing, language),
            Self::Class(dialog) => dialog.ui(ui, listing, language),
            Self::Merge(dialog) => dialog.ui(ui, language),
            Self::NewYear(year) => new_year::ui(ui, year, language),
            Self::Erase { question, consequence, change } => {
                let erase = Button::danger(tr!(language, "classes-erase")).icon(icon::DELETE);
                Some(match widgets::confirm(ui, language, question, consequence, erase)? {
                    Confirmation::Confirmed => Outcome::Apply(change.clone()),
                    Confirmation::Cancelled => Outcome::Close,
                })
            }
        }
    }

    pub(super) fn next(self) -> Outcome {
        Outcome::Next(Box::new(self))
    }
}

impl MergeDialog {
    fn ui(&mut self, ui: &Ui, language: Language) -> Option<Outcome> {
        let shown = Dialog::new(&self.title).show(ui, |ui| {
            ui.label(&self.consequence);
            let names = self.partners.iter().map(|(name, _)| name.clone());
            let options = (0..).map(Some).zip(names);
            widgets::dropdown(ui, &tr!(language, "classes-merge-into"), &mut self.chosen, options);
            let change = self.chosen.and_then(|place| Some(self.partners.get(place)?.1.clone()));
            let merge = Button::primary(tr!(language, "classes-merge-now")).icon(icon::MERGE);
            finish(ui, merge, change, false, language)
        });
        shown.inner.or(shown.dismissed.then_some(Outcome::Close))
    }
}

/// The last row of a dialog. Its button waits until there is a change; `entered` presses it.
pub(super) fn finish(
    ui: &mut Ui,
    button: Button,
    change: Option<Change>,
    entered: bool,
    language: Language,
) -> Option<Outcome> {
    widgets::actions(ui, |ui| {
        let go = ui.add(button.enabled(change.is_some())).clicked() || entered;
        let cancel = ui.add(Button::secondary(tr!(language, "ui-cancel"))).clicked();
        change.filter(|_| go).map(Outcome::Apply).or(cancel.then_some(Outcome::Close))
    })
}
