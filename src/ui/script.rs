//! The exact questions of a lesson, in the order in which they are asked.

use std::collections::HashMap;

use eframe::egui::{Align, Layout, ScrollArea, Ui, vec2};

use super::theme::icon;
use super::widgets::{self, Button, Dialog, Field, ListRow, text};
use crate::bank::{Bank, Library, Question, QuestionRef};
use crate::lesson::Plan;
use crate::locale::{Language, Worded, tr};
use crate::records::plain_letters;

#[derive(Default)]
pub(super) struct ScriptDialog {
    /// In place of what it says of a lesson.
    advice: Option<String>,
    search: String,
    /// With sample numbers, by the ids of bank and question.
    prompts: HashMap<(String, String), String>,
}

/// Says whether it was clicked.
pub(super) fn button(ui: &mut Ui, plan: &Plan, language: Language) -> bool {
    let name = tr!(language, "script-button", count = plan.script.len());
    ui.add(Button::secondary(name).icon(icon::LIST)).clicked()
}

impl ScriptDialog {
    pub(super) fn saying(advice: String) -> Self {
        Self { advice: Some(advice), ..Self::default() }
    }

    /// Says whether it is closed.
    pub(super) fn ui(
        &mut self,
        ui: &Ui,
        plan: &mut Plan,
        library: &Library,
        language: Language,
    ) -> bool {
        let height = (ui.ctx().content_rect().height() - 380.0).max(140.0);
        let shown = Dialog::new(tr!(language, "script-title")).width(1180.0).show(ui, |ui| {
            text::muted(ui, self.advice.clone().unwrap_or_else(|| tr!(language, "script-advice")));
            widgets::two_columns(ui, 0.5, [true, false], |ui, is_offer| {
                widgets::panel(ui, |ui| match is_offer {
                    true => self.offer(ui, plan, library, height, language),
                    false => self.chosen(ui, plan, library, height, language),
                });
            });
            widgets::actions(ui, |ui| ui.add(Button::primary(tr!(language, "ui-done"))).clicked())
        });
        shown.inner || shown.dismissed
    }

    fn offer(
        &mut self,
        ui: &mut Ui,
        plan: &mut Plan,
        library: &Library,
        height: f32,
        language: Language,
    ) {
        ui.add(Field::search(tr!(language, "script-search"), &mut self.search));
        let wanted = plain_letters(self.search.trim());
        let mut offer = plan.topics.questions(library);
        offer.retain(|&(bank, question)| {
            let mut words = || {
                format!(
                    "{} {}",
                    self.prompt(bank, question, language),
                    detail(library, bank, question, language)
                )
            };
            wanted.is_empty() || plain_letters(&words()).contains(&wanted)
        });
        if offer.is_empty() {
            text::muted(ui, tr!(language, "script-nothing"));
        }
        list("offer", height).show_rows(
            ui,
            ListRow::HEIGHT_WITH_DETAIL,
            offer.len(),
            |ui, rows| {
                for &(bank, question) in &offer[rows] {
                    let row = ListRow::new(self.prompt(bank, question, language)).icon(icon::ADD);
                    if ui.add(row.detail(detail(library, bank, question, language))).clicked() {
                        plan.script.push(QuestionRef::from(&bank.origin(question)));
                    }
                }
            },
        );
    }

    fn chosen(
        &mut self,
        ui: &mut Ui,
        plan: &mut Plan,
        library: &Library,
        height: f32,
        language: Language,
    ) {
        let script = &mut plan.script;
        ui.horizontal(|ui| {
            text::heading(ui, tr!(language, "script-chosen", count = script.len()));
            if ui
                .add(Button::quiet(tr!(language, "script-clear")).enabled(!script.is_empty()))
                .clicked()
            {
                script.clear();
            }
        });
        let (mut swap, mut removed) = (None, None);
        list("chosen", height).show(ui, |ui| {
            for (at, chosen) in script.iter().enumerate() {
                let prompt = chosen
                    .find(library)
                    .map(|(bank, question)| self.prompt(bank, question, language));
                let (prompt, number) =
                    (prompt.unwrap_or_else(|| tr!(language, "script-gone")), at + 1);
                ui.allocate_ui_with_layout(
                    vec2(ui.available_width(), ListRow::HEIGHT),
                    Layout::right_to_left(Align::Center),
                    |ui| {
                        let mut tool = |sign, name, is_enabled| {
                            ui.add(Button::symbol(sign, name).small().enabled(is_enabled)).clicked()
                        };
                        removed = tool(
                            icon::DELETE,
                            tr!(language, "script-remove", number = number),
                            true,
                        )
                        .then_some(at)
                        .or(removed);
                        swap = tool(
                            icon::DOWN,
                            tr!(language, "script-later", number = number),
                            number < script.len(),
                        )
                        .then_some(at)
                        .or(swap);
                        swap = tool(
                            icon::UP,
                            tr!(language, "script-earlier", number = number),
                            at > 0,
                        )
                        .then(|| at - 1)
                        .or(swap);
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                            ui.add(
                                eframe::egui::Label::new(format!("{number}.  {prompt}")).truncate(),
                            );
                        });
                    },
                );
            }
        });
        swap.into_iter().for_each(|at| script.swap(at, at + 1));
        removed.into_iter().for_each(|at| _ = script.remove(at));
    }

    fn prompt(&mut self, bank: &Bank, question: &Question, language: Language) -> String {
        let sample = || {
            bank.pose(question, 0, language)
                .map_or_else(|_| question.id.clone(), |it| it.plain_prompt())
        };
        self.prompts.entry((bank.id.clone(), question.id.clone())).or_insert_with(sample).clone()
    }
}

fn list(name: &str, height: f32) -> ScrollArea {
    ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .max_height(height)
        .min_scrolled_height(height)
}

fn detail(library: &Library, bank: &Bank, question: &Question, language: Language) -> String {
    format!(
        "{}  ·  {}",
        library.skill_name(&bank.skill_of(question), language),
        question.level.words(language)
    )
}
