//! Every change to a bank is saved at once, and can be taken back.

use crate::bank::{Bank, Library};
use crate::files::{DataFolder, FileProblem};

const MOST_STEPS: usize = 30;
/// Each step holds whole banks, so very large ones get fewer steps.
const MOST_QUESTIONS: usize = 60_000;

/// What the teacher's file of the bank with this id is to hold. With no bank, there is no file.
pub(crate) type Version = (String, Option<Bank>);

/// For each change, how to take it back; the latest last.
#[derive(Default)]
pub(crate) struct History(Vec<Vec<Version>>);

impl History {
    /// Takes what `store` gave.
    pub(crate) fn push(&mut self, way_back: Vec<Version>) {
        self.0.push(way_back);
        while self.0.len() > MOST_STEPS || (self.0.len() > 1 && self.questions() > MOST_QUESTIONS) {
            self.0.remove(0);
        }
    }

    fn questions(&self) -> usize {
        self.0.iter().flatten().flat_map(|(_, bank)| bank).map(|bank| bank.questions.len()).sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What to `store` to take the last change back. Its first bank is the one changed last.
    pub(crate) fn way_back(&self) -> Option<Vec<Version>> {
        self.0.last().cloned()
    }

    /// Once the last change has been taken back.
    pub(crate) fn pop(&mut self) {
        self.0.pop();
    }
}

/// Makes the changes in order, up to the first that fails. Gives the changes that take them back.
pub(crate) fn store(
    library: &mut Library,
    folder: &DataFolder,
    changes: Vec<Version>,
) -> Result<Vec<Version>, FileProblem> {
    let mut way_back = Vec::new();
    for (id, bank) in changes {
        let before = library.bank(&id).filter(|_| !library.is_built_in(&id)).cloned();
        match bank {
            Some(bank) => library.save(folder, bank)?,
            None => library.remove(folder, &id)?,
        }
        way_back.insert(0, (id, before));
    }
    Ok(way_back)
}
