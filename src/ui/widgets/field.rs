//! Text fields with their label, and what is wrong with their text.

use eframe::egui::{Align, Id, Key, Layout, Margin, Response, TextEdit, Ui, Widget, vec2};

use super::text;
use crate::files::scripts::NameTrouble;
use crate::locale::{Language, Worded};
use crate::ui::theme::{CONTROL_HEIGHT, Type, icon, palette, space};

/// Far above any name, answer or pasted list, and low enough for the window to stay quick.
const MAX_LINE: usize = 2_000;
const MAX_TEXT: usize = 2_000_000;

/// `ui.add(Field::new(label, &mut text).hint(example))`. The response is that of the text box.
#[must_use]
pub(crate) struct Field<'a> {
    label: String,
    text: &'a mut String,
    hint: String,
    form: Form,
    labelling: Labelling,
    font: Type,
    width: Option<f32>,
    problem: Option<String>,
    id: Option<Id>,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Line,
    Secret,
    Rows(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Labelling {
    Above,
    SpokenOnly,
}

impl<'a> Field<'a> {
    pub(crate) fn new(label: impl Into<String>, text: &'a mut String) -> Self {
        Self {
            label: label.into(),
            text,
            hint: String::new(),
            form: Form::Line,
            labelling: Labelling::Above,
            font: Type::Body,
            width: None,
            problem: None,
            id: None,
        }
    }

    /// With a magnifying glass and the label inside it.
    pub(crate) fn search(label: impl Into<String>, text: &'a mut String) -> Self {
        let label = label.into();
        let hint = format!("{}  {label}", icon::SEARCH);
        Self::new(label, text).hint(hint).unlabelled()
    }

    pub(crate) fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    /// Leaves the label to screen readers.
    pub(crate) fn unlabelled(self) -> Self {
        Self { labelling: Labelling::SpokenOnly, ..self }
    }

    pub(crate) fn secret(self) -> Self {
        Self { form: Form::Secret, ..self }
    }

    pub(crate) fn rows(self, rows: usize) -> Self {
        Self { form: Form::Rows(rows), ..self }
    }

    pub(crate) fn font(self, font: Type) -> Self {
        Self { font, ..self }
    }

    /// Without this, the field is as wide as there is room.
    pub(crate) fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub(crate) fn problem(self, problem: Option<String>) -> Self {
        Self { problem, ..self }
    }

    /// It holds a student's name, and says if that cannot be shown rightly.
    pub(crate) fn of_name(self, language: Language) -> Self {
        let trouble = NameTrouble::of(self.text).map(|trouble| trouble.words(language));
        self.problem(trouble)
    }

    pub(crate) fn id(self, id: Id) -> Self {
        Self { id: Some(id), ..self }
    }

    fn show(self, ui: &mut Ui) -> Response {
        ui.spacing_mut().item_spacing.y = space::XS;
        if self.labelling == Labelling::Above {
            // The box below carries the name, so that a screen reader says it once.
            let label = text::label(ui, &self.label);
            ui.ctx().accesskit_node_builder(label.id, |node| node.clear_value());
        }
        let edit = match self.form {
            Form::Rows(rows) => {
                TextEdit::multiline(self.text).desired_rows(rows).char_limit(MAX_TEXT)
            }
            Form::Line | Form::Secret => TextEdit::singleline(self.text).char_limit(MAX_LINE),
        };
        let edit = edit
            .password(self.form == Form::Secret)
            .font(self.font.font())
            .hint_text(self.font.text(self.hint))
            .margin(Margin::symmetric(12, 9))
            .desired_width(f32::INFINITY);
        let response = ui.add(match self.id {
            Some(id) => edit.id(id),
            None => edit,
        });
        if let Some(problem) = self.problem {
            let problem = format!("{} {problem}", icon::WARNING);
            ui.label(Type::Small.text(problem).color(palette(ui).bad));
        }
        response.accessible_name(self.label)
    }
}

impl Widget for Field<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let room = ui.available_width();
        let size = vec2(self.width.map_or(room, |width| width.min(room)), CONTROL_HEIGHT);
        ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| self.show(ui)).inner
    }
}

/// Whether Enter was pressed in this one-line field.
pub(crate) fn submitted(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}
