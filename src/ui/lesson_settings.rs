//! Who asks and how the class answers, as the teacher's plan and a new duel both show it.

use eframe::egui::Ui;

use super::game_settings::choice;
use super::theme::Tone;
use super::widgets::{self, text};
use crate::bank::Library;
use crate::gate::{Answering, Askers};
use crate::lesson::{Numbers, Plan};
use crate::locale::{Language, tr};

/// One choice for both kinds of attack. The teacher's page can set them apart.
pub(super) fn who_asks(ui: &mut Ui, plan: &mut Plan, language: Language) {
    let usual = [
        (Askers::default(), tr!(language, "asker-bank")),
        (Askers::AS_WRITTEN, tr!(language, "askers-as-written")),
    ];
    let is_own = usual.iter().all(|(askers, _)| *askers != plan.askers);
    let own = is_own.then(|| (plan.askers, tr!(language, "askers-own")));
    widgets::labelled(ui, &tr!(language, "plan-asks"), |ui, name| {
        widgets::dropdown(ui, name, &mut plan.askers, usual.into_iter().chain(own))
    });
}

pub(super) fn answering(ui: &mut Ui, plan: &mut Plan, language: Language) {
    choice(ui, tr!(language, "plan-answering"), &mut plan.answering, Answering::ALL, language);
}

pub(super) fn insight(ui: &mut Ui, plan: &mut Plan, language: Language) {
    let mut is_on = plan.has_insight();
    if widgets::toggle(ui, &mut is_on, &tr!(language, "plan-insight")).changed() {
        plan.insight = Some(is_on);
    }
}

/// What the chosen way needs, and its own setting.
pub(super) fn about_answering(ui: &mut Ui, plan: &mut Plan, library: &Library, language: Language) {
    let advice = match plan.answering {
        Answering::Drawn => tr!(language, "answering-drawn-advice"),
        Answering::Hands => tr!(language, "answering-hands-advice"),
        Answering::Devices => tr!(language, "answering-devices-advice"),
        Answering::Cards => tr!(language, "answering-cards-advice"),
    };
    text::small(ui, advice);
    let mut is_own = plan.numbers == Numbers::Own;
    if plan.answering == Answering::Devices
        && widgets::toggle(ui, &mut is_own, &tr!(language, "plan-own-numbers")).changed()
    {
        plan.numbers = if is_own { Numbers::Own } else { Numbers::Common };
    }
    let count = if plan.answering == Answering::Cards {
        plan.topics.count_without_choices(library, language)
    } else {
        0
    };
    if count > 0 {
        widgets::banner(ui, Tone::Info, &tr!(language, "answering-no-cards", count = count));
    }
}
