//! Question cards: fronts and backs in turn, for printing on both sides. Lengths are millimetres.

use kurbo::{Rect, Size};

use super::grid::Grid;
use super::{Document, Paper, Pool, PrintFault, key_text};
use crate::bank::Posed;
use crate::draw::{self, Drawing, Inks, Pen, Style, label, largest_within, typeset};
use crate::locale::{Worded, tr};

pub(crate) const MOST_CARDS: u32 = 600;

const CARD: Size = Size::new(88.0, 64.0);
/// Enough that nothing is cut off if the printer shifts the back by a millimetre or two.
const PADDING: f64 = 5.0;
const HEAD: f64 = 6.5;

pub(crate) fn question_cards(
    mut pool: Pool,
    count: u32,
    paper: Paper,
) -> Result<Document, PrintFault> {
    let (language, grid) = (pool.language, Grid::new(paper, CARD, [2, 4]));
    let mut document = Document::new(tr!(language, "print-question-cards"), language, paper);
    let numbered: Vec<_> = (1..).zip(pool.deal(count as usize)?).collect();
    for sheet in numbered.chunks(grid.capacity()) {
        let mut fronts = grid.page(&tr!(language, "print-fronts-caption"));
        let mut backs = paper.blank();
        for (index, (number, posed)) in sheet.iter().enumerate() {
            let topic = pool.library.topic_name(&posed.origin.topic, language);
            let about = format!("{topic} · {}", posed.origin.level.words(language));
            fronts.stroke(grid.cell(index), Pen::new(0.1, Inks::PAPER.faint()));
            let front = side(*number, &about, |style, width| draw::question(posed, style, width));
            fronts.place(front, grid.cell(index).origin());
            let title = tr!(language, "print-answer");
            let back = side(*number, &title, |style, width| answer(posed, style, width));
            backs.place(back, grid.cell_behind(index).origin());
        }
        document.add_page(fronts);
        document.add_page(backs);
    }
    Ok(document)
}

fn side(number: u32, about: &str, set: impl Fn(Style, f64) -> Drawing) -> Drawing {
    let mut card = Drawing::new(CARD);
    let (inner, accent) = (card.bounds().inset(-PADDING), Inks::PAPER.accent);
    card.place(
        label(&number.to_string(), Style::new(4.2, accent).bold()),
        (inner.x0, inner.y0 - 1.2),
    );
    let about = label(about, Style::new(2.8, accent)).shrunk((inner.width() - 10.0, HEAD));
    let corner = (inner.x1 - about.size.width, inner.y0);
    card.place(about, corner);
    card.line((inner.x0, inner.y0 + 4.6), (inner.x1, inner.y0 + 4.6), Pen::new(0.3, accent));
    let room = Rect { y0: inner.y0 + HEAD, ..inner };
    let set = |size| set(Style::new(size, Inks::PAPER.text), room.width());
    card.place(largest_within(room.height(), [2.6, 4.6], set), room.origin());
    card
}

fn answer(posed: &Posed, style: Style, width: f64) -> Drawing {
    let key =
        typeset(&key_text(posed), posed.language, style.sized(1.25 * style.size).bold(), width);
    let small = style.sized(0.8 * style.size);
    let solution = draw::steps(&posed.steps(), posed.language, small, Inks::PAPER.accent, width);
    Drawing::stack([key, solution], 0.6 * style.size)
}
