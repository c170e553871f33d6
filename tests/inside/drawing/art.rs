//! Card pictures.

use std::collections::HashSet;
use std::path::PathBuf;

use kurbo::Size;

use super::pixels;
use crate::cards::Collection;
use crate::cards::art::{Art, Motif};
use crate::draw::{Face, Finish, art};
use crate::locale::Language;
use crate::tests::project_path;

const SMALL: Size = Size::new(60.0, 52.0);

/// The examples of the manual, with the other choices that each row names.
pub(super) fn documented_motifs() -> Vec<String> {
    let manual = std::fs::read_to_string(project_path("docs/card-art.md")).unwrap();
    let rows = manual.lines().filter(|line| line.starts_with("| `"));
    rows.flat_map(|row| {
        let mut quoted = row.split('`').skip(1).step_by(2);
        let example = quoted.next().unwrap();
        let name = example.split('(').next().unwrap();
        let others = quoted.map(move |other| match other.starts_with('(') {
            true => format!("{name}{other}"),
            false => format!("{name}({other})"),
        });
        [example.to_owned()].into_iter().chain(others)
    })
    .collect()
}

fn painted(motif: &str) -> Vec<u8> {
    let motif: Motif = ron::from_str(motif).unwrap_or_else(|error| panic!("{motif}: {error}"));
    pixels(&art::picture(&Art { motif, ..Art::default() }, "card", SMALL, Finish::InkSaving))
}

#[test]
fn every_documented_motif_paints_a_picture_of_its_own() {
    let mut seen = HashSet::new();
    for motif in documented_motifs() {
        let picture = painted(&motif);
        let inked = picture.chunks(4).filter(|pixel| pixel[3] > 60).count();
        assert!(inked > 120, "{motif} inks only {inked} pixels");
        assert!(seen.insert(picture), "{motif} looks like another");
    }
    assert!(seen.len() > 80);
}

#[test]
fn numbers_out_of_range_are_drawn_as_the_nearest_in_range() {
    let pairs = [
        ("Koch(255)", "Koch(4)"),
        ("Rose(0, 0)", "Rose(1, 1)"),
        ("Spirograph(0, 255)", "Spirograph(3, 2)"),
        ("Branches(255, 255)", "Branches(4, 3)"),
        ("Solid(Prism(0))", "Solid(Prism(3))"),
        ("Clock(0, 0)", "Clock(3, 0)"),
        ("Fraction(9, 0)", "Fraction(9, 1)"),
        ("Dice([0, 9, 2, 2])", "Dice([1, 6, 2])"),
        ("Bars([])", "Dice([])"),
        ("Vectors([])", "Vectors([])"),
    ];
    for (wild, tame) in pairs {
        assert!(painted(wild) == painted(tame), "{wild}");
    }
}

/// `MATHDUEL_PICTURES=FOLDER` keeps the pictures, for a contact sheet.
#[test]
fn no_two_cards_have_the_same_picture() {
    let (collection, mut seen) = (Collection::built_in(), HashSet::new());
    for card in collection.catalogue.cards() {
        // With one name for all, so that the scattering of the backdrop does not tell them apart.
        let picture = pixels(&art::picture(&card.art, "card", SMALL, Finish::InkSaving));
        assert!(seen.insert(picture), "{} looks like another", card.id);
        if let Some(folder) = std::env::var_os("MATHDUEL_PICTURES").map(PathBuf::from) {
            for language in Language::ALL {
                let face = Face::Full { card, catalogue: &collection.catalogue };
                let face = face.draw(language, Finish::Colour).scaled(5.0);
                let [width, height] =
                    [face.size.width, face.size.height].map(|it| it.ceil() as u32);
                let image = image::RgbaImage::from_raw(width, height, pixels(&face)).unwrap();
                image
                    .save(folder.join(format!("card-{}-{}.png", card.id, language.tag())))
                    .unwrap();
            }
        }
    }
}
