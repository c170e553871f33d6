//! Above every question: who attacks what, what is at stake, and the time that is left.

use std::time::Duration;

use eframe::egui::{Align, Key, Label, Layout, Sense, Ui, vec2};

use super::{Scene, shortcut};
use crate::cards::CardNo;
use crate::draw::Face;
use crate::duel::AttackTarget;
use crate::gate::{Aim, Question, Stage};
use crate::lesson::Contest;
use crate::locale::tr;
use crate::ui::drawn::{Look, paint_card};
use crate::ui::play::minutes_and_seconds;
use crate::ui::question::Scale;
use crate::ui::theme::{Tone, Type, icon, palette, space};
use crate::ui::widgets::{self, Button};

const HURRY: Duration = Duration::from_secs(10);
/// With less, large letters would cut off what is at stake.
const ROOM_FOR_STAKE: f32 = 560.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Asked {
    Teacher,
    GiveUp,
    Veto,
}

pub(super) fn ui(ui: &mut Ui, scene: &Scene) -> Option<Asked> {
    let height = if scene.scale == Scale::Projector { 76.0 } else { 48.0 };
    let row = Layout::right_to_left(Align::Center);
    let asked = ui.allocate_ui_with_layout(vec2(ui.available_width(), height), row, |ui| {
        let asked = buttons(ui, scene);
        if let Some((_, left)) = scene.lesson.question_time() {
            let ink = if left <= HURRY { palette(ui).bad } else { palette(ui).text };
            let time = format!("{} {}", icon::TIMER, minutes_and_seconds(left));
            ui.label(Type::Title.text(time).color(ink));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| attack(ui, scene, height));
        asked
    });
    match scene.lesson.question_time() {
        Some((limit, left)) => {
            let tone = if left <= HURRY { Tone::Bad } else { Tone::Info };
            widgets::meter(ui, tone, left.div_duration_f32(limit), ui.available_width());
        }
        None => _ = ui.separator(),
    }
    asked.inner
}

/// What a wrong answer costs.
pub(super) fn stake(scene: &Scene) -> String {
    match (&scene.gate.stage, scene.gate.attack.aim) {
        (Stage::Rebound(..), _) => tr!(scene.language, "gate-stake-rebound"),
        (_, Aim::Direct) => tr!(scene.language, "gate-stake-direct", life = scene.gate.attack.atk),
        (_, Aim::Monster) => tr!(scene.language, "gate-stake-monster"),
    }
}

fn buttons(ui: &mut Ui, scene: &Scene) -> Option<Asked> {
    let (language, question) = (scene.language, scene.gate.open_question());
    let is_answering = matches!(scene.gate.stage, Stage::Answering(..) | Stage::Rebound(..));
    let labelled = |name: String, sign| match scene.scale {
        Scale::Projector => Button::quiet(name).icon(sign),
        Scale::Desk => Button::symbol(sign, name),
    };
    let teacher = labelled(tr!(language, "gate-teacher"), icon::TEACHER);
    let mut asked = shortcut(ui, teacher, Key::F2).then_some(Asked::Teacher);
    if matches!(question, Some(Question::Written(_)))
        && shortcut(ui, labelled(tr!(language, "gate-veto"), icon::NEGATED), Key::F8)
    {
        asked = Some(Asked::Veto);
    }
    if is_answering
        && question.is_some_and(|question| question.posed().is_some())
        && ui.add(labelled(tr!(language, "gate-give-up"), icon::FLAG)).clicked()
    {
        asked = Some(Asked::GiveUp);
    }
    asked
}

fn attack(ui: &mut Ui, scene: &Scene, height: f32) {
    let Scene { gate, language, .. } = *scene;
    let contest = scene.lesson.contest();
    if let Some((contest, challenge)) = contest.and_then(|it| Some((it, it.last_challenge()?))) {
        card(ui, scene, contest, Some(challenge.card), height);
        if let AttackTarget::Monster(_, target) = challenge.target {
            ui.label(Type::Lead.text(icon::SWORD).color(palette(ui).accent_ink));
            card(ui, scene, contest, target, height);
        }
        ui.add_space(space::XS);
    }
    let (name, other) = (gate.attackers.name(), gate.defenders.name());
    let title = match gate.attack.aim {
        Aim::Direct => tr!(language, "gate-attacks-directly", name = name, other = other),
        Aim::Monster => tr!(language, "gate-attacks-monster", name = name),
    };
    let (large, small) = match scene.scale {
        Scale::Projector if ui.available_width() > ROOM_FOR_STAKE => (26.0, Type::Lead),
        Scale::Projector => (21.0, Type::Body),
        Scale::Desk => (16.0, Type::Small),
    };
    let is_open = gate.ruling().is_none() || gate.open_question().is_some();
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add_space(height * if is_open { 0.1 } else { 0.28 });
        ui.add(Label::new(Type::Title.text(title).size(large)).truncate());
        if is_open {
            let is_costly = gate.attack.stake() > 0 && gate.ruling().is_none();
            let ink = if is_costly { palette(ui).accent_ink } else { palette(ui).muted };
            ui.add(Label::new(small.text(stake(scene)).color(ink)).truncate());
        }
    });
}

/// A face-down card shows its back.
fn card(ui: &mut Ui, scene: &Scene, contest: &Contest, card: Option<CardNo>, height: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(height * 0.69, height), Sense::hover());
    let face = |card| Face::Board { card: &contest.duel.cards()[card], stats: None };
    paint_card(ui.painter(), rect, card.map_or(Face::Back, face), scene.language, Look::default());
}
