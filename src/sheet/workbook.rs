//! Workbooks: xlsx, xls and ods.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, XlsError, Xlsx, XlsxError};

use super::archive::Archive;
use super::{Cell, Sheet, SheetFault, ods, scripts};

/// Starts an xls file, an xlsx or docx file with a password, and an old Word document.
const COMPOUND: &[u8] = b"\xD0\xCF\x11\xE0";

pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    Archive::is_one(bytes) || bytes.starts_with(COMPOUND)
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, SheetFault> {
    if bytes.starts_with(COMPOUND) {
        read_xls(bytes)
    } else {
        read_archive(Archive::open(bytes)?, bytes)
    }
}

/// `bytes` are those of the archive.
pub(crate) fn read_archive(mut archive: Archive, bytes: &[u8]) -> Result<Vec<Sheet>, SheetFault> {
    if archive.has("content.xml") {
        if archive.text("META-INF/manifest.xml").is_ok_and(|it| it.contains("encryption-data")) {
            return Err(SheetFault::Password);
        }
        ods::read(&archive.text("content.xml")?)
    } else if archive.has("encrypted-package") {
        Err(SheetFault::Password)
    } else if archive.word_document().is_some() {
        Err(SheetFault::TextDocument)
    } else if archive.has("ppt/presentation.xml") {
        Err(SheetFault::OtherDocument)
    } else {
        let marked = scripts::marked(&mut archive.0).map_err(SheetFault::damaged)?;
        read_xlsx(marked.as_deref().unwrap_or(bytes))
    }
}

fn visible(sheets: &[calamine::Sheet]) -> Vec<String> {
    let is_shown = |sheet: &&calamine::Sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    };
    sheets.iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

/// Cell by cell, so that one far-off cell does not fill the memory.
fn read_xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, SheetFault> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(SheetFault::damaged)?;
    let mut sheets = Vec::new();
    for name in visible(book.sheets_metadata()) {
        let mut sheet = Sheet::named(&name).after(sheets.last());
        let mut reader = book.worksheet_cells_reader(&name).map_err(SheetFault::damaged)?;
        while let Some((found, style)) =
            reader.next_cell_with_style_id().map_err(SheetFault::damaged)?
        {
            let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
            let cell =
                cell(&found.get_value().clone().into(), format.map_or("", |it| &it.format_code));
            let (row, column) = found.get_position();
            if cell != Cell::Empty {
                sheet.put(row as usize, column as usize, cell)?;
            }
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn read_xls(bytes: &[u8]) -> Result<Vec<Sheet>, SheetFault> {
    if matches!(Xlsx::new(Cursor::new(bytes)), Err(XlsxError::Password)) {
        return Err(SheetFault::Password);
    }
    let mut book = Xls::new(Cursor::new(bytes)).map_err(|error| match error {
        XlsError::Password => SheetFault::Password,
        _ if is_old_word(bytes) => SheetFault::TextDocument,
        other => SheetFault::damaged(other),
    })?;
    let mut sheets = Vec::new();
    for name in visible(book.sheets_metadata()) {
        let mut sheet = Sheet::named(&name).after(sheets.last());
        let range = book.worksheet_range(&name).map_err(SheetFault::damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, data) in range.used_cells() {
            sheet.put(top as usize + row, left as usize + column, cell(data, ""))?;
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// By the name of the stream that holds its text.
fn is_old_word(bytes: &[u8]) -> bool {
    let name: Vec<_> = "WordDocument".encode_utf16().flat_map(u16::to_le_bytes).collect();
    bytes.chunks(128).any(|entry| entry.starts_with(&name))
}

fn cell(data: &Data, format: &str) -> Cell {
    // What a format holds in quotes is only printed.
    let has = |code: &str| format.split('"').step_by(2).any(|part| part.contains(code));
    let number = |value: f64| match () {
        () if has("%") && !has("\\%") => Cell::Percent(value * 100.0),
        () if has("?/") => Cell::fraction(value),
        () => Cell::Number(value),
    };
    match data {
        Data::Empty => Cell::Empty,
        Data::String(text) => Cell::from_text(text),
        Data::Int(value) => number(*value as f64),
        Data::Float(value) => number(*value),
        Data::Bool(truth) => Cell::Truth(*truth),
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            Cell::Date(if moment.as_f64() < 1.0 {
                format!("{hour}:{minute:02}")
            } else {
                format!("{year}-{month:02}-{day:02}")
            })
        }
        Data::DateTimeIso(text) | Data::DurationIso(text) => Cell::Date(text.clone()),
        Data::Error(error) => Cell::Error(error.to_string()),
    }
}
