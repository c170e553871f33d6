//! The decks that a kit can hold: the ready ones, and those that a class has built.

use super::Register;
use crate::cards::{Collection, Deck, RuleSet};
use crate::locale::{Language, tr};
use crate::print::PrintFault;
use crate::records::ClassId;

#[derive(Clone)]
pub(crate) struct KitDeck {
    /// The student who built it.
    owner: Option<String>,
    is_ready: bool,
    pub(crate) deck: Deck,
}

impl KitDeck {
    /// The beginners' first. With a class, then its students' decks, and the guests'.
    pub(crate) fn all(
        collection: &Collection,
        register: &Register,
        class: Option<ClassId>,
    ) -> Vec<Self> {
        let ready = collection.decks.iter().cloned();
        let ready = ready.map(|deck| Self { owner: None, is_ready: true, deck });
        let students = class.into_iter().flat_map(|class| register.students(class));
        let own = students.map(Some).chain([None]).flat_map(|student| {
            let saved = register.decks(student.map(|student| student.id)).readable.into_iter();
            let owner = student.map(|student| student.label.clone());
            saved.map(move |saved| Self { owner: owner.clone(), is_ready: false, deck: saved.deck })
        });
        ready.chain(own).collect()
    }

    /// The one of this id, or of this name as `known_as` gives it, if it can be played.
    pub(crate) fn find(
        all: &[Self],
        name: &str,
        collection: &Collection,
        language: Language,
    ) -> Result<Deck, PrintFault> {
        let wanted = name.trim().to_lowercase();
        let found = all.iter().find(|it| it.known_as(language).to_lowercase() == wanted);
        let found = found.ok_or_else(|| PrintFault::UnknownDeck {
            name: name.to_owned(),
            known: all.iter().map(|it| it.known_as(language)).collect(),
        })?;
        found.fault(collection).map_or_else(|| Ok(found.deck.clone()), Err)
    }

    /// Why no rule set allows it, if none does.
    pub(crate) fn fault(&self, collection: &Collection) -> Option<PrintFault> {
        // It allows every kind of card.
        let fault = collection.faults(&self.deck, RuleSet::Modern).into_iter().next()?;
        Some(PrintFault::UnfinishedDeck(self.deck.name.clone(), fault))
    }

    pub(crate) fn title(&self, language: Language) -> String {
        let name = self.deck.name.get(language);
        let guest = (!self.is_ready).then(|| tr!(language, "decks-guest"));
        self.owner.clone().or(guest).map_or_else(|| name.to_owned(), |it| format!("{it}: {name}"))
    }

    /// On a command line, where a comma parts two decks.
    fn known_as(&self, language: Language) -> String {
        let name = self.deck.name.get(language);
        let known = match &self.owner {
            _ if self.is_ready => self.deck.id.to_string(),
            Some(owner) => format!("{owner}/{name}"),
            None => format!("/{name}"),
        };
        known.replace(',', "")
    }
}
