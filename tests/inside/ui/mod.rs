//! Drives the window with no display.

mod board;
mod editor;
mod importing;
mod students;
