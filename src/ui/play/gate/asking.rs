//! An open question: a team works it on paper, and one student answers.

use eframe::egui::{Key, Ui};

use super::{Scene, main_button, shortcut};
use crate::gate::{Member, Party, Question, Reply, Stage};
use crate::lesson::Move;
use crate::locale::tr;
use crate::records::Verdict;
use crate::ui::question::{self, AnswerPad};
use crate::ui::theme::{Type, icon, palette, space};
use crate::ui::widgets::{self, Button, text};

/// For so long the names of a team spin before one of them stays.
const SPIN_SECONDS: f32 = 1.2;

pub(super) fn working(ui: &mut Ui, scene: &Scene, question: &Question) -> Option<Move> {
    let language = scene.language;
    let draw = widgets::footer(ui, |ui| {
        let draw = main_button(ui, tr!(language, "gate-draw"), icon::DICE);
        widgets::rest_of_row(ui, Type::Lead.text(tr!(language, "gate-everyone-works")));
        draw
    });
    let height = ui.available_height();
    let topic = widgets::scroll(ui, "question", |ui| {
        let Some(posed) = question.posed() else { return spoken(ui, scene, question) };
        let share = if posed.choices().is_empty() { 0.95 } else { 0.5 };
        question::prompt(ui, posed, scene.scale, height * share);
        question::choices(ui, &posed.shown(), scene.scale);
        None
    });
    draw.then_some(Move::DrawStudent).or(topic)
}

pub(super) fn answering(
    ui: &mut Ui,
    scene: &Scene,
    question: &Question,
    student: &Member,
    pad: &mut AnswerPad,
) -> Option<Move> {
    if matches!(scene.gate.attackers, Party::Team(..)) {
        drawn_name(ui, scene, student);
    }
    let room = ui.available_height();
    widgets::scroll(ui, "question", |ui| {
        let Some(posed) = question.posed() else {
            return spoken(ui, scene, question).or(marks(ui, scene));
        };
        let height = (room - AnswerPad::height(&posed.shown(), scene.scale) - space::L).max(120.0);
        question::prompt(ui, posed, scene.scale, height);
        pad.ui(ui, &posed.shown(), scene.scale).map(|response| Move::Reply(Reply::Given(response)))
    })
}

fn drawn_name(ui: &mut Ui, scene: &Scene, student: &Member) {
    let is_rebound = matches!(scene.gate.stage, Stage::Rebound(..));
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

fn spoken(ui: &mut Ui, scene: &Scene, question: &Question) -> Option<Move> {
    let (Question::Spoken(topic), language) = (question, scene.language) else { return None };
    let (library, mut topic) = (&scene.shared.library, topic.clone());
    let topics = scene.lesson.plan().topic_ids(library);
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
                    marked = Some(Move::Reply(Reply::Marked(verdict)));
                }
            }
        });
    });
    marked
}
