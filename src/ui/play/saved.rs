//! Duels that can be resumed, and finished ones that can be watched again.

use eframe::egui::{Align, Layout, Ui};

use super::Entry;
use super::replay::ReplayScreen;
use crate::lesson::Replay;
use crate::locale::{Language, dates, tr};
use crate::records::{DuelSummary, Progress};
use crate::ui::lock::{Lock, Passage, Purpose};
use crate::ui::theme::icon;
use crate::ui::widgets::{self, Button, Confirmation, ListRow, text};
use crate::ui::{Route, Shared};

/// Older ones are kept, and come up as newer ones are deleted.
const MOST_LISTED: usize = 200;

pub(in crate::ui) struct SavedDuels {
    running: Vec<DuelSummary>,
    finished: Vec<DuelSummary>,
    replay: Option<ReplayScreen>,
    deleting: Option<(DuelSummary, Lock)>,
}

enum Chosen {
    Open(Progress, DuelSummary),
    Delete(DuelSummary),
}

impl SavedDuels {
    pub(in crate::ui) fn new(shared: &mut Shared) -> Self {
        let [running, finished] = [Progress::Running, Progress::Finished].map(|progress| {
            shared.report(shared.records.saved_duels(progress)).unwrap_or_default()
        });
        Self { running, finished, replay: None, deleting: None }
    }

    pub(in crate::ui) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        if let Some(replay) = &mut self.replay {
            if replay.ui(ui, shared) {
                self.replay = None;
            }
            return None;
        }
        let language = shared.language;
        let (chosen, back) = widgets::page(ui, language, &tr!(language, "title-saved"), |ui| {
            widgets::scroll(ui, "saved", |ui| {
                widgets::column(ui, 760.0, |ui| self.lists(ui, language))
            })
        });
        match chosen {
            Some(Chosen::Open(Progress::Running, duel)) => {
                return Some(Route::Play(Entry::Resume(duel)));
            }
            Some(Chosen::Open(Progress::Finished, duel)) => {
                let replay = shared.report(Replay::load(duel.id, &shared.records)).flatten();
                self.replay = replay.map(ReplayScreen::new);
            }
            Some(Chosen::Delete(duel)) => {
                self.deleting = Some((duel, Lock::new(shared, Purpose::Act)))
            }
            None => {}
        }
        self.delete(ui, shared);
        back.then_some(Route::Title)
    }

    fn lists(&self, ui: &mut Ui, language: Language) -> Option<Chosen> {
        if self.running.is_empty() && self.finished.is_empty() {
            let (title, advice) = (tr!(language, "saved-none"), tr!(language, "saved-advice"));
            widgets::empty_state(ui, icon::SAVE, &title, &advice, |_| ());
        }
        let mut chosen = None;
        for (progress, duels, heading, sign) in [
            (Progress::Running, &self.running, tr!(language, "saved-running"), icon::PLAY),
            (Progress::Finished, &self.finished, tr!(language, "saved-finished"), icon::VISIBLE),
        ] {
            if !duels.is_empty() {
                text::heading(ui, heading);
            }
            for duel in duels.iter().take(MOST_LISTED) {
                let row = [ui.available_width(), ListRow::HEIGHT].into();
                ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
                    let delete = tr!(language, "saved-delete", title = &duel.title);
                    if ui.add(Button::symbol(icon::DELETE, delete)).clicked() {
                        chosen = Some(Chosen::Delete(duel.clone()));
                    }
                    let when = dates::moment(duel.saved, language);
                    if ui.add(ListRow::new(&duel.title).icon(sign).trailing(when)).clicked() {
                        chosen = Some(Chosen::Open(progress, duel.clone()));
                    }
                });
            }
        }
        chosen
    }

    fn delete(&mut self, ui: &Ui, shared: &mut Shared) -> Option<()> {
        let ((duel, lock), language) = (self.deleting.as_mut()?, shared.language);
        if lock.ui(ui, shared)? == Passage::Granted {
            let question = tr!(language, "saved-delete", title = &duel.title);
            let (effect, button) =
                (tr!(language, "saved-delete-effect"), tr!(language, "ui-delete"));
            let answer =
                widgets::confirm(ui, language, &question, &effect, Button::danger(button))?;
            if answer == Confirmation::Confirmed {
                shared.report(shared.records.delete_duel(duel.id));
            }
        }
        *self = Self::new(shared);
        None
    }
}
