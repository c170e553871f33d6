//! `mathduel restore`

use std::path::PathBuf;

use serde::Serialize;

use crate::cli::{Context, Outcome, Status};
use crate::files::DataFolder;
use crate::locale::tr;
use crate::records::Records;

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// A backup, saved by hand or automatically
    file: PathBuf,
}

#[derive(Serialize)]
struct Restored {
    classes: usize,
    /// The backup of what was replaced, unless the folder was empty.
    previous: Option<String>,
}

pub(super) fn run(arguments: Arguments, context: &Context) -> Outcome {
    context.require_pin_with([arguments.file.as_path()])?;
    let mut records = Records::open_or_set_aside(&DataFolder::open(&context.data_dir))?;
    let previous = records.restore(&arguments.file)?.map(|file| file.display().to_string());
    let restored = Restored { classes: records.all_classes()?.len(), previous };
    context.report(&restored, |restored| match &restored.previous {
        Some(file) => tr!(context.language, "records-restored-over", file = file),
        None => tr!(context.language, "data-restored"),
    });
    Ok(Status::Success)
}
