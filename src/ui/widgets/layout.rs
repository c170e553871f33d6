//! Pages, panels and the rows that arrange controls.

use eframe::egui::{
    Align, Frame, InputState, Key, Layout, Modifiers, Popup, ScrollArea, Stroke, Ui, UiBuilder,
    vec2,
};

use super::{Button, text};
use crate::locale::{Language, tr};
use crate::ui::theme::{CONTROL_HEIGHT, icon, palette, radius, space};

/// A whole screen under its title. Gives `true` beside the content's result if the user goes back,
/// by the button or by Escape.
pub(crate) fn page<T>(
    ui: &mut Ui,
    language: Language,
    title: &str,
    content: impl FnOnce(&mut Ui) -> T,
) -> (T, bool) {
    let covered = Popup::is_any_open(ui.ctx())
        || ui.ctx().memory(|memory| memory.top_modal_layer().is_some());
    let shown = Frame::new().inner_margin(vec2(space::L, space::M)).show(ui, |ui| {
        let header = ui.horizontal(|ui| {
            let back = ui.add(Button::secondary(tr!(language, "ui-back")).icon(icon::BACK));
            ui.add_space(space::S);
            text::title(ui, title);
            back.clicked()
        });
        ui.add_space(space::S);
        (content(ui), header.inner)
    });
    let (result, back) = shown.inner;
    let escape = |input: &mut InputState| input.consume_key(Modifiers::NONE, Key::Escape);
    (result, back || (!covered && ui.input_mut(escape)))
}

/// Fills the room that is left, and scrolls what does not fit.
pub(crate) fn scroll<T>(ui: &mut Ui, name: &str, content: impl FnOnce(&mut Ui) -> T) -> T {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, content).inner
}

/// A centred column of at most this width.
pub(crate) fn column<T>(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui) -> T) -> T {
    let room = ui.available_rect_before_wrap();
    let rect = room.shrink2(vec2((room.width() - width).max(0.0) / 2.0, 0.0));
    ui.scope_builder(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)), content)
        .inner
}

/// A card of the full width.
pub(crate) fn panel<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    let palette = palette(ui);
    let frame = Frame::new()
        .fill(palette.surface)
        .stroke(Stroke::new(1.0, palette.line))
        .corner_radius(radius::PANEL)
        .inner_margin(space::M);
    let filled = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        content(ui)
    };
    frame.show(ui, |ui| ui.vertical(filled).inner).inner
}

/// A panel with a heading.
pub(crate) fn section<T>(ui: &mut Ui, heading: &str, content: impl FnOnce(&mut Ui) -> T) -> T {
    panel(ui, |ui| {
        text::heading(ui, heading);
        content(ui)
    })
}

/// The buttons that end a dialog or a form, from the right: add the main one first.
pub(crate) fn actions<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    ui.add_space(space::S);
    let layout = Layout::right_to_left(Align::Center).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), CONTROL_HEIGHT), layout, content).inner
}
