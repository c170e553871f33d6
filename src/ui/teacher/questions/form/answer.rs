//! The part of the form that says what is right.

use eframe::egui::Ui;
use strum::IntoEnumIterator;

use super::parts::{Parts, line, optional, share};
use crate::bank::{Field as Faulty, Order, Question, Wording};
use crate::locale::{Worded, tr};
use crate::math::{Form, Kind};
use crate::ui::teacher::questions::draft::{Draft, Mode, Statement};
use crate::ui::theme::icon;
use crate::ui::widgets::{self, Button, Field, text};

/// `read` is what the draft gives, if it is whole.
pub(super) fn ui(ui: &mut Ui, draft: &mut Draft, read: Option<&Question>, parts: Parts) {
    widgets::segmented(ui, &mut draft.mode, widgets::worded(Mode::iter(), parts.language));
    match draft.mode {
        Mode::Typed => typed(ui, draft, read, parts),
        Mode::Choice | Mode::Choices => choices(ui, draft, parts),
        Mode::Truth => truth(ui, draft, parts),
    }
}

fn typed(ui: &mut Ui, draft: &mut Draft, read: Option<&Question>, parts: Parts) {
    let language = parts.language;
    let hint = match draft.is_template() {
        true => tr!(language, "editor-key-formula-hint"),
        false => tr!(language, "editor-key-hint"),
    };
    parts.wording(ui, &mut draft.key, tr!(language, "editor-key"), |field| {
        field.hint(hint).problem(parts.problem(&Faulty::Answer))
    });
    let question = &mut draft.question;
    ui.columns_const(|[left, right]| {
        let inferred = read.and_then(|it| it.answer.key(language)).filter(|_| draft.kind.is_none());
        let automatic = match inferred {
            Some((kind, _)) => tr!(language, "editor-kind-inferred", kind = kind.words(language)),
            None => tr!(language, "editor-kind-automatic"),
        };
        let kinds = Kind::ALL.map(|kind| (Some(kind), kind.words(language)));
        widgets::labelled(left, &tr!(language, "editor-kind"), |ui, name| {
            widgets::dropdown(
                ui,
                name,
                &mut draft.kind,
                [(None, automatic)].into_iter().chain(kinds),
            )
        });
        let forms = Form::ALL.map(|form| (Some(form), form.words(language)));
        let forms = [(None, tr!(language, "editor-form-finished"))].into_iter().chain(forms);
        widgets::labelled(right, &tr!(language, "editor-form"), |ui, name| {
            widgets::dropdown(ui, name, &mut question.form, forms)
        });
    });
    ui.columns_const(|[left, right]| {
        optional(left, &mut question.unit, tr!(language, "editor-unit"), |field| {
            field.hint(tr!(language, "editor-unit-hint"))
        });
        optional(right, &mut question.tolerance, tr!(language, "bank-field-tolerance"), |field| {
            field
                .hint(tr!(language, "editor-tolerance-hint"))
                .problem(parts.problem(&Faulty::Tolerance))
        });
    });
    let add = (tr!(language, "editor-add-accepted"), |_: &[_]| Wording::default());
    parts.rows(ui, &mut question.accepted, add, |ui, key, number| {
        parts.wording(ui, key, tr!(language, "editor-accepted", number = number), |it| it);
    });
    parts.warn(ui, &Faulty::Accepted);
    let count = question.exceptions.len();
    if count > 0 {
        text::small(ui, tr!(language, "editor-exceptions", count = count));
        let forget =
            Button::secondary(tr!(language, "editor-exceptions-forget")).icon(icon::DELETE);
        if ui.add(forget.small()).clicked() {
            question.exceptions.clear();
        }
    }
}

fn choices(ui: &mut Ui, draft: &mut Draft, parts: Parts) {
    let (language, is_template) = (parts.language, draft.is_template());
    let mut newly_right = None;
    let add = (tr!(language, "editor-add-choice"), |_: &[_]| Statement::default());
    parts.rows(ui, &mut draft.choices, add, |ui, choice, number| {
        line(ui, |ui| {
            let tick = widgets::checkbox(ui, &mut choice.is_right, &tr!(language, "editor-right"));
            if tick.accessible_name(tr!(language, "editor-choice-right", number = number)).changed()
            {
                newly_right = choice.is_right.then_some(number - 1);
            }
            let width = ui.available_width() * if is_template { 0.6 } else { 1.0 };
            let name = tr!(language, "editor-choice", number = number);
            parts.wording(ui, &mut choice.text, name.clone(), |it| {
                it.unlabelled().hint(name).width(width)
            });
            if is_template {
                let name = tr!(language, "editor-choice-condition", number = number);
                let field =
                    Field::new(name, &mut choice.condition).unlabelled().width(share(ui, 1));
                ui.add(field.hint(tr!(language, "editor-right-if")));
            }
        });
    });
    if let Some(right) = newly_right.filter(|_| draft.mode == Mode::Choice) {
        draft.choices.iter_mut().enumerate().for_each(|(place, it)| it.is_right = place == right);
    }
    let mut is_shuffled = draft.question.order == Order::Shuffled;
    widgets::toggle(ui, &mut is_shuffled, &tr!(language, "editor-shuffle"));
    draft.question.order = if is_shuffled { Order::Shuffled } else { Order::AsWritten };
    parts.warn(ui, &Faulty::Answer);
}

fn truth(ui: &mut Ui, draft: &mut Draft, parts: Parts) {
    let language = parts.language;
    let options = [(true, tr!(language, "bank-true")), (false, tr!(language, "bank-false"))];
    let is_fixed = !draft.is_template() || draft.truth.condition.trim().is_empty();
    widgets::labelled(ui, &tr!(language, "editor-key"), |ui, _| {
        ui.add_enabled_ui(is_fixed, |ui| {
            widgets::segmented(ui, &mut draft.truth.is_right, options)
        });
    });
    if draft.is_template() {
        let field = Field::new(tr!(language, "editor-true-if"), &mut draft.truth.condition);
        ui.add(field.hint("a < b").problem(parts.problem(&Faulty::Answer)));
    }
}
