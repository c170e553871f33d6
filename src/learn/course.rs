//! The positions that teach the game, as `assets/learn/course.ron` holds them.

use std::path::Path;

use serde::Deserialize;

use super::step::Step;
use super::{Exercise, Guidance};
use crate::cards::{Card, CardId, Catalogue};
use crate::duel::{Duel, Layout, LayoutFault, PerSeat, SummonKind};
use crate::files::{FileProblem, ron_file};
use crate::locale::{Language, tr};

const SOURCE: &str = include_str!("../../assets/learn/course.ron");

#[derive(Debug, Default)]
pub(crate) struct Course {
    pub(crate) catalogue: Catalogue,
    pub(crate) first_duel: Script,
    pub(crate) puzzles: Vec<Puzzle>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    cards: Vec<Card>,
    first_duel: Script,
    puzzles: Vec<Puzzle>,
}

/// A position, and the steps by which `A` wins from it.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Script {
    position: Layout,
    steps: Vec<Step>,
}

/// To be won in one turn, which takes its kind of summon.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Puzzle {
    id: String,
    pub(crate) summon: SummonKind,
    /// The card that stands for it.
    pub(crate) star: CardId,
    pub(crate) script: Script,
}

impl Course {
    /// Its cards keep their own rules, and look like their namesakes in `known`.
    pub(crate) fn load(known: &Catalogue) -> Result<Self, FileProblem> {
        let File { cards, first_duel, puzzles } = ron_file::parse(Path::new("course.ron"), SOURCE)?;
        let mut catalogue = Catalogue::default();
        for mut card in cards {
            if let Some(namesake) = known.get(&card.id) {
                card.name = namesake.name.clone();
                card.flavour = namesake.flavour.clone();
                card.art = namesake.art.clone();
            }
            catalogue.insert(card);
        }
        Ok(Self { catalogue, first_duel, puzzles })
    }

    pub(crate) fn start(
        &self,
        script: &Script,
        guidance: Guidance,
    ) -> Result<Exercise, LayoutFault> {
        let duel = Duel::arranged(&script.position, &self.catalogue, PerSeat::default(), 0)?;
        Ok(Exercise::new(duel, script.steps.clone(), guidance))
    }
}

impl Puzzle {
    /// One word.
    pub(crate) fn name(&self, language: Language) -> String {
        tr!(language, &format!("puzzle-name.{}", self.id))
    }

    pub(crate) fn goal(&self, language: Language) -> String {
        tr!(language, &format!("puzzle-goal.{}", self.id))
    }

    pub(crate) fn hint(&self, language: Language) -> String {
        tr!(language, &format!("puzzle-hint.{}", self.id))
    }
}
