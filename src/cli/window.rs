//! `mathduel` with no command.

use crate::cli::{Context, Outcome, Status};
use crate::locale::Language;

pub(super) fn run(_: &Context, _: Option<Language>) -> Outcome {
    Ok(Status::BadInput)
}
