//! A set of cards, with the names of their families.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::parts::references;
use super::{Attribute, Card, CardId, Class, FamilyId, Kind, Monster, MonsterType};
use crate::locale::{Language, Translated};

/// A card's place in one catalogue. Copies of a card share it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct CardNo(u16);

impl CardNo {
    /// A middling monster with no effect, which a player imagines in place of a hidden card.
    pub(crate) const UNKNOWN: Self = Self(u16::MAX);
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Catalogue {
    /// Sorted by id.
    cards: Vec<Card>,
    families: BTreeMap<FamilyId, Translated>,
}

impl Catalogue {
    pub(crate) const MAX_CARDS: usize = 10_000;

    pub(crate) fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub(crate) fn number(&self, id: &CardId) -> Option<CardNo> {
        let at = self.cards.binary_search_by(|card| card.id.cmp(id)).ok()?;
        at.try_into().ok().map(CardNo)
    }

    pub(crate) fn get(&self, id: &CardId) -> Option<&Card> {
        self.number(id).map(|number| &self[number])
    }

    /// The card's name, or its id if it has none.
    pub(crate) fn name<'a>(&'a self, id: &'a CardId, language: Language) -> &'a str {
        let name = self.get(id).map(|card| card.name.get(language));
        name.filter(|name| !name.is_empty()).unwrap_or(id.as_str())
    }

    /// The family's name, or its tag if it has none.
    pub(crate) fn family_name<'a>(&'a self, id: &'a FamilyId, language: Language) -> &'a str {
        self.families.get(id).map_or(id.as_str(), |name| name.get(language))
    }

    /// Adds a card, or replaces the one with its id.
    pub(crate) fn insert(&mut self, card: Card) {
        match self.cards.binary_search_by(|other| other.id.cmp(&card.id)) {
            Ok(at) => self.cards[at] = card,
            Err(at) => self.cards.insert(at, card),
        }
    }

    pub(crate) fn name_families(&mut self, names: BTreeMap<FamilyId, Translated>) {
        self.families.extend(names);
    }

    /// These cards and all that they name: what a duel needs, and keeps when it is saved.
    pub(crate) fn subset<'a>(&'a self, ids: impl IntoIterator<Item = &'a CardId>) -> Self {
        let mut waiting: Vec<_> = ids.into_iter().collect();
        let mut numbers = BTreeSet::new();
        while let Some(id) = waiting.pop() {
            if let Some(number) = self.number(id).filter(|&number| numbers.insert(number)) {
                waiting.extend(references(&self[number]));
            }
        }
        let cards = numbers.into_iter().map(|number| self[number].clone()).collect();
        Self { cards, families: self.families.clone() }
    }
}

impl Index<CardNo> for Catalogue {
    type Output = Card;

    fn index(&self, number: CardNo) -> &Card {
        static UNKNOWN: LazyLock<Card> = LazyLock::new(|| {
            let monster = Monster {
                class: Class::Level(4),
                attribute: Attribute::Aether,
                monster_type: MonsterType::Number,
                atk: 1200,
                def: Some(1200),
                scale: None,
                abilities: Vec::new(),
                summoning: Vec::new(),
            };
            Card::blank("?".into(), Kind::Monster(monster))
        });
        self.cards.get(usize::from(number.0)).unwrap_or_else(|| &UNKNOWN)
    }
}
