//! The names that a list would bring in, each with a tick, and the rows that it would not.

use eframe::egui::{ScrollArea, Ui};

use crate::files::scripts::NameTrouble;
use crate::locale::{Language, Worded, tr};
use crate::records::{Student, already_among};
use crate::sheet::roster::Roster;
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, text};

const ROW_HEIGHT: f32 = 32.0;

#[derive(Default)]
pub(super) struct Preview {
    names: Vec<Candidate>,
    /// Rows that were left out, or why nothing could be read.
    remarks: Vec<String>,
}

struct Candidate {
    name: String,
    /// A student of the class has this name. Ticked, it makes a namesake.
    known: bool,
    wanted: bool,
}

impl Preview {
    pub(super) fn new(
        read: Result<Roster, impl Worded>,
        present: &[Student],
        language: Language,
    ) -> Self {
        let Roster { students, skipped } = match read {
            Ok(roster) => roster,
            Err(problem) => {
                return Self { names: Vec::new(), remarks: vec![problem.words(language)] };
            }
        };
        let troubles = NameTrouble::remarks(&students, language);
        let known = already_among(present, &students);
        let candidate = |(name, known): (String, bool)| Candidate { name, known, wanted: !known };
        Self {
            names: students.into_iter().zip(known).map(candidate).collect(),
            remarks: skipped.iter().map(|row| row.words(language)).chain(troubles).collect(),
        }
    }

    pub(super) fn wanted(&self) -> impl Iterator<Item = &String> {
        self.names.iter().filter(|one| one.wanted).map(|one| &one.name)
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, height: f32, language: Language) {
        text::label(ui, tr!(language, "classes-preview", count = self.wanted().count()));
        if self.names.is_empty() && self.remarks.is_empty() {
            text::muted(ui, tr!(language, "classes-preview-empty"));
        }
        let top = ui.cursor().top();
        if !self.remarks.is_empty() {
            let remarks = ScrollArea::vertical().id_salt("remarks").max_height(height / 3.0);
            remarks.show(ui, |ui| widgets::banner(ui, Tone::Warning, &self.remarks.join("\n")));
        }
        let height = height - (ui.cursor().top() - top);
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = ScrollArea::vertical().id_salt("names").auto_shrink([false, true]);
        let list = list.max_height(height).min_scrolled_height(height);
        list.show_rows(ui, ROW_HEIGHT, self.names.len(), |ui, rows| {
            for one in &mut self.names[rows] {
                ui.horizontal(|ui| {
                    widgets::checkbox(ui, &mut one.wanted, &one.name);
                    if one.known {
                        widgets::badge(ui, Tone::Neutral, &tr!(language, "classes-known"));
                    }
                });
            }
        });
    }
}
