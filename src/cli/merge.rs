//! `mathduel merge`

use std::path::PathBuf;

use crate::cli::{Context, Outcome, Status};
use crate::files::DataFolder;
use crate::locale::Worded;
use crate::records::Records;

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// Backups or data folders of other computers; they are only read
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Outcome {
    context.require_pin_with(arguments.sources.iter().map(PathBuf::as_path))?;
    let records = Records::open(&DataFolder::open(&context.data_dir))?;
    let merged = records.merge(&arguments.sources)?;
    context.report(&merged, |merged| merged.words(context.language));
    Ok(Status::Success)
}
