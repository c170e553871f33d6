//! Whole-picture arithmetic, in loops that the compiler turns into vector instructions.

use image::GrayImage;

pub(super) fn rows(picture: &GrayImage) -> std::slice::ChunksExact<'_, u8> {
    picture.as_raw().chunks_exact(picture.width().max(1) as usize)
}

/// Half as wide and half as high.
pub(super) fn halved(picture: &GrayImage) -> GrayImage {
    let mut half = GrayImage::new(picture.width() / 2, picture.height() / 2);
    let (width, half_width) = (picture.width().max(1) as usize, half.width().max(1) as usize);
    for (row, pair) in half.chunks_exact_mut(half_width).zip(picture.chunks_exact(2 * width)) {
        let (upper, lower) = pair.split_at(width);
        let blocks = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
        for (pixel, (&upper, &lower)) in row.iter_mut().zip(blocks) {
            let (upper, lower) = (u16::from_le_bytes(upper), u16::from_le_bytes(lower));
            *pixel = (((upper & 255) + (upper >> 8) + (lower & 255) + (lower >> 8) + 2) / 4) as u8;
        }
    }
    half
}

/// Each pixel mixed with its eight neighbours, 1 : 2 : 1 in both directions.
pub(super) fn smoothed(picture: &GrayImage) -> GrayImage {
    let mut smooth = GrayImage::new(picture.width(), picture.height());
    let (width, rows) = (picture.width() as usize, rows(picture).collect::<Vec<_>>());
    let mut sums = vec![0; width + 2];
    for (y, row) in smooth.chunks_exact_mut(width.max(1)).enumerate() {
        let (above, below) = (rows[y.saturating_sub(1)], rows[(y + 1).min(rows.len() - 1)]);
        for (((sum, &a), &b), &c) in sums[1..].iter_mut().zip(above).zip(rows[y]).zip(below) {
            *sum = u16::from(a) + 2 * u16::from(b) + u16::from(c);
        }
        (sums[0], sums[width + 1]) = (sums[1], sums[width]);
        for (((pixel, a), b), c) in row.iter_mut().zip(&sums).zip(&sums[1..]).zip(&sums[2..]) {
            *pixel = ((a + 2 * b + c + 8) / 16) as u8;
        }
    }
    smooth
}

/// The light at a point between pixels, whose centres have whole coordinates.
///
/// A lens blurs light, not grey levels, which are near its square root. In light, a blurred edge
/// stays where it was and a blurred cell is a plain sum of its neighbours.
pub(super) fn light(picture: &GrayImage, point: kurbo::Point) -> f64 {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let x = point.x.clamp(0.0, width as f64 - 1.001);
    let y = point.y.clamp(0.0, height as f64 - 1.001);
    let (column, row) = (x as u32, y as u32);
    let (right, down) = (x - f64::from(column), y - f64::from(row));
    let (pixels, at) = (picture.as_raw(), row as usize * width + column as usize);
    let along =
        |at: usize| f64::from(pixels[at]) * (1.0 - right) + f64::from(pixels[at + 1]) * right;
    let grey = along(at) * (1.0 - down) + along(at + width) * down;
    grey * grey
}
