//! Worksheets in one version or several, and after them their key.

use super::paper::MM;
use super::{Document, Paper, Pool, PrintFault, key_text};
use crate::bank::{Key, Posed};
use crate::draw::{self, Drawing, Inks, Pen, Space, label, typeset};
use crate::locale::{Language, tr};

pub(crate) const MOST_QUESTIONS: u32 = 100;
pub(crate) const MOST_VERSIONS: u32 = 26;

pub(super) const INDENT: f64 = 24.0;
const WORKING_ROOM: f64 = 13.0 * MM;
/// With more topics than this, the title names none.
const MOST_TOPICS_NAMED: usize = 3;

pub(crate) fn worksheet(
    mut pool: Pool,
    questions: u32,
    versions: u32,
    paper: Paper,
) -> Result<Document, PrintFault> {
    let (language, title) = (pool.language, title(&pool));
    let models = pool.rising(questions as usize)?;
    let versions = pool.versions(models, versions as usize);
    let titles = ('A'..='Z').map(|letter| match versions.len() {
        1 => title.clone(),
        _ => tr!(language, "print-version", title = &title, letter = letter.to_string()),
    });
    let mut document = Document::new(&title, language, paper);
    let width = document.width() - INDENT;
    for (version, title) in versions.iter().zip(titles.clone()) {
        document.new_page();
        document.title(&title);
        document.add(blanks(document.width(), language));
        for (number, posed) in (1..).zip(version) {
            document.add(numbered(number, task(posed, width, language)));
        }
    }
    document.new_page();
    for (version, title) in versions.iter().zip(titles) {
        document.title(&tr!(language, "print-key-of", title = title));
        for (number, posed) in (1..).zip(version) {
            document.add(numbered(number, key_entry(posed, width)));
        }
    }
    Ok(document)
}

/// The right answer over its solution.
pub(super) fn key_entry(posed: &Posed, width: f64) -> Drawing {
    let (language, style) = (posed.language, Document::style().sized(11.0).bold());
    let answer = typeset(&key_text(posed), language, style, width);
    let steps = draw::steps(&posed.steps(), language, Document::aside(), Inks::PAPER.accent, width);
    Drawing::stack([answer, steps], 2.0)
}

fn title(pool: &Pool) -> String {
    let topics = pool.topics();
    if topics.len() > MOST_TOPICS_NAMED {
        return tr!(pool.language, "print-worksheet");
    }
    let names = topics.iter().map(|topic| pool.library.topic_name(topic, pool.language));
    names.collect::<Vec<_>>().join(" · ")
}

/// For the student's name, the class and the date.
pub(super) fn blanks(width: f64, language: Language) -> Drawing {
    let mut line = Drawing::new((width, 30.0));
    let fields =
        [("print-name", 0.0, 0.56), ("print-class", 0.58, 0.18), ("print-date", 0.78, 0.22)];
    for (name, left, share) in fields {
        line.place(blank(&tr!(language, name), share * width), (left * width, 10.0));
    }
    line
}

/// A word, and a line to write on after it.
fn blank(name: &str, width: f64) -> Drawing {
    let mut blank = label(name, Document::aside());
    let Drawing { size, .. } = blank;
    blank.line(
        (size.width + 3.0, size.height),
        (width, size.height),
        Pen::new(0.5, Inks::PAPER.text),
    );
    blank.size.width = width;
    blank
}

/// The question without the note on its unit, which `answer_line` shows.
pub(super) fn above_answer_line(posed: &Posed, space: Space, size: f64, width: f64) -> Drawing {
    let mut bare = posed.clone();
    if let Key::Typed(key) = &mut bare.key {
        key.unit = None;
    }
    draw::question_in(space, &bare, Document::style().sized(size), width)
}

/// A line for the answer, with the sign of its unit where that is written.
pub(super) fn answer_line(name: &str, posed: &Posed, width: f64) -> Drawing {
    match posed.typed_key().and_then(|key| key.marker().shown_unit()) {
        None => blank(name, width),
        Some(money) if money.ends_with(['$', '£']) => blank(&format!("{name}  {money}"), width),
        Some(unit) => {
            let unit = label(&unit, Document::aside()).shrunk((0.3 * width, f64::INFINITY));
            let left = width - unit.size.width;
            let mut line = blank(name, left - 3.0);
            line.place(unit, (left, 0.0));
            line.size.width = width;
            line
        }
    }
}

pub(super) fn task(posed: &Posed, width: f64, language: Language) -> Drawing {
    let mut task = above_answer_line(posed, Space::Ample, 11.0, width);
    task.size.height +=
        if matches!(posed.key, Key::Typed(_)) { WORKING_ROOM } else { WORKING_ROOM / 2.0 };
    let answer = answer_line(&tr!(language, "print-answer"), posed, 0.4 * width);
    let corner = (0.6 * width, task.size.height - answer.size.height);
    task.place(answer, corner);
    task.size = (width, task.size.height + 4.0).into();
    task
}

pub(super) fn numbered(number: u32, body: Drawing) -> Drawing {
    let mut block = Drawing::new((INDENT + body.size.width, body.size.height));
    let style = Document::style().sized(11.0).bold().coloured(Inks::PAPER.accent);
    let number = label(&format!("{number}."), style);
    let top = body.baseline_below(&number);
    block.place(number, (0.0, top));
    block.place(body, (INDENT, 0.0));
    block
}
