//! `mathduel doctor`

use crate::cli::{Context, Outcome, Status};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {}

pub(super) fn run(_: Arguments, _: &Context) -> Outcome {
    Ok(Status::BadInput)
}
