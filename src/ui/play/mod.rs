//! A lesson on screen, from choosing the players to the closing words.

mod closing;
mod desk;
mod gate;
mod link;
mod replay;
mod roster;
mod running;
mod saved;
mod setup;
mod tables;
mod tournament;
mod writing;

use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, Ui};
use jiff::Timestamp;

pub(super) use saved::SavedDuels;
pub(super) use tournament::TournamentScreen;

use super::{Route, Shared};
use crate::host::{Entrants, Start};
use crate::lesson::tournament::BoutRef;
use crate::lesson::{Countdown, Plan, ScreenView};
use crate::locale::{Language, tr};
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
    pub(super) fn new(entry: Entry, shared: &mut Shared) -> Self {
        let mut plan = shared.plan().clone();
        plan.class = shared.class();
        let (plan, occasion) = match entry {
            Entry::Duel => (plan, Occasion::Lesson),
            Entry::Preset(preset) => (*preset, Occasion::Lesson),
            Entry::Practice => (plan, Occasion::Practice),
            Entry::Bout(bout) => (plan, Occasion::Bout(bout)),
            Entry::Tables => {
                let start = shared.start(plan, Entrants::Tables);
                return Self::running(Running::new(Some(shared.host.begin(start)), shared));
            }
            Entry::Resume(saved) => {
                let resumed = shared.host.resume(saved.id, shared.library.clone(), shared.language);
                return Self::running(Running::new(Some(resumed), shared));
            }
        };
        Self::Setup(Box::new(SetupScreen::new(plan, occasion, shared)))
    }

    fn running(running: Running) -> Self {
        Self::Running(Box::new(running))
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        match self {
            Self::Running(running) => ui.push_id("running", |ui| running.ui(ui, shared)).inner,
            Self::Setup(setup) => match setup.ui(ui, shared)? {
                setup::Outcome::Leave(route) => Some(route),
                setup::Outcome::Begun => {
                    *self = Self::running(Running::new(None, shared));
                    ui.ctx().request_repaint();
                    None
                }
            },
        }
    }
}

impl Shared {
    pub(crate) fn start(&mut self, plan: Plan, entrants: Entrants) -> Start {
        Start {
            plan,
            entrants,
            seed: self.seed(),
            library: self.library.clone(),
            language: self.language,
        }
    }
}

/// Asks for a frame when it has run down to its next whole `unit`.
fn time_left(ui: &Ui, countdown: Countdown, now: Timestamp, unit: Duration) -> Duration {
    let left = countdown.left(now);
    if matches!(countdown, Countdown::Until(_)) && !left.is_zero() {
        let millis = (left.as_millis().max(1) - 1) % unit.as_millis() + 10;
        ui.ctx().request_repaint_after_secs(millis as f32 / 1000.0);
    }
    left
}

fn bell(ui: &Ui, view: &ScreenView, now: Timestamp, language: Language) -> Option<String> {
    Some(match time_left(ui, view.bell?, now, Duration::from_mins(1)).as_secs().div_ceil(60) {
        0 => tr!(language, "clock-bell-rung"),
        minutes => tr!(language, "clock-bell", minutes = minutes),
    })
}

/// As `1:05`, rounded up so that `0:00` means that time is up.
fn minutes_and_seconds(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A key that is held down must not run through several screens.
pub(super) fn is_key_held(ui: &Ui) -> bool {
    ui.input(|input| input.events.iter().any(|it| matches!(it, Event::Key { repeat: true, .. })))
}

/// A shortcut of the screen, which a dialog over it silences.
pub(super) fn pressed(ui: &Ui, key: Key) -> bool {
    let is_covered = ui.memory(|memory| memory.top_modal_layer().is_some());
    !is_covered && !is_key_held(ui) && ui.input_mut(|it| it.consume_key(Modifiers::NONE, key))
}
