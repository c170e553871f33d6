//! The question, large enough for the back row, and all that leads to its verdict.

mod acting;
mod arrival;
mod asking;
mod computer;
mod dispute;
mod header;
mod picking;
mod progress;
mod seal;
mod shares;
mod verdict;

use std::mem::{Discriminant, discriminant};

use eframe::egui::{Frame, Key, Ui, vec2};

pub(super) use arrival::Arrival;

use super::pressed;
use super::writing::{Posing, WritingForm};
use crate::bank::Response;
use crate::gate::{CardShown, Member, Move, StageView};
use crate::lesson::{Command, GateView, Hold, ScreenView};
use crate::locale::{Language, tr};
use crate::records::{ChallengeId, StudentId};
use crate::ui::Shared;
use crate::ui::answer_cards::CardReader;
use crate::ui::question::{AnswerPad, Scale};
use crate::ui::theme::{Type, icon, space};
use crate::ui::widgets::{self, Button, Confirmation, text};

/// In a window lower than this, as at a large text size, questions are set smaller.
const ROOM_FOR_PROJECTOR: f32 = 560.0;

/// All of it lasts for one stage, and one student who answers.
#[derive(Default)]
pub(super) struct GateScreen {
    shown: Option<(ChallengeId, Discriminant<StageView>, Option<StudentId>)>,
    shown_at: f64,
    arrival: Arrival,
    passing: computer::Passing,
    pad: AnswerPad,
    /// What the lesson was last told stands in the field.
    typed: String,
    form: Option<WritingForm>,
    is_giving_up: bool,
    counting: shares::Counting,
    keying: progress::Keying,
}

pub(super) enum GateAction {
    Command(Command),
    Cards(Vec<(StudentId, CardShown)>),
    ReadCards,
    Teacher,
}

/// What every part of the screen is drawn from.
struct Scene<'a> {
    gate: &'a GateView,
    view: &'a ScreenView,
    cards: &'a CardReader,
    shared: &'a Shared,
    language: Language,
    scale: Scale,
    /// Of this stage. With animations off, it is always long past.
    seconds: f32,
}

impl GateAction {
    /// Whether a doubled press could have made it. None types an answer or a question.
    fn takes_one_press(&self) -> bool {
        match self {
            Self::Command(Command::Gate(_, chosen)) => !matches!(
                chosen,
                Move::Answer(Response::Typed(_)) | Move::Pose(_) | Move::Count(_) | Move::BuyHint
            ),
            Self::Command(_) | Self::ReadCards => true,
            Self::Cards(_) | Self::Teacher => false,
        }
    }
}

impl Scene<'_> {
    /// Where room is short, its sign stands for its name.
    fn quiet_button(&self, name: String, sign: &'static str) -> Button {
        match self.scale {
            Scale::Projector => Button::quiet(name).icon(sign),
            Scale::Desk => Button::symbol(sign, name),
        }
    }

    fn makes(&self, chosen: Move) -> GateAction {
        GateAction::Command(Command::Gate(self.gate.id, chosen))
    }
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
        gate: &GateView,
        view: &ScreenView,
        cards: &CardReader,
        shared: &Shared,
    ) -> Option<GateAction> {
        let now = ui.input(|input| input.time);
        let shown =
            Some((gate.id, discriminant(&gate.stage), gate.stage.answerer().map(|it| it.id)));
        if self.shown != shown {
            *self = Self { shown, shown_at: now, ..Self::default() };
        }
        let is_too_soon = self.arrival.is_recent(ui);
        if !is_too_soon {
            self.passing.keep_on_any_press(ui);
        }
        let scene = Scene {
            gate,
            view,
            cards,
            shared,
            language: shared.language,
            scale: if ui.available_height() >= ROOM_FOR_PROJECTOR {
                Scale::Projector
            } else {
                Scale::Desk
            },
            seconds: if shared.settings.animations {
                (now - self.shown_at) as f32
            } else {
                f32::MAX
            },
        };
        let page = Frame::new().inner_margin(vec2(space::L, 12.0)).show(ui, |ui| {
            let asked = header::ui(ui, &scene);
            let asked = acting::ui(ui, &scene).map(header::Asked::Move).or(asked);
            (asked, ui.push_id(shown, |ui| self.stage(ui, &scene)).inner)
        });
        let (asked, action) = page.inner;
        self.is_giving_up |= matches!(asked, Some(header::Asked::GiveUp));
        let asked = asked.and_then(|asked| match asked {
            header::Asked::Teacher => Some(GateAction::Teacher),
            header::Asked::Move(chosen) => Some(scene.makes(chosen)),
            header::Asked::GiveUp => None,
        });
        let meant = action.or(asked).filter(|action| !is_too_soon || !action.takes_one_press());
        meant.or(self.giving_up(ui, &scene)).or_else(|| self.typing(&scene))
    }

    fn stage(&mut self, ui: &mut Ui, scene: &Scene) -> Option<GateAction> {
        let is_held = scene.view.hold == Some(Hold::Explaining);
        let chosen = match &scene.gate.stage {
            StageView::Discussing(question)
            | StageView::Working(question, _)
            | StageView::Answering(question, _)
            | StageView::Rebound(question, _)
                if is_held =>
            {
                return asking::explaining(ui, scene, question);
            }
            StageView::Picking(offer) => picking::ui(ui, scene, offer),
            StageView::Writing(authors) => self.writing(ui, scene, authors),
            StageView::Discussing(question) => asking::discussing(ui, scene, question),
            StageView::Working(question, progress) => {
                return asking::working(ui, scene, question, progress.as_ref(), &mut self.keying);
            }
            StageView::Answering(question, student) | StageView::Rebound(question, student) => {
                asking::answering(ui, scene, question, student, &mut self.pad)
            }
            StageView::Disputed { question, given, key } => {
                dispute::ui(ui, scene, question, [given, key])
            }
            StageView::Missed(question, mark) => verdict::missed(ui, scene, question, mark),
            StageView::Slipped(question) => return computer::slipped(ui, scene, question),
            StageView::Settled(results) => {
                return verdict::settled(ui, scene, results, &mut self.counting, &mut self.passing);
            }
        };
        chosen.map(|chosen| scene.makes(chosen))
    }

    fn writing(&mut self, ui: &mut Ui, scene: &Scene, authors: &[Member]) -> Option<Move> {
        let Scene { gate, language, shared, .. } = *scene;
        let form = self
            .form
            .get_or_insert_with(|| WritingForm::new(authors, &gate.topics, Posing::Now, shared));
        widgets::scroll(ui, "writing", |ui| {
            widgets::column(ui, 860.0, |ui| {
                let title = tr!(language, "gate-write", name = gate.defenders.name());
                ui.label(Type::Title.text(title));
                text::muted(ui, tr!(language, "gate-write-advice", name = gate.attackers.name()));
                let posed = form.ui(ui, shared).map(Move::Pose);
                let prepared =
                    super::writing::prepared(ui, &gate.prepared, language).map(Move::PosePrepared);
                let bank = Button::quiet(tr!(language, "gate-leave-to-bank")).icon(icon::BANK);
                posed.or(prepared).or(ui.add(bank).clicked().then_some(Move::LeaveToBank))
            })
        })
    }

    fn giving_up(&mut self, ui: &Ui, scene: &Scene) -> Option<GateAction> {
        let language = Some(scene.language).filter(|_| self.is_giving_up)?;
        let (question, cost) = (tr!(language, "gate-give-up-question"), header::stake(scene));
        let button = Button::danger(tr!(language, "gate-give-up-yes"));
        let answer = widgets::confirm(ui, language, &question, &cost, button)?;
        self.is_giving_up = false;
        (answer == Confirmation::Confirmed).then(|| scene.makes(Move::GiveUp))
    }

    /// The lesson keeps the time, so it must know what stands in the field when that is up.
    fn typing(&mut self, scene: &Scene) -> Option<GateAction> {
        (self.typed != self.pad.typed()).then(|| {
            self.pad.typed().clone_into(&mut self.typed);
            scene.makes(Move::Typing(self.typed.clone()))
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
