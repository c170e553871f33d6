//! The deck of one side, with the card that stands for it.

use eframe::egui::{Label, Sense, Ui, vec2};

use crate::cards::{Deck, DeckId, DeckPart, RuleSet};
use crate::draw::Face;
use crate::duel::Seat;
use crate::lesson::Plan;
use crate::locale::{Language, tr};
use crate::records::{ClassId, StudentId};
use crate::ui::drawn::{Look, paint_card};
use crate::ui::season::earned::Following;
use crate::ui::theme::{Tone, space};
use crate::ui::widgets::{self, text};
use crate::ui::{Shared, decks};

#[derive(Default)]
pub(super) struct DeckChoice {
    offered: Vec<Deck>,
    chosen: Option<DeckId>,
    owner: Option<StudentId>,
    class: Option<ClassId>,
    rules: RuleSet,
    earned: Following,
}

impl DeckChoice {
    /// Keeps the choice if it is still legal. Otherwise it proposes the plan's deck, or a starter.
    pub(super) fn offer(
        &mut self,
        seat: Seat,
        owner: Option<StudentId>,
        plan: &Plan,
        shared: &Shared,
    ) {
        (self.owner, self.class, self.rules) = (owner, plan.class, plan.rules);
        self.list(shared);
        let ready: Vec<&Deck> = shared.collection.decks_for(plan.rules).collect();
        let starters: Vec<_> = ready.iter().filter(|deck| deck.starter).collect();
        let usual = starters.get(seat as usize).copied().or(ready.get(seat as usize));
        let wishes = [self.chosen.as_ref(), plan.decks.get(seat as usize), usual.map(|it| &it.id)];
        let offered = self.offered.iter().map(|deck| &deck.id);
        let is_offered = |id: &&DeckId| self.offered.iter().any(|deck| deck.id == **id);
        let chosen = wishes.into_iter().flatten().chain(offered).find(is_offered).cloned();
        self.chosen = chosen;
    }

    fn list(&mut self, shared: &Shared) {
        self.offered = decks::playable(shared, &self.earned.of(self.owner, self.class, shared));
        self.offered.retain(|deck| shared.collection.offers(deck, self.rules));
    }

    pub(super) fn chosen(&self) -> Option<&Deck> {
        self.offered.iter().find(|deck| Some(&deck.id) == self.chosen.as_ref())
    }

    pub(super) fn compact_ui(&mut self, ui: &mut Ui, seat: Seat, language: Language) {
        let named = |deck: &Deck| (Some(deck.id.clone()), deck.name.get(language).to_owned());
        let name = tr!(language, "setup-deck", number = seat as usize + 1);
        widgets::dropdown(ui, &name, &mut self.chosen, self.offered.iter().map(named));
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, seat: Seat, shared: &Shared) {
        let (language, catalogue) = (shared.language, &shared.collection.catalogue);
        if self.earned.follow(self.owner, shared) {
            self.list(shared);
        }
        let skin = self.earned.of(self.owner, self.class, shared).skin();
        ui.horizontal_top(|ui| {
            let width = (ui.available_width() * 0.34).floor().min(200.0);
            let (rect, _) = ui.allocate_exact_size(vec2(width, width * 1.46), Sense::hover());
            let card = self.chosen().and_then(|deck| deck.cover_card(catalogue));
            let face = card.map_or(Face::Back, Face::Poster);
            paint_card(ui.painter(), rect, face, language, Look { skin, ..Look::default() });
            ui.add_space(space::S);
            ui.vertical(|ui| {
                text::label(ui, tr!(language, "setup-deck-label"));
                self.compact_ui(ui, seat, language);
                let Some(deck) = self.chosen() else { return };
                ui.add(Label::new(deck.plan.get(language)).wrap());
                let (main, extra) = (deck.count(DeckPart::Main), deck.count(DeckPart::Extra));
                text::small(ui, tr!(language, "setup-deck-size", main = main, extra = extra));
                if deck.starter {
                    widgets::badge(ui, Tone::Good, &tr!(language, "setup-starter"));
                }
            });
        });
    }
}
