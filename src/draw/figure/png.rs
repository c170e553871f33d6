//! A figure as a picture file, for programs that cannot draw ours.

use std::io::Cursor;

use kurbo::{Affine, Size};

use super::{Lettering, figure, is_large};
use crate::bank::PosedFigure;
use crate::draw::{Colour, Drawing, Inks, rasterise};
use crate::locale::Language;

const ROOM: Size = Size::new(680.0, 460.0);
const LARGE_ROOM: Size = Size::new(680.0, 580.0);
const MARGIN: f64 = 10.0;

/// In dark ink on white, at most 700 pixels wide.
pub(crate) fn figure_png(shown: &PosedFigure, language: Language) -> Option<Vec<u8>> {
    let room = if is_large(shown) { LARGE_ROOM } else { ROOM };
    let ink = figure(shown, Lettering { size: 22.0, inks: Inks::PAPER, language }, room);
    let mut sheet = Drawing::new((ink.size + Size::new(2.0 * MARGIN, 2.0 * MARGIN)).ceil());
    sheet.place(ink, (MARGIN, MARGIN));
    png_file(&sheet)
}

/// One pixel a unit, on white.
pub(crate) fn png_file(drawing: &Drawing) -> Option<Vec<u8>> {
    let mut sheet = Drawing::new(drawing.size.ceil());
    sheet.fill(sheet.bounds(), Colour::WHITE);
    sheet.place(drawing.clone(), (0.0, 0.0));
    let [width, height] = [sheet.size.width, sheet.size.height].map(|side| side as u16);
    let raster = rasterise(&sheet, Affine::IDENTITY, [width, height]);
    let pixels = image::RgbaImage::from_raw(width.into(), height.into(), raster.bytes)?;
    let mut file = Cursor::new(Vec::new());
    pixels.write_to(&mut file, image::ImageFormat::Png).ok()?;
    Some(file.into_inner())
}
