//! Homework and recovery sheets: one for the class or one for each student, and then the key.

use super::tickets::key_rows;
use super::worksheet::{INDENT, blanks, key_entry, numbered, task};
use super::{Document, Ticket, key_text};
use crate::bank::Posed;
use crate::draw::{self, Drawing, Inks, Pen, Space, label, typeset, words};
use crate::locale::{Language, tr};

const PADDING: f64 = 8.0;

pub(crate) struct Sheet<'a> {
    pub(crate) ticket: Ticket<'a>,
    pub(crate) openings: Vec<Opening<'a>>,
}

/// What stands before the questions on one skill.
pub(crate) struct Opening<'a> {
    /// The place of the first of them.
    pub(crate) before: usize,
    pub(crate) skill: &'a str,
    /// It is printed with its solution.
    pub(crate) example: Option<&'a Posed>,
}

/// One sheet to copy, with the solutions in its key.
pub(crate) fn common_sheet(
    document: &mut Document,
    title: &str,
    questions: &[&Posed],
    about: &str,
    language: Language,
) {
    let width = document.width() - INDENT;
    document.title(title);
    document.add(blanks(document.width(), language));
    for (number, posed) in (1..).zip(questions) {
        document.add(numbered(number, task(posed, width, language)));
    }
    begin_key(document, title, about, language);
    for (number, posed) in (1..).zip(questions) {
        document.add(numbered(number, key_entry(posed, width)));
    }
}

/// Each starts a page, under its student's name.
pub(crate) fn own_sheets(
    document: &mut Document,
    title: &str,
    sheets: &[Sheet],
    about: &str,
    language: Language,
) {
    let width = document.width();
    for Sheet { ticket, openings } in sheets {
        document.new_page();
        document.title(title);
        let name = words(&ticket.name, Document::style().sized(13.0).bold(), width);
        document.add(Drawing::stack([name, words(about, Document::aside(), width)], 2.0));
        for (place, posed) in ticket.questions.iter().enumerate() {
            let opening = openings.iter().filter(|opening| opening.before == place);
            let opening = opening.map(|opening| opening.draw(width, language));
            let task = numbered(place as u32 + 1, task(posed, width - INDENT, language));
            let block = Drawing::stack(opening.chain([task]), PADDING);
            // Loose pages must find their way back to their student.
            if block.size.height > document.room() {
                document.new_page();
                document.add(words(&ticket.name, Document::aside(), width));
            }
            document.add(block);
        }
    }
    begin_key(document, title, about, language);
    for sheet in sheets {
        document.add(key_rows(&sheet.ticket, width));
    }
}

fn begin_key(document: &mut Document, title: &str, about: &str, language: Language) {
    document.new_page();
    document.title(&tr!(language, "print-key-of", title = title));
    document.text(&format!("{about}\n{}", tr!(language, "print-key-advice")));
}

impl Opening<'_> {
    fn draw(&self, width: f64, language: Language) -> Drawing {
        let style = Document::style().sized(13.0).bold().coloured(Inks::PAPER.accent);
        let example = self.example.map(|posed| worked(posed, width, language));
        Drawing::stack([words(self.skill, style, width)].into_iter().chain(example), 4.0)
    }
}

fn worked(posed: &Posed, width: f64, language: Language) -> Drawing {
    let (style, inner) = (Document::style().sized(9.5), width - 2.0 * PADDING);
    // The tolerance in a key is for whoever marks.
    let key = if posed.typed_key().is_some() { posed.right_answer() } else { key_text(posed) };
    let answer = format!("{}: {key}", tr!(language, "print-answer"));
    let parts = [
        label(&tr!(language, "print-example"), Document::aside().bold()),
        draw::question_in(Space::Ample, posed, style, inner),
        draw::steps(&posed.steps(), language, style, Inks::PAPER.accent, inner),
        typeset(&answer, language, style.bold(), inner),
    ];
    let content = Drawing::stack(parts, 4.0);
    let mut frame = Drawing::new((width, content.size.height + 2.0 * PADDING));
    frame.stroke(frame.bounds().to_rounded_rect(4.0), Pen::new(0.6, Inks::PAPER.faint()));
    frame.place(content, (PADDING, PADDING));
    frame
}
