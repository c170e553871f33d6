//! A student's season: the campaign, the map of their skills, their duels and what they have
//! earned. `docs/season.md` is the manual.

mod cast;
mod encounter;
mod opening;
mod page;
mod puzzles;
mod recipe;
pub(crate) mod rewards;
mod rival;

#[cfg(test)]
pub(crate) use cast::CAST;
pub(crate) use cast::Character;
pub(crate) use encounter::{Encounter, thin_out_duels};
pub(crate) use opening::OpenTopics;
pub(crate) use page::{PastDuel, Region, Season};
pub(crate) use rival::{Rival, STARS};

use crate::cards::RuleSet;

/// Every duel of the campaign is played by these.
pub(crate) const RULES: RuleSet = RuleSet::School;
