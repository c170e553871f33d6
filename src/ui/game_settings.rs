//! The settings of the card game, as the teacher's plan and a new duel both show them.

use eframe::egui::Ui;

use super::widgets::{self, worded};
use crate::cards::{FormatName, RuleSet};
use crate::lesson::{Hands, Length, Plan};
use crate::locale::{Language, Worded, tr};

const ROOM_FOR_FOUR: f32 = 900.0;

/// Against the computer there is nothing to set about the hands.
pub(super) fn ui(ui: &mut Ui, plan: &mut Plan, has_two_players: bool, language: Language) {
    let count = if ui.available_width() < ROOM_FOR_FOUR { 2 } else { 4 };
    ui.columns(count, |places| {
        let (lengths, hands) = ([Length::Duel, Length::Match], [Hands::Hidden, Hands::Open]);
        let (rules, formats) = (RuleSet::ALL, FormatName::ALL);
        choice(&mut places[0], tr!(language, "plan-rules"), &mut plan.rules, rules, language);
        choice(&mut places[1], tr!(language, "plan-format"), &mut plan.format, formats, language);
        choice(
            &mut places[2 % count],
            tr!(language, "plan-length"),
            &mut plan.length,
            lengths,
            language,
        );
        if has_two_players {
            choice(
                &mut places[3 % count],
                tr!(language, "plan-hands"),
                &mut plan.hands,
                hands,
                language,
            );
        }
    });
}

pub(super) fn choice<T: PartialEq + Worded>(
    ui: &mut Ui,
    name: String,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    language: Language,
) {
    widgets::labelled(ui, &name, |ui, name| {
        widgets::dropdown(ui, name, value, worded(options, language))
    });
}
