//! The form for one question, beside its live preview.

mod answer;
mod extras;
mod figure;
mod parts;
mod variables;

use eframe::egui::{Key, Modifiers, Ui};

use super::draft::Draft;
use super::preview::{Pad, Preview};
use super::{maths_buttons, picture};
use crate::bank::{Cause, Field, Figure, PictureData};
use crate::locale::{Language, Worded, tr};
use crate::ui::Shared;
use crate::ui::teacher::place::{PlaceDialog, Placed};
use crate::ui::theme::{Tone, Type, icon, palette};
use crate::ui::waiting::Attempt;
use crate::ui::widgets::{self, Button, Confirmation, text};
use parts::Parts;

/// In less room, the preview stands below the fields.
const ROOM_FOR_PANES: f32 = 760.0;

#[derive(Default)]
pub(super) struct Form {
    /// Where in its bank the question stood, and how it began.
    opened: Option<(usize, Draft)>,
    is_resumed: bool,
    /// The draft as the preview shows it.
    shown: Option<Draft>,
    preview: Preview,
    part: Part,
    dialog: Option<Over>,
    picture: Attempt<PictureData>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Part {
    #[default]
    Answer,
    Variables,
    Figure,
    Solution,
    Filing,
}

enum Over {
    Picture(PlaceDialog),
    Discard,
}

pub(super) enum Ended {
    /// With the place of the question that it replaces, if that is known.
    Save(Option<usize>),
    Discard,
}

impl Form {
    pub(super) fn new(draft: &Draft) -> Self {
        let part = if draft.is_template() { Part::Variables } else { Part::Answer };
        Self { part, ..Self::default() }
    }

    pub(super) fn editing(place: usize, draft: &Draft) -> Self {
        Self { opened: Some((place, draft.clone())), ..Self::default() }
    }

    pub(super) fn resumed() -> Self {
        Self { is_resumed: true, ..Self::default() }
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        draft: &mut Draft,
        shared: &mut Shared,
    ) -> Option<Ended> {
        let language = shared.language;
        let is_first = self.shown.is_none();
        self.follow(draft, language);
        let ended = widgets::footer(ui, |ui| self.footer(ui, draft, language));
        let has_panes = ui.available_width() >= ROOM_FOR_PANES;
        let mut panes = |ui: &mut Ui| {
            widgets::two_columns(ui, 0.56, [true, false], |ui, is_fields| {
                let mut content = |ui: &mut Ui| match is_fields {
                    true => self.fields(ui, draft, shared, is_first),
                    false => self.preview.ui(ui, language, Pad::Shown),
                };
                if has_panes { widgets::scroll(ui, "pane", content) } else { content(ui) }
            });
        };
        if has_panes {
            panes(ui)
        } else {
            widgets::scroll(ui, "form", panes)
        }
        let ended = ended.or(self.dialog(ui, draft, shared));
        if self.shown.as_ref() != Some(draft) {
            ui.ctx().request_repaint();
        }
        ended
    }

    fn follow(&mut self, draft: &Draft, language: Language) {
        if self.shown.as_ref() != Some(draft) {
            self.preview.show(draft.question(), language);
            self.shown = Some(draft.clone());
        }
    }

    fn footer(&mut self, ui: &mut Ui, draft: &Draft, language: Language) -> Option<Ended> {
        let blocker = self.preview.blocker();
        let save = Button::primary(tr!(language, "editor-save")).icon(icon::SAVE);
        let keyed = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S));
        let saved =
            ui.add(save.enabled(blocker.is_none())).clicked() || (keyed && blocker.is_none());
        let cancelled = ui.add(Button::secondary(tr!(language, "ui-cancel"))).clicked();
        if let Some(fault) = blocker.or(self.preview.faults().first()) {
            let is_mild = fault.cause == Cause::Empty || fault.cause.is_advice();
            let ink = if is_mild { palette(ui).muted } else { palette(ui).bad };
            let words = format!("{} {}", icon::WARNING, fault.words(language));
            widgets::rest_of_row(ui, Type::Small.text(words).color(ink));
        }
        let is_untouched = match &self.opened {
            Some((_, opened)) => opened == draft,
            None => draft.question.prompt.is_empty() && draft.key.is_empty(),
        };
        if cancelled && !is_untouched {
            self.dialog = Some(Over::Discard);
        }
        // Saving nothing new would make a copy of a built-in bank.
        if (saved || cancelled) && is_untouched {
            return Some(Ended::Discard);
        }
        saved.then(|| Ended::Save(self.opened.as_ref().map(|(place, _)| *place)))
    }

    fn fields(&mut self, ui: &mut Ui, draft: &mut Draft, shared: &Shared, is_first: bool) {
        let language = shared.language;
        if self.is_resumed {
            widgets::banner(ui, Tone::Info, &tr!(language, "editor-resumed"));
        }
        let parts = Parts { language, typed_in: draft.language, faults: self.preview.faults() };
        let prompt = parts.wording(
            ui,
            &mut draft.question.prompt,
            tr!(language, "bank-field-prompt"),
            |it| {
                it.rows(3)
                    .hint(tr!(language, "editor-prompt-hint"))
                    .problem(parts.problem(&Field::Prompt))
            },
        );
        if is_first {
            prompt.request_focus();
        }
        ui.horizontal(|ui| {
            maths_buttons::ui(ui, prompt.id, language);
            ui.vertical(|ui| text::small(ui, tr!(language, "editor-prompt-advice")));
        });
        if variables::offer_undefined(ui, draft, language) {
            self.part = Part::Variables;
        }
        let tabs = [
            (Part::Answer, tr!(language, "bank-field-answer")),
            (Part::Variables, tr!(language, "editor-variables")),
            (Part::Figure, tr!(language, "bank-field-figure")),
            (Part::Solution, tr!(language, "editor-solution")),
            (Part::Filing, tr!(language, "editor-filing")),
        ];
        let marked = |(part, name): (Part, String)| {
            let mut faults = parts.faults.iter().filter(|fault| fault.cause != Cause::Empty);
            let is_faulty = faults.any(|fault| Part::of(&fault.field) == Some(part));
            (part, if is_faulty { format!("{} {name}", icon::WARNING) } else { name })
        };
        widgets::tabs(ui, &mut self.part, tabs.map(marked));
        match self.part {
            Part::Answer => answer::ui(ui, draft, self.preview.question(), parts),
            Part::Variables => variables::ui(ui, draft, parts),
            Part::Solution => extras::solution(ui, draft, parts),
            Part::Filing => extras::filing(ui, draft, language),
            Part::Figure => {
                if figure::ui(ui, &mut draft.question.figure, parts) {
                    let title = tr!(language, "editor-picture-choose");
                    let dialog = PlaceDialog::droppable_file(
                        shared,
                        title,
                        tr!(language, "editor-picture-advice"),
                    );
                    self.dialog = Some(Over::Picture(dialog));
                }
            }
        }
    }

    fn dialog(&mut self, ui: &Ui, draft: &mut Draft, shared: &mut Shared) -> Option<Ended> {
        let language = shared.language;
        let ended = match self.dialog.as_mut()? {
            Over::Discard => {
                let [question, means] =
                    [tr!(language, "editor-discard-ask"), tr!(language, "editor-discard-means")];
                let action = Button::danger(tr!(language, "editor-discard"));
                let answer = widgets::confirm(ui, language, &question, &means, action)?;
                (answer == Confirmation::Confirmed).then_some(Ended::Discard)
            }
            Over::Picture(_) if self.picture.is_running() => {
                let picture = self.picture.success(shared)?;
                if let Some(Figure::Picture { data, .. }) = &mut draft.question.figure {
                    *data = picture;
                }
                ui.ctx().request_repaint();
                None
            }
            Over::Picture(dialog) => {
                if let Placed::At(file) = dialog.ui(ui, language)? {
                    self.picture = shared.fetch(move |_| picture::read(&file));
                    return None;
                }
                None
            }
        };
        self.dialog = None;
        ended
    }
}

impl Part {
    fn of(field: &Field) -> Option<Self> {
        match field {
            Field::Prompt | Field::Id => None,
            Field::Answer | Field::Tolerance | Field::Accepted => Some(Self::Answer),
            Field::Parameter(_) | Field::Conditions => Some(Self::Variables),
            Field::Figure => Some(Self::Figure),
            Field::Solution | Field::Mistakes => Some(Self::Solution),
            Field::Skill => Some(Self::Filing),
        }
    }
}
