//! The deck builder: a shelf of decks, and a workbench for one of them.

mod binder;
mod deck_list;
mod details;
mod odds;
mod search;
mod shelf;
mod trial;
mod workbench;

use eframe::egui::Ui;

use super::season::earned::Following;
use super::{Route, Shared, widgets};
use crate::cards::Deck;
use crate::locale::tr;
use crate::office::SavedDeck;
use crate::season::rewards::Earned;
use shelf::{Shelf, ShelfAction};
use workbench::Workbench;

/// That student's saved decks, or a guest's, and then the ready ones. None holds a card that is
/// still locked, but one may be unfinished: `Collection::offers` says whether a rule set allows it.
pub(crate) fn playable(shared: &Shared, earned: &Earned) -> Vec<Deck> {
    // The shelf says what could not be read; a lesson goes on with the ready decks.
    let saved = shared.register.decks(earned.student).readable;
    let is_open = |deck: &Deck| earned.locked_in(deck, &shared.collection.catalogue).is_empty();
    let saved = saved.iter().map(SavedDeck::playable).filter(is_open);
    saved.chain(shared.collection.decks.iter().cloned()).collect()
}

pub(super) struct DeckBuilder {
    shelf: Shelf,
    workbench: Option<Workbench>,
    earned: Following,
}

impl DeckBuilder {
    pub(super) fn new(shared: &mut Shared) -> Self {
        Self { shelf: Shelf::new(shared), workbench: None, earned: Following::default() }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let language = shared.language;
        self.earned.follow(self.shelf.student, shared);
        let earned = self.earned.of(self.shelf.student, self.shelf.class, shared);
        let Some(workbench) = &mut self.workbench else {
            let title = tr!(language, "title-decks");
            let (action, back) =
                widgets::page(ui, language, &title, |ui| self.shelf.ui(ui, &earned, shared));
            if let Some(action) = action {
                self.apply(action, shared);
                ui.ctx().request_repaint();
            }
            return back.then_some(Route::Title);
        };
        let (changed, back) = workbench.ui(ui, &earned, shared);
        if changed {
            let saved = workbench.saved.clone();
            shared.change(move |records| saved.save(records));
        }
        if back {
            self.workbench = None;
        }
        if changed || back {
            ui.ctx().request_repaint();
        }
        None
    }

    fn apply(&mut self, action: ShelfAction, shared: &mut Shared) {
        match action {
            ShelfAction::Class(class) => {
                shared.choose_class(class);
                self.shelf = Shelf::new(shared);
            }
            // A new deck is stored at its first change, so looking leaves nothing behind.
            ShelfAction::Open(saved) => self.workbench = Some(Workbench::new(*saved, shared)),
            ShelfAction::Delete(deck) => shared.change(move |records| deck.delete(records)),
        }
    }
}
