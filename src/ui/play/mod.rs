//! A lesson on screen, from choosing the players to the closing words.

mod admission;
mod class_season;
mod closing;
mod desk;
mod gate;
mod link;
mod quest;
mod replay;
mod roster;
mod running;
mod saved;
mod setup;
mod sounds;
mod tables;
mod tournament;
mod writing;

use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, Ui};
use jiff::Timestamp;

pub(super) use admission::Admission;
pub(super) use quest::{QuestDuel, QuestStage};
pub(super) use replay::ReplayScreen;
pub(super) use saved::SavedDuels;
pub(super) use setup::strength_name;
pub(super) use tournament::TournamentScreen;

use super::lock::{Identity, Proof};
use super::{Route, Shared};
use crate::bank::Library;
use crate::host::{self, Entrants, Start};
use crate::lesson::tournament::BoutRef;
use crate::lesson::{Countdown, Plan, ScreenView};
use crate::locale::{Language, tr};
use crate::records::{DuelId, DuelSummary};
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
    /// For the lessons that need no setting up.
    Admitting(Box<Admission>, Sought),
    Running(Box<Running>),
}

pub(super) enum Sought {
    Tables(Box<Plan>),
    Resume(DuelId),
}

impl PlayScreen {
    pub(super) fn new(entry: Entry, identity: Identity, shared: &mut Shared) -> Self {
        let mut plan = shared.plan().clone();
        plan.class = shared.class();
        let (plan, occasion) = match entry {
            Entry::Duel => (plan, Occasion::Lesson),
            Entry::Preset(preset) => (*preset, Occasion::Lesson),
            Entry::Practice => (plan, Occasion::Practice),
            Entry::Bout(bout) => (plan, Occasion::Bout(bout)),
            Entry::Tables => {
                let admission = Admission::new(Proof::of(shared, Vec::new()), shared);
                return Self::Admitting(Box::new(admission), Sought::Tables(Box::new(plan)));
            }
            Entry::Resume(DuelSummary { id, .. }) => {
                let library = shared.library.clone();
                let proof = Proof::of_found(shared, move |it| host::own_players(it, id, &library));
                return Self::Admitting(
                    Box::new(Admission::new(proof, shared)),
                    Sought::Resume(id),
                );
            }
        };
        Self::Setup(Box::new(SetupScreen::new(plan, occasion, identity, shared)))
    }

    fn running(running: Running) -> Self {
        Self::Running(Box::new(running))
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Route> {
        match self {
            Self::Running(running) => ui.push_id("running", |ui| running.ui(ui, shared)).inner,
            Self::Admitting(admission, sought) => {
                let starter = admission.ui(ui, shared)?;
                let starting = match sought {
                    _ if starter == Identity::Unproven => return Some(Route::Title),
                    Sought::Tables(plan) => {
                        let start = shared.start(Plan::clone(plan), Entrants::Tables);
                        shared.host.begin(start)
                    }
                    Sought::Resume(id) => {
                        shared.host.resume(*id, shared.library_for(starter), shared.language)
                    }
                };
                *self = Self::running(Running::new(Some(starting), starter, shared));
                ui.ctx().request_repaint();
                None
            }
            Self::Setup(setup) => match setup.ui(ui, shared)? {
                setup::Outcome::Leave(route) => Some(route),
                setup::Outcome::Begun(starter) => {
                    *self = Self::running(Running::new(None, starter, shared));
                    ui.ctx().request_repaint();
                    None
                }
            },
        }
    }
}

impl Shared {
    /// Students on their own get only the banks that the teacher has opened to them.
    fn library_for(&self, starter: Identity) -> Library {
        match starter {
            Identity::Teacher => self.library.clone(),
            Identity::Students | Identity::Unproven => self.library.for_students(),
        }
    }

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
