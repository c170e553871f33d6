//! A card's rules text, generated from its typed parts so that text and behaviour cannot disagree.
//!
//! The code decides what is said; `card-text.ftl` decides word order and agreement.

mod action;
mod effect;
mod lasting;
mod maths;
mod mention;
mod monster;
mod phrase;
mod terms;

pub(crate) use terms::type_line;

use super::{Action, Card, Catalogue, Effect, Site};
use crate::locale::{Language, tr};
use mention::Context;

/// All that a card does, one effect a line. Empty for a plain Normal Monster.
pub(crate) fn rules_text(card: &Card, catalogue: &Catalogue, language: Language) -> String {
    let writer = || Writer::new(card, catalogue, language);
    // A monster's inherent effects are told, more briefly, with its abilities.
    let effects = if card.monster().is_some() { &card.written_effects } else { card.effects() };
    let (equipping, chained): (Vec<&Effect>, Vec<&Effect>) = effects
        .iter()
        .filter(|effect| **effect != Effect::default())
        .partition(|effect| effect.then.iter().any(ties_a_monster));
    let chained_line = |effect: &Effect| (effect.from, writer().effect(effect));
    let (as_a_spell, others): (Vec<_>, Vec<_>) = (equipping.into_iter().map(chained_line))
        .chain(card.continuous.iter().map(|effect| (effect.from, writer().continuous(effect))))
        .chain(chained.into_iter().map(chained_line))
        .partition(|(site, _)| *site == Site::PendulumZone);

    let mut lines: Vec<_> = as_a_spell.into_iter().map(|(_, line)| line).collect();
    lines.extend(card.monster().map(|monster| writer().monster(monster)).unwrap_or_default());
    lines.extend(others.into_iter().map(|(_, line)| line));
    lines.extend(card.wins.as_ref().map(|condition| writer().win(condition)));
    lines.iter().map(|line| tidy(line)).collect::<Vec<_>>().join("\n")
}

/// The text of `card.effects()[index]`. Empty if there is no such effect.
pub(crate) fn effect_text(
    card: &Card,
    index: usize,
    catalogue: &Catalogue,
    language: Language,
) -> String {
    let words = |effect| tidy(&Writer::new(card, catalogue, language).effect(effect));
    card.effects().get(index).map(words).unwrap_or_default()
}

/// Such an effect comes first, since the others speak of its monster.
fn ties_a_monster(action: &Action) -> bool {
    matches!(action, Action::Equip | Action::Revive(_))
}

/// Writes one line of a card's text, and remembers what that line has spoken of.
struct Writer<'a> {
    card: &'a Card,
    catalogue: &'a Catalogue,
    language: Language,
    context: Context,
}

impl<'a> Writer<'a> {
    fn new(card: &'a Card, catalogue: &'a Catalogue, language: Language) -> Self {
        Self { card, catalogue, language, context: Context::default() }
    }

    /// "a, b and c"
    fn list(&self, items: &[String]) -> String {
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [first @ .., last] => {
                tr!(self.language, "text-list", first = first.join(", "), last = last)
            }
        }
    }

    fn quoted(&self, name: &str) -> String {
        tr!(self.language, "text-quoted", name = name)
    }
}

/// "Heading, heading: Clause. Clause."
fn line(heading: &[String], clauses: &[String]) -> String {
    let sentences: Vec<_> = clauses.iter().map(|clause| capitalised(clause) + ".").collect();
    match heading {
        [] => sentences.join(" "),
        _ => format!("{}: {}", capitalised(&heading.join(", ")), sentences.join(" ")),
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.trim().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Closes the gaps that empty parts leave. A word joiner marks a pronoun that clings to its verb.
fn tidy(text: &str) -> String {
    let spaced = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    let gaps = [(" \u{2060}", ""), (" ,", ","), (" .", "."), (" :", ":"), (" ;", ";"), (" )", ")")];
    gaps.into_iter().fold(spaced, |text, (gap, closed)| text.replace(gap, closed))
}
