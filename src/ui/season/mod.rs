//! A student's own page, and the duels of their campaign.

mod campaign;
mod code;
mod door;
mod duels;
pub(crate) mod earned;
mod ending;
mod idle;
mod page;
mod path;
mod portrait;
mod skills;
mod visit;

use eframe::egui::Ui;

use super::{Route, Shared};
use door::{Door, Entered};
use visit::Visit;

/// Leaving it forgets who was there, since the computer is shared.
pub(super) enum SeasonScreen {
    Door(Box<Door>),
    Open(Box<Visit>),
}

impl SeasonScreen {
    pub(super) fn new(shared: &mut Shared) -> Self {
        Self::Door(Box::new(Door::new(shared)))
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        match self {
            Self::Open(visit) => ui.push_id("visit", |ui| visit.ui(ui, shared)).inner,
            Self::Door(door) => match door.ui(ui, shared)? {
                Entered::Elsewhere(route) => Some(route),
                Entered::As(student, code) => {
                    *self = Self::Open(Box::new(Visit::new(student, code, shared)));
                    ui.ctx().request_repaint();
                    None
                }
            },
        }
    }
}
