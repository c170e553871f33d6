//! Saves the lesson under a name, and brings saved ones back.

use eframe::egui::Ui;

use crate::lesson::Preset;
use crate::locale::tr;
use crate::records::{ClassId, Kept};
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon};
use crate::ui::unread::{Saved, Unread};
use crate::ui::waiting::{Attempt, Reading};
use crate::ui::widgets::{self, Button, Dialog, Field, text};

#[derive(Default)]
pub(super) struct Presets {
    reading: Reading<Kept<Preset>>,
    all: Vec<Preset>,
    /// The name of the one that was loaded or saved last.
    name: String,
    is_naming: bool,
    saving: Attempt<()>,
    unread: Unread,
}

impl Presets {
    pub(super) fn new(_: &mut Shared) -> Self {
        Self { unread: Unread::in_teacher_panel(), ..Self::default() }
    }

    fn follow(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let language = shared.language;
        if self.saving.success(shared).is_some() {
            shared.toast(Tone::Good, tr!(language, "preset-saved"));
            self.is_naming = false;
        }
        let is_new = self.reading.follow(shared, (), |records, ()| Preset::all(records));
        let Some(kept) = self.reading.ui(ui, language) else { return };
        self.unread.banner(ui, Saved::Preset, &kept.problems, language);
        self.unread.dialog(ui, shared);
        if is_new {
            self.all.clone_from(&kept.readable);
            let current = self.all.iter().find(|preset| preset.plan == *shared.plan());
            if !self.is_naming {
                self.name = current.map(|it| it.name.clone()).unwrap_or_default();
            }
        }
    }

    /// Says whether a saved lesson was loaded.
    pub(super) fn ui(&mut self, ui: &mut Ui, class: Option<ClassId>, shared: &mut Shared) -> bool {
        let (language, mut is_loaded) = (shared.language, false);
        self.follow(ui, shared);
        ui.horizontal_wrapped(|ui| {
            let names = self.all.iter().map(|preset| (preset.name.clone(), preset.name.clone()));
            is_loaded = !self.all.is_empty()
                && widgets::dropdown(ui, &tr!(language, "preset-list"), &mut self.name, names);
            let save = Button::secondary(tr!(language, "preset-save-as")).icon(icon::SAVE);
            self.is_naming |= ui.add(save).clicked();
            let Some(preset) = self.all.iter().find(|preset| preset.name == self.name) else {
                return;
            };
            if is_loaded {
                shared.change_plan(|plan| *plan = preset.plan.clone());
            }
            let delete = tr!(language, "preset-delete", name = &preset.name);
            if ui.add(Button::symbol(icon::DELETE, delete)).clicked() {
                // Its settings stay on the page, so saving again undoes this.
                shared.change_plan(|plan| *plan = preset.plan.clone());
                let preset = preset.clone();
                shared.change(move |records| preset.delete(records));
            }
        });
        if self.is_naming && self.naming(ui, shared) {
            shared.change_plan(|plan| plan.class = class);
            let (name, plan) = (self.name.clone(), shared.plan().clone());
            self.saving = shared.attempt(move |records| Preset::save(records, &name, &plan));
        }
        is_loaded
    }

    /// Says whether the name was confirmed.
    fn naming(&mut self, ui: &Ui, shared: &Shared) -> bool {
        let language = shared.language;
        let shown = Dialog::new(tr!(language, "preset-save-as")).show(ui, |ui| {
            text::muted(ui, tr!(language, "preset-advice"));
            let field = Field::new(tr!(language, "preset-name"), &mut self.name);
            let field = ui.add(field.hint(tr!(language, "preset-example")));
            let is_entered = widgets::submitted(&field);
            widgets::focus_if_free(&field);
            let is_named = !self.name.trim().is_empty();
            let name = match self.all.iter().any(|preset| preset.name == self.name.trim()) {
                true => tr!(language, "preset-replace"),
                false => tr!(language, "preset-save"),
            };
            widgets::actions(ui, |ui| {
                let is_saved =
                    ui.add(Button::primary(name).enabled(is_named)).clicked() || is_entered;
                self.is_naming = !ui.add(Button::secondary(tr!(language, "ui-cancel"))).clicked();
                is_saved && is_named
            })
        });
        self.is_naming &= !shown.dismissed;
        shown.inner
    }
}
