//! The bank commands.
