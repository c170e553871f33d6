//! The check commands.
