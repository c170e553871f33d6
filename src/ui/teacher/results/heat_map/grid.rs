//! Lays out and paints the headings and the rows of the heat map.

use eframe::egui::epaint::TextShape;
use eframe::egui::{
    Align2, Color32, CursorIcon, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use super::super::{Action, summary};
use crate::locale::{Language, tr};
use crate::records::{Results, Standing, Student, Tally};
use crate::report::wording;
use crate::ui::theme::{Palette, Type, paint, palette, radius, space};

pub(super) const ROW_HEIGHT: f32 = 40.0;
/// So that a weak result does not rest on its colour.
pub(super) const WEAK_MARK: &str = "▾";
const NAME_WIDTH: f32 = 180.0;
const TOTAL_WIDTH: f32 = 92.0;
const CELL_WIDTHS: (f32, f32) = (58.0, 150.0);
/// In narrower columns the names of the topics are slanted.
const ROOM_FOR_LEVEL_NAMES: f32 = 96.0;
const SLANT: f32 = -0.5;
const SLANTED_LENGTH: f32 = 150.0;
/// Into which the last slanted name reaches.
const SLANT_MARGIN: f32 = 70.0;

pub(super) struct Column {
    pub(super) topic: String,
    pub(super) name: String,
}

pub(super) struct Grid<'a> {
    columns: &'a [Column],
    cell_width: f32,
    language: Language,
}

impl<'a> Grid<'a> {
    pub(super) fn columns_that_fit(width: f32) -> usize {
        ((width - NAME_WIDTH - TOTAL_WIDTH - SLANT_MARGIN) / CELL_WIDTHS.0).max(1.0) as usize
    }

    pub(super) fn new(width: f32, columns: &'a [Column], language: Language) -> Self {
        let each = |margin: f32| (width - NAME_WIDTH - TOTAL_WIDTH - margin) / columns.len() as f32;
        let share = if each(0.0) < ROOM_FOR_LEVEL_NAMES { each(SLANT_MARGIN) } else { each(0.0) };
        Self { columns, cell_width: share.clamp(CELL_WIDTHS.0, CELL_WIDTHS.1).floor(), language }
    }

    fn is_slanted(&self) -> bool {
        self.cell_width < ROOM_FOR_LEVEL_NAMES
    }

    pub(super) fn head_height(&self) -> f32 {
        ROW_HEIGHT + space::XS + if self.is_slanted() { 88.0 } else { 56.0 }
    }

    /// The names of the topics, over a row for the whole class.
    pub(super) fn head(&self, ui: &Ui, rect: Rect, class: &Results) {
        let (palette, painter) = (palette(ui), ui.painter());
        let row = Rect::from_x_y_ranges(
            rect.x_range(),
            rect.bottom() - space::XS - ROW_HEIGHT..=rect.bottom() - space::XS,
        );
        let total = tr!(self.language, "results-total");
        let at = self.total_cell(row).center_top() - vec2(0.0, space::XS);
        painter.text(at, Align2::CENTER_BOTTOM, total, Type::Label.font(), palette.text);
        for (place, Column { name, .. }) in self.columns.iter().enumerate() {
            let foot = self.cell(row, place).center_top() - vec2(0.0, space::XS);
            if self.is_slanted() {
                let name = paint::fitted(painter, name, Type::Small.font(), SLANTED_LENGTH, 1);
                painter.add(
                    TextShape::new(foot - vec2(22.0, 13.0), name, palette.text).with_angle(SLANT),
                );
            } else {
                let name =
                    paint::fitted(painter, name, Type::Small.font(), self.cell_width - 6.0, 3);
                painter.galley(foot - name.size() * vec2(0.5, 1.0), name, palette.text);
            }
        }
        self.paint_row(ui, row, &tr!(self.language, "results-whole-class"), class);
        painter.hline(rect.x_range(), rect.bottom() - 2.0, Stroke::new(1.0, palette.edge));
    }

    /// A click on a cell opens the answers behind it.
    pub(super) fn row(&self, ui: &mut Ui, student: &Student, results: &Results) -> Option<Action> {
        let size = vec2(ui.available_width(), ROW_HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &student.label));
        ui.ctx()
            .accesskit_node_builder(response.id, |node| node.set_description(self.spoken(results)));
        if response.hovered() {
            ui.painter().rect_filled(rect, radius::CONTROL, palette(ui).raised);
        }
        if ui.is_rect_visible(rect) {
            self.paint_row(ui, rect, &student.label, results);
        }
        paint::focus_ring(ui, &response, radius::CONTROL);
        let pointer = response.interact_pointer_pos();
        let is_hit = |place: &usize| pointer.is_some_and(|at| self.cell(rect, *place).contains(at));
        response.on_hover_cursor(CursorIcon::PointingHand).clicked().then(|| {
            let column = (0..self.columns.len()).find(is_hit).map(|place| &self.columns[place]);
            let asked = column.filter(|column| results.topic(&column.topic).asked > 0);
            Action::OpenStudent(student.id, asked.map(|column| column.topic.clone()))
        })
    }

    fn spoken(&self, results: &Results) -> String {
        let cells = self.columns.iter().map(|column| (&column.name, results.topic(&column.topic)));
        let said = cells.filter(|(_, tally)| tally.asked > 0);
        let said =
            said.map(|(name, tally)| format!("{name}: {}", summary::spoken(tally, self.language)));
        said.collect::<Vec<_>>().join("; ")
    }

    fn total_cell(&self, row: Rect) -> Rect {
        let size = vec2(TOTAL_WIDTH - space::S, row.height());
        Rect::from_min_size(row.min + vec2(NAME_WIDTH, 0.0), size)
    }

    fn cell(&self, row: Rect, place: usize) -> Rect {
        let left = NAME_WIDTH + TOTAL_WIDTH + place as f32 * self.cell_width;
        Rect::from_min_size(row.min + vec2(left, 0.0), vec2(self.cell_width, row.height()))
    }

    fn paint_row(&self, ui: &Ui, row: Rect, name: &str, results: &Results) {
        let name = paint::fitted(ui.painter(), name, Type::Strong.font(), NAME_WIDTH - space::M, 1);
        let at = pos2(row.left() + space::S, row.center().y - name.size().y / 2.0);
        ui.painter().galley(at, name, palette(ui).text);
        paint_cell(ui, self.total_cell(row), results.total);
        for (place, column) in self.columns.iter().enumerate() {
            paint_cell(ui, self.cell(row, place), results.topic(&column.topic));
        }
    }
}

/// On too few answers it shows only the counts.
fn paint_cell(ui: &Ui, cell: Rect, tally: Tally) {
    let (palette, painter, cell) = (palette(ui), ui.painter(), cell.shrink(1.5));
    let write = |down: f32, text: &str, font, ink| {
        let words = paint::fitted(painter, text, font, cell.width(), 1);
        painter.galley(cell.center() + vec2(0.0, down) - words.size() / 2.0, words, ink);
    };
    let (standing, counts) = (tally.standing(), wording::fraction(tally));
    if standing == Standing::TooFewAnswers {
        painter.rect_filled(cell, 6.0, palette.surface.lerp_to_gamma(palette.raised, 0.5));
        return write(
            0.0,
            if tally.asked > 0 { &counts } else { "" },
            Type::Small.font(),
            palette.muted,
        );
    }
    painter.rect_filled(cell, 6.0, heat(tally, palette));
    let mark = if standing == Standing::Weak { WEAK_MARK } else { "" };
    write(
        -6.0,
        &format!("{mark}{}", wording::percent(tally)),
        Type::Strong.sized(15.0),
        palette.text,
    );
    // A large class has counts too long for the cell: then it says how many were asked.
    let fits = counts.len() as f32 * 7.0 <= cell.width();
    let counts = if fits { counts } else { format!("n={}", tally.asked) };
    write(9.5, &counts, Type::Small.sized(12.0), palette.text);
}

/// The worse a weak result, or the better a secure one, the stronger its colour.
fn heat(tally: Tally, palette: &Palette) -> Color32 {
    let share = tally.accuracy().unwrap_or_default() as f32;
    let (hue, strength) = match tally.standing() {
        Standing::Weak => (Color32::from_rgb(0xF0, 0x3E, 0x52), 0.66 - 0.5 * share),
        Standing::Strong => (Color32::from_rgb(0x12, 0xB8, 0x72), 0.9 * share - 0.36),
        Standing::Fair | Standing::TooFewAnswers => (Color32::from_rgb(0xFF, 0xB0, 0x00), 0.4),
    };
    palette.surface.lerp_to_gamma(hue, strength)
}
