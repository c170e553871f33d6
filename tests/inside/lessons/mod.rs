//! The rules of a lesson, with a made-up clock and no window.

mod classroom;
mod clocks;
mod hosted;
mod own_questions;
mod random_commands;
mod rounds;
mod tables;
mod teacher;
mod versions;
