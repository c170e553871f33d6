//! Duels that can be resumed, and finished ones that can be watched again.

use eframe::egui::{Align, Layout, Ui};

use super::Entry;
use super::replay::ReplayScreen;
use crate::lesson::Replay;
use crate::locale::{Language, dates, tr};
use crate::records::{DuelSummary, Kept, Progress, RecordsError};
use crate::ui::lock::{Lock, Passage, Purpose};
use crate::ui::theme::icon;
use crate::ui::unread::{Saved, Unread};
use crate::ui::waiting::{Attempt, Reading};
use crate::ui::widgets::{self, Button, Confirmation, ListRow, text};
use crate::ui::{Route, Shared};

/// Older ones are kept, and come up as newer ones are deleted.
const MOST_LISTED: usize = 200;

#[derive(Default)]
pub(in crate::ui) struct SavedDuels {
    /// The running ones, and the finished.
    duels: Reading<[Kept<DuelSummary>; 2]>,
    loading: Attempt<Option<Replay>>,
    replay: Option<ReplayScreen>,
    deleting: Option<(DuelSummary, Lock)>,
    unread: Unread,
}

enum Chosen {
    Open(Progress, DuelSummary),
    Delete(DuelSummary),
}

impl SavedDuels {
    pub(in crate::ui) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        if let Some(replay) = self.loading.success(shared) {
            self.replay = replay.map(ReplayScreen::new);
        }
        if let Some(replay) = &mut self.replay {
            if replay.ui(ui, shared) {
                self.replay = None;
            }
            return None;
        }
        let language = shared.language;
        self.duels.follow(shared, (), |records, ()| -> Result<_, RecordsError> {
            Ok([
                records.listed_duels(Progress::Running)?,
                records.listed_duels(Progress::Finished)?,
            ])
        });
        let (chosen, back) = widgets::page(ui, language, &tr!(language, "title-saved"), |ui| {
            widgets::scroll(ui, "saved", |ui| {
                widgets::column(ui, 760.0, |ui| self.lists(ui, language))
            })
        });
        match chosen {
            Some(Chosen::Open(Progress::Running, duel)) => {
                return Some(Route::Play(Entry::Resume(duel)));
            }
            Some(Chosen::Open(Progress::Finished, duel)) if !self.loading.is_running() => {
                self.loading = shared.attempt(move |records| crate::host::replay(records, duel.id));
            }
            Some(Chosen::Delete(duel)) => {
                self.deleting = Some((duel, Lock::new(shared, Purpose::Act)))
            }
            Some(Chosen::Open(..)) | None => {}
        }
        self.delete(ui, shared);
        self.unread.dialog(ui, shared);
        back.then_some(Route::Title)
    }

    fn lists(&mut self, ui: &mut Ui, language: Language) -> Option<Chosen> {
        let [running, finished] = self.duels.ui(ui, language)?;
        self.unread.banner(
            ui,
            Saved::Duel,
            running.problems.iter().chain(&finished.problems),
            language,
        );
        let (running, finished) = (&running.readable, &finished.readable);
        if running.is_empty() && finished.is_empty() {
            let (title, advice) = (tr!(language, "saved-none"), tr!(language, "saved-advice"));
            widgets::empty_state(ui, icon::SAVE, &title, &advice, |_| ());
        }
        let mut chosen = None;
        for (progress, duels, heading, sign) in [
            (Progress::Running, running, tr!(language, "saved-running"), icon::PLAY),
            (Progress::Finished, finished, tr!(language, "saved-finished"), icon::VISIBLE),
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
                let id = duel.id;
                shared.change(move |records| records.delete_duel(id));
            }
        }
        self.deleting = None;
        ui.ctx().request_repaint();
        None
    }
}
