//! The part of the form that makes a template of a question.

use eframe::egui::Ui;
use strum::IntoEnumIterator;

use super::parts::{Parts, line, share};
use crate::bank::Field as Faulty;
use crate::locale::{Language, tr};
use crate::ui::teacher::questions::draft::Draft;
use crate::ui::teacher::questions::variable::{Sort, Variable};
use crate::ui::theme::{CONTROL_HEIGHT, Tone, Type, icon, palette};
use crate::ui::widgets::{self, Button, Field, text};

/// Without `e` and `i`, which are constants, and the letters of unknowns.
const NAMES: &str = "abcdfghkmnpqrsuvw";

/// Offers to define the names that the prompt uses, and says whether that was done.
pub(super) fn offer_undefined(ui: &mut Ui, draft: &mut Draft, language: Language) -> bool {
    let names = draft.undefined_names();
    let label = tr!(language, "editor-define", names = names.join(", "));
    let taken =
        !names.is_empty() && ui.add(Button::primary(label).icon(icon::DICE).small()).clicked();
    if taken {
        draft.define_names();
    }
    taken
}

pub(super) fn ui(ui: &mut Ui, draft: &mut Draft, parts: Parts) {
    let language = parts.language;
    if !draft.is_template() {
        widgets::banner(ui, Tone::Info, &tr!(language, "editor-variables-advice"));
    }
    let next = |taken: &[Variable]| {
        let mut names = NAMES.split_inclusive(|_| true);
        Variable::new(
            names.find(|name| taken.iter().all(|it| it.name != *name)).unwrap_or_default(),
        )
    };
    let add = (tr!(language, "editor-add-variable"), next);
    parts.rows(ui, &mut draft.variables, add, |ui, variable, number| {
        line(ui, |ui| row(ui, variable, number, language));
        if let Some(problem) = parts.problem(&variable.field()) {
            ui.label(
                Type::Small.text(format!("{} {problem}", icon::WARNING)).color(palette(ui).bad),
            );
        }
    });
    if draft.is_template() {
        let add = (tr!(language, "editor-add-condition"), |_: &[_]| String::new());
        parts.rows(ui, &mut draft.question.constraints, add, |ui, condition, number| {
            let field = Field::new(tr!(language, "editor-condition", number = number), condition);
            ui.add(field.unlabelled().hint(tr!(language, "editor-condition-hint")));
        });
        parts.warn(ui, &Faulty::Conditions);
        text::small(ui, tr!(language, "editor-formulas-advice"));
    }
}

fn row(ui: &mut Ui, variable: &mut Variable, number: usize, language: Language) {
    let name =
        Field::new(tr!(language, "editor-variable-name", number = number), &mut variable.name);
    ui.add(name.unlabelled().width(58.0));
    let named = |what: &str| format!("{}: {what}", variable.name);
    ui.allocate_ui([(0.44 * ui.available_width()).min(200.0), CONTROL_HEIGHT].into(), |ui| {
        let sorts = widgets::worded(Sort::iter(), language);
        widgets::dropdown(ui, &named(&tr!(language, "editor-sort")), &mut variable.sort, sorts);
    });
    let from = (tr!(language, "editor-from"), &mut variable.from);
    let to = (tr!(language, "editor-to"), &mut variable.to);
    let step = (tr!(language, "editor-step"), &mut variable.step);
    let (formula, list) = (&mut variable.formula, &mut variable.list);
    let fields = match variable.sort {
        Sort::Whole | Sort::NonZero => vec![from, to],
        Sort::Steps => vec![from, to, step],
        Sort::Pick => vec![(tr!(language, "editor-values"), list)],
        Sort::Computed => vec![(tr!(language, "editor-formula"), formula)],
        Sort::Word => vec![(tr!(language, "editor-words"), list)],
        Sort::At => vec![
            (tr!(language, "editor-position"), formula),
            (tr!(language, "editor-values"), list),
        ],
        Sort::WordAt => {
            vec![(tr!(language, "editor-position"), formula), (tr!(language, "editor-words"), list)]
        }
    };
    let is_range = matches!(variable.sort, Sort::Whole | Sort::NonZero | Sort::Steps);
    let count = fields.len();
    for (place, (what, typed)) in fields.into_iter().enumerate() {
        let width = share(ui, count - place);
        let label =
            is_range.then(|| text::small(ui, &what).rect.width() + ui.spacing().item_spacing.x);
        let field = Field::new(named(&what), typed)
            .unlabelled()
            .width((width - label.unwrap_or(0.0)).max(48.0));
        ui.add(if is_range { field } else { field.hint(what) });
    }
}
