//! What a screen says without being asked: banners, badges, meters and empty states.

use eframe::egui::{Frame, Label, Response, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::text;
use crate::ui::theme::{Tone, Type, paint, palette, radius, space};

/// A message of the full width, with the icon of its tone.
pub(crate) fn banner(ui: &mut Ui, tone: Tone, message: &str) -> Response {
    let palette = palette(ui);
    let ink = palette.ink(tone);
    let frame = Frame::new()
        .fill(palette.wash(ink))
        .stroke(Stroke::new(1.0, ink))
        .corner_radius(radius::CONTROL)
        .inner_margin(12.0);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            ui.label(Type::Body.text(tone.icon()).color(ink));
            ui.add(Label::new(message).wrap());
        });
    });
    shown.response
}

/// A word or a count in a pill.
pub(crate) fn badge(ui: &mut Ui, tone: Tone, text: &str) -> Response {
    let palette = palette(ui);
    let ink = palette.ink(tone);
    let words = paint::fitted(ui.painter(), text, Type::Label.font(), 320.0, 1);
    let size = vec2(words.size().x + 18.0, space::L);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    ui.painter().rect_filled(rect, rect.height() / 2.0, palette.wash(ink));
    ui.painter().galley(rect.center() - words.size() / 2.0, words, ink);
    response
}

/// A bar filled to a share from 0 to 1. Write the figure beside it.
pub(crate) fn meter(ui: &mut Ui, tone: Tone, share: f32, width: f32) -> Response {
    let palette = palette(ui);
    let (mut rect, response) = ui.allocate_exact_size(vec2(width, 10.0), Sense::hover());
    ui.painter().rect_filled(rect, 5.0, palette.line);
    rect.set_width(width * share.clamp(0.0, 1.0));
    ui.painter().rect_filled(rect, 5.0, palette.ink(tone));
    response
}

/// For work whose share is not known: a piece of the bar goes to and fro, as frames come.
pub(crate) fn moving_meter(ui: &mut Ui, tone: Tone, width: f32) -> Response {
    let response = meter(ui, tone, 0.0, width);
    let along = (ui.input(|input| input.time) % 4.0 / 2.0 - 1.0).abs() as f32;
    let piece = response.rect.with_max_x(response.rect.left() + 0.25 * width);
    let piece = piece.translate(vec2(0.75 * width * along, 0.0));
    ui.painter().rect_filled(piece, 5.0, palette(ui).ink(tone));
    response
}

/// Stands where a list has nothing yet. `action` adds the button that changes that, if any.
pub(crate) fn empty_state<T>(
    ui: &mut Ui,
    icon: &str,
    heading: &str,
    advice: &str,
    action: impl FnOnce(&mut Ui) -> T,
) -> T {
    super::column(ui, 460.0, |ui| {
        let centred = ui.vertical_centered(|ui| {
            ui.add_space(space::XL);
            ui.label(Type::Display.text(icon).color(palette(ui).accent_ink));
            text::heading(ui, heading);
            text::muted(ui, advice);
            ui.add_space(space::S);
            let result = action(ui);
            ui.add_space(space::L);
            result
        });
        centred.inner
    })
}
