//! Workbooks: xlsx, xls and ods.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, XlsError, Xlsx, XlsxError};
use zip::ZipArchive;

use super::{Cell, Sheet, SheetFault, ods, scripts};

const ZIP: &[u8] = b"PK\x03\x04";
/// Starts an xls file, an xlsx file with a password, and an old Word document.
const COMPOUND: &[u8] = b"\xD0\xCF\x11\xE0";
const MAX_UNPACKED_BYTES: u64 = 128 << 20;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND)
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, SheetFault> {
    if bytes.starts_with(COMPOUND) {
        return read_xls(bytes);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(SheetFault::damaged)?;
    check_unpacked_size(&mut archive)?;
    if archive.index_for_name("content.xml").is_some() {
        if part(&mut archive, "META-INF/manifest.xml")
            .is_ok_and(|it| it.contains("encryption-data"))
        {
            return Err(SheetFault::Password);
        }
        ods::read(&part(&mut archive, "content.xml")?)
    } else if archive.index_for_name("encrypted-package").is_some() {
        Err(SheetFault::Password)
    } else if archive.index_for_name("word/document.xml").is_some() {
        Err(SheetFault::OtherDocument)
    } else {
        read_xlsx(
            scripts::marked(&mut archive).map_err(SheetFault::damaged)?.as_deref().unwrap_or(bytes),
        )
    }
}

/// By unpacking, because the sizes that an archive states may be false.
fn check_unpacked_size(archive: &mut Archive) -> Result<(), SheetFault> {
    let too_large = SheetFault::Unpacked { limit_bytes: MAX_UNPACKED_BYTES };
    let mut left = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(SheetFault::damaged)?;
        if file.size() > left {
            return Err(too_large);
        }
        let size =
            io::copy(&mut file.take(left + 1), &mut io::sink()).map_err(SheetFault::damaged)?;
        left = left.checked_sub(size).ok_or_else(|| too_large.clone())?;
    }
    Ok(())
}

fn part(archive: &mut Archive, name: &str) -> Result<String, SheetFault> {
    io::read_to_string(archive.by_name(name).map_err(SheetFault::damaged)?)
        .map_err(SheetFault::damaged)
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
