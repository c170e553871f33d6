//! Tables as people save them, and as their spreadsheets open them. `docs/importing.md` is the manual.

pub(crate) mod archive;
mod cell;
mod delimited;
mod fault;
mod ods;
pub(crate) mod pooled;
pub(crate) mod roster;
mod scripts;
pub(crate) mod text;
mod web_page;
mod workbook;
pub(crate) mod write;
pub(crate) mod xml;

pub(crate) use cell::{Cell, Row, Sheet, decimal};
pub(crate) use fault::SheetFault;
pub(crate) use workbook::{is_workbook, read_archive};

/// Room for hundreds of pictures.
pub(crate) const MAX_FILE_BYTES: u64 = 64 << 20;
/// Further down, a row is never taken for the header.
pub(crate) const HEADER_ROWS: usize = 60;

/// How many of a row's cells are headings that the reader knows. It tells which separator is meant.
pub(crate) type CountHeadings = fn(&Row) -> usize;

/// The visible sheets of a workbook, or the one table of a text, whatever the file is called.
pub(crate) fn read(bytes: &[u8], headings: CountHeadings) -> Result<Vec<Sheet>, SheetFault> {
    if is_workbook(bytes) {
        workbook::read(bytes)
    } else {
        Ok(vec![from_text(&text::decode(bytes)?, headings)?])
    }
}

pub(crate) fn from_text(text: &str, headings: CountHeadings) -> Result<Sheet, SheetFault> {
    if web_page::holds_table(text) { web_page::read(text) } else { delimited::read(text, headings) }
}
