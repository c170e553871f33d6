//! The print-and-play kit: a cover, the leaflet, two mats and the cards of its decks.

mod cards;
mod cover;
mod leaflet;
mod mat;
mod needs;

use std::iter::repeat_n;

use super::{Document, Paper};
use crate::cards::{Card, Collection, Deck, DeckPart, RuleSet};
use crate::draw::{Drawing, Finish};
use crate::locale::{Language, tr};

#[derive(Clone, Copy)]
pub(crate) struct Kit<'a> {
    pub(crate) collection: &'a Collection,
    pub(crate) decks: &'a [Deck],
    pub(crate) paper: Paper,
    pub(crate) finish: Finish,
    pub(crate) language: Language,
}

impl<'a> Kit<'a> {
    pub(crate) fn document(self) -> Document {
        let parts = [
            ("kit-part-leaflet", leaflet::pages(self)),
            ("kit-part-mats", (0..2).flat_map(|player| mat::pages(self, player)).collect()),
            ("kit-part-cards", cards::pages(self).collect()),
            ("kit-part-backs", vec![cards::backs(self)]),
        ];
        let contents = parts.each_ref().map(|(message, pages)| (*message, pages.len()));
        let title = tr!(self.language, "kit-title");
        let mut document = Document::new(title, self.language, self.paper);
        document.add_page(cover::page(self, &contents));
        parts.into_iter().flat_map(|(_, pages)| pages).for_each(|page| document.add_page(page));
        document
    }

    /// The first page of cards, to show what the kit will look like.
    pub(crate) fn sample(self) -> Option<Drawing> {
        cards::pages(self).next()
    }

    /// One that a deck is made for and that allows all of them, or else any that allows them.
    pub(crate) fn rule_set(self) -> RuleSet {
        let meant = self.decks.iter().flat_map(|deck| deck.rules.iter().copied());
        let allows_all = |rule_set: &RuleSet| {
            self.decks.iter().all(|deck| self.collection.faults(deck, *rule_set).is_empty())
        };
        meant.chain(RuleSet::ALL).find(allows_all).unwrap_or(RuleSet::Modern)
    }

    /// Each physical card, deck by deck, with the tokens that a deck needs after it.
    pub(crate) fn cards(self) -> Vec<&'a Card> {
        let (catalogue, mut cards) = (&self.collection.catalogue, Vec::new());
        for deck in self.decks {
            let tokens = deck.tokens(catalogue);
            let parts = DeckPart::ALL.map(|part| deck.part(part)).into_iter().chain([&tokens]);
            let ids = parts.flatten().flat_map(|(id, &count)| repeat_n(id, count.into()));
            cards.extend(ids.filter_map(|id| catalogue.get(id)));
        }
        cards
    }
}
