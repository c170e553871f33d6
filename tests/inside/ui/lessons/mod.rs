//! Lessons, played in the window.

mod answer_cards;
mod askers;
mod challenges;
pub(super) mod class_season;
mod desk;
mod devices;
mod duel;
mod enter;
mod resuming;
mod sounds;
mod tables;
mod teams;
mod timers;
mod tournament;

use crate::records::{LoggedAnswer, Verdict};

const ROOTS: &str = "2, -1";

fn verdicts(log: &[LoggedAnswer]) -> Vec<Verdict> {
    log.iter().map(LoggedAnswer::verdict).collect()
}
