//! One question of a preview.

use eframe::egui::{Label, Ui};

use crate::bank::import::{Entry, Import, Skipped};
use crate::bank::{Key, Posed, plain_text};
use crate::locale::{Language, Worded, tr};
use crate::ui::drawn::Typeset;
use crate::ui::question::{self, Scale};
use crate::ui::theme::{Tone, Type, icon, palette, space};
use crate::ui::widgets::{self, text};

/// The most that a prompt with a figure takes.
const FIGURE_HEIGHT: f32 = 280.0;
const ANSWER_SIZE: f32 = 17.0;

/// Gives whether its tick was changed.
pub(super) fn entry(
    ui: &mut Ui,
    import: &Import,
    entry: &Entry,
    ticked: &mut bool,
    language: Language,
) -> bool {
    widgets::panel(ui, |ui| {
        ui.spacing_mut().item_spacing.y = space::XS + 2.0;
        let header = ui.horizontal_wrapped(|ui| {
            let changed = widgets::checkbox(ui, ticked, &entry.place.words(language)).changed();
            widgets::badge(ui, Tone::Neutral, &kind(&entry.sample, language));
            if entry.question.is_template() {
                widgets::badge(ui, Tone::Info, &tr!(language, "import-kind-template"));
            }
            if let Some(skill) = import.header.skill(&entry.question.skill) {
                widgets::badge(ui, Tone::Neutral, skill.name.get(language));
            }
            changed
        });
        if entry.sample.figure.is_some() {
            question::prompt(ui, &entry.sample, Scale::Desk, FIGURE_HEIGHT);
        } else {
            ui.add(Typeset::text(&entry.sample.prompt).size(Type::Lead.size()));
        }
        answers(ui, &entry.sample, language);
        if !entry.sample.solution.is_empty() {
            beside(ui, icon::IDEA, Tone::Neutral, |ui| {
                ui.add(Typeset::text(&entry.sample.solution).colour(palette(ui).muted))
            });
        }
        for note in &entry.notes {
            remark(
                ui,
                if note.is_grave() { Tone::Bad } else { Tone::Warning },
                note.words(language),
            );
        }
        header.inner
    })
}

pub(super) fn skipped(ui: &mut Ui, skipped: &Skipped, language: Language) {
    widgets::panel(ui, |ui| {
        ui.spacing_mut().item_spacing.y = space::XS + 2.0;
        text::label(ui, skipped.place.words(language));
        if !skipped.place.text.is_empty() {
            ui.add(Typeset::text(&skipped.place.text).size(Type::Lead.size()));
        }
        remark(ui, Tone::Bad, skipped.why.words(language));
    });
}

fn kind(posed: &Posed, language: Language) -> String {
    match &posed.key {
        Key::Typed(key) => key.kind.words(language),
        Key::Choice(_) => tr!(language, "import-kind-choice"),
        Key::Choices(_) => tr!(language, "import-kind-choices"),
        Key::Truth(_) => tr!(language, "import-kind-truth"),
    }
}

fn answers(ui: &mut Ui, posed: &Posed, language: Language) {
    let right = |ui: &mut Ui, answer: &str| {
        let spoken = tr!(language, "import-right", answer = plain_text(answer));
        beside(ui, icon::RIGHT, Tone::Good, |ui| {
            ui.add(Typeset::text(answer).size(ANSWER_SIZE).colour(palette(ui).good).spoken(spoken))
        });
    };
    for choice in posed.choices() {
        if choice.right {
            right(ui, &choice.text);
        } else {
            beside(ui, icon::CLOSE, Tone::Neutral, |ui| {
                ui.add(Typeset::text(&choice.text).size(ANSWER_SIZE).colour(palette(ui).muted))
            });
        }
    }
    if posed.choices().is_empty() {
        let key = posed.typed_key();
        let tolerance = key.and_then(|key| key.tolerance.as_deref());
        let tolerance = tolerance
            .map(|it| format!("  (± {})", it.replace('.', &language.decimal_mark().to_string())));
        right(ui, &(posed.right_answer() + &tolerance.unwrap_or_default()));
        key.into_iter().flat_map(|key| &key.accepted).for_each(|accepted| right(ui, accepted));
    }
}

fn remark(ui: &mut Ui, tone: Tone, words: String) {
    beside(ui, tone.icon(), tone, |ui| {
        ui.add(Label::new(Type::Body.text(words).color(palette(ui).ink(tone))).wrap())
    });
}

fn beside<T>(ui: &mut Ui, icon: &str, tone: Tone, content: impl FnOnce(&mut Ui) -> T) {
    ui.horizontal_top(|ui| {
        ui.label(Type::Body.text(icon).color(palette(ui).ink(tone)));
        ui.vertical(content);
    });
}
