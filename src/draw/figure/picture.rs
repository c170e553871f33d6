//! A teacher's picture.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader, Limits, RgbaImage};
use kurbo::{Size, Vec2};

use super::Lettering;
use crate::draw::{Colour, Drawing, Pen, typeset};
use crate::locale::tr;

/// Whatever an import takes passes; a file that only claims to be huge is not unpacked.
const LONGEST_SIDE: u32 = 8192;
const _: () = assert!(LONGEST_SIDE >= crate::bank::import::MAX_PIXELS_A_SIDE);
/// A larger picture is thinned to this many pixels for each unit that it is shown at.
const PIXELS_A_UNIT: f64 = 3.0;
/// A tiny picture is not blown up further than this.
const MOST_ENLARGEMENT: f64 = 3.0;

pub(super) fn draw(bytes: &[u8], description: &str, lettering: Lettering, room: Size) -> Drawing {
    let margin = Vec2::new(0.3, 0.3) * lettering.size;
    let inside = room - (2.0 * margin).to_size();
    let Some(pixels) = decode(bytes, inside * PIXELS_A_UNIT) else {
        return stand_in(description, lettering, room);
    };
    let picture = Drawing::of_image(pixels).scaled(MOST_ENLARGEMENT).shrunk(inside);
    // On white, since black lines on a clear ground would vanish in the dark theme.
    let mut mounted = Drawing::new(picture.size + (2.0 * margin).to_size());
    mounted.fill(mounted.bounds().to_rounded_rect(margin.x), Colour::WHITE);
    mounted.place(picture, margin.to_point());
    mounted
}

fn decode(bytes: &[u8], largest: Size) -> Option<RgbaImage> {
    let mut limits = Limits::default();
    limits.max_image_width = Some(LONGEST_SIDE);
    limits.max_image_height = Some(LONGEST_SIDE);
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    reader.limits(limits);
    let mut decoder = reader.into_decoder().ok()?;
    // Phones store a photograph sideways, with a note of how to turn it.
    let orientation = decoder.orientation().ok()?;
    let mut picture = DynamicImage::from_decoder(decoder).ok()?;
    // Turning makes a copy, so a large one is thinned first.
    let side = largest.max_side().max(1.0) as u32;
    if orientation != Orientation::NoTransforms && picture.width().max(picture.height()) > side {
        picture = picture.thumbnail(side, side);
    }
    picture.apply_orientation(orientation);
    let [width, height] = [largest.width, largest.height].map(|side| side.max(1.0) as u32);
    if picture.width() > width || picture.height() > height {
        picture = picture.thumbnail(width, height);
    }
    Some(picture.into_rgba8()).filter(|pixels| !pixels.is_empty())
}

fn stand_in(description: &str, lettering: Lettering, room: Size) -> Drawing {
    let Lettering { size, inks, language } = lettering;
    let notice = format!("{}\n{description}", tr!(language, "draw-bad-picture"));
    let text = typeset(&notice, language, lettering.style().centred(), room.width - 2.0 * size);
    let mut frame = Drawing::new(text.size + Size::new(2.0 * size, 2.0 * size));
    let pen = Pen::new(0.06 * size, inks.text.faded(0.6)).dashed(0.3 * size);
    frame.stroke(frame.bounds().inset(-pen.width).to_rounded_rect(0.4 * size), pen);
    frame.place(text, (size, size));
    frame
}
