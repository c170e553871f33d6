//! The results of a class as files.
