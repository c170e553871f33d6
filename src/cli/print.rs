//! `mathduel print …`

use crate::cli::{Context, Outcome, Status};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    Kit,
}

pub(super) fn run(_: Command, _: &Context) -> Outcome {
    Ok(Status::BadInput)
}
