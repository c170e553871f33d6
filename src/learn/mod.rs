//! Learning the game: a guided first duel, puzzles, and the rules.

mod course;
mod exercise;
mod question;
mod quiz;
pub(crate) mod rulebook;
mod step;

pub(crate) use course::{Course, Puzzle, Shelf};
pub(crate) use exercise::{Exercise, Guidance, Standing};
#[cfg(test)]
pub(crate) use question::easy_question;
pub(crate) use quiz::Quiz;
