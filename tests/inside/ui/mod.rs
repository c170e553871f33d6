//! Drives the window with no display.

mod board;
mod decks;
mod editor;
mod frame;
mod importing;
mod learn;
mod paper;
mod question;
mod students;
mod window;

use window::Window;
