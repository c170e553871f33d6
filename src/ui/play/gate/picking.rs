//! The defenders pick one of three questions, and see none of the answers.

use eframe::egui::{Key, Ui};

use super::{Scene, shortcut};
use crate::bank::Shown;
use crate::gate::Move;
use crate::locale::tr;
use crate::ui::question;
use crate::ui::theme::{Tone, Type};
use crate::ui::widgets::{self, Button};

/// Narrower than this, the questions stand one below the other.
const ROOM_FOR_COLUMNS: f32 = 900.0;

pub(super) fn ui(ui: &mut Ui, scene: &Scene, offer: &[Shown]) -> Option<Move> {
    let (language, mut picked) = (scene.language, None);
    ui.label(Type::Title.text(tr!(language, "gate-pick", name = scene.gate.defenders.name())));
    let height = (ui.available_height() - 150.0).max(160.0);
    let columns = if ui.available_width() < ROOM_FOR_COLUMNS { 1 } else { offer.len().max(1) };
    widgets::scroll(ui, "offer", |ui| {
        ui.columns(columns, |places| {
            let keys = [Key::Num1, Key::Num2, Key::Num3];
            for (index, (shown, key)) in offer.iter().zip(keys).enumerate() {
                widgets::panel(&mut places[index % columns], |ui| {
                    let pick = Button::primary(tr!(language, "gate-pick-this", number = index + 1));
                    if shortcut(ui, pick.large().wide(), key) {
                        picked = Some(Move::Pick(index));
                    }
                    let skill = scene.shared.library.skill_name(&shown.origin.skill_id(), language);
                    widgets::badge(ui, Tone::Neutral, &skill);
                    ui.push_id(index, |ui| question::prompt(ui, shown, scene.scale, height));
                });
            }
        });
    });
    picked
}
