//! Something that a screen shows from the records: on its way, there, or failed.

use eframe::egui::Ui;

use super::Patience;
use crate::host::Pending;
use crate::locale::{Language, Problem, Worded, tr};
use crate::records::Records;
use crate::ui::Shared;
use crate::ui::theme::{Tone, icon};
use crate::ui::widgets::{self, Button, text};

/// Call `follow` and then `ui` every frame. `Key` is all that the value depends on.
pub(crate) struct Reading<T, Key = ()> {
    /// With the edition of the records.
    asked: Option<(Key, u64)>,
    pending: Option<Pending<Result<T, Problem>>>,
    outcome: Option<Result<T, Problem>>,
    /// The outcome is that of another key.
    is_foreign: bool,
    patience: Patience,
}

impl<T, Key> Default for Reading<T, Key> {
    fn default() -> Self {
        Self {
            asked: None,
            pending: None,
            outcome: None,
            is_foreign: false,
            patience: Patience::default(),
        }
    }
}

impl<T: Send + 'static, Key: Clone + PartialEq + Send + 'static> Reading<T, Key> {
    /// Reads at first, for another key, and after every change. Says whether a value has just come.
    pub(crate) fn follow<E: Worded + Send + 'static>(
        &mut self,
        shared: &Shared,
        key: Key,
        read: impl FnOnce(&Records, Key) -> Result<T, E> + Send + 'static,
    ) -> bool {
        let arrived = self.pending.as_ref().and_then(Pending::take);
        let mut is_new = false;
        if let Some(outcome) = arrived {
            (is_new, self.is_foreign) = (outcome.is_ok(), false);
            (self.outcome, self.pending, self.patience) =
                (Some(outcome), None, Patience::default());
        }
        let wanted = (key, shared.waiting.edition);
        self.is_foreign |= self.asked.as_ref().is_some_and(|(key, _)| *key != wanted.0);
        // One at a time, so that a held key does not bury the host in reads that nobody will see.
        if self.pending.is_none() && self.asked.as_ref() != Some(&wanted) {
            let key = wanted.0.clone();
            self.pending =
                Some(shared.host.ask(|records| read(records, key).map_err(Problem::new)));
            self.asked = Some(wanted);
        }
        is_new
    }

    /// The last value, which stays while the next is read.
    pub(crate) fn value(&self) -> Option<&T> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    /// Gives the value, or else says in its place that it is late or why it failed.
    pub(crate) fn ui(&mut self, ui: &mut Ui, language: Language) -> Option<&T> {
        if self.pending.is_some()
            && (self.outcome.is_none() || self.is_foreign)
            && self.patience.is_over(ui)
        {
            self.outcome = None;
            text::muted(ui, format!("{}  {}", icon::CLOCK, tr!(language, "waiting-reading")));
        }
        if let Some(Err(problem)) = &self.outcome {
            widgets::banner(ui, Tone::Bad, &problem.words(language));
            let again = Button::secondary(tr!(language, "waiting-again")).icon(icon::REFRESH);
            if ui.add(again).clicked() {
                *self = Self::default();
                ui.ctx().request_repaint();
            }
        }
        self.value()
    }
}
