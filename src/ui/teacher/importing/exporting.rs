//! Takes a bank out, for a colleague, a spreadsheet or Moodle.

use std::path::PathBuf;

use eframe::egui::Ui;

use crate::bank::export::Format;
use crate::locale::{Language, Worded, tr};
use crate::office::banks;
use crate::ui::Shared;
use crate::ui::teacher::place::{PlaceDialog, Placed};
use crate::ui::theme::{Tone, icon, space};
use crate::ui::waiting::Attempt;
use crate::ui::widgets::{self, Button, ListRow, text};

/// Below this width the banks are in a list that opens.
const ROOM_FOR_TWO: f32 = 720.0;

pub(super) struct Exporting {
    bank: String,
    format: Format,
    dialog: Option<PlaceDialog>,
    /// Gives the file, and what its format could not hold.
    saving: Attempt<(PathBuf, Vec<String>)>,
    /// What the last export had to say.
    outcome: Vec<(Tone, String)>,
}

impl Exporting {
    pub(super) fn new(shared: &Shared) -> Self {
        let bank = shared.library.banks().next().map(|bank| bank.id.clone()).unwrap_or_default();
        Self {
            bank,
            format: Format::Bank,
            dialog: None,
            saving: Attempt::default(),
            outcome: Vec::new(),
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let (language, before) = (shared.language, (self.bank.clone(), self.format));
        match self.saving.outcome() {
            Some(Ok((file, notes))) => {
                self.outcome = vec![(
                    Tone::Good,
                    tr!(language, "export-saved", file = file.display().to_string()),
                )];
                self.outcome.extend(notes.into_iter().map(|note| (Tone::Info, note)));
            }
            Some(Err(problem)) => self.outcome = vec![(Tone::Bad, problem.words(language))],
            None => {}
        }
        if ui.available_width() < ROOM_FOR_TWO {
            widgets::scroll(ui, "export", |ui| {
                let banks = shared
                    .library
                    .banks()
                    .map(|bank| (bank.id.clone(), bank.title.get(language).to_owned()));
                widgets::dropdown(ui, &tr!(language, "export-which"), &mut self.bank, banks);
                self.formats(ui, shared);
            });
        } else {
            ui.columns_const(|[left, right]| {
                widgets::section(left, &tr!(language, "export-which"), |ui| self.banks(ui, shared));
                widgets::scroll(right, "formats", |ui| self.formats(ui, shared));
            });
        }
        if before != (self.bank.clone(), self.format) {
            self.outcome.clear();
        }
        if let Some(placed) = self.dialog.as_mut().and_then(|dialog| dialog.ui(ui, language)) {
            self.dialog = None;
            if let (Placed::At(file), Some(bank)) = (placed, shared.library.bank(&self.bank)) {
                let (bank, format) = (bank.clone(), self.format);
                self.saving = shared.work(tr!(language, "export-go"), move |records| {
                    banks::export(&bank, format, &file, language, records.headway())
                        .map(|notes| (file, notes))
                });
            }
            ui.ctx().request_repaint();
        }
    }

    fn banks(&mut self, ui: &mut Ui, shared: &Shared) {
        widgets::scroll(ui, "banks", |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for bank in shared.library.banks() {
                let icon =
                    if shared.library.is_built_in(&bank.id) { icon::BOOK } else { icon::EDIT };
                let count = tr!(shared.language, "export-count", count = bank.questions.len());
                let row = ListRow::new(bank.title.get(shared.language)).icon(icon).trailing(count);
                if ui
                    .push_id(&bank.id, |ui| ui.add(row.selected(bank.id == self.bank)))
                    .inner
                    .clicked()
                {
                    self.bank.clone_from(&bank.id);
                }
            }
        });
    }

    fn formats(&mut self, ui: &mut Ui, shared: &Shared) {
        let language = shared.language;
        widgets::section(ui, &tr!(language, "export-for-whom"), |ui| {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for format in Format::ALL {
                    let (icon, purpose, _) = described(format, language);
                    let row = ListRow::new(purpose)
                        .icon(icon)
                        .trailing(format!(".{}", format.extension()));
                    if ui.add(row.selected(format == self.format)).clicked() {
                        self.format = format;
                    }
                }
            });
            let (.., advice) = described(self.format, language);
            text::muted(ui, &advice);
            ui.add_space(space::XS);
            let Some(bank) = shared.library.bank(&self.bank) else { return };
            if ui.add(Button::primary(tr!(language, "export-go")).icon(icon::EXPORT)).clicked() {
                let name = bank.title.get(language);
                let title = tr!(
                    language,
                    "export-title",
                    bank = name,
                    format = self.format.words(language)
                );
                self.dialog = Some(PlaceDialog::new_file(
                    shared,
                    title,
                    advice,
                    name,
                    self.format.extension(),
                ));
            }
        });
        for (tone, message) in &self.outcome {
            widgets::banner(ui, *tone, message);
        }
    }
}

/// Its icon, its purpose, and what to know about it.
fn described(format: Format, language: Language) -> (&'static str, String, String) {
    match format {
        Format::Bank => {
            (icon::TEACHER, tr!(language, "export-bank"), tr!(language, "export-bank-advice"))
        }
        Format::Workbook => {
            (icon::TABLE, tr!(language, "export-workbook"), tr!(language, "export-workbook-advice"))
        }
        Format::MoodleXml => {
            (icon::LEARN, tr!(language, "export-moodle"), tr!(language, "export-moodle-advice"))
        }
        Format::Gift => {
            (icon::FILE, tr!(language, "export-gift"), tr!(language, "export-gift-advice"))
        }
    }
}
