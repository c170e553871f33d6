//! The column beside the mat: both players, the tools, the chain and log, and the next step.

use eframe::egui::{Align, Key, Layout, Rect, Stroke, StrokeKind, Ui, UiBuilder};

use super::journal::{self, Journal};
use super::stage::{Input, Inspected, Intent, Overlay, Stage};
use super::{Seating, commands, insight, inspector, keys, plate};
use crate::duel::Ask;
use crate::locale::tr;
use crate::ui::theme::{Tone, icon, radius, space};
use crate::ui::widgets::{self, Button};

pub(super) fn ui(
    ui: &mut Ui,
    stage: &Stage,
    journal: &Journal,
    inspected: Option<Inspected>,
    input: &mut Input,
) {
    let (mut room, near) = (stage.layout.side_bar, stage.layout.near);
    let is_low = stage.layout.is_low;
    let plate_height = if is_low { 52.0 } else { 88.0 };
    plate::ui(ui, stage, near.opponent(), cut_top(&mut room, plate_height));
    plate::ui(ui, stage, near, cut_bottom(&mut room, plate_height));
    if let Some(amounts) = stage.view.insight.filter(|_| stage.table.game.live().is_some()) {
        let row = cut_bottom(&mut room, 30.0);
        within(ui, "insight", row, |ui| insight::button(ui, stage, amounts.card, input));
    }
    let next = cut_bottom(&mut room, commands::height(is_low));
    within(ui, "commands", next, |ui| commands::ui(ui, stage, is_low, input));
    if stage.table.game.live().is_some() {
        within(ui, "tools", cut_top(&mut room, 30.0), |ui| tools(ui, stage, input));
    }
    framed(ui, stage, "news", room, |ui| {
        if !stage.table.clocks.is_empty() {
            ui.horizontal_wrapped(|ui| {
                for clock in stage.table.clocks {
                    widgets::badge(ui, Tone::Info, &format!("{} {clock}", icon::CLOCK));
                }
            });
        }
        let is_alone = stage.layout.inspector.is_none() && !is_low;
        if is_alone || !stage.view.chain.is_empty() {
            widgets::scroll(ui, "news", |ui| {
                journal::chain(ui, stage);
                if is_alone {
                    inspector::compact(ui, stage, inspected);
                }
            });
        } else {
            journal.ui(ui, stage);
        }
    });
}

fn cut_top(room: &mut Rect, height: f32) -> Rect {
    let (cut, rest) = room.split_top_bottom_at_y(room.top() + height);
    *room = rest.with_min_y(rest.top() + space::XS + 2.0);
    cut
}

fn cut_bottom(room: &mut Rect, height: f32) -> Rect {
    let (rest, cut) = room.split_top_bottom_at_y(room.bottom() - height);
    *room = rest.with_max_y(rest.bottom() - space::XS - 2.0);
    cut
}

/// Lays out widgets in a rectangle, and leaves the parent's layout alone.
pub(super) fn within(ui: &mut Ui, name: &str, rect: Rect, content: impl FnOnce(&mut Ui)) {
    let place = UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min));
    content(&mut ui.new_child(place));
}

/// The same on a panel, which cuts off what does not fit.
pub(super) fn framed(
    ui: &mut Ui,
    stage: &Stage,
    name: &str,
    rect: Rect,
    content: impl FnOnce(&mut Ui),
) {
    let inner = rect.shrink(10.0);
    if !inner.is_positive() {
        return;
    }
    let edge = Stroke::new(1.0, stage.palette.line);
    ui.painter().rect(rect, radius::PANEL, stage.palette.surface, edge, StrokeKind::Inside);
    within(ui, name, inner, |ui| {
        ui.shrink_clip_rect(rect.shrink(2.0));
        content(ui);
    });
}

fn tools(ui: &mut Ui, stage: &Stage, input: &mut Input) {
    let (language, table) = (stage.language, stage.table);
    let can_undo = table.can_undo && stage.offers.prompt.is_some();
    let can_cover = table.seating == Seating::Curtain && stage.offers.ask() == Some(&Ask::Move);
    let mut tools = vec![
        (icon::UNDO, tr!(language, "board-undo"), Some(Key::Z), Intent::Undo, can_undo),
        (icon::HIDDEN, tr!(language, "board-cover"), Some(Key::H), Intent::Cover, can_cover),
        (icon::LOG, tr!(language, "board-log"), Some(Key::L), Intent::Open(Overlay::Log), true),
        (icon::MENU, tr!(language, "board-menu"), None, Intent::Open(Overlay::Pause), true),
    ];
    tools.extend(
        table
            .teacher
            .map(|name| (icon::TEACHER, name.to_owned(), Some(Key::T), Intent::Teacher, true)),
    );
    let width = (ui.available_width() + space::XS) / tools.len() as f32 - space::XS;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = space::XS;
        for (sign, name, key, intent, enabled) in tools {
            let button = Button::secondary("").icon(sign).named(name).small().min_width(width);
            let by_key = enabled && key.is_some_and(|key| keys::pressed(ui, key));
            input.on(ui.add(button.enabled(enabled)).clicked() || by_key, intent);
        }
    });
}
