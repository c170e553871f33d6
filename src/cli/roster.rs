//! `mathduel roster …`

use crate::cli::{Context, Outcome};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {}

pub(super) fn run(command: Command, _: &Context) -> Outcome {
    match command {}
}
