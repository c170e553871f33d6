//! Controls that are on or off.

use eframe::egui::{
    Align2, CursorIcon, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    lerp, pos2, vec2,
};

use crate::ui::theme::{Type, icon, paint, palette, radius, space};

/// How much of a group is ticked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tick {
    None,
    Some,
    All,
}

/// For a setting that takes effect at once.
pub(crate) fn toggle(ui: &mut Ui, on: &mut bool, label: &str) -> Response {
    let (track, mut response) = labelled_mark(ui, vec2(44.0, 24.0), label);
    flip_on_click(&mut response, on);
    response.widget_info(|| WidgetInfo::selected(Role::Switch, ui.is_enabled(), *on, label));
    let palette = palette(ui);
    let (fill, knob) =
        if *on { (palette.accent, palette.on_accent) } else { (palette.sunken, palette.edge) };
    ui.painter().rect(track, 12.0, fill, Stroke::new(1.0, palette.edge), StrokeKind::Inside);
    let travel = ui.ctx().animate_bool(response.id, *on);
    let x = lerp(track.left() + 12.0..=track.right() - 12.0, travel);
    ui.painter().circle_filled(pos2(x, track.center().y), 8.0, knob);
    response
}

/// For picking from a list.
pub(crate) fn checkbox(ui: &mut Ui, on: &mut bool, label: &str) -> Response {
    let mut response = tick_box(ui, if *on { Tick::All } else { Tick::None }, label);
    flip_on_click(&mut response, on);
    response
}

/// A checkbox for a whole group. The caller says what a click does.
pub(crate) fn tick_box(ui: &mut Ui, tick: Tick, label: &str) -> Response {
    let (square, response) = labelled_mark(ui, Vec2::splat(22.0), label);
    let (enabled, palette) = (ui.is_enabled(), palette(ui));
    response.widget_info(|| match tick {
        Tick::Some => WidgetInfo::labeled(Role::CheckBox, enabled, label),
        _ => WidgetInfo::selected(Role::CheckBox, enabled, tick == Tick::All, label),
    });
    let (fill, mark) = match tick {
        Tick::None => (palette.sunken, ""),
        Tick::Some => (palette.accent, icon::MINUS),
        Tick::All => (palette.accent, icon::CHECK),
    };
    let painter = ui.painter();
    painter.rect(square, 6.0, fill, Stroke::new(1.0, palette.edge), StrokeKind::Inside);
    let font = Type::Strong.font();
    painter.text(square.center(), Align2::CENTER_CENTER, mark, font, palette.on_accent);
    response
}

fn flip_on_click(response: &mut Response, on: &mut bool) {
    if response.clicked() {
        *on = !*on;
        response.mark_changed();
        response.ctx.request_repaint();
    }
}

/// Lays out a mark and its label as one control, and gives the place of the mark.
fn labelled_mark(ui: &mut Ui, mark: Vec2, label: &str) -> (Rect, Response) {
    const PADDING: f32 = 5.0;
    let indent = PADDING + mark.x + space::S;
    let room = ui.max_rect().width().max(160.0) - indent - PADDING;
    let words = paint::fitted(ui.painter(), label, Type::Body.font(), room, 4);
    let size = vec2(indent + words.size().x + PADDING, words.size().y.max(mark.y) + 2.0 * PADDING);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    if response.hovered() {
        ui.painter().rect_filled(rect, radius::CONTROL, palette(ui).raised);
    }
    let at = rect.left_center() + vec2(indent, -words.size().y / 2.0);
    ui.painter().galley(at, words, palette(ui).text);
    paint::focus_ring(ui, &response, radius::CONTROL);
    let place = Rect::from_min_size(rect.left_center() + vec2(PADDING, -mark.y / 2.0), mark);
    (place, response.on_hover_cursor(CursorIcon::PointingHand))
}
