//! What a card is: kinds, effects as data, decks and generated rules text.
//!
//! `docs/cards.md` describes the files.

mod action;
pub(crate) mod art;
mod card;
mod catalogue;
mod collection;
mod continuous;
mod deck;
mod effect;
mod filter;
mod inherent;
mod maths;
mod monster;
mod parts;
mod rule_set;
pub(crate) mod text;
mod trial;
mod validate;
mod working;

pub(crate) use action::{Action, Amount, Cards, Duration, LevelSum, Player, Turning};
pub(crate) use card::{Card, CardId, FamilyId, Kind, SpellKind, TrapKind, WinCondition};
pub(crate) use catalogue::{CardNo, Catalogue};
pub(crate) use collection::Collection;
pub(crate) use continuous::{Continuous, Lasting, Modifier, Price, Rule, Scope};
pub(crate) use deck::{Deck, DeckFault, DeckId, DeckPart, LimitedList};
pub(crate) use effect::{Condition, Cost, Effect, Frequency, Happening, Moment, Site, When};
pub(crate) use filter::{Area, Face, Filter, Position, Side, Sort, Traits};
pub(crate) use maths::{Equation, Formula, Function, NumberKind, Substitution, Variable};
pub(crate) use monster::{Ability, Arrow, Attribute, Class, Monster, MonsterType, Procedure};
pub(crate) use rule_set::{
    FieldSpells, Format, FormatName, FusionSources, InsightAmounts, PendulumZones, RuleSet, Rules,
};
pub(crate) use trial::Trial;
pub(crate) use validate::{CardFault, CardProblem, validate};
pub(crate) use working::Working;
