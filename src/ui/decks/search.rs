//! Finds cards by any word on them, by their kind, and by Level and ATK.

use std::collections::BTreeSet;
use std::fmt;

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

/// The least and the most of a Level or an ATK.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Span(u32, u32);

struct Entry {
    id: CardId,
    group: Group,
    level: Option<u32>,
    atk: Option<u32>,
    /// All that is written on it.
    written: String,
}

pub(super) struct Search {
    pub(super) words: String,
    pub(super) group: Option<Group>,
    pub(super) level: Option<Span>,
    pub(super) atk: Option<Span>,
    /// Those with no Tribute, one and two, and then each Level that a card has.
    pub(super) levels: Vec<Span>,
    /// Every card that a deck can hold, in the binder's order.
    index: Vec<Entry>,
}

impl Span {
    const TRIBUTES: [Self; 3] = [Self(1, 4), Self(5, 6), Self(7, u32::MAX)];
    pub(super) const ATK: [Self; 5] =
        [Self(0, 999), Self(1000, 1499), Self(1500, 1999), Self(2000, 2499), Self(2500, u32::MAX)];

    /// A card that has no such figure is in no span.
    fn holds(self, figure: Option<u32>) -> bool {
        figure.is_some_and(|figure| (self.0..=self.1).contains(&figure))
    }
}

impl fmt::Display for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self(least, u32::MAX) => write!(formatter, "{least}+"),
            Self(least, most) if least == most => write!(formatter, "{least}"),
            Self(least, most) => write!(formatter, "{least}–{most}"),
        }
    }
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
            Entry {
                id: card.id.clone(),
                group: Group::of(card),
                level: card.monster().and_then(|monster| monster.class.level()).map(u32::from),
                atk: card.monster().map(|monster| monster.atk),
                written: plain_letters(&written),
            }
        };
        let index: Vec<_> = cards.into_iter().map(entry).collect();
        let levels: BTreeSet<_> = index.iter().filter_map(|entry| entry.level).collect();
        let levels = Span::TRIBUTES.into_iter().chain(levels.into_iter().map(|it| Span(it, it)));
        let (words, levels) = (String::new(), levels.collect());
        Self { words, group: None, level: None, atk: None, levels, index }
    }

    pub(super) fn found(&self) -> Vec<&CardId> {
        let words = plain_letters(&self.words);
        let found = self.index.iter().filter(|entry| {
            self.group.is_none_or(|wanted| wanted == entry.group)
                && self.level.is_none_or(|span| span.holds(entry.level))
                && self.atk.is_none_or(|span| span.holds(entry.atk))
                && words.split_whitespace().all(|word| entry.written.contains(word))
        });
        found.map(|entry| &entry.id).collect()
    }
}
