//! Tests that cross modules and need what the library keeps private.

mod banks;
mod cards;
mod drawing;
mod duels;
mod imports;
mod learn;
mod lessons;
mod marker;
mod mastery;
pub(crate) mod records;
mod rewards;
mod room;
mod scan;
mod season;
#[cfg(feature = "window")]
mod sounds;
mod translations;
#[cfg(feature = "window")]
mod ui;

use std::path::{Path, PathBuf};

/// A path inside the project.
fn project_path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

/// Whether the long tests run at their full length.
fn is_full_run() -> bool {
    std::env::var_os("MATHDUEL_FULL").is_some()
}
