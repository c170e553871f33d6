//! What the tutorial says: above the large card, or across the top of a narrow window.

use eframe::egui::{Frame, Label, Stroke, Ui, accesskit::Live, vec2};

use crate::ui::theme::{Type, icon, palette, radius, space};

pub(super) fn ui(ui: &mut Ui, advice: &str, size: f32) {
    let palette = palette(ui);
    let frame = Frame::new()
        .fill(palette.wash(palette.accent_ink))
        .stroke(Stroke::new(2.0, palette.accent_ink))
        .corner_radius(radius::CONTROL)
        .inner_margin(size / 2.0 - 2.0);
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        // Room for two lines at the least, so that the mat seldom moves.
        ui.set_min_height(size * 2.5);
        let words = Type::Body.text(format!("{} {advice}", icon::IDEA)).size(size);
        let said = ui.add(Label::new(words).wrap());
        ui.ctx().accesskit_node_builder(said.id, |node| node.set_live(Live::Polite));
    });
}

pub(super) fn across(ui: &mut Ui, advice: &str, is_low: bool) {
    let size = if is_low { Type::Small.size() - 2.0 } else { Type::Body.size() + 2.0 };
    let margin = Frame::new().inner_margin(vec2(space::S, 0.0));
    ui.add_space(space::XS);
    margin.show(ui, |ui| self::ui(ui, advice, size));
}
