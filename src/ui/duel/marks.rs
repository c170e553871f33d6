//! What is drawn on and around a card: its light, its number, its counters and its strength.

use std::cmp::Ordering;

use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Shadow, Stroke, StrokeKind, Vec2, vec2};

use super::offers::Target;
use super::stage::Stage;
use super::working;
use crate::cards::{Face, Position};
use crate::duel::{Act, LinkView, Phase, Placed, Spot};
use crate::ui::theme::{Type, icon};

const CORNER: f32 = 6.0;

/// Under a card that can be used.
pub(super) fn halo(painter: &Painter, stage: &Stage, rect: Rect) {
    let color = stage.palette.accent.gamma_multiply(0.8);
    painter.add(Shadow { offset: [0, 0], blur: 16, spread: 4, color }.as_shape(rect, CORNER));
    outline(painter, rect, stage.palette.accent_ink);
}

pub(super) fn outline(painter: &Painter, rect: Rect, colour: Color32) {
    painter.rect_stroke(rect, CORNER, Stroke::new(3.0, colour), StrokeKind::Outside);
}

/// A word or a sign on a small plate.
pub(super) fn chip(painter: &Painter, stage: &Stage, at: Pos2, text: &str, fill: Color32) {
    let palette = stage.palette;
    let ink = match fill {
        _ if fill == palette.accent => palette.on_accent,
        _ if fill == palette.sunken => palette.text,
        _ => palette.backdrop,
    };
    let size = (stage.layout.unit * 0.135).max(9.0);
    let words = painter.layout_no_wrap(text.to_owned(), Type::Strong.sized(size), ink);
    let height = size * 1.5;
    let rect = Rect::from_center_size(at, vec2((words.size().x + size * 0.7).max(height), height));
    let edge = if fill == palette.sunken { palette.edge } else { palette.backdrop };
    painter.rect(rect, height / 2.0, fill, Stroke::new(1.0, edge), StrokeKind::Outside);
    painter.galley(Align2::CENTER_CENTER.anchor_size(at, words.size()).min, words, ink);
}

/// On the left edge of a card.
pub(super) fn sign(painter: &Painter, stage: &Stage, rect: Rect, text: &str, fill: Color32) {
    chip(painter, stage, rect.left_center() + Vec2::UP * stage.layout.unit * 0.04, text, fill);
}

/// Says by a sign, and not by light alone, what a click on this would do.
pub(super) fn invitation(painter: &Painter, stage: &Stage, target: Target, rect: Rect) {
    let offers = &stage.offers;
    let spot = match target {
        Target::Spot(spot) => Some(spot),
        Target::Pile(..) => None,
    };
    if spot.is_some_and(|spot| offers.picked().contains(&spot)) {
        outline(painter, rect, stage.palette.good);
        sign(painter, stage, rect, icon::CHECK, stage.palette.good);
    } else if offers.is_lit(stage.view, target) {
        let attacks = spot.is_some_and(|spot| offers.acts(spot).any(|act| act == Act::Attack));
        let text = match stage.numbered.iter().take(9).position(|&other| other == target) {
            Some(index) => (index + 1).to_string(),
            None if offers.is_picking() => icon::TARGET.to_owned(),
            None if attacks => icon::SWORD.to_owned(),
            None if offers.only_turns(target) => icon::REFRESH.to_owned(),
            None => icon::PLAY.to_owned(),
        };
        sign(painter, stage, rect, &text, stage.palette.accent);
    }
}

/// The marks of a card on the field. `cell` is its zone, and `rect` what it covers.
pub(super) fn state(painter: &Painter, stage: &Stage, placed: &Placed, cell: Rect, rect: Rect) {
    let (palette, view) = (stage.palette, stage.view);
    if (placed.face, placed.position) == (Face::Up, Some(Position::Defence)) {
        defence(painter, stage, placed, cell);
    }
    let is_link = |link: &LinkView| {
        placed.face == Face::Up && (Some(link.card), link.seat) == (placed.card, placed.controller)
    };
    let targeted = view.chain.iter().any(|link| link.targets.contains(&Spot::Zone(placed.zone)));
    let has_fought = placed.has_attacked && view.phase == Phase::Battle && view.attack.is_none();
    let counted = |icon, count: usize| (count > 0).then(|| format!("{icon} {count}"));
    let signed = |icon: &str, shown: bool| shown.then(|| icon.to_owned());
    let link = view.chain.iter().rposition(is_link).map_or(0, |index| index + 1);
    let marks = [
        (signed(icon::HIDDEN, placed.face == Face::Down && placed.card.is_some()), palette.sunken),
        (counted(icon::CHAIN, link), palette.info),
        (signed(icon::TARGET, targeted), palette.bad),
        (signed(icon::NEGATED, placed.negated), palette.bad),
        (working::level_mark(stage, placed), palette.info),
        (working::n_mark(placed), palette.info),
        (counted(icon::COUNTER, placed.counters.into()), palette.sunken),
        (counted(icon::MATERIALS, placed.materials.len()), palette.sunken),
        (signed(icon::EQUIPPED, placed.host.is_some()), palette.sunken),
        (signed(icon::RESTING, has_fought), palette.sunken),
    ];
    let step = Vec2::DOWN * (stage.layout.unit * 0.22).max(14.0);
    let mut at = rect.right_top() + vec2(-0.06, 0.34) * stage.layout.unit;
    for (text, fill) in marks {
        if let Some(text) = text {
            chip(painter, stage, at, &text, fill);
            at += step;
        }
    }
}

/// A card that lies sideways repeats, upright, the figure that counts in its battle.
fn defence(painter: &Painter, stage: &Stage, placed: &Placed, cell: Rect) {
    let printed = placed.card.and_then(|card| stage.cards[card].monster());
    let Some(usual) = printed.and_then(|monster| monster.def) else { return };
    let now = placed.figures.and_then(|now| now.def).unwrap_or(usual);
    let (change, fill) = match now.cmp(&usual) {
        Ordering::Greater => ("▲", stage.palette.good),
        Ordering::Less => ("▼", stage.palette.bad),
        Ordering::Equal => ("", stage.palette.sunken),
    };
    let at = cell.center_bottom() - vec2(0.0, stage.layout.unit * 0.09);
    chip(painter, stage, at, &format!("{} {now}{change}", icon::SHIELD), fill);
}
