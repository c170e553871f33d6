//! What the puzzles ask a student.

use super::{Region, Season};
use crate::bank::{Library, Selection};

impl Season {
    /// Of the open topics, those of the lesson and those that the student has met; or else the
    /// first.
    pub(crate) fn puzzle_topics(&self, library: &Library, lesson: &Selection) -> Selection {
        let library = library.for_students();
        let is_known = |region: &&Region| {
            let mut banks = library.banks().filter(|bank| bank.topic() == region.topic);
            region.is_met() || banks.any(|bank| lesson.has_bank(&bank.id))
        };
        let open = || self.map.iter().filter(|region| region.is_open);
        let mut regions = Vec::from_iter(open().filter(is_known));
        if regions.is_empty() {
            regions.extend(open().next());
        }
        let skills = regions.iter().flat_map(|region| &region.skills).map(|it| it.0.clone());
        Selection::of_skills(&library, &Vec::from_iter(skills))
    }
}
