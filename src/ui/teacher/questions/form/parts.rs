//! What every part of the form is built from.

use eframe::egui::{Align, FocusDirection, Layout, Response, Ui, vec2};

use crate::bank::{Cause, Fault, Field as Faulty, Wording};
use crate::locale::{Language, Worded, tr};
use crate::ui::teacher::questions::maths_buttons;
use crate::ui::theme::{CONTROL_HEIGHT, Tone, icon};
use crate::ui::widgets::{self, Button, Field};

#[derive(Clone, Copy)]
pub(super) struct Parts<'a> {
    pub(super) language: Language,
    /// The language of the texts that are shown for editing.
    pub(super) typed_in: Language,
    pub(super) faults: &'a [Fault],
}

impl Parts<'_> {
    /// Nobody needs telling in red that a field is still empty.
    pub(super) fn problem(self, field: &Faulty) -> Option<String> {
        let fault = self.faults.iter().find(|it| it.field == *field && it.cause != Cause::Empty)?;
        Some(fault.cause.words(self.language))
    }

    pub(super) fn warn(self, ui: &mut Ui, field: &Faulty) {
        if let Some(problem) = self.problem(field) {
            widgets::banner(ui, Tone::Warning, &problem);
        }
    }

    /// An edit stands for every language, since an old translation might not fit the new answer.
    pub(super) fn wording(
        self,
        ui: &mut Ui,
        wording: &mut Wording,
        label: String,
        style: impl FnOnce(Field) -> Field,
    ) -> Response {
        let mut text = wording.get(self.typed_in).to_owned();
        let response = ui.add(style(Field::new(label, &mut text)));
        maths_buttons::serve(&response, &mut text);
        if text != wording.get(self.typed_in) {
            *wording = text.into();
        }
        response
    }

    /// A row for each item with a button that removes it, and a button that adds one.
    /// `row` gets the item's number, counted from 1.
    pub(super) fn rows<T>(
        self,
        ui: &mut Ui,
        items: &mut Vec<T>,
        (add, new): (String, impl FnOnce(&[T]) -> T),
        mut row: impl FnMut(&mut Ui, &mut T, usize),
    ) {
        let mut removed = None;
        let added_id = ui.make_persistent_id(&add);
        let added = ui.data_mut(|data| data.remove_temp::<usize>(added_id));
        for (place, item) in items.iter_mut().enumerate() {
            // The first control of a new row takes the keyboard.
            if added == Some(place) {
                ui.memory_mut(|memory| {
                    memory.stop_text_input();
                    memory.move_focus(FocusDirection::Next);
                });
            }
            ui.push_id((&add, place), |ui| {
                ui.horizontal_top(|ui| {
                    let width = ui.available_width() - CONTROL_HEIGHT - ui.spacing().item_spacing.x;
                    ui.vertical(|ui| {
                        ui.set_width(width);
                        row(ui, item, place + 1);
                    });
                    let name = tr!(self.language, "editor-remove-row", number = place + 1);
                    if ui.add(Button::symbol(icon::CLOSE, name)).clicked() {
                        removed = Some(place);
                    }
                });
            });
        }
        if let Some(place) = removed {
            items.remove(place);
        }
        if ui.add(Button::secondary(add).icon(icon::ADD).small()).clicked() {
            ui.data_mut(|data| data.insert_temp(added_id, items.len()));
            items.push(new(items));
        }
    }
}

/// A row whose labels, fields and menus share one middle line.
pub(super) fn line(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), content);
}

/// The width of each of so many fields in the rest of a row.
pub(super) fn share(ui: &Ui, count: usize) -> f32 {
    let gap = ui.spacing().item_spacing.x;
    ((ui.available_width() + gap) / count.max(1) as f32 - gap).max(40.0)
}

/// A field for a text that may be missing.
pub(super) fn optional(
    ui: &mut Ui,
    value: &mut Option<String>,
    label: String,
    style: impl FnOnce(Field) -> Field,
) {
    let mut text = value.take().unwrap_or_default();
    ui.add(style(Field::new(label, &mut text)));
    *value = Some(text).filter(|text| !text.is_empty());
}
