//! An answer differs from a student's own key: both are shown, and the teacher says who is right.

use eframe::egui::{Key, Label, Ui};

use super::{Scene, shortcut};
use crate::bank::Shown;
use crate::gate::{Move, Settlement};
use crate::locale::tr;
use crate::ui::question;
use crate::ui::theme::{Type, icon, palette};
use crate::ui::widgets::{self, Button, text};

pub(super) fn ui(
    ui: &mut Ui,
    scene: &Scene,
    question: &Shown,
    [given, key]: [&String; 2],
) -> Option<Move> {
    let language = scene.language;
    let mut settlement = widgets::footer(ui, |ui| {
        let neither =
            Button::secondary(tr!(language, "dispute-neither")).icon(icon::NEGATED).large();
        let neither = shortcut(ui, neither, Key::Num0);
        widgets::rest_of_row(
            ui,
            Type::Body.text(tr!(language, "dispute-advice")).color(palette(ui).muted),
        );
        neither.then_some(Settlement::Neither)
    });
    let height = ui.available_height();
    widgets::scroll(ui, "dispute", |ui| {
        ui.label(
            Type::Title
                .text(format!("{} {}", icon::SCALES, tr!(language, "dispute-title")))
                .color(palette(ui).accent_ink),
        );
        question::prompt(ui, question, scene.scale, (height - 270.0).max(120.0));
        let sides = [
            (
                tr!(language, "dispute-answer"),
                given,
                tr!(language, "dispute-answer-right"),
                Key::Num1,
                Settlement::Answer,
            ),
            (
                tr!(language, "dispute-author"),
                key,
                tr!(language, "dispute-author-right"),
                Key::Num2,
                Settlement::Author,
            ),
        ];
        widgets::two_columns(ui, 0.5, sides, |ui, (label, answer, name, key, own)| {
            widgets::panel(ui, |ui| {
                text::label(ui, label);
                ui.add(Label::new(Type::Display.text(answer)).wrap());
                if shortcut(ui, Button::primary(name).icon(icon::RIGHT).large().wide(), key) {
                    settlement = Some(own);
                }
            });
        });
    });
    settlement.map(Move::Settle)
}
