//! Keeps unsaved work in the data folder, so that it outlasts a crash or a visit to another tab.

use std::path::PathBuf;

use eframe::egui::Ui;
use serde::{Deserialize, Serialize};

use super::draft::Draft;
use crate::files::{DataFolder, FileFault, FileProblem, read_text, ron_file};

const VERSION: u32 = 1;
const FILE: &str = "question-draft.ron";
const MOST_BYTES: u64 = 64 << 20;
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

pub(super) struct Keeper {
    /// Missing if nothing may be written.
    folder: Option<DataFolder>,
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
    /// With what was left last time. The file of a newer version is never written over.
    pub(super) fn open(folder: &DataFolder) -> (Self, Result<Unsaved, FileProblem>) {
        let file = file_in(folder);
        let left = match read_text(&file, MOST_BYTES) {
            Err(FileProblem { cause: FileFault::NotFound, .. }) => Ok(Unsaved::default()),
            text => text.and_then(|text| ron_file::parse_versioned(&file, &text, VERSION)),
        };
        let may_write = folder.require_write().is_ok()
            && match &left {
                Ok(_) => true,
                Err(FileProblem { cause: FileFault::NewerVersion { .. }, .. }) => false,
                Err(_) => std::fs::rename(&file, file.with_extension("damaged")).is_ok(),
            };
        let (folder, latest) =
            (may_write.then(|| folder.clone()), left.clone().unwrap_or_default());
        (Self { folder, latest, is_written: true, last_write: f64::MIN }, left)
    }

    /// Call it every frame.
    pub(super) fn keep(&mut self, ui: &Ui, unsaved: &Unsaved) -> Result<(), FileProblem> {
        // Once a draft is saved or given up, a crash must not bring it back.
        let is_urgent = self.latest.draft.is_some() && unsaved.draft.is_none();
        if self.latest != *unsaved {
            (self.latest, self.is_written) = (unsaved.clone(), false);
        }
        if self.is_written {
            return Ok(());
        }
        let now = ui.input(|input| input.time);
        let wait = self.last_write + SECONDS_BETWEEN_WRITES - now;
        if wait > 0.0 && !is_urgent {
            ui.ctx().request_repaint_after_secs(wait as f32);
            return Ok(());
        }
        self.last_write = now;
        self.write()
    }

    fn write(&mut self) -> Result<(), FileProblem> {
        let was_written = std::mem::replace(&mut self.is_written, true);
        let Some(folder) = self.folder.as_ref().filter(|_| !was_written) else { return Ok(()) };
        let file = file_in(folder);
        folder.write(&file, ron_file::to_text(&file, &self.latest, 3)?.as_bytes())
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        // Nobody is left to tell of a failure.
        let _ = self.write();
    }
}

fn file_in(folder: &DataFolder) -> PathBuf {
    folder.root().join(FILE)
}
