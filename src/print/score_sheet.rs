//! The score sheet: a row of boxes for each student, one box for each question at the table.

use crate::draw::{Inks, Table};
use crate::locale::{Language, tr};
use crate::print::Document;

pub(crate) const SCORE_BOXES: usize = 12;
/// Pads the numbers to one width, which makes their columns equal and wide enough for a pen.
const FIGURE_SPACE: char = '\u{2007}';
const TEXT_SIZES: [f64; 5] = [12.0, 11.0, 10.0, 9.0, 8.0];

pub(crate) fn score_sheet(
    document: &mut Document,
    names: Vec<String>,
    about: &str,
    language: Language,
) {
    document.title(&tr!(language, "print-score-sheet"));
    document.text(&format!("{about}\n{}", tr!(language, "print-score-advice")));
    let numbers = (1..=SCORE_BOXES).map(|number| match number {
        ..10 => format!("{FIGURE_SPACE}{number}"),
        _ => number.to_string(),
    });
    let header = std::iter::once(tr!(language, "print-name")).chain(numbers).collect();
    let rows = names.into_iter().map(|name| vec![name]).collect();
    let table = Table::new(header, rows);
    // A copy goes to each table, so a class is kept to one page while its boxes take a pen.
    let draw = |size| table.draw(size, Inks::PAPER, document.width());
    match TEXT_SIZES.into_iter().map(draw).find(|drawn| drawn.size.height <= document.room()) {
        Some(drawn) => document.add(drawn),
        None => document.table(&table),
    }
}
