//! Above every question: who attacks what, what is at stake, and the time that is left.

use std::time::Duration;

use eframe::egui::{Align, Key, Label, Layout, Sense, Ui, vec2};

use super::{Scene, shortcut};
use crate::draw::{Face, Stats};
use crate::gate::{Aim, Asking, Move, Purpose, StageView};
use crate::lesson::HintOffer;
use crate::locale::{Worded, tr};
use crate::ui::drawn::{Look, paint_card};
use crate::ui::play::{minutes_and_seconds, time_left};
use crate::ui::question::Scale;
use crate::ui::theme::{Tone, Type, icon, palette, space};
use crate::ui::widgets::{self, Button};

const HURRY: Duration = Duration::from_secs(10);
/// With less, large letters would cut off what is at stake.
const ROOM_FOR_STAKE: f32 = 620.0;

pub(super) enum Asked {
    Teacher,
    GiveUp,
    Move(Move),
}

pub(super) fn ui(ui: &mut Ui, scene: &Scene) -> Option<Asked> {
    let height = if scene.scale == Scale::Projector { 76.0 } else { 48.0 };
    let now = scene.shared.host.now();
    let time =
        scene.gate.timer.map(|it| (it.limit, time_left(ui, it.left, now, Duration::from_secs(1))));
    let row = Layout::right_to_left(Align::Center);
    let asked = ui.allocate_ui_with_layout(vec2(ui.available_width(), height), row, |ui| {
        let asked = buttons(ui, scene);
        if let Some((_, left)) = time {
            let ink = if left <= HURRY { palette(ui).bad } else { palette(ui).text };
            let time = format!("{} {}", icon::TIMER, minutes_and_seconds(left));
            ui.label(Type::Title.text(time).color(ink));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            cards(ui, scene, height);
            words(ui, scene, height);
        });
        asked
    });
    match time {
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
    let language = scene.language;
    match (&scene.gate.stage, scene.gate.purpose.attack()) {
        (StageView::Rebound(..), _) if scene.gate.computers.is_some() => {
            tr!(language, "computer-stake")
        }
        (StageView::Rebound(..), _) => tr!(language, "gate-stake-rebound"),
        (_, Some(attack)) if attack.aim == Aim::Direct => {
            tr!(language, "gate-stake-direct", life = attack.atk)
        }
        (_, Some(_)) => tr!(language, "gate-stake-monster"),
        (_, None) if scene.gate.purpose.is_challenge() => tr!(language, "acting-stake"),
        (_, None) => tr!(language, "gate-stake-none"),
    }
}

fn buttons(ui: &mut Ui, scene: &Scene) -> Option<Asked> {
    let Scene { gate, language, .. } = *scene;
    let labelled = |name, sign| scene.quiet_button(name, sign);
    let teacher = labelled(tr!(language, "gate-teacher"), icon::TEACHER);
    let mut asked = shortcut(ui, teacher, Key::F2).then_some(Asked::Teacher);
    let question = match &gate.stage {
        StageView::Working(question, _)
        | StageView::Answering(question, _)
        | StageView::Rebound(question, _) => question,
        _ => return asked,
    };
    if matches!(question, Asking::Shown { is_written: true, .. })
        && shortcut(ui, labelled(tr!(language, "gate-veto"), icon::NEGATED), Key::F8)
    {
        asked = Some(Asked::Move(Move::Veto));
    }
    if gate.computers.is_some() {
        let leave = labelled(tr!(language, "computer-leave"), icon::FORWARD);
        return shortcut(ui, leave, Key::Escape).then_some(Asked::Move(Move::GiveUp)).or(asked);
    }
    if gate.stage.answerer().is_some()
        && question.shown().is_some()
        && ui.add(labelled(tr!(language, "gate-give-up"), icon::FLAG)).clicked()
    {
        asked = Some(Asked::GiveUp);
    }
    let hint = match gate.hint_offer {
        Some(HintOffer::Free) => tr!(language, "gate-free-hint"),
        Some(HintOffer::ForInsight { price, held }) if held >= price => {
            tr!(language, "gate-buy-hint", price = price, held = held)
        }
        _ => return asked,
    };
    if shortcut(ui, Button::secondary(hint).icon(icon::IDEA), Key::F3) {
        asked = Some(Asked::Move(Move::BuyHint));
    }
    asked
}

/// The attacker as it stands now. A face-down target shows its back.
fn cards(ui: &mut Ui, scene: &Scene, height: f32) -> Option<()> {
    let (clash, attack) = (scene.gate.clash.as_ref()?, scene.gate.purpose.attack()?);
    let card = |ui: &mut Ui, face| {
        let (rect, _) = ui.allocate_exact_size(vec2(height * 0.69, height), Sense::hover());
        paint_card(ui.painter(), rect, face, scene.language, Look::default());
    };
    let stats = Stats {
        atk: attack.atk,
        def: clash.cards[clash.attacker].monster()?.def,
        is_opposite: false,
    };
    card(ui, Face::Board { card: &clash.cards[clash.attacker], stats: Some(stats) });
    if attack.aim == Aim::Monster {
        ui.label(Type::Lead.text(icon::SWORD).color(palette(ui).accent_ink));
        card(
            ui,
            clash
                .target
                .map(|card| &clash.cards[card])
                .map_or(Face::Back, |card| Face::Board { card, stats: None }),
        );
    }
    ui.add_space(space::XS);
    Some(())
}

fn words(ui: &mut Ui, scene: &Scene, height: f32) {
    let Scene { gate, language, .. } = *scene;
    let (name, other) = (gate.attackers.name(), gate.defenders.name());
    let title = match gate.purpose {
        Purpose::Attack(attack) if attack.aim == Aim::Direct => {
            tr!(language, "gate-attacks-directly", name = name, other = other)
        }
        Purpose::Attack(_) => tr!(language, "gate-attacks-monster", name = name),
        Purpose::Card(_) => tr!(language, "acting-asks", name = name),
        other => other.occasion().words(language),
    };
    let (large, small) = match scene.scale {
        Scale::Projector if ui.available_width() > ROOM_FOR_STAKE => (26.0, Type::Lead),
        Scale::Projector => (21.0, Type::Body),
        Scale::Desk => (16.0, Type::Small),
    };
    let is_open = !matches!(
        gate.stage,
        StageView::Settled(_) | StageView::Missed(..) | StageView::Slipped(_)
    );
    // At a table the ATK need not be given for an attack on a monster.
    let attack = gate.purpose.attack().filter(|attack| attack.atk > 0 || gate.clash.is_some());
    let atk = attack.map(|attack| tr!(language, "gate-atk", atk = attack.atk));
    let run = gate.run.filter(|&run| run > 0 && gate.computers.is_none());
    let run = run.map(|count| tr!(language, "acting-run", count = count));
    let line: Vec<String> =
        atk.into_iter().chain(is_open.then(|| stake(scene))).chain(run).collect();
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add_space(height * if line.is_empty() { 0.28 } else { 0.1 });
        ui.add(Label::new(Type::Title.text(title).size(large)).truncate());
        if !line.is_empty() {
            let is_costly = attack.is_some_and(|it| it.stake() > 0)
                && gate.deciding.is_none()
                && gate.computers.is_none();
            let ink = if is_costly { palette(ui).accent_ink } else { palette(ui).muted };
            ui.add(Label::new(small.text(line.join("  ·  ")).color(ink)).truncate());
        }
    });
}
