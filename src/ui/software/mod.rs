//! A renderer that needs no OpenGL, for old computers. It also paints the tests' snapshots.

mod alarm;
mod canvas;
mod window;

pub(crate) use canvas::{Canvas, Pixels};
pub(super) use window::run;
