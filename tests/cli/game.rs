//! The game commands.
