//! Pages, panels and the rows that arrange controls.

use eframe::egui::{
    Align, Frame, InputState, Key, Label, Layout, Margin, Modifiers, Panel, Popup, Rect, RichText,
    ScrollArea, Stroke, Ui, UiBuilder, vec2,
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

/// The buttons that stay at the foot of a screen, from the right. Add it before what scrolls.
pub(crate) fn footer<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    const HEIGHT: f32 = 54.0;
    let frame = Frame::new().inner_margin(Margin { top: 10, ..Margin::ZERO });
    let bar = Panel::bottom("footer").resizable(false).show_separator_line(false).frame(frame);
    let row = |ui: &mut Ui| {
        let (size, layout) =
            (vec2(ui.available_width(), HEIGHT), Layout::right_to_left(Align::Center));
        ui.allocate_ui_with_layout(size, layout, content).inner
    };
    bar.show(ui, row).inner
}

/// Words in what is left of a row that was filled from the right.
pub(crate) fn rest_of_row(ui: &mut Ui, words: RichText) {
    let size = vec2(ui.available_size_before_wrap().x.max(80.0), CONTROL_HEIGHT);
    let layout = Layout::left_to_right(Align::Center);
    ui.allocate_ui_with_layout(size, layout, |ui| ui.add(Label::new(words).wrap()));
}

pub(crate) fn has_room_for_two(ui: &Ui) -> bool {
    ui.available_rect_before_wrap().width() >= 740.0
}

/// Two columns, the first with this share of the width; one below the other where room is short.
pub(crate) fn two_columns<Part>(
    ui: &mut Ui,
    share: f32,
    parts: [Part; 2],
    mut content: impl FnMut(&mut Ui, Part),
) {
    let room = ui.available_rect_before_wrap();
    if !has_room_for_two(ui) {
        for (index, part) in parts.into_iter().enumerate() {
            ui.push_id(index, |ui| content(ui, part));
        }
        return;
    }
    let (left, right) = room.split_left_right_at_fraction(share);
    let places =
        [left.with_max_x(left.right() - space::S), right.with_min_x(right.left() + space::S)];
    let mut taken = Rect::from_pos(room.min);
    for (index, (rect, part)) in places.into_iter().zip(parts).enumerate() {
        let place = UiBuilder::new().id_salt(index).max_rect(rect);
        let mut column = ui.new_child(place.layout(Layout::top_down(Align::Min)));
        content(&mut column, part);
        taken = taken.union(column.min_rect());
    }
    ui.advance_cursor_after_rect(taken);
}

/// The same for two columns that have nothing in common.
pub(crate) fn side_by_side(
    ui: &mut Ui,
    share: f32,
    mut first: impl FnMut(&mut Ui),
    mut second: impl FnMut(&mut Ui),
) {
    let parts: [&mut dyn FnMut(&mut Ui); 2] = [&mut first, &mut second];
    two_columns(ui, share, parts, |ui, part| part(ui));
}

/// A control under its name.
pub(crate) fn labelled<T>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui, &str) -> T) -> T {
    let shown = ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = space::XS;
        text::label(ui, name);
        control(ui, name)
    });
    shown.inner
}
