//! Typesetting, figures, card art and PDFs.

mod art;
mod as_written;
pub(super) mod figures;
mod questions;
pub(super) mod samples;
mod svg;

use kurbo::Affine;

use crate::draw::{Drawing, rasterise};

/// RGBA, one pixel a unit.
fn pixels(drawing: &Drawing) -> Vec<u8> {
    let size = [drawing.size.width, drawing.size.height].map(|side| side.ceil() as u16);
    rasterise(drawing, Affine::IDENTITY, size).bytes
}
