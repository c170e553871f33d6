//! The PIN, backups, merging and the portable copy.

mod task;

use eframe::egui::{Label, Ui};

use super::{Page, Tab};
use crate::locale::{Language, Worded, dates, tr};
use crate::records::{AutomaticBackup, RecordsError};
use crate::ui::Shared;
use crate::ui::theme::{Tone, Type, icon};
use crate::ui::waiting::Reading;
use crate::ui::widgets::{self, Button, ListRow, text};
use task::Task;

/// Below this width the sections stand in one column.
const ROOM_FOR_TWO: f32 = 820.0;

#[derive(Default)]
pub(super) struct DataPage {
    has_pin: Reading<bool>,
    backups: Reading<Vec<AutomaticBackup>>,
    task: Option<Task>,
}

impl DataPage {
    fn left(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Task> {
        let language = shared.language;
        let pin = widgets::section(ui, &tr!(language, "data-pin"), |ui| self.pin(ui, language));
        let elsewhere = widgets::section(ui, &tr!(language, "data-other-computers"), |ui| {
            text::muted(ui, tr!(language, "data-merge-advice"));
            let merge = Button::secondary(tr!(language, "data-merge")).icon(icon::MERGE);
            let merge = ui.add(merge).clicked().then(|| Task::merge(shared));
            text::muted(ui, tr!(language, "data-portable-advice"));
            let portable = Button::secondary(tr!(language, "data-portable")).icon(icon::COPY);
            merge.or(ui.add(portable).clicked().then(|| Task::portable(shared)))
        });
        pin.or(elsewhere)
    }

    fn pin(&mut self, ui: &mut Ui, language: Language) -> Option<Task> {
        if !*self.has_pin.ui(ui, language)? {
            widgets::banner(ui, Tone::Warning, &tr!(language, "data-no-pin"));
            let set = Button::primary(tr!(language, "pin-new-title")).icon(icon::LOCK);
            return ui.add(set).clicked().then(Task::new_pin);
        }
        text::muted(ui, tr!(language, "data-has-pin"));
        let buttons = ui.horizontal_wrapped(|ui| {
            let change = Button::secondary(tr!(language, "data-change-pin")).icon(icon::KEY);
            let change = ui.add(change).clicked().then(Task::new_pin);
            let remove = ui.add(Button::quiet(tr!(language, "data-remove-pin")));
            change.or(remove.clicked().then_some(Task::RemovePin))
        });
        buttons.inner
    }

    fn right(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Task> {
        let language = shared.language;
        widgets::section(ui, &tr!(language, "data-backups"), |ui| {
            text::muted(ui, tr!(language, "data-backup-advice"));
            let buttons = ui.horizontal_wrapped(|ui| {
                let save = Button::primary(tr!(language, "data-back-up")).icon(icon::SAVE);
                let save = ui.add(save).clicked().then(|| Task::back_up(shared));
                let restore =
                    Button::secondary(tr!(language, "data-restore-file")).icon(icon::UNDO);
                save.or(ui.add(restore).clicked().then(|| Task::restore(shared)))
            });
            let folder = shared.folder.root().display().to_string();
            let place = Type::Small.text(tr!(language, "problems-folder", folder = folder));
            ui.add(Label::new(place).wrap());
            buttons.inner.or(self.automatic(ui, language))
        })
    }

    fn automatic(&mut self, ui: &mut Ui, language: Language) -> Option<Task> {
        text::label(ui, tr!(language, "data-automatic"));
        let backups = self.backups.ui(ui, language)?;
        if backups.is_empty() {
            text::muted(ui, tr!(language, "data-no-automatic"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut chosen = None;
        for backup in backups {
            let row = ListRow::new(dates::moment(backup.taken, language)).icon(icon::CLOCK);
            if ui.add(row.trailing(backup.reason.words(language))).clicked() {
                chosen = Some(Task::ConfirmRestore(backup.file.clone()));
            }
        }
        chosen
    }
}

impl Page for DataPage {
    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Tab> {
        let language = shared.language;
        let pin = shared.pin.clone();
        self.has_pin.follow(shared, (), move |_, ()| Ok::<_, RecordsError>(pin.is_set()));
        self.backups.follow(shared, (), |records, ()| records.automatic_backups());
        let chosen = widgets::scroll(ui, "data", |ui| {
            if let Some(refusal) = &shared.register.refusal {
                widgets::banner(ui, Tone::Warning, &refusal.words(language));
            }
            if ui.available_width() < ROOM_FOR_TWO {
                return self.left(ui, shared).or(self.right(ui, shared));
            }
            ui.columns_const(|[left, right]| self.left(left, shared).or(self.right(right, shared)))
        });
        if let Some(task) = self.task.take().or(chosen) {
            self.task = task.ui(ui, shared);
            if self.task.is_none() {
                ui.ctx().request_repaint();
            }
        }
        None
    }
}
