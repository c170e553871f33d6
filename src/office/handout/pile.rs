//! The handouts that were printed for a class, with their marks.

use super::{Handout, Marking};
use crate::print::PrintFault;
use crate::records::{ClassId, Records};

#[derive(Default)]
pub(crate) struct Pile {
    /// The latest first.
    pub(crate) markings: Vec<Marking>,
    pub(crate) has_older: bool,
    pub(crate) faults: Vec<PrintFault>,
}

impl Pile {
    /// Only the latest `most`: a year's pile would take a moment.
    pub(crate) fn read(records: &Records, class: ClassId, most: usize) -> Result<Self, PrintFault> {
        let mut pile = Self::default();
        for handout in Handout::kept(records, class)? {
            if handout.is_ok() && pile.markings.len() == most {
                pile.has_older = true;
                continue;
            }
            match handout.and_then(|handout| Ok(Marking::open(handout, records)?)) {
                Ok(marking) => pile.markings.push(marking),
                Err(fault) => pile.faults.push(fault),
            }
        }
        Ok(pile)
    }
}
