//! The large view of the card under the pointer, with its text in a size to be read.

use eframe::egui::{Label, Painter, Rect, Sense, Ui, vec2};

use super::card::Sprite;
use super::layout::CARD;
use super::side_bar::{LOW, framed};
use super::stage::{Inspected, Stage};
use super::wording;
use crate::cards::text::{rules_text, type_line};
use crate::cards::{CardNo, Catalogue};
use crate::draw::Face;
use crate::locale::{Language, tr};
use crate::ui::drawn::{Look, paint_card};
use crate::ui::theme::{Tone, Type, palette, space};
use crate::ui::widgets::{self, text};

pub(super) fn paint_full(
    painter: &Painter,
    cards: &Catalogue,
    card: CardNo,
    rect: Rect,
    language: Language,
) {
    let face = Face::Full { card: &cards[card], catalogue: cards };
    paint_card(painter, rect, face, language, Look::default());
}

pub(super) fn column(ui: &mut Ui, stage: &Stage, rect: Rect, inspected: Option<Inspected>) {
    framed(ui, stage, "inspector", rect, |ui| {
        coach(ui, stage);
        let height = (ui.available_width() / CARD.x).min(ui.available_height() * 0.5);
        picture(ui, stage, inspected, height);
        widgets::scroll(ui, "text", |ui| words(ui, stage, inspected));
    });
}

/// For a window that has no room for the column.
pub(super) fn compact(ui: &mut Ui, stage: &Stage, inspected: Option<Inspected>) {
    if stage.layout.side_bar.height() >= LOW && inspected.is_some() {
        picture(ui, stage, inspected, 170.0);
    }
    words(ui, stage, inspected);
}

pub(super) fn coach(ui: &mut Ui, stage: &Stage) {
    if let Some(advice) = stage.table.coach {
        widgets::banner(ui, Tone::Info, advice);
    }
}

fn picture(ui: &mut Ui, stage: &Stage, inspected: Option<Inspected>, height: f32) {
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let rect = Rect::from_center_size(room.center(), CARD * height);
    match inspected {
        Some(shown) => paint_full(ui.painter(), stage.cards, shown.card, rect, stage.language),
        None => Sprite::upright(None, rect).paint(ui.painter(), stage.cards, stage.language),
    }
}

fn words(ui: &mut Ui, stage: &Stage, inspected: Option<Inspected>) {
    let Some(Inspected { card, zone }) = inspected else {
        text::muted(ui, tr!(stage.language, "board-point-at-a-card"));
        return;
    };
    let placed =
        zone.and_then(|zone| stage.view.at(zone)).filter(|placed| placed.card == Some(card));
    let state = placed.map(|placed| wording::state(stage, placed)).unwrap_or_default();
    describe(ui, stage.cards, card, &state, stage.language);
}

/// A card's name, kind and texts. `state` is what holds for it just now.
pub(super) fn describe(
    ui: &mut Ui,
    cards: &Catalogue,
    card: CardNo,
    state: &[String],
    language: Language,
) {
    let card = &cards[card];
    ui.spacing_mut().item_spacing.y = space::XS;
    ui.add(Label::new(Type::Heading.text(card.name.get(language))).wrap());
    text::small(ui, type_line(card, cards, language));
    if !state.is_empty() {
        ui.label(Type::Label.text(state.join(" · ")).color(palette(ui).accent_ink));
    }
    let rules = rules_text(card, cards, language);
    if !rules.is_empty() {
        ui.label(rules);
    }
    ui.label(Type::Small.text(card.flavour.get(language)).italics().color(palette(ui).muted));
}
