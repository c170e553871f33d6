//! Answer cards, from the printed page through pictures to a class's answers.

mod feed;
mod printed;
mod reading;
mod sweep;

use std::io::Cursor;

use image::{GrayImage, ImageFormat, Luma};
use kurbo::{Affine, Point};

use crate::scan::{Marker, Reading, Sighting, Turns};

/// The room that a card takes in a picture, in pixels.
const SEAT: u32 = 48;

fn card(marker: u8, turns: usize) -> Reading {
    Reading { marker: Marker::new(marker).unwrap(), turns: Turns::ALL[turns] }
}

/// Cards side by side, each four pixels a cell, and changed by `pose` around its middle.
fn posed(cards: &[Reading], pose: Affine) -> GrayImage {
    let place = |card: &Reading| {
        let turned = Affine::rotate(f64::from(card.turns.quarters()) * 90_f64.to_radians());
        (pose * turned * Affine::scale(4.0) * Affine::translate((-3.0, -3.0))).inverse()
    };
    let to_cells: Vec<_> = cards.iter().map(place).collect();
    GrayImage::from_fn(SEAT * cards.len() as u32, SEAT, |x, y| {
        let (seat, middle) = ((x / SEAT) as usize, f64::from(SEAT) / 2.0);
        let shade = |(right, down): (f64, f64)| {
            let at = Point::new(f64::from(x % SEAT) + right - middle, f64::from(y) + down - middle);
            let at = to_cells[seat] * at;
            let is_inside = (0.0..6.0).contains(&at.x) && (0.0..6.0).contains(&at.y);
            if is_inside && !cards[seat].marker.is_white(at.y as usize, at.x as usize) {
                12
            } else {
                50
            }
        };
        Luma([[(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(shade).iter().sum()])
    })
}

pub(super) fn held_up(cards: &[Reading]) -> GrayImage {
    posed(cards, Affine::IDENTITY)
}

fn file_of(picture: &GrayImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn sighting(picture: &GrayImage) -> Sighting {
    Sighting::of_photo(&file_of(picture, ImageFormat::Png)).unwrap()
}

fn read(sighting: Sighting) -> Vec<Reading> {
    Sighting::read_together(&[sighting]).remove(0)
}
