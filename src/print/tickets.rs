//! Exit tickets: a strip for each student, and then the key.

use kurbo::Rect;

use crate::bank::Posed;
use crate::draw::{Drawing, Inks, Pen, Space, label, typeset, words};
use crate::locale::{Language, tr};
use crate::print::paper::MM;
use crate::print::worksheet::{above_answer_line, answer_line};
use crate::print::{Document, Pool, PrintFault, key_text};

const GUTTER: f64 = 12.0;
const HEAD: f64 = 22.0;
const WORKING_ROOM: f64 = 14.0 * MM;
/// What is left of it under a tall question.
const LEAST_WORKING_ROOM: f64 = 18.0;
const QUESTIONS: usize = 3;
const OFFERED: usize = 24;
const TEXT_SIZES: [f64; 3] = [10.0, 9.0, 8.0];
/// Questions are set smaller to stay under this, with which a page holds four tickets.
const TALL: f64 = 128.0;
/// Questions that stay above this go on no ticket, so that a page holds three at least.
const TALLEST: f64 = 165.0;
/// Between the margins of A4, which is the narrower paper.
const WIDTH: f64 = 178.0 * MM;
/// The part of a ticket's width that is shared equally. The rest goes to the longer questions.
const EQUAL_PART: f64 = 0.6;
const ANSWERS_A_ROW: usize = 3;
/// Of the key's width.
const NAME_SHARE: f64 = 0.3;

pub(crate) struct Ticket<'a> {
    /// With the student's number.
    pub(crate) name: String,
    pub(crate) questions: Vec<&'a Posed>,
}

/// Three that fit a strip together, or fewer. Where all are too long, the shortest stands alone.
pub(crate) fn ticket_questions(pool: &mut Pool) -> Result<Vec<Posed>, PrintFault> {
    pool.spread(OFFERED, |mut offer| {
        let in_order = those_that_fit(&offer);
        if in_order.len() == QUESTIONS {
            return in_order;
        }
        offer.sort_by_cached_key(|posed| tallest(&set(&[posed], WIDTH)) as u32);
        let shortest_first = those_that_fit(&offer);
        offer.truncate(1);
        let choices = [offer, shortest_first, in_order];
        choices.into_iter().max_by_key(Vec::len).unwrap_or_default()
    })
}

fn those_that_fit(offer: &[Posed]) -> Vec<Posed> {
    let mut chosen = Vec::new();
    for posed in offer {
        chosen.push(posed);
        if tallest(&set(&chosen, WIDTH)) > TALLEST {
            chosen.pop();
        } else if chosen.len() == QUESTIONS {
            break;
        }
    }
    chosen.into_iter().cloned().collect()
}

/// Each question with the width of its column: equal ones if that will do.
fn set(questions: &[&Posed], width: f64) -> Vec<(Drawing, f64)> {
    let count = questions.len().max(1) as f64;
    let room = width - GUTTER * (count - 1.0);
    let at = |size, columns: &[f64]| -> Vec<_> {
        let draw = |(posed, &column): (&&Posed, &f64)| {
            (above_answer_line(posed, Space::Tight, size, column), column)
        };
        questions.iter().zip(columns).map(draw).collect()
    };
    let mut best = at(TEXT_SIZES[0], &vec![room / count; questions.len()]);
    // A figure gains nothing by a wider column, so only the words are weighed.
    let lengths = questions.iter().map(|posed| {
        let choices = posed.choices().iter().map(|choice| choice.text.len());
        (1 + posed.prompt.len() + choices.sum::<usize>()) as f64
    });
    let all: f64 = lengths.clone().sum();
    let share = |length: f64| EQUAL_PART / count + (1.0 - EQUAL_PART) * length / all;
    let columns: Vec<_> = lengths.map(|length| room * share(length)).collect();
    for size in TEXT_SIZES {
        if tallest(&best) > TALL {
            best = at(size, &columns);
        }
    }
    best
}

fn tallest(set: &[(Drawing, f64)]) -> f64 {
    set.iter().map(|(question, _)| question.size.height).fold(0.0, f64::max)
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
        document.add(key_rows(row, width));
    }
}

fn ticket(
    Ticket { name, questions }: &Ticket,
    about: &str,
    width: f64,
    language: Language,
) -> Drawing {
    let set = set(questions, width);
    let tallest = tallest(&set);
    let foot = HEAD + (tallest + WORKING_ROOM).min(tallest.max(TALL) + LEAST_WORKING_ROOM);
    let mut ticket = Drawing::new((width, foot + 12.0));
    let name = label(name, Document::style().sized(12.0).bold());
    ticket.place(name.shrunk((0.5 * width, HEAD)), (0.0, 0.0));
    let about = label(about, Document::aside()).shrunk((0.48 * width, HEAD));
    let corner = (width - about.size.width, 3.0);
    ticket.place(about, corner);
    let mut left = 0.0;
    for (place, (question, column)) in set.into_iter().enumerate() {
        ticket.place(question, (left, HEAD));
        let name = format!("{} {}", tr!(language, "print-answer"), place + 1);
        ticket.place(answer_line(&name, questions[place], column - 20.0), (left, foot - 11.0));
        let tick_box = Rect::new(left + column - 14.0, foot - 14.0, left + column, foot);
        ticket.stroke(tick_box.to_rounded_rect(2.0), Pen::new(0.6, Inks::PAPER.accent));
        if place > 0 {
            let x = left - GUTTER / 2.0;
            ticket.line((x, HEAD), (x, foot), Pen::new(0.4, Inks::PAPER.faint()));
        }
        left += column + GUTTER;
    }
    let cut = ticket.size.height;
    ticket.line((0.0, cut), (width, cut), Pen::new(0.5, Inks::PAPER.text).dashed(4.0));
    ticket
}

/// A student's name beside their right answers, which have numbers if they take several rows.
pub(super) fn key_rows(Ticket { name, questions }: &Ticket, width: f64) -> Drawing {
    let (style, first) = (Document::style(), NAME_SHARE * width);
    let column = (width - first) / questions.len().clamp(1, ANSWERS_A_ROW) as f64;
    let answer = |(posed, number): (&&Posed, u32)| {
        let is_numbered = questions.len() > ANSWERS_A_ROW;
        let indent = if is_numbered { 16.0 } else { 0.0 };
        let key = typeset(&key_text(posed), posed.language, style, column - GUTTER - indent);
        let number = is_numbered.then(|| label(&format!("{number}."), Document::aside()));
        [(0.0, number.unwrap_or_default()), (indent, key)]
    };
    let answers: Vec<_> = questions.iter().zip(1..).map(answer).collect();
    let mut name = Some(words(name, style.bold(), first - GUTTER));
    let rows = answers.chunks(ANSWERS_A_ROW).map(|answers| {
        let cells = answers.iter().enumerate().flat_map(|(place, parts)| {
            parts.clone().map(|(indent, part)| (first + place as f64 * column + indent, part))
        });
        let cells: Vec<_> = name.take().map(|name| (0.0, name)).into_iter().chain(cells).collect();
        let height = cells.iter().map(|(_, cell)| cell.size.height).fold(0.0, f64::max);
        let mut row = Drawing::new((width, height));
        for (left, cell) in cells {
            let top = (height - cell.size.height) / 2.0;
            row.place(cell, (left, top));
        }
        row
    });
    let mut block = Drawing::stack(rows, 3.0);
    let under = block.size.height + 3.5;
    block.line((0.0, under), (width, under), Pen::new(0.4, Inks::PAPER.faint()));
    block
}
