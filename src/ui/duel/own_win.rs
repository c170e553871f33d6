//! The ending of a duel that a card has won by its own condition (W3): the cards that did it.

use std::f32::consts::TAU;

use eframe::egui::emath::easing::back_out;
use eframe::egui::{Align2, Painter, Rect, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2};

use super::flourish::{during, sparks};
use super::layout::CARD;
use super::stage::Stage;
use crate::cards::{CardNo, WinCondition};
use crate::draw::Face;
use crate::locale::tr;
use crate::ui::drawn::{Look, paint_card};
use crate::ui::theme::{Type, paint};

/// Seconds in which all pieces or counters come in, as the notes of its sound do.
const GATHERING: f32 = 0.8;
const RAYS: u8 = 14;

pub(super) fn ui(ui: &mut Ui, stage: &Stage, card: CardNo, height: f32, seconds: f32) {
    let Some(condition) = &stage.cards[card].wins else { return };
    let (room, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (painter, language) = (ui.painter().with_clip_rect(room), stage.language);
    rays(&painter, stage, room, seconds);
    let mut for_cards = room;
    let (cards, feat) = match condition {
        WinCondition::Holding(pieces) => {
            let mut cards = Vec::from_iter(pieces.iter().filter_map(|id| stage.cards.number(id)));
            cards.retain(|&piece| piece != card);
            cards.insert(cards.len() / 2, card);
            let feat = tr!(language, "board-won-holding", count = cards.len());
            (cards, feat)
        }
        &WinCondition::Counters(count) => {
            counters(&painter, stage, room, count, seconds);
            for_cards.max.y -= 0.18 * height;
            (vec![card], tr!(language, "board-won-counters", count = count))
        }
    };
    fan(&painter, stage, for_cards, &cards, seconds);
    sparks(&painter, room.center(), height, during(seconds, GATHERING, 1.8), stage.palette.accent);
    let names = Vec::from_iter(cards.iter().map(|&card| stage.card_name(card))).join(" · ");
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &names));
    ui.label(Type::Title.text(feat).color(stage.palette.accent_ink));
}

/// From 0 to about 1, for one of so many that come in one after another.
fn arrival(index: usize, count: usize, seconds: f32) -> f32 {
    let start = GATHERING * index as f32 / count as f32;
    back_out(during(seconds, start, start + 0.35))
}

fn rays(painter: &Painter, stage: &Stage, room: Rect, seconds: f32) {
    let light = stage.palette.accent.gamma_multiply(0.5 * during(seconds, 0.0, GATHERING));
    let tip = |turn: f32| room.center() + Vec2::angled(TAU * turn) * room.size() / 2.0;
    paint::glow(painter, room.center(), room.size() * 0.5, light);
    for ray in 0..RAYS {
        let [from, to] = [0.0, 0.4].map(|part| tip((f32::from(ray) + part) / f32::from(RAYS)));
        let corners = vec![room.center(), from, to];
        painter.add(Shape::convex_polygon(corners, light.gamma_multiply(0.3), Stroke::NONE));
    }
}

fn fan(painter: &Painter, stage: &Stage, room: Rect, cards: &[CardNo], seconds: f32) {
    let size = CARD * room.height() * 0.78;
    let step = (size.x * 1.02).min((room.width() - size.x * 1.3) / (cards.len() - 1).max(1) as f32);
    for (index, &card) in cards.iter().enumerate() {
        let side = step * (index as f32 - (cards.len() - 1) as f32 / 2.0);
        let lean = side / room.width();
        let centre = room.center() + vec2(side, room.height() * (0.6 * lean * lean - 0.05));
        let rect = Rect::from_center_size(centre, size * arrival(index, cards.len(), seconds));
        let face = Face::Board { card: &stage.cards[card], stats: None };
        let look = Look { turn: 0.35 * lean, ..Look::default() };
        if rect.is_positive() {
            paint_card(painter, rect, face, stage.language, look);
        }
    }
}

/// In a row under the card, which counts them.
fn counters(painter: &Painter, stage: &Stage, room: Rect, count: u8, seconds: f32) {
    let step = (room.height() * 0.24).min(room.width() / f32::from(count));
    for index in 0..count {
        let side = step * (f32::from(index) - f32::from(count - 1) / 2.0);
        let at = room.center_bottom() + vec2(side, -0.5 * step);
        let grown = arrival(index.into(), count.into(), seconds);
        painter.circle_filled(at, 0.42 * step * grown, stage.palette.accent);
        if grown > 0.8 {
            let font = Type::Strong.sized(0.55 * step);
            painter.text(at, Align2::CENTER_CENTER, index + 1, font, stage.palette.on_accent);
        }
    }
}
