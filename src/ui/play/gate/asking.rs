//! An open question: the class works it, and one student's answer decides.

use eframe::egui::{Key, Ui};

use super::progress::{self, Keying};
use super::{GateAction, Scene, computer, main_button, shortcut};
use crate::bank::Shown;
use crate::gate::{Answering, Asking, Member, Move, Progress, StageView};
use crate::lesson::Command;
use crate::locale::tr;
use crate::records::Verdict;
use crate::ui::drawn::Typeset;
use crate::ui::question::{self, AnswerPad, Scale};
use crate::ui::theme::{Type, icon, palette, space};
use crate::ui::widgets::{self, Button, text};

/// For so long the names of a team spin before one of them stays.
const SPIN_SECONDS: f32 = 1.2;
/// In less room it would wrap into a column that pushes the question out.
const NARROWEST_ADVICE: f32 = 240.0;

pub(super) fn working(
    ui: &mut Ui,
    scene: &Scene,
    question: &Asking,
    progress: Option<&Progress>,
    keying: &mut Keying,
) -> Option<GateAction> {
    let Scene { gate, language, .. } = *scene;
    let advice = match gate.answering {
        Answering::Drawn if gate.suits_no_cards => tr!(language, "round-suits-no-cards"),
        Answering::Drawn => tr!(language, "gate-everyone-works"),
        Answering::Hands => tr!(language, "round-hands-advice"),
        Answering::Devices if gate.has_own_numbers => tr!(language, "round-own-numbers"),
        Answering::Devices => tr!(language, "round-devices-advice"),
        Answering::Cards if scene.cards.is_waiting() => tr!(language, "round-cards-wait"),
        Answering::Cards => tr!(language, "round-cards-advice"),
    };
    let (name, sign) = match gate.answering {
        _ if scene.cards.is_waiting() => (tr!(language, "reading-start"), icon::CAMERA),
        Answering::Devices | Answering::Cards => (tr!(language, "round-close"), icon::CHECK),
        Answering::Hands if !gate.purpose.is_challenge() => {
            (tr!(language, "gate-show-solution"), icon::IDEA)
        }
        Answering::Drawn | Answering::Hands => (tr!(language, "gate-draw"), icon::DICE),
    };
    let draw = widgets::footer(ui, |ui| {
        let draw = main_button(ui, name, sign);
        progress.inspect(|progress| progress::count(ui, progress, language));
        if ui.available_size_before_wrap().x >= NARROWEST_ADVICE {
            widgets::rest_of_row(ui, Type::Lead.text(advice));
        }
        draw
    });
    let cards = progress.and_then(|progress| progress::names(ui, scene, progress, keying));
    let topic = alone(ui, scene, question);
    if draw && scene.cards.is_waiting() {
        return Some(GateAction::ReadCards);
    }
    draw.then_some(Move::DrawStudent)
        .or(topic)
        .map(|chosen| scene.makes(chosen))
        .or(cards.map(GateAction::Cards))
}

pub(super) fn discussing(ui: &mut Ui, scene: &Scene, question: &Asking) -> Option<Move> {
    let again = widgets::footer(ui, |ui| {
        let again = main_button(ui, tr!(scene.language, "round-ask-again"), icon::REFRESH);
        widgets::rest_of_row(
            ui,
            Type::Lead
                .text(tr!(scene.language, "round-discuss-advice"))
                .color(palette(ui).accent_ink),
        );
        again
    });
    alone(ui, scene, question);
    again.then_some(Move::AskAgain)
}

pub(super) fn explaining(ui: &mut Ui, scene: &Scene, question: &Asking) -> Option<GateAction> {
    let go_on = widgets::footer(ui, |ui| {
        let go_on = main_button(ui, tr!(scene.language, "desk-go-on"), icon::PLAY);
        widgets::rest_of_row(ui, Type::Lead.text(tr!(scene.language, "gate-clock-stands")));
        go_on
    });
    alone(ui, scene, question);
    go_on.then_some(GateAction::Command(Command::Hold(None)))
}

/// The question in all the room that is left, with nowhere to answer it.
fn alone(ui: &mut Ui, scene: &Scene, question: &Asking) -> Option<Move> {
    hint(ui, scene, question);
    let height = ui.available_height();
    widgets::scroll(ui, "question", |ui| {
        let Some(shown) = question.shown() else { return spoken(ui, scene, question) };
        with_choices(ui, scene, shown, height);
        None
    })
}

pub(super) fn with_choices(ui: &mut Ui, scene: &Scene, shown: &Shown, height: f32) {
    let choices =
        if shown.choices().is_empty() { 0.0 } else { AnswerPad::height(shown, scene.scale) };
    question::prompt(ui, shown, scene.scale, (height - choices - space::L).max(0.3 * height));
    question::choices(ui, shown, scene.scale);
}

pub(super) fn answering(
    ui: &mut Ui,
    scene: &Scene,
    question: &Asking,
    student: &Member,
    pad: &mut AnswerPad,
) -> Option<Move> {
    if scene.gate.is_for_teams() {
        drawn_name(ui, scene, student);
    }
    computer::given(ui, scene);
    hint(ui, scene, question);
    let room = ui.available_height();
    widgets::scroll(ui, "question", |ui| {
        let Some(shown) = question.shown() else {
            return spoken(ui, scene, question).or(marks(ui, scene));
        };
        let height = (room - AnswerPad::height(shown, scene.scale) - space::L).max(120.0);
        question::prompt(ui, shown, scene.scale, height);
        pad.ui(ui, shown, scene.scale).map(Move::Answer)
    })
}

fn hint(ui: &mut Ui, scene: &Scene, question: &Asking) {
    if let Asking::Shown { hint: Some(hint), .. } = question {
        ui.horizontal(|ui| {
            let ink = palette(ui).accent_ink;
            ui.label(
                Type::Heading
                    .text(format!("{} {}", icon::IDEA, tr!(scene.language, "gate-hint")))
                    .color(ink),
            );
            let size = if scene.scale == Scale::Projector { 24.0 } else { 17.0 };
            ui.add(Typeset::text(hint).size(size).colour(ink));
        });
    }
}

fn drawn_name(ui: &mut Ui, scene: &Scene, student: &Member) {
    let is_rebound = matches!(scene.gate.stage, StageView::Rebound(..));
    let team = if is_rebound { &scene.gate.defenders } else { &scene.gate.attackers }.members();
    let (name, ink) = if scene.seconds < SPIN_SECONDS {
        ui.ctx().request_repaint();
        let turns = (scene.seconds / SPIN_SECONDS).sqrt() * 14.0;
        let passing = team.iter().cycle().step_by(5).nth(turns as usize).unwrap_or(student);
        (format!("{} {}", icon::DICE, passing.name), palette(ui).muted)
    } else {
        (tr!(scene.language, "gate-drawn", name = &student.name), palette(ui).accent_ink)
    };
    ui.vertical_centered(|ui| ui.label(Type::Title.text(name).size(36.0).color(ink)));
}

fn spoken(ui: &mut Ui, scene: &Scene, question: &Asking) -> Option<Move> {
    let (Asking::Spoken(topic), language) = (question, scene.language) else { return None };
    let (library, mut topic) = (&scene.shared.library, topic.clone());
    let topics = scene.gate.topics.clone();
    ui.vertical_centered(|ui| {
        ui.add_space(space::XL);
        ui.label(Type::Display.text(icon::TEACHER).size(96.0).color(palette(ui).accent_ink));
        ui.label(Type::Display.text(tr!(language, "gate-spoken")));
    });
    let changed = widgets::column(ui, 260.0, |ui| {
        let label = tr!(language, "gate-topic");
        text::label(ui, &label);
        let named = |topic: String| (topic.clone(), library.topic_name(&topic, language));
        widgets::dropdown(ui, &label, &mut topic, topics.into_iter().map(named))
    });
    changed.then_some(Move::NameTopic(topic))
}

fn marks(ui: &mut Ui, scene: &Scene) -> Option<Move> {
    let right = Button::primary(tr!(scene.language, "gate-mark-right")).icon(icon::RIGHT);
    let wrong = Button::danger(tr!(scene.language, "gate-mark-wrong")).icon(icon::WRONG);
    ui.add_space(space::L);
    let marks = [(Verdict::Right, right, Key::Num1), (Verdict::Wrong, wrong, Key::Num0)];
    let mut marked = None;
    widgets::column(ui, 640.0, |ui| {
        ui.columns(2, |places| {
            for (ui, (verdict, button, key)) in places.iter_mut().zip(marks) {
                if shortcut(ui, button.large().wide(), key) {
                    marked = Some(Move::Mark(verdict));
                }
            }
        });
    });
    marked
}
