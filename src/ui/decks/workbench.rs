//! One deck being built: the chosen card, the binder of all cards, and the deck's list.

use eframe::egui::{Frame, Panel, Ui, vec2};

use super::search::Search;
use super::trial::TrialDialog;
use super::{binder, deck_list, details};
use crate::cards::{Card, CardId, Collection, Deck, DeckPart, RuleSet};
use crate::locale::{Language, Translated, Worded, tr};
use crate::office::SavedDeck;
use crate::season::rewards::Earned;
use crate::ui::Shared;
use crate::ui::drawn::Look;
use crate::ui::season::earned;
use crate::ui::theme::{icon, space};
use crate::ui::widgets::{self, Button, Dialog};

/// With less room, the three parts become tabs.
const WIDTH_FOR_ALL: f32 = 940.0;

pub(super) struct Workbench {
    pub(super) saved: SavedDeck,
    name: String,
    search: Search,
    chosen: Option<CardId>,
    tab: Part,
    dialog: Option<Open>,
}

enum Open {
    Trial(TrialDialog),
    Rewards,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Part {
    Binder,
    Deck,
    Card,
}

/// What the three parts are given.
pub(super) struct Bench<'a> {
    pub(super) collection: &'a Collection,
    pub(super) deck: &'a Deck,
    pub(super) earned: &'a Earned,
    pub(super) rule_set: RuleSet,
    pub(super) chosen: Option<&'a CardId>,
    pub(super) language: Language,
}

pub(super) enum Edit {
    Choose(CardId),
    Add(DeckPart, CardId),
    Remove(DeckPart, CardId),
    Rename,
    Rules(RuleSet),
    TrialHand,
    Rewards,
}

impl Workbench {
    pub(super) fn new(saved: SavedDeck, shared: &Shared) -> Self {
        let search = Search::new(&shared.collection.catalogue, shared.language);
        let chosen = saved.deck.cover.as_ref().or(search.found().first().copied()).cloned();
        let name = saved.deck.name.get(shared.language).to_owned();
        Self { saved, name, search, chosen, tab: Part::Binder, dialog: None }
    }

    /// Says whether the deck has changed, and whether the user goes back.
    pub(super) fn ui(&mut self, ui: &mut Ui, earned: &Earned, shared: &mut Shared) -> (bool, bool) {
        let language = shared.language;
        let (edit, back) = widgets::page(ui, language, &tr!(language, "decks-title"), |ui| {
            self.parts(ui, earned, shared)
        });
        let changed = edit.is_some_and(|edit| self.apply(edit, shared));
        let is_closed = match &mut self.dialog {
            Some(Open::Trial(trial)) => trial.ui(ui, &self.saved.deck, earned.skin(), shared),
            Some(Open::Rewards) => rewards_dialog(ui, earned, shared),
            None => false,
        };
        self.dialog.take_if(|_| is_closed);
        (changed, back)
    }

    fn parts(&mut self, ui: &mut Ui, earned: &Earned, shared: &Shared) -> Option<Edit> {
        let language = shared.language;
        let bench = Bench {
            collection: &shared.collection,
            deck: &self.saved.deck,
            earned,
            rule_set: self.saved.rule_set(),
            chosen: self.chosen.as_ref(),
            language,
        };
        if ui.available_width() < WIDTH_FOR_ALL {
            let count = bench.deck.count(DeckPart::Main);
            let tabs = [
                (Part::Binder, tr!(language, "decks-binder")),
                (Part::Card, tr!(language, "decks-this-card")),
                (Part::Deck, tr!(language, "decks-this-deck", count = count)),
            ];
            widgets::tabs(ui, &mut self.tab, tabs);
            return match self.tab {
                Part::Binder => binder::ui(ui, &bench, &mut self.search),
                Part::Deck => deck_list::ui(ui, &bench, &mut self.name),
                Part::Card => details::ui(ui, &bench),
            };
        }
        let side = |panel: Panel, width| {
            panel.resizable(false).exact_size(width).show_separator_line(false).frame(Frame::new())
        };
        let width = (ui.available_width() * 0.26).clamp(290.0, 340.0);
        let card = side(Panel::left("card"), width - space::XL)
            .show(ui, |ui| widgets::panel(ui, |ui| details::ui(ui, &bench)));
        let list = side(Panel::right("deck"), width)
            .show(ui, |ui| widgets::panel(ui, |ui| deck_list::ui(ui, &bench, &mut self.name)));
        let between = Frame::new().inner_margin(vec2(space::M, 0.0));
        let binder = between.show(ui, |ui| binder::ui(ui, &bench, &mut self.search));
        card.inner.or(list.inner).or(binder.inner)
    }

    /// Says whether there is something to save.
    fn apply(&mut self, edit: Edit, shared: &mut Shared) -> bool {
        let (deck, language) = (&mut self.saved.deck, shared.language);
        match edit {
            Edit::Choose(card) => {
                (self.chosen, self.tab) = (Some(card), Part::Card);
                return false;
            }
            Edit::Add(part, card) => {
                deck.add(part, &card);
                self.chosen = Some(card);
            }
            Edit::Remove(part, card) => {
                deck.remove(part, &card);
                self.chosen = Some(card);
            }
            Edit::Rename if self.name.trim().is_empty() => return false,
            Edit::Rename => deck.name = Translated::only(language, self.name.trim()),
            Edit::Rules(rule_set) => deck.rules = vec![rule_set],
            Edit::TrialHand => {
                let format = shared.plan().format;
                self.dialog = Some(Open::Trial(TrialDialog::new(deck, format, shared)));
                return false;
            }
            Edit::Rewards => {
                self.dialog = Some(Open::Rewards);
                return false;
            }
        }
        true
    }
}

/// Says whether it was closed.
fn rewards_dialog(ui: &Ui, earned: &Earned, shared: &mut Shared) -> bool {
    let language = shared.language;
    let shown = Dialog::new(tr!(language, "earned-title")).width(1010.0).show(ui, |ui| {
        earned::ui(ui, earned, shared);
        widgets::actions(ui, |ui| ui.add(Button::primary(tr!(language, "decks-close"))).clicked())
    });
    shown.inner || shown.dismissed
}

/// The part of a deck that a card is played from.
pub(super) fn home(card: &Card) -> DeckPart {
    if card.is_extra_deck_monster() { DeckPart::Extra } else { DeckPart::Main }
}

impl Bench<'_> {
    pub(super) fn copies(&self, part: DeckPart, id: &CardId) -> usize {
        self.deck.part(part).get(id).map_or(0, |&copies| copies.into())
    }

    pub(super) fn allows(&self, card: &Card) -> bool {
        card.monster().is_none_or(|monster| self.rule_set.rules().allow(&monster.class))
    }

    /// How the owner's cards are shown.
    pub(super) fn look(&self) -> Look {
        Look { skin: self.earned.skin(), ..Look::default() }
    }

    pub(super) fn minus(&self, ui: &mut Ui, part: DeckPart, id: &CardId) -> Option<Edit> {
        let button = self.step(icon::MINUS, "decks-remove", part, id);
        let clicked = ui.add(button.enabled(self.copies(part, id) > 0)).clicked();
        clicked.then(|| Edit::Remove(part, id.clone()))
    }

    pub(super) fn plus(&self, ui: &mut Ui, part: DeckPart, id: &CardId) -> Option<Edit> {
        let lock = self.collection.catalogue.get(id).and_then(|card| self.earned.lock_on(card));
        let has_room = self.deck.copies_of(id) < self.collection.limits.copies_allowed(id);
        let button = self.step(icon::ADD, "decks-add", part, id);
        ui.add(button.enabled(has_room && lock.is_none()))
            .clicked()
            .then(|| Edit::Add(part, id.clone()))
    }

    fn step(&self, sign: &'static str, message: &str, part: DeckPart, id: &CardId) -> Button {
        let card = self.collection.catalogue.name(id, self.language);
        let name = tr!(self.language, message, card = card, part = part.words(self.language));
        Button::secondary("").icon(sign).named(name).small()
    }
}
