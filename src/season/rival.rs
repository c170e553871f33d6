//! An opponent as one student stands with it, and the duel that the two would play.

use std::collections::HashSet;

use jiff::Timestamp;

use super::{Character, Encounter, RULES};
use crate::bank::{Library, Selection, SkillId};
use crate::bot::Strength;
use crate::cards::{Collection, Deck, DeckFault, DeckPart, FormatName};
use crate::duel::Setup;
use crate::gate::Member;
use crate::lesson::{Difficulty, Foe, Fortune, Lineup, Plan, Quest};
use crate::locale::Language;
use crate::records::{DuelId, Student};

/// An opponent gives one for each win, up to so many.
pub(crate) const STARS: usize = 3;
/// After so many opponents are beaten, the others play one step stronger, and then another.
const STRONGER_AFTER: [usize; 2] = [3, 12];
/// After so many losses in a row an opponent plays one step weaker, until it is beaten.
const EASIER_AFTER: usize = 2;

#[derive(Debug, Clone)]
pub(crate) struct Rival {
    pub(crate) foe: Foe,
    pub(crate) character: &'static Character,
    /// What it asks about.
    pub(crate) skills: Vec<SkillId>,
    pub(crate) stars: usize,
    pub(crate) strength: Strength,
    pub(crate) unfinished: Option<DuelId>,
}

impl Rival {
    /// `encounters` are the student's, the latest first. `saved` are those that this computer has.
    pub(super) fn new(
        foe: Foe,
        skills: Vec<SkillId>,
        encounters: &[Encounter],
        saved: &HashSet<DuelId>,
    ) -> Self {
        let character = Character::of(&foe);
        let own = || encounters.iter().filter(|it| it.foe == foe);
        let fortunes = || own().filter_map(|it| it.fortune);
        let is_win = |it: &&Encounter| it.fortune == Some(Fortune::Won) && it.foe != Foe::Review;
        let stars = own().filter(is_win).count().min(STARS);
        let beaten: HashSet<_> = encounters.iter().filter(is_win).map(|it| &it.foe).collect();
        let way = STRONGER_AFTER.iter().filter(|&&count| beaten.len() >= count).count();
        let step = match foe {
            Foe::Topic(_) => way.max(stars).max(character.is_cunning.into()),
            Foe::Review => 0,
        };
        let relief = fortunes().take_while(|it| *it == Fortune::Lost).count() / EASIER_AFTER;
        let strength = Strength::ALL[step.min(Strength::ALL.len() - 1).saturating_sub(relief)];
        let waiting = own().find(|it| it.fortune.is_none() && saved.contains(&it.duel));
        let unfinished = waiting.map(|it| it.duel);
        Self { foe, character, skills, stars, strength, unfinished }
    }

    /// A quick duel with Insight, at the student's level.
    pub(crate) fn plan(&self, student: &Student, library: &Library) -> Plan {
        let mut plan = Plan::default();
        plan.topics = Selection::of_skills(&library.for_students(), &self.skills);
        (plan.class, plan.difficulty) = (Some(student.class), Difficulty::ByRecord);
        (plan.rules, plan.format, plan.insight) = (RULES, FormatName::Quick, Some(true));
        plan
    }

    pub(crate) fn lineup(
        &self,
        student: Member,
        deck: &Deck,
        language: Language,
        now: Timestamp,
    ) -> Lineup {
        let quest = Quest::new(self.foe.clone(), deck.id.clone(), now);
        Lineup::campaign(student, self.character.name.get(language), self.strength, quest)
    }

    pub(crate) fn setup(&self, deck: &Deck, collection: &Collection) -> Result<Setup, DeckFault> {
        let none = DeckFault::Size { part: DeckPart::Main, count: 0 };
        let own = self.character.deck.deck(collection).ok_or(none)?;
        Setup::new(collection, [deck, &own], RULES, FormatName::Quick.format())
    }
}
