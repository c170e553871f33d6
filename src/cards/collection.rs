//! All cards and decks: the built-in ones, then those of the data folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::parts::{references, tokens_of};
use super::{
    Card, CardFault, CardId, CardProblem, Catalogue, Deck, DeckFault, DeckId, FamilyId,
    LimitedList, RuleSet, validate,
};
use crate::files::{DataFolder, FileProblem, files_in, read_text, ron_file};
use crate::locale::Translated;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/cards");

const MAX_FILE_BYTES: u64 = 8 << 20;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct CardFile {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(default)]
    families: BTreeMap<FamilyId, Translated>,
    #[serde(default)]
    limits: LimitedList,
    #[serde(default)]
    cards: Vec<Card>,
}

impl CardFile {
    const VERSION: u32 = 2;
}

/// A card or a deck of the data folder replaces the built-in one with its id.
#[derive(Debug, Clone, Default)]
pub(crate) struct Collection {
    pub(crate) catalogue: Catalogue,
    pub(crate) limits: LimitedList,
    /// Starters first.
    pub(crate) decks: Vec<Deck>,
    /// What was left out, and why.
    pub(crate) problems: Vec<CardProblem>,
}

struct Source {
    file: PathBuf,
    text: String,
}

impl Collection {
    pub(crate) fn built_in() -> Self {
        let sources = |folder: &Dir| -> Vec<Source> {
            let files =
                folder.files().filter(|file| file.path().extension() == Some("ron".as_ref()));
            files
                .map(|file| Source {
                    file: Path::new("cards").join(file.path()),
                    text: String::from_utf8_lossy(file.contents()).into_owned(),
                })
                .collect()
        };
        let mut collection = Self::default();
        collection.add_cards(&sources(&BUILT_IN));
        collection.add_decks(&BUILT_IN.get_dir("decks").map(sources).unwrap_or_default());
        collection
    }

    pub(crate) fn load(folder: &DataFolder) -> Self {
        let mut collection = Self::built_in();
        let cards = collection.read_folder(&folder.cards());
        collection.add_cards(&cards);
        let decks = collection.read_folder(&folder.decks());
        collection.add_decks(&decks);
        collection
    }

    pub(crate) fn deck(&self, id: &DeckId) -> Option<&Deck> {
        self.decks.iter().find(|deck| deck.id == *id)
    }

    pub(crate) fn faults(&self, deck: &Deck, rule_set: RuleSet) -> Vec<DeckFault> {
        deck.faults(&self.catalogue, &self.limits, rule_set)
    }

    /// Whether a deck is made for this rule set, and legal in it.
    pub(crate) fn offers(&self, deck: &Deck, rule_set: RuleSet) -> bool {
        (deck.rules.is_empty() || deck.rules.contains(&rule_set))
            && self.faults(deck, rule_set).is_empty()
    }

    /// All that a deck may be labelled with.
    pub(crate) fn offering(&self, deck: &Deck) -> Vec<RuleSet> {
        RuleSet::ALL.into_iter().filter(|&rule_set| self.offers(deck, rule_set)).collect()
    }

    pub(crate) fn decks_for(&self, rule_set: RuleSet) -> impl Iterator<Item = &Deck> {
        self.decks.iter().filter(move |deck| self.offers(deck, rule_set))
    }

    fn read_folder(&mut self, folder: &Path) -> Vec<Source> {
        let files = self.keep(files_in(folder, "ron")).unwrap_or_default();
        let read = |file: PathBuf| {
            self.keep(read_text(&file, MAX_FILE_BYTES)).map(|text| Source { file, text })
        };
        files.into_iter().filter_map(read).collect()
    }

    fn keep<T>(&mut self, result: Result<T, FileProblem>) -> Option<T> {
        result.map_err(|problem| self.problems.push(problem.map(CardFault::File))).ok()
    }

    fn report(&mut self, source: &Source, id: &str, fault: CardFault) {
        let line = ron_file::line_of_id(&source.text, id);
        self.problems.push(FileProblem::new(&source.file, fault).at_line(line));
    }

    fn add_cards(&mut self, sources: &[Source]) {
        let (mut cards, mut limited) = (Vec::new(), Vec::new());
        for source in sources {
            let parsed = ron_file::parse_versioned(&source.file, &source.text, CardFile::VERSION);
            let Some(file): Option<CardFile> = self.keep(parsed) else { continue };
            self.catalogue.name_families(file.families);
            limited.extend(file.limits.0.keys().map(|id| (source, id.clone())));
            self.limits.0.extend(file.limits.0);
            cards.extend(file.cards.into_iter().map(|card| (source, card)));
        }
        if let Some((source, card)) = cards.get(Catalogue::MAX_CARDS) {
            self.report(source, card.id.as_str(), CardFault::TooManyCards);
            cards.truncate(Catalogue::MAX_CARDS);
        }
        let ids: BTreeSet<_> = cards.iter().map(|(_, card)| card.id.clone()).collect();
        let tokens: BTreeSet<_> = (cards.iter().map(|(_, card)| card))
            .chain(self.catalogue.cards())
            .filter(|card| card.is_token())
            .map(|card| card.id.clone())
            .collect();
        let mut seen = BTreeSet::new();
        for (source, card) in cards {
            let is_unknown = |id: &&_| !ids.contains(*id) && self.catalogue.get(id).is_none();
            let checked = if !seen.insert(card.id.clone()) {
                Err(CardFault::RepeatedId(card.id.to_string()))
            } else if card.name.is_empty() {
                Err(CardFault::NoName)
            } else if let Some(unknown) = references(&card).into_iter().find(is_unknown) {
                Err(CardFault::Deck(DeckFault::UnknownCard(unknown.clone())))
            } else if let Some(id) = tokens_of(&card).find(|id| !tokens.contains(*id)) {
                Err(CardFault::NotAToken(id.to_string()))
            } else {
                validate(&card)
            };
            match checked {
                Ok(()) => self.catalogue.insert(card),
                Err(fault) => self.report(source, card.id.as_str(), fault),
            }
        }
        for (source, id) in limited.into_iter().filter(|(_, id)| !ids.contains(id)) {
            self.check_limited(source, id);
        }
    }

    /// A misspelt id would leave the card that was meant unlimited.
    fn check_limited(&mut self, source: &Source, id: CardId) {
        if self.catalogue.get(&id).is_none() {
            let line = source.text.lines().position(|line| line.contains(&format!("\"{id}\"")));
            let problem =
                FileProblem::new(&source.file, CardFault::Deck(DeckFault::UnknownCard(id)));
            self.problems.push(problem.at_line(line.map(|line| line + 1)));
        }
    }

    fn add_decks(&mut self, sources: &[Source]) {
        let mut seen = BTreeSet::new();
        for source in sources {
            let parsed = ron_file::parse_versioned(&source.file, &source.text, Deck::VERSION);
            let Some(deck): Option<Deck> = self.keep(parsed) else { continue };
            if !seen.insert(deck.id.clone()) {
                self.report(source, deck.id.as_str(), CardFault::RepeatedId(deck.id.to_string()));
                continue;
            }
            // `modern` allows every card, so its faults are faults in any rule set.
            let rule_set = deck.rules.first().copied().unwrap_or(RuleSet::Modern);
            for fault in self.faults(&deck, rule_set) {
                self.report(source, deck.id.as_str(), CardFault::Deck(fault));
            }
            self.decks.retain(|other| other.id != deck.id);
            self.decks.push(deck);
        }
        self.decks.sort_by_key(|deck| (!deck.starter, !deck.in_box, deck.id.clone()));
    }
}
