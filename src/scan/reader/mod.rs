//! Finds markers in a picture.
//!
//! At each of several sizes of the picture (`shades`), dark patches (`blobs`) give four corners
//! (`quad`), between which the pattern is read (`cells`). It must be a marker's in every cell.

mod blobs;
mod cells;
mod quad;
mod shades;

use std::borrow::Cow;
use std::iter;

use image::GrayImage;

use super::card::Pattern;
use super::sighting::{Sighting, Square};
use blobs::Darkness;
use cells::has_margin;
use quad::Quad;
use shades::{halved, smoothed};

/// A larger picture is halved first: its markers are large too, and its noise averages out.
const MOST_PIXELS: usize = 5_000_000;
/// A card that leans further, in degrees, is between two answers.
const MOST_LEAN: f64 = 33.0;
/// The first keeps a faint border whole. The second parts a border from the thumb beside it.
const DARKNESSES: [Darkness; 2] =
    [Darkness { share: 252, less: 4 }, Darkness { share: 224, less: 2 }];

pub(super) fn look_at(picture: &GrayImage) -> Sighting {
    let is_usable = |copy: &Cow<GrayImage>| copy.width().min(copy.height()) >= 4;
    let copies =
        iter::successors(Some(Cow::Borrowed(picture)), |copy| Some(Cow::Owned(halved(copy))));
    let copies: Vec<_> = copies.take_while(is_usable).collect();
    let mut found: Vec<(Quad, Square)> = Vec::new();
    // From small to large, so that nothing is looked for inside a marker.
    for (halvings, sizes) in copies.windows(3).enumerate().rev() {
        let (copy, scale) = (&*sizes[0], f64::from(1 << halvings));
        if copy.len() > MOST_PIXELS {
            break;
        }
        let (smooth, surroundings) = (smoothed(copy), smoothed(&smoothed(&sizes[2])));
        for blob in DARKNESSES.iter().flat_map(|&dark| blobs::find(&smooth, &surroundings, dark)) {
            let Some(rough) = Quad::within(&blob.hull()) else { continue };
            let centre = rough.enlarged(scale).centre();
            if !found.iter().any(|(quad, _)| quad.contains(centre))
                && let Some((quad, pattern)) = read(copy, rough)
            {
                let quad = quad.enlarged(scale);
                let (width, height) = (f64::from(picture.width()), f64::from(picture.height()));
                let corners = quad.0.map(|at| [(at.x / width) as f32, (at.y / height) as f32]);
                found.extend(Square::new(pattern, corners).map(|square| (quad, square)));
            }
        }
    }
    Sighting::new(found.into_iter().map(|(_, square)| square).collect())
}

fn read(picture: &GrayImage, rough: Quad) -> Option<(Quad, Pattern)> {
    if !has_margin(picture, &rough, 5) {
        return None;
    }
    let (quad, lean) = rough.snapped(picture, 1.0)?.snapped(picture, 0.8)?.upright();
    if lean.abs().to_degrees() > MOST_LEAN || !has_margin(picture, &quad, 2) {
        return None;
    }
    Some((quad, cells::pattern(picture, &quad)?))
}
