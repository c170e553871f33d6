//! A list in which one entry that cannot be read hides no other.

use super::{RecordsError, Result};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Kept<T> {
    pub(crate) readable: Vec<T>,
    /// One for each entry that is left out.
    pub(crate) problems: Vec<RecordsError>,
}

impl<T> Kept<T> {
    /// All, or else the first problem.
    pub(crate) fn whole(self) -> Result<Vec<T>> {
        self.problems.into_iter().next().map_or(Ok(self.readable), Err)
    }
}

impl<T> Default for Kept<T> {
    fn default() -> Self {
        Self { readable: Vec::new(), problems: Vec::new() }
    }
}

impl<T> FromIterator<Result<T>> for Kept<T> {
    fn from_iter<Entries: IntoIterator<Item = Result<T>>>(entries: Entries) -> Self {
        let mut kept = Self::default();
        for entry in entries {
            match entry {
                Ok(entry) => kept.readable.push(entry),
                Err(problem) => kept.problems.push(problem),
            }
        }
        kept
    }
}

/// A list that could not be read at all is empty, with that one problem.
impl<T> From<Result<Self>> for Kept<T> {
    fn from(read: Result<Self>) -> Self {
        read.unwrap_or_else(|problem| Self { readable: Vec::new(), problems: vec![problem] })
    }
}
