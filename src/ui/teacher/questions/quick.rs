//! A plain question in two fields and Enter.

use eframe::egui::{Id, Ui};

use super::keeper::Unsaved;
use super::maths_buttons;
use super::notation::placeholder_names;
use crate::locale::{Language, Worded, tr};
use crate::math::Key;
use crate::ui::theme::{Type, icon, palette, space};
use crate::ui::widgets::{self, Button, Field};

#[derive(Default)]
pub(super) struct Quick {
    /// An answer, and how it is read.
    read: (String, String),
    pub(super) takes_the_keyboard: bool,
    /// What the last order did. A toast would lie over the button that takes it back.
    pub(super) news: Option<String>,
}

pub(super) enum Quickly {
    Add,
    /// Go on in the whole form.
    More,
}

impl Quick {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        typed: &mut Unsaved,
        language: Language,
    ) -> Option<Quickly> {
        let answer_id = Id::unique("editor-quick-answer");
        widgets::panel(ui, |ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            let fields = ui.horizontal_top(|ui| {
                let prompt = Field::new(tr!(language, "editor-quick-prompt"), &mut typed.prompt)
                    .hint(tr!(language, "editor-prompt-hint"));
                let prompt = ui.add(prompt.width(0.66 * ui.available_width()));
                let answer = Field::new(tr!(language, "editor-key"), &mut typed.answer);
                [prompt, ui.add(answer.hint(tr!(language, "editor-key-hint")).id(answer_id))]
            });
            let [prompt, answer] = fields.inner;
            maths_buttons::serve(&prompt, &mut typed.prompt);
            maths_buttons::serve(&answer, &mut typed.answer);
            let entered = widgets::submitted(&prompt) || widgets::submitted(&answer);
            let missing = match (typed.prompt.trim(), typed.answer.trim()) {
                ("", _) => Some(&prompt),
                (_, "") => Some(&answer),
                _ => None,
            };
            if let Some(field) = missing.filter(|_| entered || self.takes_the_keyboard) {
                field.request_focus();
            }
            self.takes_the_keyboard = false;
            if self.read.0 != typed.answer || self.read.1.is_empty() {
                self.read = (typed.answer.clone(), reading(typed.answer.trim(), language));
            }
            let (note, ink) = match &self.news {
                _ if placeholder_names(&typed.prompt).next().is_some() => {
                    (tr!(language, "editor-quick-template"), palette(ui).muted)
                }
                Some(news) if typed.answer.is_empty() => {
                    (format!("{} {news}", icon::RIGHT), palette(ui).good)
                }
                _ => (self.read.1.clone(), palette(ui).muted),
            };
            widgets::actions(ui, |ui| {
                let add = Button::primary(tr!(language, "editor-add")).icon(icon::ADD).small();
                let added = ui.add(add.enabled(missing.is_none())).clicked();
                let more = Button::secondary(tr!(language, "editor-more")).icon(icon::EDIT).small();
                let more = ui.add(more).clicked().then_some(Quickly::More);
                maths_buttons::ui(ui, prompt.id, language);
                widgets::rest_of_row(ui, Type::Small.text(note).color(ink));
                (added || (entered && missing.is_none())).then_some(Quickly::Add).or(more)
            })
        })
    }
}

fn reading(answer: &str, language: Language) -> String {
    if answer.is_empty() {
        return tr!(language, "editor-quick-advice");
    }
    let key = Key::infer(answer, language);
    tr!(language, "editor-read-as", kind = key.kind.words(language), key = key.plain(language))
}
