//! The deck builder: a shelf of decks, and a workbench for one of them.

mod binder;
mod deck_list;
mod details;
mod odds;
mod search;
mod shelf;
mod workbench;

use eframe::egui::Ui;

use super::{Route, Shared, widgets};
use crate::cards::Deck;
use crate::locale::tr;
use crate::records::StudentId;
use shelf::{Shelf, ShelfAction};
use workbench::Workbench;

/// That student's saved decks, or a guest's, and then the ready ones. A saved deck may be
/// unfinished: `Collection::offers` says whether a rule set allows it.
pub(crate) fn playable(shared: &Shared, student: Option<StudentId>) -> Vec<Deck> {
    // The shelf says what could not be read; a lesson goes on with the ready decks.
    let saved = shared.register.decks(student).readable.into_iter();
    let saved = saved.map(|saved| Deck { rules: Vec::new(), ..saved.deck });
    saved.chain(shared.collection.decks.iter().cloned()).collect()
}

pub(super) struct DeckBuilder {
    shelf: Shelf,
    workbench: Option<Workbench>,
}

impl DeckBuilder {
    pub(super) fn new(shared: &mut Shared) -> Self {
        Self { shelf: Shelf::new(shared), workbench: None }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        let language = shared.language;
        let Some(workbench) = &mut self.workbench else {
            let title = tr!(language, "title-decks");
            let (action, back) =
                widgets::page(ui, language, &title, |ui| self.shelf.ui(ui, shared));
            if let Some(action) = action {
                self.apply(action, shared);
                ui.ctx().request_repaint();
            }
            return back.then_some(Route::Title);
        };
        let (changed, back) = workbench.ui(ui, shared);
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
