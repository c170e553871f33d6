//! Writes CSV and xlsx in which a number is a number and a text stays text.

use std::borrow::Cow;

use jiff::civil::DateTime;
use rust_xlsxwriter::{ExcelDateTime, Format, FormatAlign, Workbook, Worksheet, XlsxError};

use super::{SheetFault, decimal};
use crate::locale::Language;

/// What one cell of a workbook can hold.
pub(crate) const MAX_CELL_CHARS: usize = 32_767;
const MAX_SHEET_NAME_CHARS: usize = 28;
/// In characters.
const COLUMN_WIDTHS: (usize, usize) = (9, 60);
/// Enough to find how wide a column should be.
const MEASURED_ROWS: usize = 200;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Table {
    /// Of its sheet in a workbook.
    pub(crate) name: String,
    pub(crate) headings: Vec<String>,
    pub(crate) rows: Vec<Vec<Value>>,
    /// So many of the last columns are hidden in a workbook.
    pub(crate) hidden_columns: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Value {
    Empty,
    Text(String),
    Number(f64),
    /// From 0 to 1; shown in whole per cent.
    Share(f64),
    /// In local time.
    Moment(DateTime),
}

impl Table {
    pub(crate) fn new(name: impl Into<String>, headings: Vec<String>) -> Self {
        Self { name: name.into(), headings, rows: Vec::new(), hidden_columns: 0 }
    }
}

/// With the separator, the decimal mark and the dates that this language's spreadsheets expect.
pub(crate) fn csv(table: &Table, language: Language) -> Result<Vec<u8>, SheetFault> {
    let mut writer = csv_writer(language);
    let headings: Vec<_> = table.headings.iter().cloned().map(Value::Text).collect();
    for row in std::iter::once(&headings).chain(&table.rows) {
        let fields = row.iter().map(|value| field(value, language).into_owned());
        writer.write_record(fields).map_err(unwritable)?;
    }
    writer.into_inner().map_err(unwritable)
}

pub(super) fn separator(language: Language) -> u8 {
    if language.decimal_mark() == ',' { b';' } else { b',' }
}

pub(super) fn csv_writer(language: Language) -> csv::Writer<Vec<u8>> {
    csv::WriterBuilder::new()
        .delimiter(separator(language))
        .terminator(csv::Terminator::CRLF)
        // So that a spreadsheet that expects the other separator cannot cut a formula out of a text.
        .quote_style(csv::QuoteStyle::NonNumeric)
        .flexible(true)
        // Without the mark, Excel does not read UTF-8.
        .from_writer("\u{feff}".as_bytes().to_vec())
}

pub(super) fn field(value: &Value, language: Language) -> Cow<'_, str> {
    match value {
        Value::Empty => "".into(),
        Value::Text(text) if would_change(text) => format!("'{text}").into(),
        Value::Text(text) => text.into(),
        Value::Number(number) => {
            decimal(*number).replace('.', &language.decimal_mark().to_string()).into()
        }
        Value::Share(share) => format!("{}%", (share * 100.0).round()).into(),
        Value::Moment(moment) => {
            let pattern = match language {
                Language::English => "%Y-%m-%d %H:%M",
                Language::Portuguese => "%d/%m/%Y %H:%M",
                Language::German => "%d.%m.%Y %H:%M",
            };
            moment.strftime(pattern).to_string().into()
        }
    }
}

/// Whether a spreadsheet would make a formula, a date or another number of it.
fn would_change(text: &str) -> bool {
    let text = text.trim_start_matches('\'').trim();
    let is_plain_whole = text.parse::<u32>().is_ok_and(|number| number.to_string() == text);
    let is_numeric = text.contains(|sign: char| sign.is_ascii_digit())
        && text.chars().all(|sign| sign.is_ascii_digit() || " .,/:-+eE%()".contains(sign));
    text.starts_with(['=', '+', '-', '@']) || (is_numeric && !is_plain_whole)
}

/// Without the apostrophe that keeps a text from being changed.
pub(super) fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|text| would_change(text)).unwrap_or(field)
}

/// One sheet a table.
pub(crate) fn xlsx(tables: &[Table]) -> Result<Vec<u8>, SheetFault> {
    let mut book = Workbook::new();
    let mut names = Vec::new();
    for table in tables {
        let mut name = sheet_name(&table.name);
        if name.is_empty() || names.contains(&name.to_lowercase()) {
            name = format!("{name} {}", names.len() + 1).trim().to_owned();
        }
        names.push(name.to_lowercase());
        book.add_worksheet()
            .set_name(name)
            .and_then(|sheet| fill(sheet, table))
            .map_err(unwritable)?;
    }
    book.save_to_buffer().map_err(unwritable)
}

fn sheet_name(name: &str) -> String {
    let allowed =
        |sign: char| if sign.is_control() || "[]:*?/\\'".contains(sign) { ' ' } else { sign };
    name.chars().map(allowed).take(MAX_SHEET_NAME_CHARS).collect::<String>().trim().to_owned()
}

fn fill(sheet: &mut Worksheet, table: &Table) -> Result<(), XlsxError> {
    let top = Format::new().set_align(FormatAlign::Top);
    // Formatted as text, `1/2` stays `1/2` when the teacher edits the cell.
    let text = top.clone().set_num_format("@");
    let wrapped = text.clone().set_text_wrap();
    let heading = wrapped.clone().set_bold().set_background_color(0xE3_E8_F4);
    // The built-in formats 9 and 22, which each spreadsheet shows in its own language.
    let (share, moment) =
        (top.clone().set_num_format_index(9), top.clone().set_num_format_index(22));
    let shown = table.headings.len().saturating_sub(table.hidden_columns);
    for (column, title) in (0_u16..).zip(&table.headings) {
        sheet.write_string_with_format(0, column, title, &heading)?;
        sheet.set_column_width(column, width(table, column.into()) as f64)?;
        if usize::from(column) >= shown {
            sheet.set_column_hidden(column)?;
        }
    }
    for (row, values) in (1..).zip(&table.rows) {
        for (column, value) in (0_u16..).zip(values) {
            match value {
                Value::Empty => continue,
                Value::Text(words) => {
                    let format = if usize::from(column) < shown { &wrapped } else { &text };
                    sheet.write_string_with_format(row, column, words, format)
                }
                Value::Number(number) => sheet.write_number_with_format(row, column, *number, &top),
                Value::Share(part) => sheet.write_number_with_format(row, column, *part, &share),
                Value::Moment(at) => {
                    let at = ExcelDateTime::from_ymd(
                        at.year() as u16,
                        at.month() as u8,
                        at.day() as u8,
                    )?
                    .and_hms(
                        at.hour() as u16,
                        at.minute() as u8,
                        at.second() as u8,
                    )?;
                    sheet.write_datetime_with_format(row, column, at, &moment)
                }
            }?;
        }
    }
    sheet.set_freeze_panes(1, 0).map(|_| ())
}

fn width(table: &Table, column: usize) -> usize {
    let values = table.rows.iter().take(MEASURED_ROWS).filter_map(|row| row.get(column));
    let lengths = values.map(|value| field(value, Language::English).chars().count());
    let longest = lengths.chain([table.headings[column].chars().count()]).max().unwrap_or_default();
    (longest + 2).clamp(COLUMN_WIDTHS.0, COLUMN_WIDTHS.1)
}

pub(super) fn unwritable(error: impl ToString) -> SheetFault {
    SheetFault::Unwritable(error.to_string())
}
