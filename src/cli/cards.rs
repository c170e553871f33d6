//! `mathduel cards`

use serde::Serialize;

use crate::cards::text::{rules_text, type_line};
use crate::cards::{Card, CardId, Catalogue, Collection, Kind};
use crate::cli::{Context, Outcome, Status};
use crate::files::DataFolder;
use crate::locale::Language;

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {}

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a CardId,
    kind: Supertype,
    name: &'a str,
    type_line: String,
    level: Option<u8>,
    atk: Option<u32>,
    def: Option<u32>,
    text: String,
    flavour: &'a str,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Supertype {
    Monster,
    Spell,
    Trap,
}

/// A broken file is reported, and the other cards are listed all the same.
pub(super) fn run(_: Arguments, context: &Context) -> Outcome {
    let Collection { catalogue, problems, .. } =
        Collection::load(&DataFolder::look_into(&context.data_dir));
    problems.iter().for_each(|problem| context.warn(problem));
    let entry = |card| Entry::new(card, &catalogue, context.language);
    let entries: Vec<_> = catalogue.cards().iter().map(entry).collect();
    context.report(&entries, |entries| {
        entries.iter().map(Entry::paragraph).collect::<Vec<_>>().join("\n\n")
    });
    Ok(Status::Success)
}

impl<'a> Entry<'a> {
    fn new(card: &'a Card, catalogue: &Catalogue, language: Language) -> Self {
        let monster = card.monster();
        Self {
            id: &card.id,
            kind: match card.kind {
                Kind::Monster(_) => Supertype::Monster,
                Kind::Spell(_) => Supertype::Spell,
                Kind::Trap(_) => Supertype::Trap,
            },
            name: card.name.get(language),
            type_line: type_line(card, catalogue, language),
            level: monster.and_then(|monster| monster.class.level()),
            atk: monster.map(|monster| monster.atk),
            def: monster.and_then(|monster| monster.def),
            text: rules_text(card, catalogue, language),
            flavour: card.flavour.get(language),
        }
    }

    fn paragraph(&self) -> String {
        let figures = [
            Some(self.type_line.clone()),
            self.level.map(|level| format!("★{level}")),
            self.atk.map(|atk| format!("ATK {atk}")),
            self.def.map(|def| format!("DEF {def}")),
        ];
        let figures = figures.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let title = format!("{} ({})", self.name, self.id);
        let lines = [title.as_str(), &figures].into_iter().chain(self.text.lines());
        lines.chain(self.flavour.lines()).collect::<Vec<_>>().join("\n  ")
    }
}
