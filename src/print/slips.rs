//! Slips to cut apart, each with a student's name and their code for joining on a device.

use kurbo::{Rect, Size};

use super::grid::Grid;
use super::{Document, Paper, PrintFault};
use crate::draw::{Drawing, Inks, Pen, Style, label, largest_within, title_within, words};
use crate::locale::{Language, tr};
use crate::records::Pass;

/// In millimetres.
const SLIP: Size = Size::new(60.0, 35.0);
const MARGIN: f64 = 3.5;

pub(crate) fn code_slips(
    class: &str,
    passes: &[Pass],
    paper: Paper,
    language: Language,
) -> Result<Document, PrintFault> {
    if passes.is_empty() {
        return Err(PrintFault::NoStudents);
    }
    let title = tr!(language, "room-slips-title", class = class);
    let mut document = Document::new(&title, language, paper);
    let grid = Grid::new(paper, SLIP, [3, 7]);
    for passes in passes.chunks(grid.capacity()) {
        let mut page = grid.page(&title);
        for (index, pass) in passes.iter().enumerate() {
            page.place(slip(class, pass, language), grid.cell(index).origin());
        }
        document.add_page(page);
    }
    Ok(document)
}

fn slip(class: &str, pass: &Pass, language: Language) -> Drawing {
    let (inks, width) = (Inks::PAPER, SLIP.width - 2.0 * MARGIN);
    let style = |size| Style::new(size, inks.text);
    let mut slip = Drawing::new(SLIP);
    slip.stroke(slip.bounds(), Pen::new(0.15, inks.faint()));
    let heading = label(&format!("Math Duel · {class}"), style(2.5).coloured(inks.accent).bold());
    slip.place(heading.shrunk((width, 4.0)), (MARGIN, 2.2));
    let name = title_within(&pass.name, style(4.0).bold(), Size::new(width, 7.5));
    let top = 9.5 - name.size.height / 2.0;
    slip.place(name, (MARGIN, top));
    let frame = Rect::new(MARGIN, 14.0, SLIP.width - MARGIN, 25.0);
    slip.stroke(frame.to_rounded_rect(2.0), Pen::new(0.35, inks.accent));
    let spaced: String = pass.code.to_string().chars().flat_map(|sign| [sign, '\u{a0}']).collect();
    let code = label(spaced.trim_end(), style(6.5).bold());
    slip.place_centred(code.shrunk((width - 3.0, frame.height())), frame.center());
    let advice = tr!(language, "room-slip-advice");
    let advice = largest_within(7.0, [1.8, 2.5], |size| words(&advice, style(size), width));
    slip.place(advice, (MARGIN, 26.2));
    slip
}
