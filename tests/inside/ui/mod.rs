//! Drives the window with no display.

mod board;
mod camera;
mod decks;
mod drill;
mod editor;
mod frame;
mod guard;
mod importing;
mod learn;
mod lessons;
mod looks;
mod monkey;
mod paper;
mod question;
mod rewards;
mod season;
mod steps;
mod students;
mod topics;
mod tour;
mod waiting;
mod welcome;
mod window;

use window::Window;
