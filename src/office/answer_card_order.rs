//! Which answer cards the teacher has chosen to print.

use crate::print::{AnswerCard, CardSize, ClassCards, PrintFault};
use crate::records::{ClassId, Records};
use crate::scan::Marker;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct AnswerCardOrder {
    pub(crate) set: CardSet,
    pub(crate) size: CardSize,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum CardSet {
    /// The cards of a class, or only that of the student with this label.
    Named {
        only: Option<String>,
    },
    Numbered {
        count: u32,
        only: Option<Marker>,
    },
}

impl Default for CardSet {
    fn default() -> Self {
        Self::Named { only: None }
    }
}

impl CardSet {
    pub(crate) const NUMBERED: Self = Self::Numbered { count: 40, only: None };

    pub(super) fn cards(
        &self,
        class: Option<ClassId>,
        records: &Records,
    ) -> Result<Vec<AnswerCard>, PrintFault> {
        match self {
            Self::Named { only } => {
                let mut cards =
                    ClassCards::of(records, class.ok_or(PrintFault::NoStudents)?)?.cards;
                cards.retain(|card| only.is_none() || card.name == *only);
                match only {
                    Some(name) if cards.is_empty() => {
                        Err(PrintFault::NoCardLeft(vec![name.clone()]))
                    }
                    _ => Ok(cards),
                }
            }
            &Self::Numbered { only: Some(marker), .. } => {
                Ok(vec![AnswerCard { marker, name: None }])
            }
            &Self::Numbered { count, only: None } => Ok(AnswerCard::numbered(count as usize)),
        }
    }
}
