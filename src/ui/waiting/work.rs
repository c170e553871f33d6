//! Long work, under a dialog that shows how far it has come and offers to cancel it.

use std::time::Duration;

use eframe::egui::Ui;

use super::Attempt;
use crate::headway::{Cancelled, Course, Headway};
use crate::locale::{Language, Worded, tr};
use crate::records::Records;
use crate::ui::Shared;
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, Button, Dialog, text};

const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

pub(super) struct Work {
    title: String,
    headway: Headway,
}

impl Shared {
    /// Like `attempt`. The job reports to the records' `headway`. A cancelled one has no outcome.
    pub(crate) fn work<T: Send + 'static, E: Worded + Send + 'static>(
        &mut self,
        title: String,
        job: impl FnOnce(&mut Records) -> Result<T, E> + Send + 'static,
    ) -> Attempt<T> {
        let (attempt, end) = Attempt::begin();
        self.work_then(title, job, |outcome, shared| end.with(outcome, shared));
        attempt
    }

    /// The same for a job that gives its good news in words, which become a toast.
    pub(crate) fn work_and_tell<E: Worded + Send + 'static>(
        &mut self,
        title: String,
        job: impl FnOnce(&mut Records) -> Result<String, E> + Send + 'static,
    ) {
        self.work_then(title, job, |outcome, shared| {
            if let Some(news) = shared.report(outcome) {
                shared.toast(Tone::Good, news);
            }
        });
    }

    fn work_then<T: Send + 'static>(
        &mut self,
        title: String,
        job: impl FnOnce(&mut Records) -> T + Send + 'static,
        then: impl FnOnce(T, &mut Self) + 'static,
    ) {
        let headway = Headway::default();
        self.waiting.work.push_back(Work { title, headway: headway.clone() });
        let job = |records: &mut Records| records.watched(headway, job);
        self.change_then(job, |outcome, shared| {
            match shared.waiting.work.pop_front().map(|work| work.headway.position().course) {
                Some(Course::Stopped) => shared.toast(Tone::Info, Cancelled.words(shared.language)),
                _ => then(outcome, shared),
            }
        });
    }

    /// Over whichever screen is shown.
    pub(in crate::ui) fn work_ui(&self, ui: &Ui) {
        if let Some(work) = self.waiting.work.front() {
            work.ui(ui, self.language);
        }
    }
}

impl Work {
    fn ui(&self, ui: &Ui, language: Language) {
        ui.ctx().request_repaint_after(BETWEEN_LOOKS);
        let position = self.headway.position();
        // Its own title would give it the id of the dialog that started it.
        let dialog = Dialog::new(format!("{} …", self.title.trim_end_matches(['…', ' '])));
        let shown = dialog.show(ui, |ui| {
            let share = position.share();
            let percent = share.map(|share| format!("  {:.0}%", share * 100.0)).unwrap_or_default();
            ui.label(format!("{}{percent}", position.stage.words(language)));
            match share {
                Some(share) => widgets::meter(ui, Tone::Info, share, ui.available_width()),
                None => widgets::moving_meter(ui, Tone::Info, ui.available_width()),
            };
            widgets::actions(ui, |ui| {
                let words = match position.course {
                    Course::Open => {
                        return ui.add(Button::secondary(tr!(language, "ui-cancel"))).clicked();
                    }
                    Course::Committed => tr!(language, "waiting-committed"),
                    Course::AskedToStop | Course::Stopped => tr!(language, "waiting-stopping"),
                };
                text::small(ui, words);
                false
            })
        });
        // A stray click beside the dialog must not throw the work away.
        if shown.inner || (shown.dismissed && !ui.input(|input| input.pointer.any_click())) {
            self.headway.cancel();
        }
    }
}
