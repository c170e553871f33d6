//! The pages of cards.

use super::Kit;
use crate::draw::{CARD_SIZE, Drawing, Face, Finish, NIGHT, Pen};
use crate::locale::tr;
use crate::print::grid::Grid;

/// The dark rim runs this far past the cut, so that a slip of the scissors shows no white.
const BLEED: f64 = 1.0;

fn grid(kit: Kit) -> Grid {
    Grid::new(kit.paper, CARD_SIZE, [3, 3])
}

pub(super) fn pages(kit: Kit) -> impl Iterator<Item = Drawing> {
    let (cards, catalogue) = (kit.cards(), &kit.collection.catalogue);
    let capacity = grid(kit).capacity();
    let sheets = cards.len().div_ceil(capacity);
    (0..sheets).map(move |sheet| {
        let caption = tr!(kit.language, "kit-cards-caption", sheet = sheet + 1, sheets = sheets);
        let own = cards.iter().skip(sheet * capacity).take(capacity);
        page(kit, &caption, own.map(|card| Face::Full { card, catalogue }).collect())
    })
}

pub(super) fn backs(kit: Kit) -> Drawing {
    page(kit, &tr!(kit.language, "kit-backs-caption"), vec![Face::Back; grid(kit).capacity()])
}

fn page(kit: Kit, caption: &str, faces: Vec<Face>) -> Drawing {
    let grid = grid(kit);
    let mut page = grid.page(caption);
    let cells = (0..faces.len()).map(|index| grid.cell(index));
    if kit.finish == Finish::Colour {
        cells.clone().for_each(|cell| page.fill(cell.inset(BLEED), NIGHT));
    }
    for (face, cell) in faces.into_iter().zip(cells.clone()) {
        page.place(face.draw(kit.language, kit.finish), cell.origin());
    }
    cells.for_each(|cell| page.stroke(cell, Pen::new(0.1, NIGHT.lighter(0.6))));
    page
}
