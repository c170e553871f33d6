//! Keeps unsaved work in the data folder, so that it outlasts a crash or a visit to another tab.

use eframe::egui::Ui;
use serde::{Deserialize, Serialize};

use super::draft::Draft;
use crate::files::FileProblem;
use crate::host::Host;
use crate::office::banks::DraftFile;
use crate::ui::Shared;
use crate::ui::waiting::Attempt;

/// The second only adds to the first, as in a bank.
const VERSION: u32 = 2;
/// The most typing that a crash can cost.
const SECONDS_BETWEEN_WRITES: f64 = 1.0;

/// All that has been typed and not saved.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Unsaved {
    version: u32,
    /// The id of the bank that is open.
    pub(super) bank: String,
    /// The two fields of a plain question.
    pub(super) prompt: String,
    pub(super) answer: String,
    pub(super) draft: Option<Draft>,
}

pub(super) type Found = (Option<DraftFile>, Result<Unsaved, FileProblem>);

pub(super) struct Keeper {
    /// Missing if nothing may be written.
    file: Option<DraftFile>,
    host: Host,
    latest: Unsaved,
    is_written: bool,
    last_write: f64,
}

impl Default for Unsaved {
    fn default() -> Self {
        let (bank, prompt, answer) = Default::default();
        Self { version: VERSION, bank, prompt, answer, draft: None }
    }
}

impl Keeper {
    /// Asks the host for what was left last time.
    pub(super) fn look(shared: &mut Shared) -> Attempt<Found> {
        let folder = shared.folder.clone();
        shared.fetch(|_| Ok::<_, FileProblem>(DraftFile::open(folder, VERSION)))
    }

    pub(super) fn new((file, left): Found, shared: &mut Shared) -> (Self, Unsaved) {
        let (left, host) = (shared.report(left).unwrap_or_default(), shared.host.clone());
        let left = Unsaved { version: VERSION, ..left };
        (Self { file, host, latest: left.clone(), is_written: true, last_write: f64::MIN }, left)
    }

    /// Call it every frame.
    pub(super) fn keep(&mut self, ui: &Ui, unsaved: &Unsaved, shared: &mut Shared) {
        // Once a draft is saved or given up, a crash must not bring it back.
        let is_urgent = self.latest.draft.is_some() && unsaved.draft.is_none();
        if self.latest != *unsaved {
            (self.latest, self.is_written) = (unsaved.clone(), false);
        }
        if self.is_written {
            return;
        }
        let now = ui.input(|input| input.time);
        let wait = self.last_write + SECONDS_BETWEEN_WRITES - now;
        if wait > 0.0 && !is_urgent {
            ui.ctx().request_repaint_after_secs(wait as f32);
            return;
        }
        self.last_write = now;
        if let Some((file, latest)) = self.unwritten() {
            shared.write(move || file.write(&latest));
        }
    }

    fn unwritten(&mut self) -> Option<(DraftFile, Unsaved)> {
        let was_written = std::mem::replace(&mut self.is_written, true);
        Some((self.file.clone().filter(|_| !was_written)?, self.latest.clone()))
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((file, latest)) = self.unwritten() {
            // Nobody is left to tell of a failure.
            drop(self.host.ask(move |_| file.write(&latest)));
        }
    }
}
