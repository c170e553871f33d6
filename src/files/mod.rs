//! The data folder, and reading and writing files without losing any.

mod folder;
mod problem;
mod read;
pub(crate) mod ron_file;
mod write;

pub(crate) use folder::DataFolder;
pub(crate) use problem::{FileFault, FileProblem};
pub(crate) use read::{decode_text, files_in, read_bytes, read_text};
pub(crate) use write::write_atomically;
