//! Saves the slips with the students' codes, from outside the teacher panel.

use eframe::egui::Ui;

use super::printing::{place_dialog, write};
use crate::locale::{Worded, dates};
use crate::office::{Product, code_slips};
use crate::print::Paper;
use crate::records::{ClassId, StudentId};
use crate::ui::Shared;
use crate::ui::teacher::place::{PlaceDialog, Placed};

pub(crate) struct SlipsDialog {
    class: ClassId,
    only: Option<StudentId>,
    place: PlaceDialog,
}

impl SlipsDialog {
    pub(crate) fn new(class: ClassId, only: Option<StudentId>, shared: &Shared) -> Self {
        let student = shared.register.all_students(class).find(|it| Some(it.id) == only);
        let which = student.map_or_else(|| dates::today().to_string(), |it| it.name.clone());
        let name = format!("{} {which}", Product::CodeSlips.words(shared.language));
        Self { class, only, place: place_dialog(&name, shared) }
    }

    /// Whether the dialog is over.
    pub(crate) fn ui(&mut self, ui: &Ui, shared: &mut Shared) -> bool {
        let (class, only, language) = (self.class, self.only, shared.language);
        let placed = self.place.ui(ui, language);
        if let Some(Placed::At(file)) = &placed {
            write(file, shared, move |records, file| {
                let mut passes = records.passes(class)?;
                passes.retain(|pass| only.is_none_or(|student| pass.student == student));
                code_slips(records, class, &passes, Paper::of_system(), language)?.save(file)
            });
        }
        placed.is_some()
    }
}
