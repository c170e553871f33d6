//! The records commands.
