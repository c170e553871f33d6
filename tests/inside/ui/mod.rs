//! Drives the window with no display.

mod board;
mod editor;
mod frame;
mod importing;
mod students;
mod window;

use window::Window;
