//! Says for each class whether it moves up or is archived.

use eframe::egui::Ui;

use super::Change;
use super::task::{Outcome, finish};
use crate::locale::{Language, tr};
use crate::office::NewYear;
use crate::ui::theme::icon;
use crate::ui::widgets::{self, Button, Dialog, Field, text};

pub(super) fn ui(ui: &Ui, year: &mut NewYear, language: Language) -> Option<Outcome> {
    let shown = Dialog::new(tr!(language, "year-new")).width(720.0).show(ui, |ui| {
        ui.label(tr!(language, "year-advice"));
        let archived: Vec<_> =
            year.classes.iter().map(|it| year.archived_name(&it.class)).collect();
        for (one, archived) in year.classes.iter_mut().zip(archived) {
            let name = &one.class.name;
            ui.columns_const(|[left, right]| {
                let label = tr!(language, "year-goes-on", name = name);
                left.vertical(|ui| widgets::checkbox(ui, &mut one.goes_on, &label));
                right.horizontal_wrapped(|ui| match one.goes_on {
                    true => {
                        let label = tr!(language, "year-name", name = name);
                        ui.add(Field::new(label, &mut one.name).unlabelled())
                    }
                    false => text::muted(ui, tr!(language, "year-archived", name = archived)),
                });
            });
        }
        text::small(ui, tr!(language, "year-keeps"));
        let start = Button::primary(tr!(language, "year-start")).icon(icon::CHECK);
        finish(ui, start, Some(Change::NewYear(year.clone())), false, language)
    });
    shown.inner.or(shown.dismissed.then_some(Outcome::Close))
}
