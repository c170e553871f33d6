//! The teacher's work outside a lesson, for the window and the commands alike.

mod decks;
mod register;

pub(crate) use decks::SavedDeck;
pub(crate) use register::Register;
