//! `mathduel decks`

use serde::Serialize;

use crate::cards::{Collection, Deck, DeckId, DeckPart, RuleSet};
use crate::cli::{Context, Outcome, Status};
use crate::files::DataFolder;
use crate::locale::{Language, Worded};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {}

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a DeckId,
    name: &'a str,
    plan: &'a str,
    rules: Vec<RuleSet>,
    main: usize,
    extra: usize,
    side: usize,
    starter: bool,
    #[serde(rename = "box")]
    in_box: bool,
}

/// A broken file is reported, and the other decks are listed all the same.
pub(super) fn run(_: Arguments, context: &Context) -> Outcome {
    let language = context.language;
    let collection = Collection::load(&DataFolder::look_into(&context.data_dir));
    collection.problems.iter().for_each(|problem| context.warn(problem));
    let entries: Vec<_> =
        collection.decks.iter().map(|deck| Entry::new(deck, &collection, language)).collect();
    context.report(&entries, |entries| {
        entries.iter().map(|entry| entry.paragraph(language)).collect::<Vec<_>>().join("\n\n")
    });
    Ok(Status::Success)
}

impl<'a> Entry<'a> {
    fn new(deck: &'a Deck, collection: &Collection, language: Language) -> Self {
        Self {
            id: &deck.id,
            name: deck.name.get(language),
            plan: deck.plan.get(language),
            rules: collection.offering(deck),
            main: deck.count(DeckPart::Main),
            extra: deck.count(DeckPart::Extra),
            side: deck.count(DeckPart::Side),
            starter: deck.starter,
            in_box: deck.in_box,
        }
    }

    fn paragraph(&self, language: Language) -> String {
        let rules = self.rules.iter().map(|rule_set| rule_set.words(language));
        let counts = (DeckPart::ALL.into_iter().zip([self.main, self.extra, self.side]))
            .map(|(part, count)| format!("{} {count}", part.words(language)));
        let figures = rules.chain(counts).collect::<Vec<_>>().join(" · ");
        let title = format!("{} ({})", self.name, self.id);
        let lines = [title.as_str(), &figures].into_iter().chain(self.plan.lines());
        lines.collect::<Vec<_>>().join("\n  ")
    }
}
