//! A contact sheet: many figures, each as a phone shows it, under its caption.

use super::{Document, Paper};
use crate::bank::PosedFigure;
use crate::draw::{Drawing, Inks, Lettering, PHONE_LETTERS, figure, label, phone_room};
use crate::locale::{Language, tr};

const COLUMNS: usize = 3;
const GAP: f64 = 8.0;

pub(crate) fn figure_sheet(
    figures: &[(String, PosedFigure)],
    language: Language,
    paper: Paper,
) -> Document {
    let mut sheet = Document::new(tr!(language, "figure-sheet"), language, paper);
    let column = (sheet.width() + GAP) / COLUMNS as f64;
    let lettering = Lettering { size: PHONE_LETTERS, inks: Inks::PAPER, language };
    for figures in figures.chunks(COLUMNS) {
        let mut row = Drawing::new((sheet.width(), 0.0));
        for (at, (caption, shown)) in figures.iter().enumerate() {
            let caption =
                label(caption, Document::aside().sized(6.5)).shrunk((column - GAP, f64::INFINITY));
            let room = phone_room(shown);
            let drawn = figure(shown, lettering, room).scaled((column - GAP) / room.width);
            let cell = Drawing::stack([caption, drawn], 2.0);
            row.size.height = row.size.height.max(cell.size.height);
            row.place(cell, (column * at as f64, 0.0));
        }
        sheet.add(row);
    }
    sheet
}
