//! The data folder, and reading and writing files without losing any.

mod decode;
mod folder;
pub(crate) mod fonts;
mod problem;
mod read;
pub(crate) mod ron_file;
pub(crate) mod scripts;
pub(crate) mod system_fonts;
mod write;

pub(crate) use decode::decode_text;
pub(crate) use folder::DataFolder;
pub(crate) use problem::{FileFault, FileProblem};
pub(crate) use read::{files_in, read_bytes, read_text};
pub(crate) use write::{rename, stream_atomically, write_atomically};
