//! Class lists: a school's file, or pasted names.

mod columns;
mod details;
mod name;

use std::path::Path;

use super::{Cell, MAX_FILE_BYTES, Row, Sheet, SheetFault, text, web_page};
use crate::files::{FileFault, FileProblem, read_bytes};
use crate::locale::{Language, Worded, tr};
use columns::Columns;
pub(crate) use details::{Details, HIGHEST_ROLL_NUMBER};

const MAX_STUDENTS: usize = 5000;
const MAX_NAME_CHARS: usize = 120;
/// Of its text, with room for a school's many columns beside each name.
const MAX_LIST_BYTES: usize = 4 << 20;
/// Two thousand names with commas between them.
const MAX_ROW_CHARS: usize = 50_000;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Roster {
    /// Given name first, in the order of the list. Two may be the same.
    pub(crate) students: Vec<String>,
    /// One for each student.
    pub(crate) details: Vec<Details>,
    pub(crate) skipped: Vec<Skipped>,
}

/// A row that holds something, but no student.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Skipped {
    pub(crate) row: usize,
    text: String,
    why: Reason,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Reason {
    NoName,
    NotAName,
    Remark,
    Total,
    TooLong,
    OtherSheet,
    AboveHeading,
}

pub(crate) fn read(file: &Path) -> Result<Roster, FileProblem<SheetFault>> {
    let bytes =
        read_bytes(file, MAX_FILE_BYTES).map_err(|problem| problem.map(SheetFault::File))?;
    from_bytes(&bytes).map_err(|fault| FileProblem::new(file, fault))
}

pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Roster, SheetFault> {
    if !super::is_workbook(bytes) {
        require_modest(bytes.len())?;
    }
    from_sheets(&super::read(bytes, columns::known_headings)?)
}

pub(crate) fn from_text(pasted: &str) -> Result<Roster, SheetFault> {
    require_modest(pasted.len())?;
    from_sheets(&[super::from_text(&text::prepare(pasted), columns::known_headings)?])
}

fn require_modest(bytes: usize) -> Result<(), SheetFault> {
    let too_large = FileFault::TooLarge { limit_bytes: MAX_LIST_BYTES as u64 };
    if bytes > MAX_LIST_BYTES { Err(too_large.into()) } else { Ok(()) }
}

/// Before any cell is searched for names. A small workbook can hold a great deal of text.
fn require_short_rows(sheets: &[Sheet]) -> Result<(), SheetFault> {
    let mut total = 0;
    for row in sheets.iter().flat_map(|sheet| &sheet.rows) {
        let length: usize = row.filled().map(|(_, cell)| cell.text().chars().count()).sum();
        if length > MAX_ROW_CHARS {
            return Err(SheetFault::LongRow { row: row.number, limit: MAX_ROW_CHARS });
        }
        total += length;
    }
    require_modest(total)
}

/// A workbook often has a sheet for each class: only the first is read, and the others are named.
fn from_sheets(sheets: &[Sheet]) -> Result<Roster, SheetFault> {
    require_short_rows(sheets)?;
    let headed = sheets.iter().filter_map(|sheet| Some((sheet, Columns::by_header(sheet)?)));
    let mut lists: Vec<_> = headed.map(|(sheet, columns)| (sheet, list(sheet, &columns))).collect();
    if lists.is_empty() {
        lists =
            sheets.iter().map(|sheet| (sheet, list(sheet, &Columns::by_content(sheet)))).collect();
        lists.sort_by_key(|(_, roster)| roster.students.len() < 3);
    }
    let mut lists = lists.into_iter().filter(|(_, roster)| !roster.students.is_empty());
    let (_, mut roster) = lists.next().ok_or(SheetFault::NoNames)?;
    if roster.students.len() > MAX_STUDENTS {
        return Err(SheetFault::TooManyNames { limit: MAX_STUDENTS });
    }
    roster.skipped.extend(lists.map(|(sheet, _)| Skipped {
        row: 1,
        text: sheet.name.clone(),
        why: Reason::OtherSheet,
    }));
    Ok(roster)
}

fn list(sheet: &Sheet, columns: &Columns) -> Roster {
    let mut roster = Roster::default();
    let header = columns.header.map(|at| &sheet.rows[at]);
    let rows = &sheet.rows[columns.header.map_or(0, |at| at + 1)..];
    // A heading of one cell may be a student, and then so is all that stands above it.
    if let Some(at) = columns.header.filter(|&at| sheet.rows[at].filled().count() == 1) {
        let above = sheet.rows[..at].iter().filter(|row| students(row, columns, true).is_ok());
        roster.skipped.extend(above.map(|row| Skipped {
            row: row.number,
            text: text::excerpt(&row.text()),
            why: Reason::AboveHeading,
        }));
    }
    // A list of several pages repeats its header, and a form has numbered rows to spare.
    let is_filler = |row: &Row| {
        header.is_some_and(|header| header.text() == row.text())
            || (row.filled().count() == 1 && name::is_numbering(&row.text()))
    };
    for row in rows.iter().filter(|row| !is_filler(row)) {
        let may_be_title = header.is_none() && roster.students.is_empty();
        match students(row, columns, may_be_title) {
            Ok(names) => {
                let details = match names.len() {
                    1 => Details::of(row, header, columns.parts()),
                    _ => Details::default(),
                };
                names.iter().for_each(|name| roster.add(name, details));
            }
            Err(why) => {
                roster.skipped.push(Skipped {
                    row: row.number,
                    text: text::excerpt(&row.text()),
                    why,
                });
            }
        }
    }
    details::drop_repeating_numbers(&mut roster.details);
    roster
}

impl Roster {
    fn add(&mut self, name: &str, details: Details) {
        let unmarked = details::without_leaving_mark(name);
        self.students.push(unmarked.unwrap_or(name).to_owned());
        self.details.push(Details { has_left: details.has_left || unmarked.is_some(), ..details });
    }
}

fn students(row: &Row, columns: &Columns, may_be_title: bool) -> Result<Vec<String>, Reason> {
    let cells = columns.name_cells(row);
    let first = row.filled().next().map(|(_, cell)| cell.text()).unwrap_or_default();
    let written = cells.iter().map(|cell| cell.text()).collect::<Vec<_>>().join(columns.joint());
    let written = web_page::without_tags(&written);
    if name::is_total(&first) || name::is_total(&written) {
        return Err(Reason::Total);
    }
    if cells.is_empty() {
        return Err(Reason::NoName);
    }
    let is_title = || {
        name::is_title(&written) || columns::other_headings(row) * 2 >= row.filled().count().max(2)
    };
    if name::is_remark(&written) || (may_be_title && is_title()) {
        return Err(Reason::Remark);
    }
    let is_text = |cell: &&Cell| matches!(cell, Cell::Text(_));
    let names = name::names(&written, columns.commas);
    if names.is_empty() || !cells.iter().any(is_text) {
        return Err(Reason::NotAName);
    }
    if names.iter().any(|name| name.chars().count() > MAX_NAME_CHARS) {
        return Err(Reason::TooLong);
    }
    Ok(names)
}

impl Skipped {
    pub(crate) fn place(&self, language: Language) -> String {
        match self.why {
            Reason::OtherSheet => tr!(language, "sheet-place-sheet", name = &self.text),
            _ => tr!(language, "sheet-place-row", row = self.row, text = &self.text),
        }
    }

    pub(crate) fn reason(&self, language: Language) -> String {
        match self.why {
            Reason::NoName => tr!(language, "sheet-skip-no-name"),
            Reason::NotAName => tr!(language, "sheet-skip-not-a-name"),
            Reason::Remark => tr!(language, "sheet-skip-remark"),
            Reason::Total => tr!(language, "sheet-skip-total"),
            Reason::TooLong => tr!(language, "sheet-skip-too-long", limit = MAX_NAME_CHARS),
            Reason::OtherSheet => tr!(language, "sheet-skip-other-sheet"),
            Reason::AboveHeading => tr!(language, "sheet-skip-above-heading"),
        }
    }
}

impl Worded for Skipped {
    fn words(&self, language: Language) -> String {
        format!("{}: {}", self.place(language), self.reason(language))
    }
}
