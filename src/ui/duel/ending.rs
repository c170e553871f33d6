//! The end of a duel: who won and why, under a shower of mathematical signs.

use eframe::egui::{Align2, Area, Frame, Id, Order, Painter, Rect, RichText, Stroke, Ui, Vec2};

use super::flourish::{during, scatter};
use super::stage::{Input, Intent, Stage};
use super::{Seating, motion};
use crate::duel::Outcome;
use crate::locale::tr;
use crate::ui::theme::{Type, icon, paint, space};
use crate::ui::widgets::{Button, focus_if_free};

const SHOWER_SECONDS: f32 = 3.5;
const SIGNS: [&str; 10] = ["π", "∑", "√", "∞", "+", "×", "=", "Δ", "÷", "∫"];

/// `seconds` have passed since the duel ended.
pub(super) fn ui(ui: &Ui, stage: &Stage, outcome: Outcome, seconds: f32, input: &mut Input) {
    let (language, mat, window) = (stage.language, stage.layout.mat, ui.max_rect());
    let colour = outcome.winner.map_or(stage.palette.muted, |seat| stage.colour(seat));
    let painter = motion::above(ui);
    paint::glow(&painter, mat.center(), mat.size() * 0.8, colour.gamma_multiply(0.55));
    let celebrated =
        outcome.winner.is_some_and(|seat| stage.table.seating != Seating::Computer(seat));
    if celebrated && seconds < SHOWER_SECONDS {
        shower(&painter, stage, window, seconds / SHOWER_SECONDS);
        ui.ctx().request_repaint();
    }
    let sign = if outcome.winner.is_some() { icon::TROPHY } else { icon::SCALES };
    let title = stage.narrator().winner(outcome);
    let is_roomy = mat.height() > 380.0;
    let content = |ui: &mut Ui| {
        if is_roomy {
            ui.label(
                RichText::new(sign)
                    .size(2.0 * Type::Display.size())
                    .color(stage.palette.accent_ink),
            );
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
    let area = Area::new(Id::unique("duel ending")).order(Order::Foreground);
    area.pivot(Align2::CENTER_CENTER).fixed_pos(mat.center()).show(ui.ctx(), |ui| {
        let frame = Frame::window(ui.style()).stroke(Stroke::new(3.0, colour));
        frame.inner_margin(space::L).show(ui, |ui| {
            ui.set_width(mat.width() * 0.66);
            ui.vertical_centered(content)
        });
    });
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
