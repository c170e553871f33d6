//! Under a round: the address for latecomers, and whether anyone waits to be let in.

use eframe::egui::{Align, Frame, Label, Layout, Margin, Panel, Ui, vec2};

use super::{KEY, typed};
use crate::locale::{Worded, tr};
use crate::ui::Shared;
use crate::ui::theme::{Type, icon, palette};
use crate::ui::widgets::Button;

const HEIGHT: f32 = 30.0;

/// Says whether the joining screen was asked for.
pub(super) fn ui(ui: &mut Ui, shared: &Shared) -> bool {
    let (doorway, language, palette) = (&shared.doorway, shared.language, palette(ui));
    let status = doorway.room().map(|room| room.status());
    let (news, ink) = match (doorway.trouble(), doorway.url().zip(status.as_ref())) {
        (Some(trouble), _) => (trouble.words(language), palette.bad),
        (None, Some((url, status))) => {
            let (address, count) = (typed(&url), status.connected());
            (tr!(language, "devices-line", address = address, count = count), palette.muted)
        }
        (None, None) => (tr!(language, "devices-opening"), palette.muted),
    };
    let named = |name: String| format!("{name} ({})", KEY.name());
    let button = match status.map_or(0, |status| status.knocks.len()) {
        0 => Button::quiet(named(tr!(language, "devices-button"))).icon(icon::QR_CODE),
        count => {
            Button::primary(named(tr!(language, "devices-waiting", count = count))).icon(icon::HAND)
        }
    };
    let frame = Frame::new().fill(palette.sunken).inner_margin(Margin::symmetric(24, 1));
    let bar = Panel::bottom("devices").resizable(false).show_separator_line(false).frame(frame);
    let row = |ui: &mut Ui| {
        let is_clicked = ui.add(button.small()).clicked();
        let news = Type::Strong.text(format!("{} {news}", icon::PHONE)).color(ink);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(news).truncate())
        });
        is_clicked
    };
    let shown = bar.show(ui, |ui| {
        let size = vec2(ui.available_width(), HEIGHT);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), row).inner
    });
    shown.inner
}
