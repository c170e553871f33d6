//! The parts of the form that a question can do without.

use eframe::egui::Ui;

use super::parts::{Parts, line, share};
use crate::bank::{Field as Faulty, Level, Mistake};
use crate::locale::{Language, tr};
use crate::ui::filing;
use crate::ui::teacher::questions::draft::{Draft, Mode};
use crate::ui::widgets::{self, Field, text};

pub(super) fn solution(ui: &mut Ui, draft: &mut Draft, parts: Parts) {
    let (language, question) = (parts.language, &mut draft.question);
    parts.wording(ui, &mut question.solution, tr!(language, "bank-field-solution"), |field| {
        field
            .rows(4)
            .hint(tr!(language, "editor-solution-hint"))
            .problem(parts.problem(&Faulty::Solution))
    });
    text::small(ui, tr!(language, "editor-solution-advice"));
    text::label(ui, tr!(language, "bank-field-mistakes"));
    text::small(ui, tr!(language, "editor-mistakes-advice"));
    let add = (tr!(language, "editor-add-mistake"), |_: &[_]| Mistake::default());
    parts.rows(ui, &mut question.mistakes, add, |ui, mistake, number| {
        line(ui, |ui| {
            if draft.mode != Mode::Truth {
                let (name, width) =
                    (tr!(language, "editor-mistake", number = number), share(ui, 3));
                parts.wording(ui, &mut mistake.answer, name.clone(), |it| {
                    it.unlabelled().hint(name).width(width)
                });
            }
            let name = tr!(language, "editor-mistake-hint", number = number);
            parts.wording(ui, &mut mistake.hint, name.clone(), |it| it.unlabelled().hint(name));
        });
    });
    parts.warn(ui, &Faulty::Mistakes);
}

pub(super) fn filing(ui: &mut Ui, draft: &mut Draft, language: Language) {
    widgets::labelled(ui, &tr!(language, "editor-level"), |ui, _| {
        widgets::segmented(ui, &mut draft.question.level, widgets::worded(Level::ALL, language))
    });
    let skill = Field::new(tr!(language, "bank-field-skill"), &mut draft.skill_name);
    ui.add(skill.hint(tr!(language, "editor-skill-hint")));
    text::small(ui, tr!(language, "editor-skill-advice"));
    filing::picker(ui, &mut draft.under, language);
    text::small(ui, tr!(language, "filing-advice"));
}
