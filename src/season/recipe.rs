//! An opponent's deck: the cards of its plan, filled up from a ready deck.

use serde::Deserialize;

use super::RULES;
use crate::cards::{CardId, Collection, Deck, DeckFault, DeckId, DeckPart, Format};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recipe {
    pub(crate) base: DeckId,
    /// With their copies. The player is shown the first few.
    pub(crate) keys: Vec<(CardId, u8)>,
}

impl Recipe {
    /// It takes no card that would make it illegal, whatever a teacher has edited or limited.
    pub(crate) fn deck(&self, collection: &Collection) -> Option<Deck> {
        let base = collection.deck(&self.base).or(collection.decks.first())?;
        let mut deck = base.clone();
        (deck.main, deck.extra, deck.side) = Default::default();
        for (card, copies) in &self.keys {
            (0..*copies).for_each(|_| offer(&mut deck, card, collection));
        }
        // The quick format keeps few of the Extra Deck, and they must be those of the plan.
        if deck.extra.is_empty() {
            base.cards(DeckPart::Extra).for_each(|card| offer(&mut deck, card, collection));
        }
        for source in std::iter::once(base).chain(&collection.decks) {
            for copy in 1..=3 {
                for (card, _) in source.main.iter().filter(|(_, copies)| **copies >= copy) {
                    offer(&mut deck, card, collection);
                }
            }
        }
        Some(deck)
    }
}

fn offer(deck: &mut Deck, id: &CardId, collection: &Collection) {
    let (part, most) = match collection.catalogue.get(id) {
        Some(card) if card.is_extra_deck_monster() => {
            (DeckPart::Extra, *Format::EXTRA_OR_SIDE_SIZE.end())
        }
        _ => (DeckPart::Main, *Format::DECK_SIZE.start()),
    };
    if deck.count(part) < most {
        deck.add(part, id);
        if collection.faults(deck, RULES).iter().any(|it| !matches!(it, DeckFault::Size { .. })) {
            deck.remove(part, id);
        }
    }
}
