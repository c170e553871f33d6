//! Each student's grade, beside the figures that it comes from.

use eframe::egui::{Align2, CursorIcon, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::table::{self, ROW_HEIGHT};
use crate::locale::{Language, Worded, tr};
use crate::office::grades::{GradeBook, Line, Term};
use crate::report::wording::NONE;
use crate::school::Share;
use crate::ui::theme::{Tone, Type, icon, paint, palette, radius};
use crate::ui::widgets::{self, text};

/// The shares of the width of name, grade, results, participation, absences and remark.
const WIDE: [f32; 6] = [0.28, 0.08, 0.14, 0.14, 0.08, 0.28];
const NARROW: [f32; 6] = [0.42, 0.16, 0.21, 0.21, 0.0, 0.0];

/// Gives the student who was clicked.
pub(super) fn ui<'a>(ui: &mut Ui, book: &'a GradeBook, language: Language) -> Option<&'a Line> {
    if book.off_scale() > 0 {
        widgets::banner(
            ui,
            Tone::Warning,
            &tr!(language, "grades-off-scale", count = book.off_scale()),
        );
    }
    ui.horizontal_wrapped(|ui| {
        if book.ungraded() > 0 {
            widgets::badge(
                ui,
                Tone::Warning,
                &tr!(language, "grades-ungraded", count = book.ungraded()),
            );
        }
        text::small(ui, tr!(language, "grades-list-advice"));
    });
    let (shares, mut clicked) = (if widgets::has_room_for_two(ui) { WIDE } else { NARROW }, None);
    let rows = |ui: &mut Ui| {
        for line in &book.lines {
            clicked = row(ui, line, &book.term, shares, language).then_some(line).or(clicked);
        }
    };
    table::ui(ui, rows, |ui, place| {
        let [name, others @ ..] = cells(place, shares);
        let (ink, student) = (palette(ui).muted, tr!(language, "report-student"));
        let name = table::name_cell(place, name.width());
        table::write(ui, name, Align2::LEFT_CENTER, &student, Type::Label, ink);
        let headings = [
            tr!(language, "grades-grade"),
            tr!(language, "grades-results"),
            tr!(language, "grades-participation"),
            tr!(language, "grades-absences"),
        ];
        for (cell, heading) in others.into_iter().zip(headings).filter(|it| it.0.width() > 0.0) {
            table::write(ui, cell, Align2::CENTER_CENTER, &heading, Type::Label, ink);
        }
    });
    clicked
}

fn cells(row: Rect, shares: [f32; 6]) -> [Rect; 6] {
    let mut from = 0.0;
    shares.map(|share| {
        from += share * row.width();
        table::cell(row, from - share * row.width(), share * row.width())
    })
}

/// Whether it was clicked.
fn row(ui: &mut Ui, line: &Line, term: &Term, shares: [f32; 6], language: Language) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let shown = line.grade().map_or_else(|| NONE.to_owned(), |grade| grade.words(language));
    let (palette, remark) = (palette(ui), line.remark(term, language));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &line.student.label));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_description(format!("{}: {shown} {remark}", tr!(language, "grades-grade")).trim());
    });
    if response.hovered() {
        ui.painter().rect_filled(rect, radius::CONTROL, palette.raised);
    }
    if ui.is_rect_visible(rect) {
        let [name, grade, results, participation, absences, aside] = cells(rect, shares);
        table::name(ui, rect, name.width(), &line.student);
        let (ink, shown) = match line.change {
            Some(_) => (palette.accent_ink, format!("{} {shown}", icon::EDIT)),
            None => (palette.text, shown),
        };
        ui.painter().rect_filled(grade.shrink2(vec2(2.0, 4.0)), 6.0, palette.wash(ink));
        table::write(ui, grade, Align2::CENTER_CENTER, &shown, Type::Strong, ink);
        figure(ui, results, line.working.results());
        figure(ui, participation, line.working.participation());
        if aside.width() > 0.0 {
            let count = line.absences();
            let ink = if count == 0 { palette.muted } else { palette.text };
            table::write(ui, absences, Align2::CENTER_CENTER, &count.to_string(), Type::Body, ink);
            table::write(ui, aside, Align2::LEFT_CENTER, &remark, Type::Small, palette.muted);
        }
    }
    paint::focus_ring(ui, &response, radius::CONTROL);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

/// A percentage with its counts.
fn figure(ui: &Ui, cell: Rect, share: Share) {
    let palette = palette(ui);
    let Some(percent) = share.percent() else {
        return table::write(ui, cell, Align2::CENTER_CENTER, NONE, Type::Body, palette.muted);
    };
    let (left, right) = cell.split_left_right_at_fraction(0.45);
    table::write(ui, left, Align2::RIGHT_CENTER, &format!("{percent}%"), Type::Body, palette.text);
    let counts = format!("{}/{}", share.right, share.of);
    table::write(ui, right, Align2::LEFT_CENTER, &counts, Type::Small, palette.muted);
}
