//! The end of a duel: who won and why, under a shower of mathematical signs.

use std::collections::BTreeSet;

use eframe::egui::emath::easing::back_out;
use eframe::egui::{Align2, Frame, Id, Order, Painter, Rect, Sense, Stroke, Ui, Vec2, vec2};

use super::flourish::{during, scatter};
use super::layout::CARD;
use super::stage::{Input, Intent, Stage};
use super::{floating, motion, own_win};
use crate::cards::{self, CardNo};
use crate::draw::Face;
use crate::duel::{Ending, Outcome, Pile, Seat};
use crate::locale::tr;
use crate::ui::drawn::{Look, paint_card};
use crate::ui::theme::{Type, icon, paint, space};
use crate::ui::widgets::{Button, focus_if_free};

const SHOWER_SECONDS: f32 = 3.5;
const SIGNS: [&str; 10] = ["π", "∑", "√", "∞", "+", "×", "=", "Δ", "÷", "∫"];

/// `seconds` have passed since the duel ended.
pub(super) fn ui(ui: &Ui, stage: &Stage, outcome: Outcome, seconds: f32, input: &mut Input) {
    let (language, mat, window) = (stage.language, stage.layout.mat, ui.max_rect());
    let colour = outcome.winner.map_or(stage.palette.muted, |seat| stage.colour(seat));
    let painter = motion::above(ui);
    paint::glow(&painter, mat.center(), mat.size() * 0.62, colour.gamma_multiply(0.55));
    if seconds < SHOWER_SECONDS {
        if stage.table.seating.celebrates(outcome) {
            shower(&painter, stage, window, seconds / SHOWER_SECONDS);
        }
        ui.ctx().request_repaint();
    }
    let title = stage.narrator().winner(outcome);
    let is_roomy = mat.height() > 380.0;
    let is_own_win = matches!(outcome.ending, Ending::Card(_));
    let content = |ui: &mut Ui| {
        match outcome.ending {
            Ending::Card(card) if outcome.winner.is_some() => {
                own_win::ui(ui, stage, card, mat.height() * 0.36, seconds);
            }
            _ if is_roomy => podium(ui, stage, outcome, seconds),
            _ => {}
        }
        ui.label(if is_roomy { Type::Display } else { Type::Title }.text(title).color(colour));
        ui.label(Type::Lead.text(stage.narrator().ending(outcome)));
        if stage.table.game.live().is_some() {
            ui.add_space(space::S);
            let button = Button::primary(tr!(language, "board-finish")).icon(icon::FORWARD).large();
            let response = ui.add(button);
            focus_if_free(&response);
            input.on(response.clicked(), Intent::Finish);
        }
    };
    let place = (Align2::CENTER_CENTER, mat.center());
    floating::show(ui, Id::unique("duel ending"), Order::Foreground, place, |ui| {
        let frame = Frame::window(ui.style()).stroke(Stroke::new(3.0, colour));
        frame.inner_margin(space::L).show(ui, |ui| {
            ui.set_width(mat.width() * if is_own_win { 0.86 } else { 0.66 });
            ui.vertical_centered(content)
        });
    });
}

/// The trophy, between the winner's strongest monsters, which fan out from behind it.
fn podium(ui: &mut Ui, stage: &Stage, outcome: Outcome, seconds: f32) {
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), 150.0), Sense::hover());
    let (painter, palette, centre) = (ui.painter(), stage.palette, room.center());
    let opened = back_out(during(seconds, 0.0, 0.7));
    paint::glow(painter, centre, room.size() * vec2(0.4, 0.65), palette.accent.gamma_multiply(0.4));
    let heroes = outcome.winner.map(|seat| heroes(stage, seat)).unwrap_or_default();
    for (card, place) in heroes.into_iter().zip([-1.0, 1.0, -1.6, 1.6_f32]).rev() {
        let at = centre + vec2(108.0 * place, 9.0 * place * place - 9.0) * opened;
        let face = Face::Board { card: &stage.cards[card], stats: None };
        let look = Look { turn: 0.17 * place * opened, ..Look::default() };
        paint_card(painter, Rect::from_center_size(at, CARD * 124.0), face, stage.language, look);
    }
    let sign = if outcome.winner.is_some() { icon::TROPHY } else { icon::SCALES };
    let font = Type::Display.sized(2.0 * Type::Display.size());
    painter.text(centre, Align2::CENTER_CENTER, sign, font, palette.accent_ink);
}

/// Of the monsters that both players have seen, the strongest first.
fn heroes(stage: &Stage, seat: Seat) -> Vec<CardNo> {
    let field = stage.view.field.iter().filter(|placed| placed.controller == seat);
    let field = field.filter(|placed| placed.face == cards::Face::Up).map(|placed| placed.card);
    let fallen = stage.view.players[seat].pile(Pile::Graveyard).iter().copied();
    let rated = |card: CardNo| Some((stage.cards[card].monster()?.atk, card));
    let heroes: BTreeSet<_> = field.chain(fallen).flatten().filter_map(rated).collect();
    heroes.into_iter().rev().map(|(_, card)| card).collect()
}

fn shower(painter: &Painter, stage: &Stage, window: Rect, progress: f32) {
    let [first, second] = stage.palette.seats;
    let colours = [stage.palette.accent_ink, first, second, stage.palette.good].into_iter().cycle();
    let signs = SIGNS.into_iter().cycle().zip(colours).take(110);
    for (index, (sign, colour)) in signs.enumerate() {
        let delay = 0.45 * scatter(index, 0.414);
        let fall = during(progress, delay, delay + 0.35 + 0.2 * scatter(index, 0.732));
        let sway = 0.015 * (fall * 9.0 + index as f32).sin();
        let place = Vec2::new(scatter(index, 0.618) + sway, 1.2 * fall - 0.1);
        let font = Type::Display.sized(24.0 + 12.0 * (index % 3) as f32);
        painter.text(window.lerp_inside(place), Align2::CENTER_CENTER, sign, font, colour);
    }
}
