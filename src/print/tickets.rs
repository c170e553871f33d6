//! Exit tickets: a strip for each student, and then the key.

use kurbo::Rect;

use crate::bank::Posed;
use crate::draw::{self, Drawing, Inks, Pen, label, largest_within, typeset, words};
use crate::locale::{Language, tr};
use crate::print::paper::MM;
use crate::print::worksheet::blank;
use crate::print::{Document, key_text};

const GUTTER: f64 = 12.0;
const HEAD: f64 = 22.0;
const WORKING_ROOM: f64 = 14.0 * MM;
/// A taller question is set smaller.
const TALLEST: f64 = 72.0 * MM;
/// Of the key's width.
const NAME_SHARE: f64 = 0.3;

pub(crate) struct Ticket<'a> {
    /// With the student's number.
    pub(crate) name: String,
    pub(crate) questions: Vec<&'a Posed>,
}

pub(crate) fn exit_tickets(
    document: &mut Document,
    rows: &[Ticket],
    about: &str,
    language: Language,
) {
    let width = document.width();
    let about = format!("{} · {about}", tr!(language, "print-exit-ticket"));
    for row in rows {
        document.add(ticket(row, &about, width, language));
    }
    document.new_page();
    document.title(&tr!(language, "print-key"));
    document.text(&format!("{about}\n{}", tr!(language, "print-key-advice")));
    for row in rows {
        document.add(key_line(row, width));
    }
}

fn ticket(
    Ticket { name, questions }: &Ticket,
    about: &str,
    width: f64,
    language: Language,
) -> Drawing {
    let column = (width + GUTTER) / questions.len().max(1) as f64 - GUTTER;
    let set = |posed| {
        largest_within(TALLEST, [7.5, 10.0], |size| {
            draw::question(posed, Document::style().sized(size), column)
        })
    };
    let set: Vec<_> = questions.iter().copied().map(set).collect();
    let tallest = set.iter().map(|question| question.size.height).fold(0.0, f64::max);
    let foot = HEAD + tallest + WORKING_ROOM;
    let mut ticket = Drawing::new((width, foot + 12.0));
    let name = label(name, Document::style().sized(12.0).bold());
    ticket.place(name.shrunk((0.5 * width, HEAD)), (0.0, 0.0));
    let about = label(about, Document::aside()).shrunk((0.48 * width, HEAD));
    let corner = (width - about.size.width, 3.0);
    ticket.place(about, corner);
    for (place, question) in set.into_iter().enumerate() {
        let left = place as f64 * (column + GUTTER);
        ticket.place(question, (left, HEAD));
        let name = format!("{} {}", tr!(language, "print-answer"), place + 1);
        ticket.place(blank(&name, column - 20.0), (left, foot - 11.0));
        let tick_box = Rect::new(left + column - 14.0, foot - 14.0, left + column, foot);
        ticket.stroke(tick_box.to_rounded_rect(2.0), Pen::new(0.6, Inks::PAPER.accent));
        if place > 0 {
            let x = left - GUTTER / 2.0;
            ticket.line((x, HEAD), (x, foot), Pen::new(0.4, Inks::PAPER.faint()));
        }
    }
    let cut = ticket.size.height;
    ticket.line((0.0, cut), (width, cut), Pen::new(0.5, Inks::PAPER.text).dashed(4.0));
    ticket
}

fn key_line(Ticket { name, questions }: &Ticket, width: f64) -> Drawing {
    let (style, first) = (Document::style(), NAME_SHARE * width);
    let column = (width - first) / questions.len().max(1) as f64;
    let name = words(name, style.bold(), first - GUTTER);
    let answers = questions.iter().enumerate().map(|(place, posed)| {
        let answer = typeset(&key_text(posed), posed.language, style, column - GUTTER);
        (first + place as f64 * column, answer)
    });
    let cells: Vec<_> = std::iter::once((0.0, name)).chain(answers).collect();
    let height = cells.iter().map(|(_, cell)| cell.size.height).fold(0.0, f64::max);
    let mut line = Drawing::new((width, height));
    for (left, cell) in cells {
        let top = (height - cell.size.height) / 2.0;
        line.place(cell, (left, top));
    }
    line.line((0.0, height + 3.5), (width, height + 3.5), Pen::new(0.4, Inks::PAPER.faint()));
    line
}
