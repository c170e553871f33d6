//! Panels that lie over the mat.

use eframe::egui::{Align2, Area, Id, InnerResponse, Order, Pos2, Ui};

/// With its point `pivot` at `at`.
pub(super) fn show<T>(
    ui: &Ui,
    id: Id,
    order: Order,
    (pivot, at): (Align2, Pos2),
    content: impl FnOnce(&mut Ui) -> T,
) -> InnerResponse<T> {
    let size = || ui.memory(|memory| memory.area_rect(id)).map(|rect| rect.size().round());
    let before = size();
    let shown = Area::new(id).order(order).pivot(pivot).fixed_pos(at).show(ui.ctx(), content);
    // It was placed by its last size, and would jump at the next event, from under the pointer.
    if size() != before {
        ui.ctx().request_repaint();
    }
    shown
}
