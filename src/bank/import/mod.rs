//! Reads questions from other programs' files.
