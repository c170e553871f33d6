//! `mathduel backup`

use std::path::PathBuf;

use serde::Serialize;

use crate::cli::{Context, Outcome, Status};
use crate::files::DataFolder;
use crate::locale::{dates, tr};
use crate::records::{BACKUP_EXTENSION, Records};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// Unless set, a file named after today, in the current folder
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Serialize)]
struct Saved {
    file: String,
}

/// It only reads the data folder, so it works while the window is open.
pub(super) fn run(arguments: Arguments, context: &Context) -> Outcome {
    context.require_pin()?;
    let usual = || format!("mathduel-{}.{BACKUP_EXTENSION}", dates::today()).into();
    let file = arguments.out.unwrap_or_else(usual);
    Records::open(&DataFolder::look_into(&context.data_dir))?.back_up_to(&file)?;
    let saved = Saved { file: file.display().to_string() };
    context.report(&saved, |saved| tr!(context.language, "records-saved", file = &saved.file));
    Ok(Status::Success)
}
