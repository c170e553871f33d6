//! What the two tables share: a row for each student, under headings that stay in sight.

use eframe::egui::{Align2, Color32, Rect, Sense, Stroke, Ui, vec2};

use crate::records::{Status, Student};
use crate::ui::theme::{Type, paint, palette, space};
use crate::ui::widgets;

pub(super) const ROW_HEIGHT: f32 = 36.0;
const NUMBER_WIDTH: f32 = 34.0;

/// `rows` adds them one under another. `head` paints into the place that it is given.
pub(super) fn ui(ui: &mut Ui, rows: impl FnOnce(&mut Ui), head: impl FnOnce(&mut Ui, Rect)) {
    widgets::panel(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (_, place) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        rows(ui);
        let place = place.translate(vec2(0.0, (ui.clip_rect().top() - place.top()).max(0.0)));
        // It takes the clicks that would reach a row hidden under it.
        ui.interact(place, ui.make_persistent_id("head"), Sense::CLICK);
        ui.painter().rect_filled(place.expand2(vec2(0.0, 1.0)), 0.0, palette(ui).surface);
        ui.painter().hline(place.x_range(), place.bottom(), Stroke::new(1.0, palette(ui).edge));
        head(ui, place);
    });
}

/// The part of a row between two distances from its left end.
pub(super) fn cell(row: Rect, from: f32, width: f32) -> Rect {
    Rect::from_min_size(row.min + vec2(from, 0.0), vec2(width, row.height()))
}

/// On one line, cut to the cell's width.
pub(super) fn write(ui: &Ui, cell: Rect, align: Align2, text: &str, font: Type, ink: Color32) {
    let cell = cell.shrink2(vec2(space::XS, 0.0));
    let words = paint::fitted(ui.painter(), text, font.font(), cell.width(), 1);
    ui.painter().galley(align.align_size_within_rect(words.size(), cell).min, words, ink);
}

/// With the roll number before it, and a line under the row.
pub(super) fn name(ui: &Ui, row: Rect, width: f32, student: &Student) {
    let palette = palette(ui);
    let ink = if student.status == Status::Active { palette.text } else { palette.muted };
    let number = student.listed.number.map(|number| number.to_string()).unwrap_or_default();
    write(
        ui,
        cell(row, 0.0, NUMBER_WIDTH),
        Align2::RIGHT_CENTER,
        &number,
        Type::Small,
        palette.muted,
    );
    write(ui, name_cell(row, width), Align2::LEFT_CENTER, &student.label, Type::Body, ink);
    let line = Stroke::new(1.0, palette.line.gamma_multiply(0.6));
    ui.painter().hline(row.x_range(), row.bottom(), line);
}

pub(super) fn name_cell(row: Rect, width: f32) -> Rect {
    cell(row, NUMBER_WIDTH + space::XS, width - NUMBER_WIDTH - space::XS)
}
