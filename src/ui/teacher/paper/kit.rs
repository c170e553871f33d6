//! The two decks of a kit, and its ink.

use eframe::egui::Ui;

use super::Classes;
use crate::draw::Finish;
use crate::locale::tr;
use crate::office::{KitDeck, PrintOrder};
use crate::records::ClassId;
use crate::ui::Shared;
use crate::ui::widgets::{self, text};

pub(super) struct KitForm {
    /// Those that can be played.
    offered: Vec<KitDeck>,
}

impl KitForm {
    /// Puts the beginners' decks in the place of any that the class is not offered.
    pub(super) fn new(order: &mut PrintOrder, class: Option<ClassId>, shared: &Shared) -> Self {
        let mut offered = KitDeck::all(&shared.collection, &shared.register, class);
        offered.retain(|it| it.fault(&shared.collection).is_none());
        let kept = |(place, usual): (usize, &KitDeck)| {
            let is_offered = |deck: &&_| offered.iter().any(|it| it.deck == **deck);
            order.decks.get(place).filter(is_offered).unwrap_or(&usual.deck).clone()
        };
        order.decks = offered.iter().take(2).enumerate().map(kept).collect();
        Self { offered }
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        order: &mut PrintOrder,
        classes: &mut Classes,
        shared: &mut Shared,
    ) {
        let language = shared.language;
        for (deck, number) in order.decks.iter_mut().zip(1..) {
            let name = tr!(language, "paper-kit-deck", number = number);
            let mut chosen = self.offered.iter().position(|it| it.deck.id == deck.id);
            let titles = self.offered.iter().map(|it| it.title(language));
            text::label(ui, &name);
            if widgets::dropdown(ui, &name, &mut chosen, (0..).map(Some).zip(titles))
                && let Some(chosen) = chosen
            {
                deck.clone_from(&self.offered[chosen].deck);
            }
        }
        text::label(ui, tr!(language, "paper-ink"));
        let finishes = [
            (Finish::Colour, tr!(language, "paper-colour")),
            (Finish::InkSaving, tr!(language, "paper-ink-saving")),
        ];
        widgets::segmented(ui, &mut order.finish, finishes);
        if classes.all.len() > 1 {
            classes.picker(ui, shared);
        }
    }
}
