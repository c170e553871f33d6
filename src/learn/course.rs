//! The positions that teach the game, as `assets/learn/course.ron` holds them.

use std::path::Path;

use serde::Deserialize;
use strum::EnumIter;

use super::step::Step;
use super::{Exercise, Guidance};
use crate::cards::{CardId, Catalogue, Collection};
use crate::duel::{Duel, Layout, LayoutFault, PerSeat, SummonKind};
use crate::files::{FileProblem, ron_file};
use crate::locale::{Language, Worded, tr};

const SOURCE: &str = include_str!("../../assets/learn/course.ron");

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Course {
    /// The built-in cards, so that no card that a teacher has rewritten breaks a puzzle.
    #[serde(skip)]
    pub(crate) catalogue: Catalogue,
    pub(crate) first_duel: Script,
    /// Shelf by shelf.
    pub(crate) puzzles: Vec<Puzzle>,
}

/// A position, and the steps by which `A` wins from it.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Script {
    position: Layout,
    steps: Vec<Step>,
}

/// To be won in one turn.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Puzzle {
    /// The records know a solved puzzle by it.
    pub(crate) id: String,
    pub(crate) shelf: Shelf,
    /// The kind that it teaches.
    #[serde(default)]
    pub(crate) summon: Option<SummonKind>,
    /// The card that stands for it.
    pub(crate) star: CardId,
    pub(crate) script: Script,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, EnumIter)]
pub(crate) enum Shelf {
    /// Each teaches one kind of summon.
    Summons,
    Easy,
    Medium,
    Hard,
}

impl Course {
    pub(crate) fn load() -> Result<Self, FileProblem> {
        let course: Self = ron_file::parse(Path::new("course.ron"), SOURCE)?;
        Ok(Self { catalogue: Collection::built_in().catalogue, ..course })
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
    /// Short enough for a tile.
    pub(crate) fn name(&self, language: Language) -> String {
        tr!(language, &format!("puzzle-name.{}", self.id))
    }

    pub(crate) fn title(&self, language: Language) -> String {
        self.summon.map_or_else(|| self.name(language), |summon| summon.words(language))
    }

    pub(crate) fn goal(&self, language: Language) -> String {
        tr!(language, &format!("puzzle-goal.{}", self.id))
    }

    pub(crate) fn hint(&self, language: Language) -> String {
        tr!(language, &format!("puzzle-hint.{}", self.id))
    }
}

impl Worded for Shelf {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Summons => tr!(language, "learn-shelf-summons"),
            Self::Easy => tr!(language, "learn-shelf-easy"),
            Self::Medium => tr!(language, "learn-shelf-medium"),
            Self::Hard => tr!(language, "learn-shelf-hard"),
        }
    }
}
