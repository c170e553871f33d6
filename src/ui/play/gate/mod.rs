//! The question, large enough for the back row, and all that leads to its verdict.

mod asking;
mod header;
mod picking;
mod verdict;

use std::mem::{Discriminant, discriminant};

use eframe::egui::{Frame, Key, Ui, vec2};

use super::pressed;
use super::writing::{Posing, WritingForm};
use crate::gate::{Gate, Reply, Stage};
use crate::lesson::{Lesson, Move};
use crate::locale::{Language, tr};
use crate::records::ChallengeId;
use crate::ui::Shared;
use crate::ui::question::{AnswerPad, Scale};
use crate::ui::theme::{Type, icon, space};
use crate::ui::widgets::{self, Button, Confirmation, text};

/// In a window lower than this, as at a large text size, questions are set smaller.
const ROOM_FOR_PROJECTOR: f32 = 560.0;

#[derive(Default)]
pub(super) struct GateScreen {
    shown: Option<(ChallengeId, Discriminant<Stage>)>,
    shown_at: f64,
    pad: AnswerPad,
    form: Option<WritingForm>,
    is_giving_up: bool,
    /// Time runs out once, even if that cannot be saved.
    has_timed_out: bool,
}

pub(super) enum GateAction {
    Move(Move),
    Teacher,
}

/// What every part of the screen is drawn from.
struct Scene<'a> {
    gate: &'a Gate,
    lesson: &'a Lesson,
    shared: &'a Shared,
    language: Language,
    scale: Scale,
    /// Of this stage. With animations off, it is always long past.
    seconds: f32,
}

impl GateScreen {
    pub(super) fn hand_back(&mut self, reason: String) {
        match &mut self.form {
            Some(form) => form.hand_back(reason),
            None => self.pad.hand_back(reason),
        }
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        lesson: &Lesson,
        shared: &Shared,
    ) -> Option<GateAction> {
        let (gate, now) = (lesson.gate()?, ui.input(|input| input.time));
        let shown = Some((gate.id, discriminant(&gate.stage)));
        if self.shown != shown {
            *self = Self { shown, shown_at: now, ..Self::default() };
        }
        let is_roomy = ui.available_height() >= ROOM_FOR_PROJECTOR;
        let scene = Scene {
            gate,
            lesson,
            shared,
            language: shared.language,
            scale: if is_roomy { Scale::Projector } else { Scale::Desk },
            seconds: if shared.settings.animations {
                (now - self.shown_at) as f32
            } else {
                f32::MAX
            },
        };
        let page = Frame::new().inner_margin(vec2(space::L, 12.0)).show(ui, |ui| {
            let asked = header::ui(ui, &scene);
            (asked, ui.push_id(shown, |ui| self.stage(ui, &scene)).inner)
        });
        let (asked, chosen) = page.inner;
        self.is_giving_up |= asked == Some(header::Asked::GiveUp);
        let veto = (asked == Some(header::Asked::Veto)).then_some(Move::Veto);
        let chosen = chosen.or(veto).or(self.giving_up(ui, &scene));
        let teacher = (asked == Some(header::Asked::Teacher)).then_some(GateAction::Teacher);
        chosen.or_else(|| self.time_up(&scene)).map(GateAction::Move).or(teacher)
    }

    fn stage(&mut self, ui: &mut Ui, scene: &Scene) -> Option<Move> {
        match &scene.gate.stage {
            Stage::Picking(offer) => picking::ui(ui, scene, offer),
            Stage::Writing => self.writing(ui, scene),
            Stage::Working(question) => asking::working(ui, scene, question),
            Stage::Answering(question, student) | Stage::Rebound(question, _, student) => {
                asking::answering(ui, scene, question, student, &mut self.pad)
            }
            Stage::Missed(question, ruling) => verdict::missed(ui, scene, question, ruling),
            Stage::Settled(question, ruling, rebound) => {
                verdict::settled(ui, scene, question, ruling, rebound.as_ref())
            }
        }
    }

    fn writing(&mut self, ui: &mut Ui, scene: &Scene) -> Option<Move> {
        let Scene { gate, language, shared, .. } = *scene;
        let form = self.form.get_or_insert_with(|| {
            WritingForm::new(gate.defenders.members(), scene.lesson.plan(), Posing::Now, shared)
        });
        widgets::scroll(ui, "writing", |ui| {
            widgets::column(ui, 860.0, |ui| {
                let title = tr!(language, "gate-write", name = gate.defenders.name());
                ui.label(Type::Title.text(title));
                text::muted(ui, tr!(language, "gate-write-advice", name = gate.attackers.name()));
                let posed =
                    form.ui(ui, shared).map(|(draft, prepared)| Move::Pose(draft, prepared));
                let bank = Button::quiet(tr!(language, "gate-leave-to-bank")).icon(icon::BANK);
                posed.or(ui.add(bank).clicked().then_some(Move::LeaveToBank))
            })
        })
    }

    fn giving_up(&mut self, ui: &Ui, scene: &Scene) -> Option<Move> {
        let language = Some(scene.language).filter(|_| self.is_giving_up)?;
        let (question, cost) = (tr!(language, "gate-give-up-question"), header::stake(scene));
        let button = Button::danger(tr!(language, "gate-give-up-yes"));
        let answer = widgets::confirm(ui, language, &question, &cost, button)?;
        self.is_giving_up = false;
        (answer == Confirmation::Confirmed).then_some(Move::Reply(Reply::GaveUp))
    }

    fn time_up(&mut self, scene: &Scene) -> Option<Move> {
        scene.lesson.question_time().filter(|(_, left)| left.is_zero() && !self.has_timed_out)?;
        self.has_timed_out = true;
        Some(match scene.gate.stage {
            Stage::Working(_) => Move::DrawStudent,
            _ => Move::Reply(Reply::TimeUp(self.pad.typed().to_owned())),
        })
    }
}

/// The main button of a stage. It has the keyboard, so Enter presses it.
fn main_button(ui: &mut Ui, name: String, sign: &'static str) -> bool {
    let button = ui.add(Button::primary(name).icon(sign).large().min_width(260.0));
    widgets::focus_if_free(&button);
    button.clicked() && !super::is_key_held(ui)
}

fn shortcut(ui: &mut Ui, button: Button, key: Key) -> bool {
    ui.add(button).clicked() || pressed(ui, key)
}
