//! An address as a QR code.

use kurbo::{BezPath, Rect, Shape};
use qrcode::{Color, QrCode};

use crate::draw::{Colour, Drawing};

/// The white border that readers need, in modules.
const QUIET: usize = 4;

/// Black on white, one unit a module.
pub(crate) fn qr_code(url: &str) -> Drawing {
    let Ok(code) = QrCode::new(url) else { return Drawing::default() };
    let side = (code.width() + 2 * QUIET) as f64;
    let dark = code.to_colors().into_iter().enumerate().filter(|(_, it)| *it == Color::Dark);
    // One path, so that no seams show between the modules.
    let modules = dark.flat_map(|(index, _)| {
        let corner = ((index % code.width() + QUIET) as f64, (index / code.width() + QUIET) as f64);
        Rect::from_origin_size(corner, (1.0, 1.0)).path_elements(0.0)
    });
    let mut drawing = Drawing::new((side, side));
    drawing.fill(drawing.bounds().to_rounded_rect(1.0), Colour::WHITE);
    drawing.fill(modules.collect::<BezPath>(), Colour::BLACK);
    drawing
}
