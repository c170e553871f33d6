//! The rules of a lesson, with a made-up clock and no window.

pub(super) mod arranged;
mod cards;
mod classroom;
mod clocks;
mod computer;
mod hosted;
mod own_questions;
mod random_commands;
mod rounds;
mod tables;
mod teacher;
mod undo;
mod versions;
