//! The computer's own question: its answer, the offer to correct it, and the way on.

use eframe::egui::{Event, Key, Ui};

use super::verdict::Headline;
use super::{GateAction, Scene, main_button, shortcut};
use crate::bank::{Posed, plain_text};
use crate::gate::{Asking, Move};
use crate::lesson::Command;
use crate::locale::tr;
use crate::ui::drawn::Typeset;
use crate::ui::question::Scale;
use crate::ui::theme::{Type, icon, palette};
use crate::ui::widgets::{self, Button};

const GLANCE_SECONDS: f64 = 4.0;
const CHARACTERS_A_SECOND: f64 = 20.0;
const LONGEST_SECONDS: f64 = 12.0;

/// A right answer of the computer goes by itself, unless the student wants to read on.
#[derive(Default)]
pub(super) struct Passing {
    is_kept: bool,
}

impl Passing {
    pub(super) fn keep_on_any_press(&mut self, ui: &Ui) {
        let is_press = |event: &Event| {
            matches!(
                event,
                Event::Key { pressed: true, repeat: false, .. }
                    | Event::PointerButton { pressed: true, .. }
            )
        };
        self.is_kept |= ui.input(|input| input.events.iter().any(is_press));
    }

    /// In the rest of the footer. Says, once, that its time is up.
    pub(super) fn ui(&mut self, ui: &mut Ui, scene: &Scene, posed: &Posed) -> bool {
        if self.is_kept || !scene.shared.settings.animations {
            return false;
        }
        let reading = plain_text(&posed.prompt).chars().count() as f64 / CHARACTERS_A_SECOND;
        let left = (GLANCE_SECONDS + reading).min(LONGEST_SECONDS) - f64::from(scene.seconds);
        let words = tr!(scene.language, "computer-goes-on", seconds = left.ceil().max(0.0));
        widgets::rest_of_row(ui, Type::Body.text(words).color(palette(ui).muted));
        ui.ctx().request_repaint_after_secs(0.25);
        self.is_kept = left <= 0.0;
        self.is_kept
    }
}

pub(super) fn slipped(ui: &mut Ui, scene: &Scene, question: &Asking) -> Option<GateAction> {
    let Scene { gate, language, .. } = *scene;
    let action = widgets::footer(ui, |ui| {
        let name = match gate.correction_earns {
            0 => tr!(language, "computer-correct"),
            amount => tr!(language, "computer-correct-for", amount = amount),
        };
        let rebound = main_button(ui, name, icon::EDIT).then(|| scene.makes(Move::TakeRebound));
        let skip = Button::secondary(tr!(language, "computer-skip")).icon(icon::FORWARD).large();
        let skip = shortcut(ui, skip, Key::Escape);
        let show = scene.quiet_button(tr!(language, "computer-show-solution"), icon::IDEA);
        let show = shortcut(ui, show, Key::F3).then(|| scene.makes(Move::ShowSolution));
        rebound.or(show).or(skip.then_some(GateAction::Command(Command::CloseGate(gate.id))))
    });
    widgets::scroll(ui, "verdict", |ui| {
        Headline::of_computer(scene).inspect(|headline| headline.ui(ui, scene));
        given(ui, scene);
        if let Some(shown) = question.shown() {
            super::asking::with_choices(ui, scene, shown, ui.available_height());
        }
    });
    action
}

/// What the computer has answered, if the question is its own.
pub(super) fn given(ui: &mut Ui, scene: &Scene) -> Option<()> {
    let answer = scene.gate.computers.as_ref()?;
    let given = answer.given.as_ref()?;
    let says = tr!(scene.language, "computer-says", name = scene.gate.attackers.name());
    let size = if scene.scale == Scale::Projector { 28.0 } else { 18.0 };
    ui.add(Typeset::text(&format!("{says} {given}")).size(size));
    let hint = answer.hint.as_ref()?;
    ui.add(Typeset::text(hint).size(Type::Lead.size()).colour(palette(ui).accent_ink));
    Some(())
}
