//! `mathduel bank …`

mod export;
mod figures;
mod import;
mod lint;
mod list;
mod sample;

use std::path::Path;

use super::context::BadInput;
use super::{Context, Outcome};
use crate::bank::{Bank, Library};
use crate::files::DataFolder;
use crate::locale::{Language, Worded, tr};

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
    /// Draw each figure once, on a contact sheet
    Figures(figures::Arguments),
}

pub(super) fn run(command: Command, context: &Context) -> Outcome {
    match command {
        Command::List(arguments) => list::run(arguments, context),
        Command::Lint(arguments) => lint::run(arguments, context),
        Command::Sample(arguments) => sample::run(arguments, context),
        Command::Import(arguments) => import::run(arguments, context),
        Command::Figures(arguments) => figures::run(arguments, context),
        Command::Export(arguments) => export::run(arguments, context),
    }
}

/// Says which of the teacher's files cannot be used.
fn library(context: &Context) -> Library {
    let library = Library::load(&DataFolder::look_into(&context.data_dir));
    library.problems.iter().for_each(|problem| context.warn(problem));
    library
}

/// The bank with this id, or in this file. It holds keys, so the PIN is asked for here.
fn named(name: &str, context: &Context) -> Result<Bank, BadInput> {
    let file = Path::new(name);
    if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) {
        context.require_pin_with([file])?;
        return Ok(Bank::read(file)?);
    }
    context.require_pin()?;
    Ok(library(context).bank(name).cloned().ok_or_else(|| Unknown::Bank(name.to_owned()))?)
}

enum Unknown {
    Bank(String),
    Question(String),
}

impl Worded for Unknown {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Bank(id) => tr!(language, "bank-unknown", id = id),
            Self::Question(id) => tr!(language, "bank-unknown-question", id = id),
        }
    }
}
