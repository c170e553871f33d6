//! Every change to a bank is saved at once, and can be taken back.

use crate::bank::{Bank, Library};
use crate::files::{DataFolder, FileProblem};

const MOST_STEPS: usize = 30;
/// Each step holds whole banks, so very large ones get fewer steps.
const MOST_QUESTIONS: usize = 60_000;

/// What the teacher's file of the bank with this id is to hold. With no bank, there is no file.
pub(super) type Version = (String, Option<Bank>);

/// For each change, how to take it back; the latest last.
#[derive(Default)]
pub(super) struct History(Vec<Vec<Version>>);

impl History {
    /// Makes the changes in order, up to the first that fails.
    pub(super) fn change(
        &mut self,
        library: &mut Library,
        folder: &DataFolder,
        changes: Vec<Version>,
    ) -> Result<(), FileProblem> {
        let mut step = Vec::new();
        let outcome = changes.into_iter().try_for_each(|(id, bank)| {
            let before = library.bank(&id).filter(|_| !library.is_built_in(&id)).cloned();
            store(library, folder, (id.clone(), bank)).map(|()| step.push((id, before)))
        });
        self.0.extend((!step.is_empty()).then_some(step));
        while self.0.len() > MOST_STEPS || (self.0.len() > 1 && self.questions() > MOST_QUESTIONS) {
            self.0.remove(0);
        }
        outcome
    }

    fn questions(&self) -> usize {
        self.0.iter().flatten().flat_map(|(_, bank)| bank).map(|bank| bank.questions.len()).sum()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Gives the id of the bank that was changed last.
    pub(super) fn undo(
        &mut self,
        library: &mut Library,
        folder: &DataFolder,
    ) -> Result<Option<String>, FileProblem> {
        let Some(step) = self.0.last() else { return Ok(None) };
        step.iter().rev().try_for_each(|version| store(library, folder, version.clone()))?;
        Ok(self.0.pop().and_then(|mut step| step.pop()).map(|(id, _)| id))
    }
}

fn store(library: &mut Library, folder: &DataFolder, version: Version) -> Result<(), FileProblem> {
    match version {
        (_, Some(bank)) => library.save(folder, bank),
        (id, None) => library.remove(folder, &id),
    }
}
