//! Math Duel: a trading-card duel in which every attack is earned with a right answer.
//!
//! The stable interface is the command line. `docs/architecture.md` maps the modules.

// Much of the library serves only the window.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod bank;
mod bot;
mod cards;
mod cli;
mod draw;
mod duel;
mod files;
mod gate;
mod headway;
mod host;
mod learn;
mod lesson;
mod locale;
mod mastery;
mod math;
mod office;
mod print;
#[cfg(any(test, feature = "probes"))]
#[doc(hidden)]
pub mod probes;
mod records;
mod report;
mod room;
mod scan;
mod scenario;
mod school;
mod season;
mod sheet;
mod simulate;
#[cfg(feature = "window")]
mod sound;
#[cfg(feature = "window")]
mod ui;

// Compiled into the library, so that they reach what is not public and share one test binary.
#[cfg(test)]
#[path = "../tests/inside/mod.rs"]
mod tests;

/// Runs the program with the arguments of this process, and gives its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
