//! The questions that the class missed most, with what it answered instead.

use eframe::egui::Ui;

use super::{entry, summary};
use crate::locale::{Language, Worded, tr};
use crate::records::{Asked, HardQuestion, WrongAnswer};
use crate::report::wording;
use crate::school::KeyStanding;
use crate::ui::Shared;
use crate::ui::drawn::Typeset;
use crate::ui::theme::{Tone, icon, palette};
use crate::ui::widgets::{self, text};

const PROMPT_HEIGHT: f32 = 240.0;

pub(super) fn ui(ui: &mut Ui, questions: &[HardQuestion], shared: &Shared) {
    let language = shared.language;
    if questions.is_empty() {
        let (title, advice) =
            (tr!(language, "results-no-hard"), tr!(language, "results-no-hard-advice"));
        widgets::empty_state(ui, icon::QUESTION, &title, &advice, |_| ());
    }
    for question in questions {
        widgets::panel(ui, |ui| {
            ui.horizontal_wrapped(|ui| heading(ui, question, shared));
            let asked = |ui: &mut Ui| {
                entry::whole_question(ui, &question.asked, PROMPT_HEIGHT, language);
                // Only a bank's questions are among the hardest.
                entry::key(ui, &question.asked, &KeyStanding::Sound, language);
            };
            widgets::side_by_side(ui, 0.55, asked, |ui| {
                text::label(ui, tr!(language, "results-common-wrong"));
                if question.wrong.is_empty() {
                    text::muted(ui, tr!(language, "results-no-wrong-typed"));
                }
                for (place, wrong) in question.wrong.iter().enumerate() {
                    ui.push_id(place, |ui| {
                        wrong_answer(ui, wrong, Some(&question.asked), language)
                    });
                }
            });
        });
    }
}

fn heading(ui: &mut Ui, HardQuestion { asked, tally, .. }: &HardQuestion, shared: &Shared) {
    let (language, tone) = (shared.language, summary::tone(*tally));
    let score = format!("{} · {}", wording::percent(*tally), wording::counts(*tally, language));
    widgets::badge(ui, tone, &score);
    text::strong(ui, wording::topic(&shared.library, &asked.origin.topic, language));
    let skill = Some(&asked.origin).filter(|origin| !origin.skill.is_empty());
    let skill = skill.map(|origin| shared.library.skill_name(&origin.skill_id(), language));
    let about: Vec<_> = skill.into_iter().chain([asked.origin.level.words(language)]).collect();
    text::small(ui, about.join(" · "));
}

/// With the question that it was given to, unless that is `shown` already.
pub(super) fn wrong_answer(
    ui: &mut Ui,
    wrong: &WrongAnswer,
    shown: Option<&Asked>,
    language: Language,
) {
    let muted = palette(ui).muted;
    ui.horizontal_top(|ui| {
        widgets::badge(ui, Tone::Bad, &format!("{}×", wrong.count));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            if shown == Some(&wrong.asked) {
                entry::given(ui, &wrong.asked, &wrong.given, palette(ui).text);
            } else {
                entry::wrongly_answered(ui, &wrong.asked, &wrong.given, language);
            }
            if let Some(hint) = &wrong.hint {
                ui.add(Typeset::text(hint).size(14.0).colour(muted));
            }
            ui.add_space(6.0);
        });
    });
}
