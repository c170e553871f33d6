//! A student's own decks, kept as documents in the records.

use std::path::Path;

use crate::cards::{Deck, DeckId, DeckPart, RuleSet};
use crate::files::ron_file;
use crate::locale::{Language, Translated};
use crate::records::{Document, DocumentId, DocumentKind, Records, Result, StudentId, Versioned};

/// Stands for the file in a message about a deck, which has none of its own.
const PLACE: &str = "deck";

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct SavedDeck {
    id: DocumentId,
    /// Nobody, for a guest.
    owner: Option<StudentId>,
    pub(crate) deck: Deck,
}

impl SavedDeck {
    /// With the cards of `model`, if there is one.
    pub(crate) fn new(
        owner: Option<StudentId>,
        name: String,
        language: Language,
        model: Option<&Deck>,
    ) -> Self {
        let cards = |part| model.map(|model| model.part(part).clone()).unwrap_or_default();
        let deck = Deck {
            version: Deck::VERSION,
            id: DeckId::from(format!("own-{:016x}", rand::random::<u64>()).as_str()),
            name: Translated::only(language, name),
            plan: Translated::default(),
            cover: model.and_then(|model| model.cover.clone()),
            rules: vec![model.and_then(|model| model.rules.first().copied()).unwrap_or_default()],
            starter: false,
            in_box: false,
            main: cards(DeckPart::Main),
            extra: cards(DeckPart::Extra),
            side: cards(DeckPart::Side),
        };
        Self { id: DocumentId::new(), owner, deck }
    }

    pub(super) fn read(document: &Document) -> Result<Self> {
        let Document { id, owner, body, .. } = document;
        let deck = ron_file::parse_versioned(Path::new(PLACE), &body.text, Deck::VERSION)?;
        Ok(Self { id: *id, owner: *owner, deck })
    }

    /// The one that it is being built for.
    pub(crate) fn rule_set(&self) -> RuleSet {
        self.deck.rules.first().copied().unwrap_or_default()
    }

    /// As duels are offered it: for every rule set that allows it.
    pub(crate) fn playable(&self) -> Deck {
        Deck { rules: Vec::new(), ..self.deck.clone() }
    }

    pub(crate) fn delete(&self, records: &Records) -> Result<()> {
        records.delete_document(self.id)
    }

    /// Everybody's, unless they are merely newer.
    pub(crate) fn delete_unreadable(records: &Records) -> Result<()> {
        records.delete_unreadable_documents(DocumentKind::Deck, Deck::VERSION, |it| Self::read(&it))
    }

    pub(crate) fn save(&self, records: &Records) -> Result<()> {
        let text = ron_file::to_text(Path::new(PLACE), &self.deck, 1)?;
        records.put_document(&Document {
            id: self.id,
            kind: DocumentKind::Deck,
            class: None,
            owner: self.owner,
            body: Versioned { version: Deck::VERSION, text },
        })
    }
}
