//! Tells at the start that the records were damaged, and offers the last good backup.

use eframe::egui::Ui;

use super::Shared;
use super::lock::{Lock, Passage, Purpose};
use super::theme::{Tone, icon};
use super::waiting::Attempt;
use super::widgets::{self, Button, Dialog, text};
use crate::locale::{Language, dates, tr};
use crate::records::{Damage, RecordsError};

/// Shows nothing unless there is damage to answer.
#[derive(Default)]
pub(super) struct DamageDialog {
    looking: Attempt<Option<Damage>>,
    damage: Option<Damage>,
    /// Only the teacher may give a backup up.
    lock: Option<Lock>,
    restoring: Attempt<()>,
}

enum Decision {
    Restore,
    StartEmpty,
}

impl DamageDialog {
    pub(super) fn new(shared: &mut Shared) -> Self {
        let looking = shared.fetch(|records| {
            Ok::<_, RecordsError>(records.refusal().is_none().then(|| records.damage()).flatten())
        });
        Self { looking, ..Self::default() }
    }

    pub(super) fn ui(&mut self, ui: &Ui, shared: &mut Shared) -> Option<()> {
        let language = shared.language;
        if let Some(damage) = self.looking.success(shared) {
            self.damage = damage;
        }
        if self.restoring.success(shared).is_some() {
            shared.toast(Tone::Good, tr!(language, "data-restored"));
            self.damage = None;
        }
        let damage = self.damage.as_ref().filter(|_| !self.restoring.is_running())?;
        if let Some(lock) = &mut self.lock {
            if lock.ui(ui, shared)? == Passage::Granted {
                shared.change(|records| records.dismiss_damage());
                self.damage = None;
            }
            self.lock = None;
        } else {
            match Self::ask(damage, ui, language)? {
                Decision::Restore => {
                    let backup = damage.last_good.clone()?;
                    self.restoring = shared.work(tr!(language, "damage-restore"), move |records| {
                        records.repair_from(&backup).map(drop)
                    });
                }
                Decision::StartEmpty => self.lock = Some(Lock::new(shared, Purpose::Act)),
            }
        }
        ui.ctx().request_repaint();
        None
    }

    fn ask(damage: &Damage, ui: &Ui, language: Language) -> Option<Decision> {
        let dialog = Dialog::new(tr!(language, "damage-title")).width(600.0);
        let shown = dialog.show(ui, |ui| {
            let (tone, offer) = match &damage.last_good {
                Some(backup) => {
                    let time = dates::moment(backup.taken, language);
                    (Tone::Good, tr!(language, "damage-last-good", time = time))
                }
                None => (Tone::Warning, tr!(language, "damage-no-backup")),
            };
            widgets::banner(ui, tone, &offer);
            let folder = damage.set_aside_in.display().to_string();
            text::muted(ui, tr!(language, "damage-set-aside", folder = folder));
            widgets::actions(ui, |ui| {
                let restore = damage.last_good.is_some() && {
                    let button = Button::primary(tr!(language, "damage-restore")).icon(icon::UNDO);
                    let button = ui.add(button);
                    widgets::focus_if_free(&button);
                    button.clicked()
                };
                let empty = ui.add(Button::secondary(tr!(language, "damage-start-empty")));
                restore
                    .then_some(Decision::Restore)
                    .or(empty.clicked().then_some(Decision::StartEmpty))
            })
        });
        shown.inner
    }
}
