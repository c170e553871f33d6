//! The print commands.
