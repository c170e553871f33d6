//! Writes banks for other programs.
