//! An old data folder and a new one, and whether a third is wholly one of them.

use std::fs;
use std::path::{Path, PathBuf};

use super::school::{School, roll, rolled};
use crate::files::{DataFolder, files_in};
use crate::records::{Records, examine};

const BANKS: usize = 8;

pub(crate) struct TwoFolders {
    pub(crate) old: PathBuf,
    pub(crate) new: PathBuf,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum State {
    Old,
    New,
    /// The old, with the records of the new.
    Merged,
}

impl TwoFolders {
    pub(crate) fn backups_in(place: &Path) -> [PathBuf; 2] {
        ["old.mathduel", "new.mathduel"].map(|name| place.join(name))
    }

    pub(crate) fn saved_in(place: &Path) -> Self {
        let [old, new] = Self::backups_in(place);
        for (student, answers, file) in [("Ana", 30, &old), ("Bia", 300, &new)] {
            let school = School::of(&[student]);
            school.score(school.students[0], "sets", answers, 0);
            for (name, content) in banks_of(student) {
                school.folder.write(&school.folder.banks().join(name), content.as_bytes()).unwrap();
            }
            school.records.back_up_to(file).unwrap();
        }
        Self { old, new }
    }

    /// Fails unless the folder is healthy, and in one of these states.
    #[track_caller]
    pub(crate) fn state_of(&self, folder: &DataFolder) -> State {
        assert_eq!(examine(folder), []);
        let read = |file: &PathBuf| {
            (file.file_name().unwrap().display().to_string(), fs::read_to_string(file).unwrap())
        };
        let banks = Vec::from_iter(files_in(&folder.banks(), "ron").unwrap().iter().map(read));
        let students = roll(&Records::open(folder).unwrap(), "1B");
        let states = [
            (State::Old, rolled(&[("Ana", 30)]), "Ana"),
            (State::New, rolled(&[("Bia", 300)]), "Bia"),
            (State::Merged, rolled(&[("Ana", 30), ("Bia", 300)]), "Ana"),
        ];
        let found = states.iter().find(|(_, roll, of)| *roll == students && banks_of(of) == banks);
        let starts = Vec::from_iter(banks.iter().map(|(name, text)| (name, text.get(..3))));
        found.unwrap_or_else(|| panic!("a mixture: {students:?} with {starts:?}")).0
    }
}

/// By name. Both folders have the first ones, and each has one of its own.
fn banks_of(student: &str) -> Vec<(String, String)> {
    let names = (0..BANKS).map(|number| number.to_string()).chain([student.to_owned()]);
    names.map(|name| (format!("{name}.ron"), student.repeat(2000))).collect()
}
