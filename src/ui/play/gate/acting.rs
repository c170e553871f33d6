//! Under the header: each card that acts on the question, and what it does.

use eframe::egui::{Frame, Key, Label, Sense, Stroke, Ui, vec2};

use super::{Scene, shortcut};
use crate::draw::Face;
use crate::gate::{Influence, Move, StageView};
use crate::lesson::ActingCard;
use crate::locale::{Worded, tr};
use crate::ui::drawn::{Look, paint_card};
use crate::ui::question::Scale;
use crate::ui::theme::{Type, icon, palette, radius, space};
use crate::ui::widgets::Button;

pub(super) fn ui(ui: &mut Ui, scene: &Scene) -> Option<Move> {
    // Once the verdict is in, only what a card makes of it is still news.
    let is_settled = matches!(scene.gate.stage, StageView::Settled(_));
    let is_news = |card: &&ActingCard| !is_settled || card.influence == Influence::Asks;
    let cards: Vec<_> = scene.gate.acting.iter().filter(is_news).collect();
    if cards.is_empty() {
        return None;
    }
    let mut swaps = false;
    ui.columns(cards.len(), |places| {
        for (ui, card) in places.iter_mut().zip(cards) {
            swaps |= notice(ui, scene, card);
        }
    });
    swaps.then_some(Move::Swap)
}

/// Says whether another question was asked for.
fn notice(ui: &mut Ui, scene: &Scene, acting: &ActingCard) -> bool {
    let (language, ink) = (scene.language, palette(ui).accent_ink);
    let is_large = scene.scale == Scale::Projector;
    let (height, size) = if is_large { (52.0, 18.0) } else { (32.0, 12.0) };
    let frame = Frame::new()
        .fill(palette(ui).wash(ink))
        .stroke(Stroke::new(1.0, ink))
        .corner_radius(radius::CONTROL)
        .inner_margin(vec2(space::S, space::XS));
    let words = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(
            Label::new(Type::Strong.text(acting.name(language)).size(size).color(ink)).truncate(),
        );
        if acting.influence != Influence::MaySwap {
            ui.add(Label::new(Type::Body.text(acting.words(language)).size(size)).wrap());
            return false;
        }
        let swap = Button::secondary(tr!(language, "acting-swap")).icon(icon::SHUFFLE).small();
        shortcut(ui, swap, Key::F5)
    };
    let row = |ui: &mut Ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(height * 0.69, height), Sense::hover());
        let face = Face::Board { card: acting.card(), stats: None };
        paint_card(ui.painter(), rect, face, language, Look::default());
        ui.vertical(words).inner
    };
    let filled = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(row).inner
    };
    frame.show(ui, filled).inner
}
