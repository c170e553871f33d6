//! `mathduel` with no command.

use crate::cli::{Context, Outcome, Status};
use crate::locale::Language;

/// `language` is the one named on the command line, which wins over the settings.
#[cfg(feature = "window")]
pub(super) fn run(context: &Context, language: Option<Language>) -> Outcome {
    crate::ui::open(crate::files::DataFolder::open(&context.data_dir), language)?;
    Ok(Status::Success)
}

#[cfg(not(feature = "window"))]
pub(super) fn run(context: &Context, _: Option<Language>) -> Outcome {
    eprintln!("{}", crate::locale::tr!(context.language, "window-not-built"));
    Ok(Status::BadInput)
}
