//! The verdict, what it means for the attack, and the solution.

use std::f32::consts::TAU;

use eframe::egui::{Align2, Color32, Label, Sense, Stroke, Ui, Vec2, emath::easing, vec2};

use super::{Scene, main_button};
use crate::gate::{Aim, KeyCheck, Question, Ruling};
use crate::lesson::Move;
use crate::locale::tr;
use crate::records::{Ending, Verdict};
use crate::ui::drawn::Typeset;
use crate::ui::question::{self, Scale};
use crate::ui::theme::{Tone, Type, icon, paint, palette, space};
use crate::ui::widgets::{self, Button, text};

const BURST_SECONDS: f32 = 0.7;

pub(super) fn missed(
    ui: &mut Ui,
    scene: &Scene,
    question: &Question,
    ruling: &Ruling,
) -> Option<Move> {
    let language = scene.language;
    let chosen = widgets::footer(ui, |ui| {
        let name = tr!(language, "gate-rebound", name = scene.gate.defenders.name());
        let rebound = main_button(ui, name, icon::DICE).then_some(Move::TakeRebound);
        let show = Button::secondary(tr!(language, "gate-show-solution")).icon(icon::IDEA).large();
        rebound.or(ui.add(show).clicked().then_some(Move::ShowSolution))
    });
    widgets::scroll(ui, "verdict", |ui| {
        headline(ui, scene, ruling);
        given(ui, scene, ruling);
        if let Some(posed) = question.posed() {
            question::prompt(ui, posed, scene.scale, 260.0);
        }
    });
    chosen
}

pub(super) fn settled(
    ui: &mut Ui,
    scene: &Scene,
    question: &Question,
    ruling: &Ruling,
    rebound: Option<&Ruling>,
) -> Option<Move> {
    let language = scene.language;
    let close = widgets::footer(ui, |ui| {
        let name = match ruling.passes() {
            true => (tr!(language, "gate-attack"), icon::SWORD),
            false => (tr!(language, "gate-continue"), icon::FORWARD),
        };
        let close = main_button(ui, name.0, name.1);
        if !ruling.passes() && !ruling.given.is_empty() {
            let is_unchecked =
                matches!(question, Question::Written(it) if it.key == KeyCheck::Unchecked);
            let advice = match is_unchecked {
                true => tr!(language, "gate-dispute-key"),
                false => tr!(language, "gate-dispute"),
            };
            widgets::rest_of_row(ui, Type::Body.text(advice).color(palette(ui).muted));
        }
        close
    });
    widgets::scroll(ui, "verdict", |ui| {
        headline(ui, scene, ruling);
        if let Some(rebound) = rebound {
            let name = &rebound.student.name;
            match rebound.passes() {
                true => {
                    widgets::banner(ui, Tone::Good, &tr!(language, "gate-rebound-won", name = name))
                }
                false => widgets::banner(ui, Tone::Info, &tr!(language, "gate-rebound-lost")),
            };
        }
        explanation(ui, scene, question, ruling);
    });
    close.then_some(Move::Close)
}

fn explanation(ui: &mut Ui, scene: &Scene, question: &Question, ruling: &Ruling) {
    let Some(posed) = question.posed() else { return };
    let height = ui.available_height() - space::XL;
    let asked = |ui: &mut Ui| {
        question::prompt(ui, posed, scene.scale, (height * 0.55).max(160.0));
        given(ui, scene, ruling);
        if let Some(hint) = &ruling.hint {
            let ink = palette(ui).accent_ink;
            ui.add(Typeset::text(hint).size(Type::Lead.size()).colour(ink));
        }
        if let Question::Written(written) = question
            && let KeyCheck::Wrong(key) = &written.key
        {
            ui.label(Type::Lead.text(tr!(scene.language, "gate-authors-key", key = key)));
        }
    };
    let solved = |ui: &mut Ui| question::solution_within(ui, posed, scene.scale, height.max(240.0));
    if !widgets::has_room_for_two(ui) {
        widgets::panel(ui, solved);
        return widgets::panel(ui, asked);
    }
    widgets::side_by_side(ui, 0.4, |ui| filled(ui, height, asked), |ui| filled(ui, height, solved));
}

fn filled(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    widgets::panel(ui, |ui| {
        ui.set_min_height(height.max(0.0));
        content(ui);
    });
}

fn given(ui: &mut Ui, scene: &Scene, ruling: &Ruling) {
    if !ruling.given.is_empty() {
        text::label(ui, tr!(scene.language, "gate-answer-of", name = &ruling.student.name));
        ui.add(Label::new(Type::Title.text(&ruling.given)).wrap());
    }
}

fn headline(ui: &mut Ui, scene: &Scene, ruling: &Ruling) {
    let Scene { gate, language, .. } = *scene;
    let (tone, title) = match (ruling.verdict, ruling.ending) {
        (Verdict::Right, _) => (Tone::Good, tr!(language, "gate-right")),
        (Verdict::Void, Ending::WrongKey) => (Tone::Good, tr!(language, "gate-wrong-key")),
        (Verdict::Void, _) => (Tone::Info, tr!(language, "gate-void")),
        (Verdict::Wrong, Ending::TimedOut) => (Tone::Bad, tr!(language, "gate-timed-out")),
        (Verdict::Wrong, _) => (Tone::Bad, tr!(language, "gate-wrong")),
    };
    let (name, life) = (gate.attackers.name(), gate.attack.stake());
    let consequence = match (ruling.passes(), gate.attack.aim) {
        (true, _) => tr!(language, "gate-goes-through"),
        (false, Aim::Monster) => tr!(language, "gate-no-battle"),
        (false, Aim::Direct) => tr!(language, "gate-penalty", name = name, life = life),
    };
    let ink = palette(ui).ink(tone);
    let size = if scene.scale == Scale::Projector { 104.0 } else { 64.0 };
    ui.horizontal(|ui| {
        seal(ui, tone, ink, size, (scene.seconds / BURST_SECONDS).min(1.0));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add_space(size * 0.06);
            ui.label(Type::Display.text(title).size(size * 0.46).color(ink));
            ui.label(Type::Lead.text(consequence).size((size * 0.24).max(16.0)));
        });
    });
}

/// It lands like a stamp, and good news throws sparks across the screen.
fn seal(ui: &mut Ui, tone: Tone, ink: Color32, size: f32, progress: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    let (painter, centre) = (ui.ctx().layer_painter(ui.layer_id()), rect.center());
    paint::glow(&painter, centre, vec2(size * 5.0, size * 1.6), ink.gamma_multiply(0.22));
    let growth = easing::back_out((progress * 2.0).min(1.0));
    let font = Type::Display.sized((size * 0.85 * growth / 8.0).round() * 8.0);
    ui.painter().text(centre, Align2::CENTER_CENTER, tone.icon(), font, ink);
    if progress >= 1.0 {
        return;
    }
    ui.ctx().request_repaint();
    if tone == Tone::Good {
        let (reach, fade) = (easing::cubic_out(progress), ink.gamma_multiply(1.0 - progress));
        painter.circle_stroke(centre, size * (0.5 + 6.0 * reach), Stroke::new(6.0, fade));
        for ray in 0..28_u8 {
            let length = size * f32::from(3 + ray % 3 * 3);
            let way = Vec2::angled(TAU * f32::from(ray) / 28.0) * length;
            let ends = [reach * reach * 0.9, reach].map(|share| centre + way * share);
            painter.line_segment(ends, Stroke::new(4.0, fade));
        }
    }
}
