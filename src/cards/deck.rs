//! Decks, and whether one may be played (S2, S3).

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::card::text_id;
use super::{Action, Card, CardId, Catalogue, Effect, Format, RuleSet};
use crate::locale::{Language, Translated, Worded, tr};

text_id!(DeckId);

/// Cards with their number of copies.
pub(crate) type Copies = BTreeMap<CardId, u8>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Deck {
    pub(crate) version: u32,
    pub(crate) id: DeckId,
    pub(crate) name: Translated,
    /// How it wins, in a sentence.
    #[serde(default)]
    pub(crate) plan: Translated,
    /// The card that stands for it.
    #[serde(default)]
    pub(crate) cover: Option<CardId>,
    /// The rule sets that it is made for. If none is named, all that allow it.
    #[serde(default)]
    pub(crate) rules: Vec<RuleSet>,
    /// One for newcomers.
    #[serde(default)]
    pub(crate) starter: bool,
    /// One of those that `print kit` takes unless others are named.
    #[serde(default, rename = "box")]
    pub(crate) in_box: bool,
    pub(crate) main: Copies,
    #[serde(default)]
    pub(crate) extra: Copies,
    #[serde(default)]
    pub(crate) side: Copies,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum DeckPart {
    Main,
    Extra,
    Side,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Limit {
    Forbidden,
    Limited,
    SemiLimited,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct LimitedList(pub(crate) BTreeMap<CardId, Limit>);

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum DeckFault {
    Size { part: DeckPart, count: usize },
    UnknownCard(CardId),
    WrongPart { card: Translated, part: DeckPart },
    NotInRuleSet(Translated),
    TooManyCopies { card: Translated, allowed: usize },
}

impl LimitedList {
    pub(crate) fn copies_allowed(&self, card: &CardId) -> usize {
        match self.0.get(card) {
            Some(Limit::Forbidden) => 0,
            Some(Limit::Limited) => 1,
            Some(Limit::SemiLimited) => 2,
            None => 3,
        }
    }
}

impl DeckPart {
    pub(crate) const ALL: [Self; 3] = [Self::Main, Self::Extra, Self::Side];

    pub(crate) fn size(self) -> RangeInclusive<usize> {
        if self == Self::Main { Format::DECK_SIZE } else { Format::EXTRA_OR_SIDE_SIZE }
    }
}

impl Deck {
    pub(crate) const VERSION: u32 = 1;

    pub(crate) fn part(&self, part: DeckPart) -> &Copies {
        match part {
            DeckPart::Main => &self.main,
            DeckPart::Extra => &self.extra,
            DeckPart::Side => &self.side,
        }
    }

    fn part_mut(&mut self, part: DeckPart) -> &mut Copies {
        match part {
            DeckPart::Main => &mut self.main,
            DeckPart::Extra => &mut self.extra,
            DeckPart::Side => &mut self.side,
        }
    }

    /// One id for each physical card.
    pub(crate) fn cards(&self, part: DeckPart) -> impl Iterator<Item = &CardId> {
        self.part(part).iter().flat_map(|(id, &copies)| std::iter::repeat_n(id, copies.into()))
    }

    pub(crate) fn count(&self, part: DeckPart) -> usize {
        self.cards(part).count()
    }

    pub(crate) fn add(&mut self, part: DeckPart, card: &CardId) {
        let copies = self.part_mut(part).entry(card.clone()).or_default();
        *copies = copies.saturating_add(1);
    }

    /// Takes one copy out, if there is one.
    pub(crate) fn remove(&mut self, part: DeckPart, card: &CardId) {
        let part = self.part_mut(part);
        match part.get_mut(card) {
            Some(copies) if *copies > 1 => *copies -= 1,
            _ => drop(part.remove(card)),
        }
    }

    /// Over all three parts.
    pub(crate) fn copies_of(&self, card: &CardId) -> usize {
        let copies = DeckPart::ALL.into_iter().filter_map(|part| self.part(part).get(card));
        copies.map(|&copies| usize::from(copies)).sum()
    }

    /// The card that stands for it: its cover while that is in it, or else its first.
    pub(crate) fn cover_card<'a>(&self, catalogue: &'a Catalogue) -> Option<&'a Card> {
        let ids = self.cover.iter().filter(|id| self.copies_of(id) > 0).chain(self.main.keys());
        ids.filter_map(|id| catalogue.get(id)).next()
    }

    /// The tokens that its cards summon: as many as all of them make, or as a field holds.
    pub(crate) fn tokens(&self, catalogue: &Catalogue) -> Copies {
        const ZONES: u8 = 5;
        let ids = DeckPart::ALL.into_iter().flat_map(|part| self.cards(part));
        let mut tokens = Copies::new();
        for card in ids.filter_map(|id| catalogue.get(id)) {
            for action in card.effects().iter().flat_map(Effect::actions) {
                if let Action::Tokens(count, token) = action {
                    // A card that stays can do it again.
                    let count = if card.stays_on_field() { ZONES } else { *count };
                    let copies = tokens.entry(token.clone()).or_default();
                    *copies = copies.saturating_add(count).min(ZONES);
                }
            }
        }
        tokens
    }

    /// Everything that keeps it from being played.
    pub(crate) fn faults(
        &self,
        catalogue: &Catalogue,
        limits: &LimitedList,
        rule_set: RuleSet,
    ) -> Vec<DeckFault> {
        let mut faults = Vec::new();
        for part in DeckPart::ALL {
            let count = self.count(part);
            if !part.size().contains(&count) {
                faults.push(DeckFault::Size { part, count });
            }
            for id in self.part(part).keys() {
                let fault = self.card_fault(id, part, catalogue, limits, rule_set);
                faults.extend(fault.filter(|fault| !faults.contains(fault)));
            }
        }
        faults
    }

    fn card_fault(
        &self,
        id: &CardId,
        part: DeckPart,
        catalogue: &Catalogue,
        limits: &LimitedList,
        rule_set: RuleSet,
    ) -> Option<DeckFault> {
        let Some(card) = catalogue.get(id) else {
            return Some(DeckFault::UnknownCard(id.clone()));
        };
        let home = if card.is_extra_deck_monster() { DeckPart::Extra } else { DeckPart::Main };
        let allowed = limits.copies_allowed(id);
        if card.is_token() || ![home, DeckPart::Side].contains(&part) {
            Some(DeckFault::WrongPart { card: card.name.clone(), part })
        } else if card.monster().is_some_and(|monster| !rule_set.rules().allow(&monster.class)) {
            Some(DeckFault::NotInRuleSet(card.name.clone()))
        } else if self.copies_of(id) > allowed {
            Some(DeckFault::TooManyCopies { card: card.name.clone(), allowed })
        } else {
            None
        }
    }
}

impl Worded for DeckPart {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Main => tr!(language, "deck-part-main"),
            Self::Extra => tr!(language, "deck-part-extra"),
            Self::Side => tr!(language, "deck-part-side"),
        }
    }
}

impl Worded for DeckFault {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Size { part, count } => {
                let (least, most) = part.size().into_inner();
                let part = part.words(language);
                tr!(language, "deck-size", part = part, count = count, least = least, most = most)
            }
            Self::UnknownCard(id) => tr!(language, "card-unknown", id = id.as_str()),
            Self::WrongPart { card, part } => {
                let part = part.words(language);
                tr!(language, "deck-wrong-part", card = card.get(language), part = part)
            }
            Self::NotInRuleSet(card) => {
                tr!(language, "deck-not-in-rule-set", card = card.get(language))
            }
            Self::TooManyCopies { card, allowed } => {
                tr!(language, "deck-too-many", card = card.get(language), allowed = allowed)
            }
        }
    }
}
