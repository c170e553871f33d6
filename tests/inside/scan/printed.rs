use std::collections::BTreeSet;

use image::GrayImage;
use kurbo::{Affine, Point};

use super::{card, read, sighting};
use crate::draw::{Drawing, Shape, rasterise};
use crate::locale::Language;
use crate::print::{AnswerCard, CardSize, Paper, answer_cards};
use crate::scan::{Marker, Turns};

const SIDE: u16 = 120;

/// From the page into a square picture.
fn held(page: &Drawing, turns: Turns) -> Affine {
    Affine::translate((f64::from(SIDE) / 2.0, f64::from(SIDE) / 2.0))
        * Affine::rotate(f64::from(turns.quarters()) * 90_f64.to_radians())
        * Affine::scale(f64::from(SIDE) / page.size.height)
        * Affine::translate(-page.size.to_vec2() / 2.0)
}

fn picture(page: &Drawing, turns: Turns) -> GrayImage {
    let ink = rasterise(page, held(page, turns), [SIDE; 2]).bytes;
    let on_white = ink.chunks(4).map(|pixel| pixel[1].saturating_add(255 - pixel[3]));
    GrayImage::from_raw(SIDE.into(), SIDE.into(), on_white.collect()).unwrap()
}

fn texts(shapes: &[Shape], place: Affine) -> Vec<(String, Affine)> {
    let of_shape = |shape: &Shape| match shape {
        Shape::Text(run) => vec![(run.glyphs.iter().map(|glyph| glyph.character).collect(), place)],
        Shape::Moved(inner, shapes) => texts(shapes, place * *inner),
        _ => Vec::new(),
    };
    shapes.iter().flat_map(of_shape).collect()
}

#[test]
fn each_printed_card_is_read_as_the_letter_that_stands_upright_on_top() {
    let document =
        answer_cards(&AnswerCard::numbered(64), CardSize::Whole, Paper::A4, Language::English);
    assert_eq!(document.pages().len(), 64);
    for (marker, page) in Marker::all().zip(document.pages()) {
        for turns in Turns::ALL {
            let mut letters = texts(page.shapes(), held(page, turns));
            letters.retain(|(text, _)| ["A", "B", "C", "D"].contains(&text.as_str()));
            letters.sort_by(|a, b| (a.1 * Point::ZERO).y.total_cmp(&(b.1 * Point::ZERO).y));
            let (on_top, place) = &letters[0];
            let [reading] = read(sighting(&picture(page, turns)))[..] else { panic!("{marker:?}") };
            assert_eq!((reading.marker, &reading.letter().to_string()), (marker, on_top));
            assert!(place.as_coeffs()[0] > 0.01, "it stands upright");
        }
    }
}

#[test]
fn two_small_cards_share_a_sheet_of_either_paper() {
    for paper in [Paper::A4, Paper::Letter] {
        let document =
            answer_cards(&AnswerCard::numbered(3), CardSize::Half, paper, Language::German);
        let pages =
            document.pages().iter().map(|page| read(sighting(&picture(page, Turns::ALL[1]))));
        assert!(pages.eq([vec![card(0, 0), card(1, 0)], vec![card(2, 0)]]));
    }
}

#[test]
fn the_letters_of_cards_that_are_printed_already_stay_where_they_are() {
    let letters =
        |marker: Marker| Turns::ALL.map(|turns| marker.letter(turns).to_string()).concat();
    let all: Vec<_> = Marker::all().map(letters).collect();
    assert_eq!(all[..6], ["ABCD", "BADC", "CBAD", "DBCA", "ADBC", "BDCA"]);
    assert_eq!(all[..24].iter().collect::<BTreeSet<_>>().len(), 24);
    assert_eq!(all[..40], all[24..]);
    assert!(all.windows(2).all(|pair| pair[0][..1] != pair[1][..1]));
}
