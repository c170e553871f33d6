//! A lesson on screen, from choosing the players to the closing words.

#[cfg(any(test, feature = "probes"))]
mod autoplay;
mod closing;
mod desk;
mod gate;
mod replay;
mod running;
mod saved;
mod setup;
mod tables;
mod tournament;
mod writing;

use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, Ui};

pub(super) use saved::SavedDuels;
pub(super) use tournament::TournamentScreen;

use super::{Route, Shared};
use crate::lesson::tournament::BoutRef;
use crate::lesson::{Game, Lesson, Plan, Tables};
use crate::records::DuelSummary;
use running::Running;
use setup::{Occasion, SetupScreen};

/// The ways into a lesson.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Entry {
    Duel,
    Preset(Box<Plan>),
    Practice,
    Bout(BoutRef),
    Tables,
    Resume(DuelSummary),
}

pub(super) enum PlayScreen {
    Setup(Box<SetupScreen>),
    Running(Box<Running>),
}

impl PlayScreen {
    /// Nothing, with a message, if the lesson cannot be begun or read.
    pub(super) fn new(entry: Entry, shared: &mut Shared) -> Option<Self> {
        let mut plan = shared.plan().clone();
        plan.class = shared.class();
        let (plan, occasion) = match entry {
            Entry::Duel => (plan, Occasion::Lesson),
            Entry::Preset(preset) => (*preset, Occasion::Lesson),
            Entry::Practice => (plan, Occasion::Practice),
            Entry::Bout(bout) => (plan, Occasion::Bout(bout)),
            Entry::Tables => {
                let game = Game::AtTables(Tables::default());
                let begun = Lesson::begin(plan, game, shared.seed(), shared.school());
                return shared.report(begun).map(Self::running);
            }
            Entry::Resume(saved) => {
                return shared.report(Lesson::resume(&saved, &shared.records)).map(Self::running);
            }
        };
        Some(Self::Setup(Box::new(SetupScreen::new(plan, occasion, shared))))
    }

    fn running(lesson: Lesson) -> Self {
        Self::Running(Box::new(Running::new(lesson)))
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        match self {
            Self::Running(running) => ui.push_id("running", |ui| running.ui(ui, shared)).inner,
            Self::Setup(setup) => match setup.ui(ui, shared)? {
                setup::Outcome::Leave(route) => Some(route),
                setup::Outcome::Begun(lesson) => {
                    *self = Self::running(*lesson);
                    ui.ctx().request_repaint();
                    None
                }
            },
        }
    }
}

/// As `1:05`, rounded up so that `0:00` means that time is up.
fn minutes_and_seconds(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A key that is held down must not run through several screens.
fn is_key_held(ui: &Ui) -> bool {
    ui.input(|input| input.events.iter().any(|it| matches!(it, Event::Key { repeat: true, .. })))
}

/// A shortcut of the screen, which a dialog over it silences.
fn pressed(ui: &Ui, key: Key) -> bool {
    let is_covered = ui.memory(|memory| memory.top_modal_layer().is_some());
    !is_covered && !is_key_held(ui) && ui.input_mut(|it| it.consume_key(Modifiers::NONE, key))
}
