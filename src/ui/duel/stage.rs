//! What the parts of the screen are given in a frame, and what they hand back.

use eframe::egui::Color32;

use super::Table;
use super::layout::Layout;
use super::offers::{Offers, Shelf, Target};
use super::playback::Beat;
use crate::cards::{CardNo, Catalogue};
use crate::duel::{Choice, Narrator, Seat, Spot, View, Zone};
use crate::locale::Language;
use crate::ui::theme::Palette;

pub(super) struct Stage<'a> {
    pub(super) table: &'a Table<'a>,
    pub(super) cards: &'a Catalogue,
    pub(super) view: &'a View,
    pub(super) layout: Layout,
    pub(super) offers: Offers<'a>,
    pub(super) beat: Option<&'a Beat>,
    /// The players last used a key, and not the pointer.
    pub(super) has_keyboard: bool,
    /// What the keys 1 to 9 stand for, while the keyboard is in use.
    pub(super) numbered: Vec<Target>,
    pub(super) language: Language,
    pub(super) palette: &'static Palette,
}

/// What the players did in this frame.
#[derive(Default)]
pub(super) struct Input {
    pub(super) intent: Option<Intent>,
    pub(super) pointed: Option<Inspected>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Intent {
    Choose(Choice),
    Touch(Target),
    /// Shows a card, even one that a click would pick.
    Read(Spot),
    Browse(Shelf),
    /// Closes the menu, tray or dialog on top.
    Close,
    Sit(Seat),
    Cover,
    Respond(Seat),
    /// Somebody has declined the offer to respond.
    GoOn,
    /// The offer's time has run out.
    Lapse,
    Undo,
    Open(Overlay),
    Concede(Seat),
    StopEverywhere(Seat, bool),
    Leave,
    Teacher,
    Finish,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Overlay {
    Pause,
    Log,
    Concede(Seat),
}

/// The card in the large view, with its zone if it is on the field.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Inspected {
    pub(super) card: CardNo,
    pub(super) zone: Option<Zone>,
}

impl Inspected {
    pub(super) fn at(spot: Spot, view: &View) -> Option<Self> {
        let zone = match spot {
            Spot::Zone(zone) => Some(zone),
            _ => None,
        };
        view.card_at(spot).map(|card| Self { card, zone })
    }
}

impl Input {
    pub(super) fn on(&mut self, happened: bool, intent: Intent) {
        if happened {
            self.intent = Some(intent);
        }
    }
}

impl<'a> Stage<'a> {
    pub(super) fn name(&self, seat: Seat) -> &'a str {
        self.table.names[seat]
    }

    pub(super) fn colour(&self, seat: Seat) -> Color32 {
        self.palette.seats[seat as usize]
    }

    pub(super) fn card_name(&self, card: CardNo) -> &'a str {
        self.cards[card].name.get(self.language)
    }

    pub(super) fn narrator(&self) -> Narrator<'a> {
        Narrator { cards: self.cards, names: self.table.names, language: self.language }
    }
}
