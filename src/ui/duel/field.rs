//! The cards on the mats and in the hands, as things to point at and click.

use eframe::egui::{
    Color32, CursorIcon, Id, Rect, Response, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2,
};

use super::card::Sprite;
use super::layout::zones;
use super::mat::{STACKS, pile_icon};
use super::offers::Target;
use super::seating::Step;
use super::stage::{Input, Inspected, Intent, Stage};
use super::{Seating, marks, motion, wording, working};
use crate::cards::{CardNo, Face};
use crate::duel::{Ask, Choice, Pile, Placed, Seat, Spot, Zone};
use crate::ui::theme::paint;
use crate::ui::widgets::focus_if_free;

const STEPPED_BACK: Color32 = Color32::from_gray(120);

pub(super) fn ui(ui: &Ui, stage: &Stage, reach: Sense, step: Step, input: &mut Input) {
    let near = stage.layout.near;
    for seat in [near, near.opponent()] {
        let covered = matches!(step, Step::Curtain(_) | Step::Offer(_)) && seat == near;
        if !covered {
            hand(ui, stage, seat, reach, input);
        }
    }
    for zone in zones(stage.view) {
        match stage.view.at(zone) {
            Some(placed) => on_field(ui, stage, placed, reach, input),
            None => empty_zone(ui, stage, zone, reach, input),
        }
    }
    for seat in [near, near.opponent()] {
        for pile in STACKS {
            stack(ui, stage, seat, pile, reach, input);
        }
    }
}

/// Makes a place answer to pointer, keyboard and screen reader.
pub(super) fn touchable(
    ui: &Ui,
    stage: &Stage,
    target: Target,
    rect: Rect,
    reach: Sense,
    input: &mut Input,
) -> Response {
    let response = ui.interact(rect, target.id(), reach);
    response
        .widget_info(|| WidgetInfo::labeled(Role::Button, true, wording::spoken(stage, target)));
    input.on(response.clicked(), Intent::Touch(target));
    if let Target::Spot(spot) = target {
        // On a touch screen this is a long press.
        input.on(response.secondary_clicked(), Intent::Read(spot));
    }
    if stage.numbered.first() == Some(&target) && reach.is_focusable() {
        focus_if_free(&response);
    }
    // A pointer at rest must not take the large view from a card that has just been played.
    let pointed = response.hovered() && ui.input(|input| input.pointer.delta() != Vec2::ZERO);
    if pointed || response.gained_focus() {
        input.pointed = inspected(stage, target).or(input.pointed);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

fn inspected(stage: &Stage, target: Target) -> Option<Inspected> {
    match target {
        // With the whole class watching, only a click shows a face-down card.
        Target::Spot(Spot::Zone(zone))
            if stage.table.seating == Seating::OpenHands
                && stage.view.at(zone).is_some_and(|placed| placed.face == Face::Down) =>
        {
            None
        }
        Target::Spot(spot) => Inspected::at(spot, stage.view),
        Target::Pile(seat, pile) => {
            Some(Inspected { card: top_card(stage, seat, pile)?, zone: None })
        }
    }
}

/// Paints a card with its light, or dimmed if others are being picked.
pub(super) fn present(
    ui: &Ui,
    stage: &Stage,
    target: Target,
    mut sprite: Sprite,
    response: &Response,
) {
    let (painter, offers) = (ui.painter(), &stage.offers);
    let picked = matches!(target, Target::Spot(spot) if offers.picked().contains(&spot));
    let is_attacker = matches!(offers.ask(), Some(&Ask::AttackTarget(zone) | &Ask::Replay(zone))
        if target == Target::Spot(Spot::Zone(zone)));
    let is_worked_out = working::is_candidate(stage, target);
    if is_worked_out {
        marks::outline(painter, sprite.outline(), stage.palette.info);
    } else if offers.is_lit(stage.view, target) && !offers.only_turns(target) {
        marks::halo(painter, stage, sprite.outline());
    } else if offers.is_picking() && !picked && !is_attacker {
        sprite.tint = STEPPED_BACK;
    }
    sprite.skin = stage.skin_at(target);
    sprite.paint(painter, stage.cards, stage.language);
    if response.has_focus() {
        marks::outline(painter, sprite.outline().expand(3.0), stage.palette.text);
    }
    // The number keys stand for the right cards alone.
    if is_worked_out && !stage.has_keyboard {
        marks::sign(painter, stage, sprite.outline(), "?", stage.palette.info);
    } else {
        marks::invitation(painter, stage, target, sprite.outline());
    }
}

fn hand(ui: &Ui, stage: &Stage, seat: Seat, reach: Sense, input: &mut Input) {
    let (cards, layout) = (stage.view.players[seat].pile(Pile::Hand), &stage.layout);
    let count = cards.len() + usize::from(motion::is_flying_to_hand(stage, seat));
    for (at, &card) in (0..=u8::MAX).zip(cards) {
        let target = Target::Spot(Spot::Pile(seat, Pile::Hand, at));
        let rect = layout.hand_card(seat, at.into(), count);
        if card.is_none() && !stage.offers.is_lit(stage.view, target) {
            let back = Sprite { skin: stage.skin_at(target), ..Sprite::upright(None, rect) };
            back.paint(ui.painter(), stage.cards, stage.language);
            continue;
        }
        let response = touchable(ui, stage, target, rect, reach, input);
        let raised = seat == layout.near && (response.hovered() || response.has_focus());
        let lift = ui.ctx().animate_bool(response.id, raised) * layout.unit * 0.1;
        present(
            ui,
            stage,
            target,
            Sprite::upright(card, rect.translate(vec2(0.0, -lift))),
            &response,
        );
    }
    let attacked = stage.offers.prompt.is_some_and(|prompt| prompt.seat != seat);
    if attacked && stage.offers.has(Choice::Direct) {
        let strip = layout.pile(seat, Pile::Hand).shrink2(vec2(layout.unit * 1.3, 3.0));
        let response = ui.interact(strip, Id::unique("duel direct"), Sense::CLICK);
        let name = wording::direct_attack_on(stage, seat);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        marks::outline(ui.painter(), strip, stage.palette.accent_ink);
        marks::chip(ui.painter(), stage, strip.center(), &name, stage.palette.accent);
        input.on(response.clicked(), Intent::Choose(Choice::Direct));
    }
}

fn on_field(ui: &Ui, stage: &Stage, placed: &Placed, reach: Sense, input: &mut Input) {
    let (cell, target) = (stage.layout.zone(placed.zone), Target::Spot(Spot::Zone(placed.zone)));
    let resting = Sprite::placed(placed, cell);
    let response = touchable(ui, stage, target, resting.outline(), reach, input);
    let is_opposite = placed.controller != stage.layout.near;
    let ghost = placed.card.filter(|_| stage.table.seating != Seating::OpenHands);
    let sprite = motion::pose(stage, placed, Sprite { ghost, is_opposite, ..resting });
    if matches!(placed.zone, Zone::ExtraMonster(_)) {
        marks::outline(ui.painter(), sprite.outline(), stage.colour(placed.controller));
    }
    present(ui, stage, target, sprite, &response);
    marks::state(ui.painter(), stage, placed, sprite.rect, sprite.outline());
    if let Some(host) = placed.host.filter(|_| response.hovered() || response.has_focus()) {
        let ends = [cell.center(), stage.layout.zone(host).center()];
        let stroke = Stroke::new(3.0, stage.palette.info);
        motion::above(ui).extend(Shape::dashed_line(&ends, stroke, 8.0, 5.0));
    }
}

fn empty_zone(ui: &Ui, stage: &Stage, zone: Zone, reach: Sense, input: &mut Input) {
    let (rect, target) = (stage.layout.zone(zone), Target::Spot(Spot::Zone(zone)));
    if stage.offers.is_lit(stage.view, target) {
        let response = touchable(ui, stage, target, rect, reach, input);
        ui.painter().rect_filled(rect, 6.0, stage.palette.accent.gamma_multiply(0.3));
        marks::outline(ui.painter(), rect, stage.palette.accent_ink);
        marks::invitation(ui.painter(), stage, target, rect);
        paint::focus_ring(ui, &response, 6.0);
    }
}

/// The card that lies face-up on a pile.
fn top_card(stage: &Stage, seat: Seat, pile: Pile) -> Option<CardNo> {
    let is_open = matches!(pile, Pile::Graveyard | Pile::Banished);
    stage.view.players[seat].pile(pile).last().copied().flatten().filter(|_| is_open)
}

fn stack(ui: &Ui, stage: &Stage, seat: Seat, pile: Pile, reach: Sense, input: &mut Input) {
    let count = stage.view.players[seat].pile(pile).len();
    if count == 0 {
        return;
    }
    let (rect, target) = (stage.layout.pile(seat, pile), Target::Pile(seat, pile));
    let response = touchable(ui, stage, target, rect, reach, input);
    for layer in (1..=count.div_ceil(10).min(3)).rev().filter(|_| count > 1) {
        let edge = rect.translate(Vec2::splat(1.5 * layer as f32));
        ui.painter().rect_filled(edge, 4.0, stage.palette.edge.gamma_multiply(0.6));
    }
    // Dimmed, so that it is not taken for a card in play.
    let top = top_card(stage, seat, pile);
    let tint = if top.is_some() { STEPPED_BACK } else { Color32::WHITE };
    present(ui, stage, target, Sprite { tint, ..Sprite::upright(top, rect) }, &response);
    let figure = format!("{} {count}", pile_icon(pile));
    marks::chip(ui.painter(), stage, rect.lerp_inside([0.5, 0.86]), &figure, stage.palette.sunken);
}
