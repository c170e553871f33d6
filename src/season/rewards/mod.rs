//! What mastering skills earns: the campaign's cards, and skins. It is computed from the log.

mod choice;
mod ladder;

use std::sync::Arc;

use jiff::Timestamp;

pub(crate) use choice::choose_skin;
pub(crate) use ladder::{LADDER, Prize};

use crate::bank::SkillId;
use crate::cards::{Card, Catalogue, Deck, DeckPart};
use crate::draw::Skin;
use crate::mastery::{Basis, Mastery};
use crate::records::{Records, Result, StudentId};
use choice::Choice;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Earned {
    /// Nobody, for a guest, who earns nothing.
    pub(crate) student: Option<StudentId>,
    /// The teacher has opened everything for the class.
    pub(crate) is_all_open: bool,
    /// In the order in which they first were secure.
    mastered: Arc<[(Timestamp, SkillId)]>,
    choice: Option<Choice>,
}

impl Earned {
    /// With no skill mastered.
    pub(crate) fn nothing(student: Option<StudentId>, is_all_open: bool) -> Self {
        Self { student, is_all_open, ..Self::default() }
    }

    pub(crate) fn read(records: &Records, student: StudentId) -> Result<Self> {
        let class = records.student(student)?.map(|student| student.class);
        let mastery = class.map(|class| records.mastery(class, None, Basis::WithPractice));
        Self::with(records, &mastery.transpose()?.unwrap_or_default(), student)
    }

    /// `mastery` is that of the student's class, with practice.
    pub(crate) fn with(records: &Records, mastery: &Mastery, student: StudentId) -> Result<Self> {
        let Some(found) = records.student(student)? else {
            return Ok(Self::nothing(Some(student), false));
        };
        Ok(Self {
            student: Some(student),
            is_all_open: records.opened_classes()?.contains(&found.class),
            mastered: mastery.ever_secure(found.id).into(),
            choice: choice::of(records, found.id)?,
        })
    }

    /// How many have been mastered.
    pub(crate) fn skills(&self) -> usize {
        self.mastered.len()
    }

    pub(crate) fn has(&self, prize: &Prize) -> bool {
        self.is_all_open || prize.skills <= self.skills()
    }

    /// What one more skill earns.
    pub(crate) fn next(&self) -> Option<&'static Prize> {
        LADDER.iter().find(|prize| !self.has(prize))
    }

    /// The skills that were mastered from this time on, each with what it earned.
    pub(crate) fn since(
        &self,
        time: Timestamp,
    ) -> impl Iterator<Item = (&SkillId, Option<&'static Prize>)> {
        let new = self.mastered.iter().enumerate().filter(move |(_, (at, _))| *at >= time);
        new.map(|(place, (_, skill))| (skill, LADDER.get(place).filter(|_| !self.is_all_open)))
    }

    /// The prize that holds a card which the student's own decks cannot take yet.
    pub(crate) fn lock_on(&self, card: &Card) -> Option<&'static Prize> {
        LADDER.iter().find(|prize| !self.has(prize) && prize.holds(card))
    }

    /// Each once.
    pub(crate) fn locked_in<'a>(&self, deck: &Deck, catalogue: &'a Catalogue) -> Vec<&'a Card> {
        let mut ids: Vec<_> = DeckPart::ALL.iter().flat_map(|&it| deck.part(it).keys()).collect();
        ids.sort();
        ids.dedup();
        let cards = ids.into_iter().filter_map(|id| catalogue.get(id));
        cards.filter(|card| self.lock_on(card).is_some()).collect()
    }

    /// The one that was chosen, or else the latest that a skill has earned.
    pub(crate) fn skin(&self) -> Option<Skin> {
        let is_own = |skin| LADDER.iter().any(|prize| prize.skin == skin && self.has(prize));
        match self.choice {
            Some(Choice { skin }) if skin.is_none_or(is_own) => skin,
            _ => LADDER.iter().take(self.skills()).next_back().map(|prize| prize.skin),
        }
    }
}
