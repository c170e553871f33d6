//! Drives the window with no display.

mod board;
mod camera;
mod decks;
mod drill;
mod editor;
mod frame;
mod importing;
mod learn;
mod lessons;
mod paper;
mod question;
mod students;
mod window;

use window::Window;
