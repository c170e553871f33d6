//! Tells of saved things that cannot be read, and lets the teacher delete them.

use eframe::egui::Ui;

use super::Shared;
use super::lock::{Lock, Passage, Purpose};
use super::theme::{Tone, icon};
use super::widgets::{self, Button, Confirmation};
use crate::lesson::Preset;
use crate::lesson::tournament::Tournament;
use crate::locale::{Language, Worded, tr};
use crate::office::SavedDeck;
use crate::records::RecordsError;

#[derive(Debug, Clone, Copy)]
pub(super) enum Saved {
    Deck,
    Duel,
    Preset,
    Tournament,
}

/// Call `banner` where it belongs, and `dialog` once a frame.
#[derive(Default)]
pub(super) struct Unread {
    is_in_teacher_panel: bool,
    deleting: Option<Saved>,
    lock: Option<Lock>,
}

impl Unread {
    /// The PIN has been given already.
    pub(super) fn in_teacher_panel() -> Self {
        Self { is_in_teacher_panel: true, ..Self::default() }
    }

    /// One banner, however many cannot be read. It tells first of what can be deleted.
    pub(super) fn banner<'a>(
        &mut self,
        ui: &mut Ui,
        saved: Saved,
        problems: impl IntoIterator<Item = &'a RecordsError>,
        language: Language,
    ) {
        let Some(problem) = problems.into_iter().min_by_key(|it| !it.is_past_reading()) else {
            return;
        };
        let cause = problem.words(language);
        let message = match saved {
            Saved::Deck => tr!(language, "welcome-unread-deck", cause = cause),
            Saved::Duel => tr!(language, "welcome-unread-duel", cause = cause),
            Saved::Preset => tr!(language, "welcome-unread-preset", cause = cause),
            Saved::Tournament => tr!(language, "welcome-unread-tournament", cause = cause),
        };
        widgets::banner(ui, Tone::Warning, &message);
        let delete = Button::secondary(saved.offer(language)).icon(icon::DELETE).small();
        if problem.is_past_reading() && ui.add(delete).clicked() {
            self.deleting = Some(saved);
        }
    }

    pub(super) fn dialog(&mut self, ui: &Ui, shared: &mut Shared) -> Option<()> {
        let (saved, language) = (self.deleting?, shared.language);
        if self.passage(ui, shared)? == Passage::Granted {
            let (question, effect) = (saved.offer(language), tr!(language, "unread-delete-effect"));
            let button = Button::danger(tr!(language, "ui-delete"));
            if widgets::confirm(ui, language, &question, &effect, button)?
                == Confirmation::Confirmed
            {
                shared.change(move |records| match saved {
                    Saved::Deck => SavedDeck::delete_unreadable(records),
                    Saved::Duel => records.delete_unreadable_duels(),
                    Saved::Preset => Preset::delete_unreadable(records),
                    Saved::Tournament => Tournament::delete_unreadable(records),
                });
            }
        }
        (self.deleting, self.lock) = (None, None);
        ui.ctx().request_repaint();
        None
    }

    fn passage(&mut self, ui: &Ui, shared: &mut Shared) -> Option<Passage> {
        if self.is_in_teacher_panel {
            return Some(Passage::Granted);
        }
        self.lock.get_or_insert_with(|| Lock::new(shared, Purpose::Act)).ui(ui, shared)
    }
}

impl Saved {
    fn offer(self, language: Language) -> String {
        match self {
            Self::Deck => tr!(language, "unread-delete-decks"),
            Self::Duel => tr!(language, "unread-delete-duels"),
            Self::Preset => tr!(language, "unread-delete-presets"),
            Self::Tournament => tr!(language, "unread-delete-tournaments"),
        }
    }
}
