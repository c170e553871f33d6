use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType, flip_horizontal};
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageEncoder, ImageFormat, Luma};
use kurbo::Affine;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{card, file_of, held_up, posed, read, sighting};
use crate::scan::{PhotoFault, Sighting};

#[test]
fn every_marker_is_read_at_every_turn_and_in_a_mirror() {
    for turns in 0..4 {
        let cards: Vec<_> = (0..64).map(|marker| card(marker, turns)).collect();
        let picture = held_up(&cards);
        assert_eq!(read(sighting(&picture)), cards);
        assert_eq!(read(sighting(&flip_horizontal(&picture))), cards);
    }
}

#[test]
fn a_picture_of_one_symmetric_card_is_as_mirrored_as_the_others() {
    let [telling, symmetric] = [card(0, 0), card(8, 2)];
    let mirrored = [telling, symmetric].map(|own| sighting(&flip_horizontal(&held_up(&[own]))));
    assert_eq!(Sighting::read_together(&mirrored), [[telling], [symmetric]]);
    assert_eq!(read(sighting(&held_up(&[symmetric]))), [symmetric]);
}

#[test]
fn a_leaning_card_is_read_but_not_one_between_two_answers() {
    let cards = [card(3, 0), card(20, 1), card(41, 2), card(62, 3)];
    for squeeze in [Affine::IDENTITY, Affine::scale_non_uniform(0.8, 1.0)] {
        let at = |degrees: f64| {
            read(sighting(&posed(&cards, squeeze * Affine::rotate(degrees.to_radians()))))
        };
        [-28.0, 12.0, 28.0].into_iter().for_each(|degrees| assert_eq!(at(degrees), cards));
        [-45.0, 38.0, 45.0, 52.0].into_iter().for_each(|degrees| assert_eq!(at(degrees), []));
    }
}

#[test]
fn cards_are_read_through_blur_noise_and_dim_light() {
    let cards: Vec<_> = (0..16).map(|index| card(4 * index, usize::from(index % 4))).collect();
    let mut picture = imageops::blur(&posed(&cards, Affine::rotate(0.2)), 1.0);
    let mut random = ChaCha8Rng::seed_from_u64(1);
    picture.iter_mut().for_each(|pixel| *pixel = *pixel / 2 + random.random_range(0..16));
    assert_eq!(read(sighting(&picture)), cards);
}

#[test]
fn a_shadow_across_a_card_does_not_hide_it() {
    let cards: Vec<_> = (0..8).map(|index| card(8 * index, 0)).collect();
    let mut picture = held_up(&cards);
    let in_shadow = picture.enumerate_pixels_mut().filter(|(_, y, _)| *y >= 24);
    in_shadow.for_each(|(_, _, Luma([pixel]))| *pixel = *pixel / 10 * 7);
    assert_eq!(read(sighting(&picture)), cards);
}

#[test]
fn a_card_that_fills_the_picture_is_read() {
    let near = imageops::resize(&held_up(&[card(5, 3)]), 400, 400, FilterType::Nearest);
    assert_eq!(read(sighting(&near)), [card(5, 3)]);
}

#[test]
fn a_marker_with_a_wrong_cell_is_not_pressed_into_a_reading() {
    for cell in 0..16 {
        let mut picture = held_up(&[card(0, 0), card(1, 0)]);
        for (x, y) in (0..16).map(|at| (16 + cell % 4 * 4 + at % 4, 16 + cell / 4 * 4 + at / 4)) {
            picture[(x, y)].0[0] = 248 - picture[(x, y)].0[0];
        }
        assert_eq!(read(sighting(&picture)), [card(1, 0)]);
    }
}

#[test]
fn a_marker_that_shows_two_answers_gives_none() {
    let cards = [card(2, 0), card(2, 1), card(3, 1), card(3, 1)];
    assert_eq!(read(sighting(&held_up(&cards))), [card(3, 1)]);
}

#[test]
fn a_photos_own_rotation_is_applied() {
    let cards = [card(0, 1), card(9, 2)];
    for tag in 1..=8 {
        let mut stored = DynamicImage::from(held_up(&cards));
        let undoing = [1, 2, 3, 4, 5, 8, 7, 6][usize::from(tag - 1)];
        stored.apply_orientation(Orientation::from_exif(undoing).unwrap());
        let exif = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".as_slice(), &[tag], &[0; 6]];
        let mut jpeg = Vec::new();
        let mut encoder = JpegEncoder::new(&mut jpeg);
        encoder.set_exif_metadata(exif.concat()).unwrap();
        stored.to_rgb8().write_with_encoder(encoder).unwrap();
        assert_eq!(read(Sighting::of_photo(&jpeg).unwrap()), cards, "orientation {tag}");
    }
}

#[test]
fn pictures_of_any_shape_are_looked_at() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for (width, height) in
        [(1, 1), (1, 300), (300, 2), (15, 17), (16, 16), (63, 65), (64, 19), (128, 31)]
    {
        let noise = GrayImage::from_fn(width, height, |_, _| Luma([random.random()]));
        assert_eq!(read(sighting(&noise)), []);
    }
}

#[test]
fn a_bad_photo_is_refused_with_its_cause() {
    let [png, mut jpeg] =
        [ImageFormat::Png, ImageFormat::Jpeg].map(|own| file_of(&held_up(&[card(0, 0)]), own));
    assert_eq!(Sighting::of_photo(b"\0\0\0\x18ftypheic"), Err(PhotoFault::UnknownFormat));
    assert_eq!(Sighting::of_photo(&png[..png.len() / 2]), Err(PhotoFault::Damaged));
    assert_eq!(Sighting::of_photo(&jpeg[..40]), Err(PhotoFault::Damaged));
    assert_eq!(Sighting::of_photo(&jpeg[..jpeg.len() - 200]), Err(PhotoFault::Damaged));
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].fill(0xf0);
    assert_eq!(Sighting::of_photo(&jpeg), Err(PhotoFault::TooManyPixels));
}
