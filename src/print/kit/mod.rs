//! The print-and-play kit: a cover, the leaflet, two mats and the box's cards.

mod cards;
mod cover;
mod leaflet;
mod mat;

use super::{Document, Paper};
use crate::cards::{Card, Collection, Deck, DeckPart};
use crate::draw::{Drawing, Finish};
use crate::locale::{Language, tr};

#[derive(Clone, Copy)]
pub(crate) struct Kit<'a> {
    pub(crate) collection: &'a Collection,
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

    fn decks(self) -> impl Iterator<Item = &'a Deck> {
        self.collection.decks.iter().filter(|deck| deck.in_box)
    }

    /// Each physical card, deck by deck.
    pub(crate) fn cards(self) -> Vec<&'a Card> {
        let ids = self.decks().flat_map(|deck| DeckPart::ALL.map(|part| deck.cards(part)));
        ids.flatten().filter_map(|id| self.collection.catalogue.get(id)).collect()
    }
}
