//! The students of a handout, each with a row of boxes.

use eframe::egui::{
    Align, Align2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2,
    style::ScrollAnimation, vec2,
};

use crate::locale::{Language, Worded};
use crate::office::{Cursor, Marking};
use crate::records::Verdict;
use crate::ui::theme::{Type, icon, paint, palette, radius, space};
use crate::ui::widgets;

const ROW_HEIGHT: f32 = 36.0;
const WIDEST_NAME: f32 = 330.0;

/// Gives the box that was clicked. With `follow`, the cursor is scrolled into view.
pub(super) fn ui(
    ui: &mut Ui,
    marking: &Marking,
    follow: bool,
    language: Language,
) -> Option<Cursor> {
    let cursor = marking.cursor();
    widgets::scroll(ui, "students", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut clicked = None;
        for (row, (name, marks)) in marking.rows().enumerate() {
            let size = vec2(ui.available_width(), ROW_HEIGHT);
            let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Label, true, spoken(&name, marks, language))
            });
            let at = (row == cursor.row).then_some(cursor.column);
            if at.is_some() && follow {
                ui.scroll_to_rect_animation(rect, Some(Align::Center), ScrollAnimation::none());
            }
            let boxes = boxes(rect, marks.len());
            if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) {
                let column = boxes.iter().position(|own| own.expand(2.0).contains(pointer));
                clicked = Some(Cursor { row, column: column.unwrap_or(0) });
            }
            if ui.is_rect_visible(rect) {
                paint_name(
                    ui,
                    rect,
                    &name,
                    boxes.first().map_or(rect.right(), Rect::left),
                    at.is_some(),
                );
                for (column, (&own, &mark)) in boxes.iter().zip(marks).enumerate() {
                    paint_box(ui, own, mark, at == Some(column));
                }
            }
        }
        clicked
    })
}

fn boxes(row: Rect, count: usize) -> Vec<Rect> {
    let pitch = (0.62 * row.width() / count as f32).min(ROW_HEIGHT);
    let left = (row.right() - space::M - pitch * count as f32).min(row.left() + WIDEST_NAME);
    let centre = |column| pos2(left + pitch * (column as f32 + 0.5), row.center().y);
    (0..count)
        .map(|column| Rect::from_center_size(centre(column), Vec2::splat(pitch - 6.0)))
        .collect()
}

fn paint_name(ui: &Ui, row: Rect, name: &str, right: f32, is_current: bool) {
    let (palette, painter) = (palette(ui), ui.painter());
    if is_current {
        painter.rect_filled(row, radius::CONTROL, palette.raised);
    }
    let font = if is_current { Type::Strong } else { Type::Body }.font();
    let name = paint::fitted(painter, name, font, right - row.left() - space::M, 1);
    painter.galley(row.left_center() + vec2(space::S, -name.size().y / 2.0), name, palette.text);
}

fn paint_box(ui: &Ui, rect: Rect, mark: Verdict, is_current: bool) {
    let (palette, painter) = (palette(ui), ui.painter());
    let (sign, fill) = match mark {
        Verdict::Right => (icon::CHECK, palette.good),
        Verdict::Wrong => (icon::CLOSE, palette.bad),
        Verdict::Void => ("", palette.sunken),
    };
    painter.rect(rect, 6.0, fill, Stroke::new(1.0, palette.edge), StrokeKind::Inside);
    painter.text(rect.center(), Align2::CENTER_CENTER, sign, Type::Body.font(), palette.backdrop);
    if is_current {
        painter.rect_stroke(rect, 6.0, Stroke::new(3.0, palette.accent_ink), StrokeKind::Outside);
    }
}

fn spoken(name: &str, marks: &[Verdict], language: Language) -> String {
    let marked = (1..).zip(marks).filter(|(_, mark)| **mark != Verdict::Void);
    marked.fold(name.to_owned(), |text, (number, mark)| {
        format!("{text}, {number} {}", mark.words(language))
    })
}
