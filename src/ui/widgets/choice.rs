//! One value out of several. Each function says whether the value changed.

use std::ops::RangeInclusive;

use eframe::egui::{
    ComboBox, CursorIcon, Direction, Label, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo, vec2,
};

use super::Button;
use crate::locale::{Language, Worded};
use crate::ui::theme::{CONTROL_HEIGHT, Type, icon, paint, palette, radius, space};

/// Options that name themselves.
pub(crate) fn worded<T: Worded>(
    options: impl IntoIterator<Item = T>,
    language: Language,
) -> impl Iterator<Item = (T, String)> {
    options.into_iter().map(move |option| {
        let words = option.words(language);
        (option, words)
    })
}

/// A few options side by side, which wrap if they must.
pub(crate) fn segmented<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    option_row(ui, value, options, segment)
}

/// The parts of one screen.
pub(crate) fn tabs<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let changed = option_row(ui, value, options, tab);
    let line = Stroke::new(1.0, palette(ui).line);
    ui.painter().hline(ui.max_rect().x_range(), ui.min_rect().bottom(), line);
    changed
}

fn option_row<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
    show: fn(&mut Ui, &str, bool) -> Response,
) -> bool {
    let mut changed = false;
    let row = |ui: &mut Ui| {
        let gaps =
            std::mem::replace(&mut ui.spacing_mut().item_spacing, vec2(space::XS, space::XS));
        for (option, text) in options {
            let chosen = option == *value;
            if show(ui, &text, chosen).on_hover_cursor(CursorIcon::PointingHand).clicked() {
                changed |= !chosen;
                *value = option;
            }
        }
        ui.spacing_mut().item_spacing = gaps;
    };
    // A row of its own inside another would stand lower than its neighbours.
    if ui.layout().main_dir() == Direction::LeftToRight && ui.layout().main_wrap() {
        row(ui);
        ui.add_space(space::XS);
    } else {
        ui.horizontal_wrapped(row);
    }
    changed
}

fn segment(ui: &mut Ui, text: &str, chosen: bool) -> Response {
    let palette = palette(ui);
    let room = ui.max_rect().width().max(160.0) - 2.0 * space::M;
    let words = paint::fitted(ui.painter(), text, Type::Strong.font(), room, 1);
    let size = vec2(words.size().x + 2.0 * space::M, CONTROL_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), chosen, text));
    let (fill, outline, ink) = match (chosen, response.hovered()) {
        (true, _) => (palette.text, palette.text, palette.backdrop),
        (false, true) => (palette.raised, palette.edge, palette.text),
        (false, false) => (palette.sunken, palette.edge, palette.muted),
    };
    ui.painter().rect(rect, radius::CONTROL, fill, Stroke::new(1.0, outline), StrokeKind::Inside);
    ui.painter().galley(rect.center() - words.size() / 2.0, words, ink);
    paint::focus_ring(ui, &response, radius::CONTROL);
    response
}

fn tab(ui: &mut Ui, text: &str, chosen: bool) -> Response {
    let palette = palette(ui);
    let words = paint::fitted(ui.painter(), text, Type::Strong.font(), f32::INFINITY, 1);
    let size = vec2(words.size().x + space::L, CONTROL_HEIGHT + space::XS);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, ui.is_enabled(), chosen, text));
    if chosen {
        let bar = Rect::from_min_max(rect.left_bottom() - vec2(0.0, 4.0), rect.right_bottom());
        ui.painter().rect_filled(bar, 2.0, palette.accent_ink);
    }
    let ink = if chosen || response.hovered() { palette.text } else { palette.muted };
    ui.painter().galley(rect.center() - words.size() / 2.0, words, ink);
    paint::focus_ring(ui, &response, radius::CONTROL);
    response
}

/// Many options in a list that opens. `name` is for screen readers, and is not shown.
pub(crate) fn dropdown<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let options: Vec<_> = options.into_iter().collect();
    let current = options.iter().find(|(option, _)| option == value);
    let current = current.map_or_else(|| name.to_owned(), |(_, text)| text.clone());
    let width = ui.available_width().clamp(120.0, 260.0);
    let mut changed = false;
    let list = |ui: &mut Ui| {
        for (option, text) in options {
            let chosen = option == *value;
            if ui.selectable_label(chosen, text).clicked() {
                changed |= !chosen;
                *value = option;
                ui.close();
            }
        }
    };
    ui.allocate_ui(vec2(width, CONTROL_HEIGHT), |ui| {
        ui.spacing_mut().interact_size.y = CONTROL_HEIGHT;
        let menu = ComboBox::from_id_salt(name).selected_text(current).width(width).truncate();
        menu.show_ui(ui, list).response.accessible_name(name);
    });
    changed
}

/// A number between a minus and a plus. `name` is for screen readers, and is not shown.
pub(crate) fn stepper(
    ui: &mut Ui,
    name: &str,
    value: &mut u32,
    range: RangeInclusive<u32>,
    step: u32,
    shown: impl Fn(u32) -> String,
) -> bool {
    let before = *value;
    let button = |icon, sign| Button::secondary("").icon(icon).named(format!("{name} {sign}"));
    ui.horizontal(|ui| {
        if ui.add(button(icon::MINUS, '−')).clicked() {
            *value = before.saturating_sub(step).max(*range.start());
        }
        let figure = Label::new(Type::Strong.text(shown(before))).extend();
        ui.add_sized(vec2(72.0, CONTROL_HEIGHT), figure);
        if ui.add(button(icon::ADD, '+')).clicked() {
            *value = before.saturating_add(step).min(*range.end());
        }
    });
    *value != before
}
