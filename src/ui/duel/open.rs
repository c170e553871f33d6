//! What the players have opened over the mat, and what a click or a key does to it.

use eframe::egui::{Key, Sense, Ui};

use super::offers::{Offers, Shelf, Target, is_shelved};
use super::stage::{Input, Inspected, Intent, Overlay, Stage};
use super::{card_menu, keys, tray};
use crate::duel::{Act, Choice, Pile, Seat, Spot, View};

#[derive(Default)]
pub(super) struct Open {
    pub(super) pointed: Option<Inspected>,
    pub(super) menu: Option<Spot>,
    pub(super) shelf: Option<Shelf>,
    pub(super) overlay: Option<Overlay>,
}

impl Open {
    /// The cards that the keys 1 to 9 stand for. An open menu takes those keys for itself.
    pub(super) fn lit(&self, offers: &Offers, view: &View, near: Seat) -> Vec<Target> {
        match (self.menu, self.shelf) {
            (Some(_), _) => Vec::new(),
            (None, None) => offers.lit(view, near),
            (None, Some(shelf)) => {
                let cards = offers.shelf(view, shelf).into_iter();
                let cards = cards.map(|(spot, _)| Target::Spot(spot));
                cards.filter(|&card| offers.is_lit(view, card)).collect()
            }
        }
    }

    /// Under a menu or the tray, the mat can be clicked, but the arrow keys keep away from it.
    pub(super) fn reach(&self) -> Sense {
        if self.menu.is_some() || self.shelf.is_some() { Sense::CLICK } else { Sense::click() }
    }

    pub(super) fn read_keys(&self, ui: &Ui, stage: &Stage, lit: &[Target], input: &mut Input) {
        match keys::numbered(ui, lit) {
            Some(Target::Spot(spot)) if stage.offers.has(Choice::Pick(spot)) => {
                input.intent = Some(Intent::Choose(Choice::Pick(spot)));
            }
            Some(target) => input.intent = Some(Intent::Touch(target)),
            None => {}
        }
        if stage.table.game.live().is_some() && keys::pressed(ui, Key::Escape) {
            let cancels = stage.offers.has(Choice::Cancel);
            input.intent = Some(match (self.menu, self.shelf) {
                (None, None | Some(Shelf::Offered)) if cancels => Intent::Choose(Choice::Cancel),
                (None, None) => Intent::Open(Overlay::Pause),
                _ => Intent::Close,
            });
        }
    }

    pub(super) fn popups(&self, ui: &mut Ui, stage: &Stage, input: &mut Input) {
        let in_tray = self.shelf.and_then(|shelf| tray::ui(ui, stage, shelf, self.menu, input));
        if let Some(spot) = self.menu {
            let beside = in_tray.unwrap_or_else(|| stage.layout.spot(stage.view, spot));
            card_menu::ui(ui, stage, spot, beside, input);
        }
    }

    /// What has just opened takes the keyboard, and a menu that closes gives it back to its card.
    pub(super) fn hand_over_focus(&self, ui: &Ui, (menu, shelf): (Option<Spot>, Option<Shelf>)) {
        match (menu, self.menu) {
            _ if (menu, shelf) == (self.menu, self.shelf) => {}
            (Some(spot), None)
                if shelf == self.shelf && ui.input(|input| !input.pointer.any_click()) =>
            {
                ui.memory_mut(|memory| memory.request_focus(Target::Spot(spot).id()));
            }
            _ => keys::release_focus(ui),
        }
    }

    pub(super) fn close_top(&mut self) {
        if self.overlay.take().is_none() && self.menu.take().is_none() {
            self.shelf = None;
        }
    }

    /// Gives the choice that the click makes, or else opens what there is to see.
    pub(super) fn touch(&mut self, target: Target, offers: &Offers, view: &View) -> Option<Choice> {
        let spot = match target {
            Target::Spot(spot) => spot,
            Target::Pile(seat, pile) => {
                let is_closed = pile == Pile::Deck && !offers.is_lit(view, target);
                (self.menu, self.shelf) = (None, (!is_closed).then_some(Shelf::Pile(seat, pile)));
                return None;
            }
        };
        // A card from a pile may never have been seen, so its menu comes first.
        if offers.has(Choice::Pick(spot)) && !is_shelved(spot) {
            return Some(Choice::Pick(spot));
        }
        // An attack can still be cancelled while its target is chosen, so it needs no menu.
        if offers.acts(spot).eq([Act::Attack]) {
            return Some(Choice::Act(spot, Act::Attack));
        }
        match spot {
            Spot::Zone(zone) if offers.is_picking() && offers.is_lit(view, target) => {
                self.shelf = Some(Shelf::Materials(zone));
            }
            _ => self.read(spot, view),
        }
        None
    }

    pub(super) fn read(&mut self, spot: Spot, view: &View) {
        self.pointed = Inspected::at(spot, view).or(self.pointed);
        self.shelf = self.shelf.filter(|_| is_shelved(spot));
        self.menu = (self.menu != Some(spot)).then_some(spot);
    }
}
