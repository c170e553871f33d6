//! The large view of the card under the pointer.

use eframe::egui::{Rect, Ui};

use super::side_bar::framed;
use super::stage::{Inspected, Stage};
use super::{coach, reading, wording, working};
use crate::locale::tr;
use crate::ui::theme::space;
use crate::ui::widgets::{self, text};

pub(super) fn column(ui: &mut Ui, stage: &Stage, rect: Rect, inspected: Option<Inspected>) {
    framed(ui, stage, "inspector", rect, |ui| {
        if let Some(advice) = stage.table.coach {
            coach::ui(ui, advice, 18.0);
        }
        let height = (ui.available_height() * 0.46).min(336.0);
        let (card, skin) =
            (inspected.map(|own| own.card), inspected.and_then(|it| stage.skin_of(it)));
        reading::picture_in(ui, stage.cards, card, height, skin, stage.language);
        widgets::scroll(ui, "text", |ui| words(ui, stage, inspected));
    });
}

/// For a window that has no room for the column.
pub(super) fn compact(ui: &mut Ui, stage: &Stage, inspected: Option<Inspected>) {
    words(ui, stage, inspected);
    let left = ui.clip_rect().bottom() - ui.cursor().top() - space::S;
    if let Some(shown) = inspected.filter(|_| left > 100.0) {
        // In steps, so that a card has few textures.
        let height = (left / 20.0).floor() * 20.0;
        let skin = stage.skin_of(shown);
        reading::picture_in(ui, stage.cards, Some(shown.card), height, skin, stage.language);
    }
}

pub(super) fn words(ui: &mut Ui, stage: &Stage, inspected: Option<Inspected>) {
    let Some(Inspected { card, zone }) = inspected else {
        text::muted(ui, tr!(stage.language, "board-point-at-a-card"));
        return;
    };
    let placed =
        zone.and_then(|zone| stage.view.at(zone)).filter(|placed| placed.card == Some(card));
    let state = placed.map(|placed| wording::state(stage, placed)).unwrap_or_default();
    let mut lines = Vec::from_iter((!state.is_empty()).then(|| state.join(" · ")));
    lines.extend(placed.into_iter().flat_map(|placed| working::lines(stage, placed)));
    reading::words(ui, stage.cards, card, &lines, stage.language);
}
