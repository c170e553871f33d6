//! CSV with any separator, and cells pasted from a spreadsheet.
//!
//! Split here and not by the `csv` crate, in which one stray quote swallows the rows after it,
//! and a space before a quote makes it text.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::{Cell, CountHeadings, HEADER_ROWS, Sheet, SheetFault, write};

/// The likelier first: a comma is often part of a name or a number.
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

pub(super) fn read(text: &str, headings: CountHeadings) -> Result<Sheet, SheetFault> {
    if let Some(hint) =
        text.lines().next().and_then(|line| line.trim_matches('"').strip_prefix("sep="))
        && let Some(separator) = hint.chars().next()
    {
        let rest = text.split_once('\n').map_or("", |(_, rest)| rest);
        return split(rest, separator, usize::MAX);
    }
    let mut starts = Vec::new();
    for separator in SEPARATORS {
        let start = split(text, separator, HEADER_ROWS)?;
        // With no header to say otherwise, `Lima, Ana` is one cell.
        let is_prose =
            separator == ',' && text.split(',').skip(1).all(|rest| rest.starts_with(' '));
        if !is_prose || start.rows.iter().any(|row| headings(row) > 0) {
            starts.push(start);
        }
    }
    let best = starts.iter().min_by_key(|start| Reverse(merit(start, headings)));
    split(text, best.and_then(|start| start.separator).unwrap_or('\t'), usize::MAX)
}

/// The known headings and the width of the best header; with none, the rows that are split.
fn merit(start: &Sheet, headings: CountHeadings) -> (usize, usize) {
    let header = start.rows.iter().map(|row| (headings(row), row.cells.len())).max();
    if let Some(header @ (1.., _)) = header {
        return header;
    }
    let split = start.rows.iter().filter(|row| row.cells.len() > 1).count();
    (0, if split * 2 > start.rows.len() { split } else { 0 })
}

fn split(text: &str, separator: char, most_rows: usize) -> Result<Sheet, SheetFault> {
    let mut sheet = Sheet::default();
    sheet.separator = Some(separator);
    let (mut rest, mut row, mut column) = (text, 0, 0);
    while !rest.is_empty() && sheet.rows.len() < most_rows {
        let (field, after) = quoted(rest, separator).unwrap_or_else(|| {
            let (field, after) = rest.split_at(rest.find([separator, '\n']).unwrap_or(rest.len()));
            (field.into(), after)
        });
        sheet.put(row, column, Cell::from_text(write::unguarded(&field)))?;
        (row, column) = if after.starts_with(separator) { (row, column + 1) } else { (row + 1, 0) };
        let mut signs = after.chars();
        signs.next();
        rest = signs.as_str();
    }
    Ok(sheet)
}

/// A field in quotes, if it closes where a field can end, and what follows it.
fn quoted(text: &str, separator: char) -> Option<(Cow<'_, str>, &str)> {
    let start = text.trim_start_matches(' ');
    // `="007"` is how some systems keep a spreadsheet from changing a text.
    let inside = start.strip_prefix("=\"").or_else(|| start.strip_prefix('"'))?;
    let mut end = inside.find('"')?;
    while inside[end..].starts_with("\"\"") {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let after = inside[end + 1..].trim_start_matches(' ');
    (after.is_empty() || after.starts_with([separator, '\n']))
        .then(|| (inside[..end].replace("\"\"", "\"").into(), after))
}
