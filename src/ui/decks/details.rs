//! The chosen card: what it does, how many of it the deck has, and the chance of drawing it.

use eframe::egui::{Align, Layout, Ui};

use super::odds::Odds;
use super::workbench::{Bench, Edit, home};
use crate::cards::{Card, DeckPart, FormatName};
use crate::locale::{Worded, tr};
use crate::ui::duel::reading;
use crate::ui::theme::{Tone, space};
use crate::ui::widgets::{self, text};

pub(super) fn ui(ui: &mut Ui, bench: &Bench) -> Option<Edit> {
    let (cards, language) = (&bench.collection.catalogue, bench.language);
    widgets::scroll(ui, "card", |ui| {
        let number = cards.number(bench.chosen?)?;
        let card = &cards[number];
        reading::picture_in(ui, cards, Some(number), 210.0, bench.earned.skin(), language);
        reading::words(ui, cards, number, &[], language);
        if !bench.allows(card) {
            widgets::banner(ui, Tone::Warning, &tr!(language, "decks-not-in-rules"));
        }
        if let Some(prize) = bench.earned.lock_on(card) {
            let count = prize.skills - bench.earned.skills();
            let advice = match bench.earned.student {
                Some(_) => tr!(language, "decks-locked", count = count),
                None => tr!(language, "decks-locked-guest", count = count),
            };
            widgets::banner(ui, Tone::Info, &advice);
            if bench.deck.copies_of(&card.id) == 0 {
                return None;
            }
        }
        ui.add_space(space::XS);
        let edits = [home(card), DeckPart::Side].map(|part| copies(ui, bench, card, part));
        ui.add_space(space::XS);
        chance(ui, bench, card);
        edits.into_iter().flatten().next()
    })
}

fn copies(ui: &mut Ui, bench: &Bench, card: &Card, part: DeckPart) -> Option<Edit> {
    let row = |ui: &mut Ui| {
        let added = bench.plus(ui, part, &card.id);
        text::strong(ui, bench.copies(part, &card.id).to_string());
        bench.minus(ui, part, &card.id).or(added)
    };
    let shown = ui.horizontal(|ui| {
        text::strong(ui, part.words(bench.language));
        ui.with_layout(Layout::right_to_left(Align::Center), row).inner
    });
    shown.inner
}

fn chance(ui: &mut Ui, bench: &Bench, card: &Card) {
    let (language, copies) = (bench.language, bench.copies(DeckPart::Main, &card.id));
    let hand = FormatName::Standard.format().opening_hand;
    match Odds::new(bench.deck.count(DeckPart::Main), copies, hand) {
        _ if card.is_extra_deck_monster() => {
            drop(text::small(ui, tr!(language, "decks-not-drawn")))
        }
        Some(odds) if copies > 0 => odds.ui(ui, language),
        _ => drop(text::small(ui, tr!(language, "decks-odds-advice"))),
    }
}
