//! Learning the game: a guided first duel, a puzzle for each kind of summon, and the rules.

mod course;
mod exercise;
mod question;
pub(crate) mod rulebook;
mod step;

pub(crate) use course::{Course, Puzzle};
pub(crate) use exercise::{Exercise, Guidance, Standing};
pub(crate) use question::easy_question;
