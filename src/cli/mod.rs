//! The command line: one file a command.

mod answer_cards;
mod backup;
mod bank;
mod cards;
mod check;
mod context;
mod decks;
mod demo;
mod doctor;
mod grades;
mod help;
mod host;
mod merge;
mod pin;
mod print;
mod report;
mod restore;
mod roster;
mod scan;
mod scenario;
mod simulate;
mod usage;
mod window;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::files::DataFolder;
use crate::locale::Language;
use context::{BadInput, Context, Outcome, Status};

/// A trading-card duel for maths lessons. With no command, the window opens.
#[derive(Debug, Parser)]
// Unwrapped, so that `help` finds its phrases whole.
#[command(name = "mathduel", version, term_width = 0)]
struct Arguments {
    /// Keep records, banks and cards in this folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Speak this language, whatever the system's is
    #[arg(long, global = true, value_name = Language::TAGS.join("|"), value_parser = language)]
    lang: Option<Language>,
    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(flatten)]
    window: window::Arguments,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Mark an answer against a key
    Check(check::Arguments),
    /// List, check, sample, import and export question banks
    #[command(subcommand)]
    Bank(bank::Command),
    /// Import class lists
    #[command(subcommand)]
    Roster(roster::Command),
    /// Write a class's results as csv, xlsx or pdf
    Report(report::Arguments),
    /// Give a class's grades for a period, with their working (needs the PIN)
    Grades(grades::Arguments),
    /// Give a class's attendance in a period (needs the PIN)
    Attendance(grades::Scope),
    /// List the cards with their rules text
    Cards(cards::Arguments),
    /// List the decks and the rule sets that allow them
    Decks(decks::Arguments),
    /// Play scenario files and check their outcomes
    Scenario(scenario::Arguments),
    /// Play many duels with nobody watching
    Simulate(simulate::Arguments),
    /// Run a lesson on devices with no window, to try a network (needs the PIN)
    Host(host::Arguments),
    /// Write the print-and-play kit, or sheets of questions, as PDF
    #[command(subcommand)]
    Print(print::Command),
    /// Read the answer cards in photos
    Scan(scan::Arguments),
    /// Fill an empty data folder with a made-up class
    Demo(demo::Arguments),
    /// Save all data as one file
    Backup(backup::Arguments),
    /// Replace all data with a backup
    Restore(restore::Arguments),
    /// Add another computer's records to these
    Merge(merge::Arguments),
    /// Check the data folder for damage
    Doctor(doctor::Arguments),
}

fn language(tag: &str) -> Result<Language, String> {
    Language::from_tag(tag).ok_or_else(|| Language::TAGS.join(" | "))
}

pub(crate) fn run() -> ExitCode {
    let Arguments { data_dir, lang, json, window, command } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) if help::is_asked_for(&error) => return help::show(&error, usage::language()),
        Err(error) => {
            let Some(words) = usage::words(&error, usage::language()) else { error.exit() };
            let _ = writeln!(io::stderr(), "{words}");
            return ExitCode::from(2);
        }
    };
    let context = Context {
        data_dir: data_dir.unwrap_or_else(DataFolder::usual_place),
        language: lang.unwrap_or_else(Language::of_system),
        json,
    };
    crate::records::Records::settle_killed_restore(&context.data_dir);
    let outcome = match command {
        None => window::run(window, &context, lang),
        Some(command) => dispatch(command, &context),
    };
    match outcome {
        Ok(Status::Success) => ExitCode::SUCCESS,
        Ok(Status::Failed) => ExitCode::from(1),
        Ok(Status::BadInput) => ExitCode::from(2),
        Err(BadInput(problem)) => {
            context.warn(problem.as_ref());
            ExitCode::from(2)
        }
    }
}

fn dispatch(command: Command, context: &Context) -> Outcome {
    match command {
        Command::Check(arguments) => check::run(arguments, context),
        Command::Bank(command) => bank::run(command, context),
        Command::Roster(command) => roster::run(command, context),
        Command::Report(arguments) => report::run(arguments, context),
        Command::Grades(arguments) => grades::grades(arguments, context),
        Command::Attendance(scope) => grades::attendance(scope, context),
        Command::Cards(arguments) => cards::run(arguments, context),
        Command::Decks(arguments) => decks::run(arguments, context),
        Command::Scenario(arguments) => scenario::run(arguments, context),
        Command::Simulate(arguments) => simulate::run(arguments, context),
        Command::Host(arguments) => host::run(arguments, context),
        Command::Print(command) => print::run(command, context),
        Command::Scan(arguments) => scan::run(arguments, context),
        Command::Demo(arguments) => demo::run(arguments, context),
        Command::Backup(arguments) => backup::run(arguments, context),
        Command::Restore(arguments) => restore::run(arguments, context),
        Command::Merge(arguments) => merge::run(arguments, context),
        Command::Doctor(arguments) => doctor::run(arguments, context),
    }
}
