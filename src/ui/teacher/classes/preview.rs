//! The names that a list would bring in, each with a tick, and the rows that it would not.

use eframe::egui::{ScrollArea, Ui};

use crate::files::scripts::NameTrouble;
use crate::locale::{Language, Worded, tr};
use crate::office::lined_up;
use crate::records::{Student, who_among};
use crate::sheet::roster::{Details, Roster};
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, text};

const ROW_HEIGHT: f32 = 32.0;

#[derive(Default)]
pub(super) struct Preview {
    names: Vec<Candidate>,
    /// Rows that were left out, or why nothing could be read.
    remarks: Vec<String>,
    pub(super) list: Roster,
    /// It gives a student of the class another number or place.
    pub(super) reorders: bool,
}

struct Candidate {
    name: String,
    /// A student of the class has this name. Ticked, it makes a namesake.
    known: bool,
    wanted: bool,
    details: Details,
}

impl Preview {
    pub(super) fn new(
        read: Result<Roster, impl Worded>,
        present: &[Student],
        language: Language,
    ) -> Self {
        let list = match read {
            Ok(list) => list,
            Err(problem) => {
                return Self { remarks: vec![problem.words(language)], ..Self::default() };
            }
        };
        let troubles = NameTrouble::remarks(&list.students, language);
        let known = who_among(present, &list.students);
        let candidate = |((name, &details), known): ((&String, &Details), Option<_>)| {
            let (name, known) = (name.clone(), known.is_some());
            Candidate { name, known, wanted: !known && !details.has_left, details }
        };
        Self {
            names: list.students.iter().zip(&list.details).zip(known).map(candidate).collect(),
            remarks: list.skipped.iter().map(|row| row.words(language)).chain(troubles).collect(),
            reorders: !lined_up(present, &list).is_empty(),
            list,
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
                    let number = one.details.number.map(|it| format!("{it}. ")).unwrap_or_default();
                    widgets::checkbox(ui, &mut one.wanted, &(number + &one.name));
                    if one.details.has_left {
                        widgets::badge(ui, Tone::Warning, &tr!(language, "classes-left"));
                    }
                    if one.known {
                        widgets::badge(ui, Tone::Neutral, &tr!(language, "classes-known"));
                    }
                });
            }
        });
    }
}
