//! The dialogs of the data page, and what each does when it is confirmed.

use std::path::{Path, PathBuf};

use eframe::egui::Ui;

use crate::locale::{Language, Worded, dates, tr};
use crate::office::Safekeeping as Job;
use crate::records::BACKUP_EXTENSION;
use crate::ui::Shared;
use crate::ui::lock::{Lock, NewPinDialog, Passage};
use crate::ui::teacher::place::{PlaceDialog, Placed};
use crate::ui::theme::{Tone, icon};
use crate::ui::waiting::Attempt;
use crate::ui::widgets::{self, Button, Confirmation, Dialog};

pub(super) enum Task {
    NewPin(NewPinDialog),
    RemovePin,
    Place(Job, PlaceDialog),
    /// The file that was chosen, and the dialog that asked for it.
    Unlock(Job, PathBuf, Lock, Box<Task>),
    ConfirmRestore(PathBuf),
    /// With the dialog that asked for the place.
    Working(Attempt<String>, Option<Box<Task>>),
    /// What was done, to be read at leisure.
    Done(String),
}

impl Task {
    pub(super) fn new_pin() -> Self {
        Self::NewPin(NewPinDialog::default())
    }

    pub(super) fn back_up(shared: &Shared) -> Self {
        let language = shared.language;
        let (title, advice) = (tr!(language, "data-back-up"), tr!(language, "data-back-up-where"));
        let name = format!("mathduel-{}", dates::today());
        Self::Place(
            Job::BackUp,
            PlaceDialog::new_file(shared, title, advice, &name, BACKUP_EXTENSION),
        )
    }

    pub(super) fn restore(shared: &Shared) -> Self {
        let language = shared.language;
        let (title, advice) =
            (tr!(language, "data-restore-file"), tr!(language, "data-restore-which"));
        Self::Place(Job::Restore, PlaceDialog::file(shared, title, advice))
    }

    pub(super) fn merge(shared: &Shared) -> Self {
        let language = shared.language;
        let (title, advice) = (tr!(language, "data-merge"), tr!(language, "data-merge-which"));
        Self::Place(Job::Merge, PlaceDialog::file(shared, title, advice))
    }

    pub(super) fn portable(shared: &Shared) -> Self {
        let language = shared.language;
        let (title, advice) =
            (tr!(language, "data-portable"), tr!(language, "data-portable-where"));
        Self::Place(Job::Portable, PlaceDialog::folder(shared, title, advice))
    }

    /// Gives the task that is open afterwards.
    pub(super) fn ui(mut self, ui: &Ui, shared: &mut Shared) -> Option<Self> {
        let language = shared.language;
        let stays = match &mut self {
            Self::Unlock(_, _, lock, _) => {
                let Some(passage) = lock.ui(ui, shared) else { return Some(self) };
                ui.ctx().request_repaint();
                return self.after_lock(passage, shared);
            }
            Self::NewPin(dialog) => !dialog.ui(ui, shared),
            Self::RemovePin => remove_pin(ui, shared).is_none(),
            Self::ConfirmRestore(file) => restore(ui, shared, file).is_none(),
            Self::Done(message) => !tell(ui, language, message),
            Self::Working(work, asked) => {
                let Some(receipt) = work.success(shared) else {
                    // After a failure or a cancel, another place can be tried.
                    return if work.is_running() {
                        Some(self)
                    } else {
                        asked.take().map(|task| *task)
                    };
                };
                return Self::Done(receipt).ui(ui, shared);
            }
            Self::Place(job, dialog) => match dialog.ui(ui, language) {
                Some(Placed::At(path)) => {
                    ui.ctx().request_repaint();
                    let job = *job;
                    return Some(match job {
                        Job::Merge | Job::Restore => {
                            let lock = Lock::of_file(shared, path.clone());
                            Self::Unlock(job, path, lock, Box::new(self))
                        }
                        _ => Self::begin(job, path, Box::new(self), shared),
                    });
                }
                Some(Placed::Cancelled) => false,
                None => true,
            },
        };
        stays.then_some(self)
    }

    fn after_lock(self, passage: Passage, shared: &mut Shared) -> Option<Self> {
        let Self::Unlock(job, path, _, asked) = self else { return None };
        Some(if passage == Passage::Granted {
            Self::begin(job, path, asked, shared)
        } else {
            *asked
        })
    }

    fn begin(job: Job, path: PathBuf, asked: Box<Self>, shared: &mut Shared) -> Self {
        if job == Job::Restore {
            return Self::ConfirmRestore(path);
        }
        let language = shared.language;
        let work = shared.work(job.words(language), move |records| {
            job.carry_out(records, &path).map(|receipt| receipt.words(language))
        });
        Self::Working(work, Some(asked))
    }
}

fn remove_pin(ui: &Ui, shared: &mut Shared) -> Option<Confirmation> {
    let language = shared.language;
    let (title, effect) =
        (tr!(language, "data-remove-pin"), tr!(language, "data-remove-pin-effect"));
    let answer = widgets::confirm(ui, language, &title, &effect, Button::danger(&title))?;
    if answer == Confirmation::Confirmed {
        drop(shared.with_pin(|pin| pin.remove()));
    }
    Some(answer)
}

fn restore(ui: &Ui, shared: &mut Shared, file: &Path) -> Option<Confirmation> {
    let language = shared.language;
    let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let title = tr!(language, "data-restore-question");
    let effect = tr!(language, "data-restore-effect", file = name);
    let action = Button::danger(tr!(language, "data-restore")).icon(icon::UNDO);
    let answer = widgets::confirm(ui, language, &title, &effect, action)?;
    if answer == Confirmation::Confirmed {
        let file = file.to_owned();
        shared.work_and_tell(tr!(language, "data-restore"), move |records| {
            Job::Restore.carry_out(records, &file).map(|receipt| receipt.words(language))
        });
        shared.reload();
    }
    Some(answer)
}

/// True once it is closed.
fn tell(ui: &Ui, language: Language, message: &str) -> bool {
    let shown = Dialog::new(tr!(language, "data-done")).show(ui, |ui| {
        widgets::banner(ui, Tone::Good, message);
        widgets::actions(ui, |ui| {
            let close = ui.add(Button::primary(tr!(language, "records-close")));
            widgets::focus_if_free(&close);
            close.clicked()
        })
    });
    shown.inner || shown.dismissed
}
