//! The file in which the editor's unsaved work outlasts a crash.

use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::files::{DataFolder, FileFault, FileProblem, read_text, ron_file};

const FILE: &str = "question-draft.ron";
const MOST_BYTES: u64 = 64 << 20;

#[derive(Clone)]
pub(crate) struct DraftFile(DataFolder);

impl DraftFile {
    /// With what was left last time. There is no file to write to if the folder can only be read,
    /// or the file is of a newer version.
    pub(crate) fn open<T: DeserializeOwned + Default>(
        folder: DataFolder,
        version: u32,
    ) -> (Option<Self>, Result<T, FileProblem>) {
        let own = Self(folder);
        let file = own.path();
        let left = match read_text(&file, MOST_BYTES) {
            Err(FileProblem { cause: FileFault::NotFound, .. }) => Ok(T::default()),
            text => text.and_then(|text| ron_file::parse_versioned(&file, &text, version)),
        };
        let may_write = own.0.require_write().is_ok()
            && match &left {
                Ok(_) => true,
                Err(FileProblem { cause: FileFault::NewerVersion { .. }, .. }) => false,
                Err(_) => crate::files::rename(&file, &file.with_extension("damaged")).is_ok(),
            };
        (may_write.then_some(own), left)
    }

    pub(crate) fn write(&self, unsaved: &impl Serialize) -> Result<(), FileProblem> {
        let file = self.path();
        self.0.write(&file, ron_file::to_text(&file, unsaved, 3)?.as_bytes())
    }

    fn path(&self) -> PathBuf {
        self.0.root().join(FILE)
    }
}
