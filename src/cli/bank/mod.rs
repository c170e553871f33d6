//! `mathduel bank …`

mod export;
mod import;
mod lint;
mod list;
mod sample;

use super::{Context, Outcome};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// List the banks
    List(list::Arguments),
    /// Name the problems in bank files, or in the built-in banks
    Lint(lint::Arguments),
    /// Draw questions from a bank
    Sample(sample::Arguments),
    /// Read questions from GIFT, Moodle XML, Aiken or a spreadsheet
    Import(import::Arguments),
    /// Write a bank in the format that the file's extension names
    Export(export::Arguments),
}

pub(super) fn run(command: Command, context: &Context) -> Outcome {
    match command {
        Command::List(arguments) => list::run(arguments, context),
        Command::Lint(arguments) => lint::run(arguments, context),
        Command::Sample(arguments) => sample::run(arguments, context),
        Command::Import(arguments) => import::run(arguments, context),
        Command::Export(arguments) => export::run(arguments, context),
    }
}
