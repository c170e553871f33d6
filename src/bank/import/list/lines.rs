//! The lines of a list without their layout: bold type, headings, and tables that only arrange.

use std::ops::Range;

use super::choice;
use super::number;
use crate::bank::import::ImportFault;

/// Twenty for each question of the largest import.
const MAX_LINES: usize = 1_000_000;

/// Of one kind of stress on a line.
const MOST_STRETCHES: usize = 100;

#[derive(Debug, Clone, Default)]
pub(super) struct Line {
    pub(super) number: usize,
    /// It may hold HTML, such as a picture or a whole table.
    pub(super) text: String,
    pub(super) after_blank: bool,
    pub(super) is_heading: bool,
    stressed: Vec<(Stress, Range<usize>)>,
}

/// How a teacher may have made the right choice stand out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stress {
    Colour,
    Bold,
    Underline,
}

#[derive(Clone, Copy)]
enum Tag {
    Stress(Stress),
    Heading,
    Italic,
}

const TAGS: [(&str, Tag); 5] = [
    ("mark>", Tag::Stress(Stress::Colour)),
    ("b>", Tag::Stress(Stress::Bold)),
    ("u>", Tag::Stress(Stress::Underline)),
    ("h1>", Tag::Heading),
    ("em>", Tag::Italic),
];

impl Stress {
    pub(super) const ALL: [Self; 3] = [Self::Colour, Self::Bold, Self::Underline];
}

pub(super) fn read(text: &str) -> Result<Vec<Line>, ImportFault> {
    let (mut lines, mut after_blank) = (Vec::new(), true);
    for (number, source) in (1..).zip(text.lines()) {
        for source in arranged(source).as_deref().unwrap_or(source).split('\n') {
            let line = Line { number, after_blank, ..Line::untagged(source) };
            after_blank = is_blank(&line.text);
            lines.extend((!after_blank).then_some(line));
        }
        if lines.len() > MAX_LINES {
            return Err(ImportFault::TooManyLines { limit: MAX_LINES });
        }
    }
    Ok(lines)
}

/// Empty, a rule, or a line to write on.
fn is_blank(text: &str) -> bool {
    text.is_empty() || (text.len() > 3 && text.chars().all(|sign| "_-=—–*. \t".contains(sign)))
}

/// The cells of a line that is a table, as Markdown and Word are written for us.
fn table_rows(line: &str) -> Option<Vec<Vec<&str>>> {
    let inside = line.trim().strip_prefix("<table><tr>")?.strip_suffix("</table>")?;
    Some(inside.split("<tr>").map(|row| row.split("<td>").skip(1).collect()).collect())
}

/// The same without their bold type and colours.
pub(in crate::bank::import) fn table_cells(line: &str) -> Option<Vec<Vec<String>>> {
    let cells = |row: Vec<&str>| row.into_iter().map(|cell| Line::untagged(cell).text).collect();
    Some(table_rows(line)?.into_iter().map(cells).collect())
}

/// The lines of a table that holds choices or questions, and no data.
fn arranged(line: &str) -> Option<String> {
    let rows = table_rows(line)?;
    let lines_of = |cell: &&str| cell.split("<br>").map(Line::untagged).collect::<Vec<_>>();
    let lines: Vec<_> = rows.iter().flatten().flat_map(lines_of).collect();
    let has_choice = |letter| {
        let is_it = |label: choice::Label| label.letter == Some(letter) && label.style.is_sure();
        lines.iter().any(|line| choice::label(&line.text).is_some_and(is_it))
    };
    let is_question = |line: &Line| {
        number::numbered(&line.text).is_some_and(|(_, rest)| rest.contains(' ') && rest.len() > 8)
    };
    let starts_with = |row: &Vec<&str>, is_it: &dyn Fn(&str) -> bool| {
        row.first().is_some_and(|cell| is_it(&Line::untagged(cell).text))
    };
    let is_box = |text: &str| choice::label(text).is_some_and(|label| label.letter.is_none());
    let is_number = |text: &str| number::numbered(text).is_some();
    let only_arranges = rows.len() < 2
        || rows.iter().all(|row| row.len() < 2)
        || (has_choice(0) && has_choice(1))
        || lines.iter().any(is_question)
        || rows.iter().all(|row| starts_with(row, &is_box))
        || rows.iter().all(|row| starts_with(row, &is_number));
    let row = |row: &Vec<&str>| {
        let is_question = |cell: &&str| is_question(&Line::untagged(cell));
        let stacks = row.iter().any(|cell| cell.contains("<br>"))
            || row[1.min(row.len())..].iter().any(is_question);
        row.join(if stacks { "\n" } else { "\t" }).replace("<br>", "\n")
    };
    only_arranges.then(|| rows.iter().map(row).collect::<Vec<_>>().join("\n"))
}

impl Line {
    pub(super) fn untagged(source: &str) -> Self {
        let (mut line, mut open) = (Self::default(), Vec::new());
        let (mut parts, has_tags) = (source.split('<'), source.contains("</"));
        line.push(parts.next().unwrap_or_default());
        for part in parts {
            let (closes, name) = part.strip_prefix('/').map_or((false, part), |name| (true, name));
            let known = TAGS.iter().find_map(|(own, tag)| Some((*tag, name.strip_prefix(own)?)));
            // In `a<b>c` there is no tag.
            let Some((tag, rest)) = known.filter(|_| has_tags) else {
                line.text.extend(["<", part]);
                continue;
            };
            match (tag, closes) {
                (Tag::Stress(stress), false) => open.push((stress, line.text.len())),
                (Tag::Stress(_), true) => {
                    let end = line.text.len();
                    line.stressed.extend(open.pop().map(|(stress, start)| (stress, start..end)));
                }
                (Tag::Heading, _) => line.is_heading = true,
                (Tag::Italic, _) => {}
            }
            line.push(rest);
        }
        line.text.truncate(line.text.trim_end().len());
        line
    }

    fn push(&mut self, text: &str) {
        self.text.push_str(if self.text.is_empty() { text.trim_start() } else { text });
    }

    /// The ways in which every letter and digit of this slice of the line stands out.
    pub(super) fn stress_of(&self, part: &str) -> Vec<Stress> {
        let start = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        let covers = |stress: &Stress| {
            let own: Vec<_> = self
                .stressed
                .iter()
                .filter(|(own, _)| own == stress)
                .take(MOST_STRETCHES)
                .collect();
            let mut signs = part.char_indices().filter(|(_, sign)| sign.is_alphanumeric());
            let is_in = |(at, _): (usize, char)| {
                own.iter().any(|(_, range)| range.contains(&start.wrapping_add(at)))
            };
            signs.next().is_some_and(is_in) && signs.all(is_in)
        };
        Stress::ALL.into_iter().filter(covers).collect()
    }

    pub(super) fn is_table(&self) -> bool {
        self.text.starts_with("<table>")
    }

    pub(super) fn is_picture(&self) -> bool {
        has_picture(&self.text) && self.text.starts_with('<') && self.text.ends_with('>')
    }
}

pub(super) fn has_picture(text: &str) -> bool {
    text.contains("<img") || text.contains("<object")
}
