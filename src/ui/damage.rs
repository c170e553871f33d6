//! Tells at the start that the records were damaged, and offers the last good backup.

use eframe::egui::Ui;

use super::Shared;
use super::lock::{Lock, Passage, Purpose};
use super::theme::{Tone, icon};
use super::widgets::{self, Button, Dialog, text};
use crate::locale::{Language, dates, tr};
use crate::records::Damage;

pub(super) struct DamageDialog {
    damage: Damage,
    /// Only the teacher may give a backup up.
    lock: Option<Lock>,
}

enum Decision {
    Restore,
    StartEmpty,
}

impl DamageDialog {
    pub(super) fn if_needed(shared: &Shared) -> Option<Self> {
        let damage = shared.records.damage().filter(|_| shared.records.refusal().is_none())?;
        Some(Self { damage, lock: None })
    }

    /// True once the matter is settled.
    pub(super) fn ui(&mut self, ui: &Ui, shared: &mut Shared) -> bool {
        if let Some(lock) = &mut self.lock {
            let Some(passage) = lock.ui(ui, shared) else { return false };
            self.lock = None;
            ui.ctx().request_repaint();
            return passage == Passage::Granted && {
                let dismissed = shared.records.dismiss_damage();
                shared.report(dismissed);
                true
            };
        }
        match self.ask(ui, shared.language) {
            Some(Decision::Restore) => self.restore(shared),
            Some(Decision::StartEmpty) => {
                self.lock = Some(Lock::new(shared, Purpose::Act));
                ui.ctx().request_repaint();
                false
            }
            None => false,
        }
    }

    fn restore(&self, shared: &mut Shared) -> bool {
        let Some(backup) = &self.damage.last_good else { return false };
        let restored = shared.records.repair_from(backup);
        let settled = shared.report(restored).is_some();
        if settled {
            shared.toast(Tone::Good, tr!(shared.language, "data-restored"));
        }
        settled
    }

    fn ask(&self, ui: &Ui, language: Language) -> Option<Decision> {
        let dialog = Dialog::new(tr!(language, "damage-title")).width(600.0);
        let shown = dialog.show(ui, |ui| {
            let (tone, offer) = match &self.damage.last_good {
                Some(backup) => {
                    let time = dates::moment(backup.taken, language);
                    (Tone::Good, tr!(language, "damage-last-good", time = time))
                }
                None => (Tone::Warning, tr!(language, "damage-no-backup")),
            };
            widgets::banner(ui, tone, &offer);
            let folder = self.damage.set_aside_in.display().to_string();
            text::muted(ui, tr!(language, "damage-set-aside", folder = folder));
            widgets::actions(ui, |ui| {
                let restore = self.damage.last_good.is_some() && {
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
