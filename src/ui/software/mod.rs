//! A renderer that needs no OpenGL, for old computers. It also paints the tests' snapshots.

mod canvas;

pub(crate) use canvas::{Canvas, Pixels};
