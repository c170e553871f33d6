//! Finds cards by any word on them, and by their kind.

use crate::cards::text::{rules_text, type_line};
use crate::cards::{Card, CardId, Catalogue, Kind};
use crate::locale::{Language, Worded, tr};
use crate::records::plain_letters;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Group {
    Monsters,
    Spells,
    Traps,
    Extra,
}

pub(super) struct Search {
    pub(super) words: String,
    pub(super) group: Option<Group>,
    /// Every card that a deck can hold, in the binder's order, with all that is written on it.
    index: Vec<(CardId, Group, String)>,
}

impl Group {
    pub(super) const ALL: [Self; 4] = [Self::Monsters, Self::Spells, Self::Traps, Self::Extra];

    pub(super) fn of(card: &Card) -> Self {
        match card.kind {
            Kind::Monster(_) if card.is_extra_deck_monster() => Self::Extra,
            Kind::Monster(_) => Self::Monsters,
            Kind::Spell(_) => Self::Spells,
            Kind::Trap(_) => Self::Traps,
        }
    }
}

impl Worded for Group {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Monsters => tr!(language, "decks-monsters"),
            Self::Spells => tr!(language, "decks-spells"),
            Self::Traps => tr!(language, "decks-traps"),
            Self::Extra => tr!(language, "decks-extra"),
        }
    }
}

/// By kind, then by Level, then by name.
pub(super) fn order(card: &Card, language: Language) -> impl Ord + use<> {
    let level = card.monster().and_then(|monster| monster.class.level());
    (Group::of(card), level, plain_letters(card.name.get(language)))
}

impl Search {
    pub(super) fn new(catalogue: &Catalogue, language: Language) -> Self {
        let mut cards: Vec<_> = catalogue.cards().iter().filter(|card| !card.is_token()).collect();
        cards.sort_by_cached_key(|card| order(card, language));
        let entry = |card: &Card| {
            let (kind, rules) =
                (type_line(card, catalogue, language), rules_text(card, catalogue, language));
            let written = format!("{} {kind} {rules}", card.name.get(language));
            (card.id.clone(), Group::of(card), plain_letters(&written))
        };
        Self { words: String::new(), group: None, index: cards.into_iter().map(entry).collect() }
    }

    pub(super) fn found(&self) -> Vec<&CardId> {
        let words = plain_letters(&self.words);
        let found = self.index.iter().filter(|(_, group, written)| {
            self.group.is_none_or(|wanted| wanted == *group)
                && words.split_whitespace().all(|word| written.contains(word))
        });
        found.map(|(id, ..)| id).collect()
    }
}
