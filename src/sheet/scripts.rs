//! Raised and lowered text in a workbook's cell, which `calamine` flattens: 2⁵ would become 25.
//!
//! It is marked as HTML marks it, `2<sup>5</sup>`, for whoever reads the cell.

use std::io::{self, Cursor, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

const STRINGS: &str = "xl/sharedStrings.xml";

/// A copy of the xlsx file with such text marked, if it has any.
pub(super) fn marked(archive: &mut ZipArchive<Cursor<&[u8]>>) -> ZipResult<Option<Vec<u8>>> {
    let Some(at) = archive.index_for_name(STRINGS) else { return Ok(None) };
    let strings = io::read_to_string(archive.by_index(at)?)?;
    if !strings.contains("script\"") {
        return Ok(None);
    }
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for other in (0..archive.len()).filter(|other| *other != at) {
        copy.raw_copy_file(archive.by_index_raw(other)?)?;
    }
    copy.start_file(
        STRINGS,
        SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
    )?;
    for run in strings.split_inclusive("</r>") {
        copy.write_all(marked_run(run).as_deref().unwrap_or(run).as_bytes())?;
    }
    Ok(Some(copy.finish()?.into_inner()))
}

/// `xml` ends with a run: `<r><rPr>…</rPr><t>5</t></r>`.
fn marked_run(xml: &str) -> Option<String> {
    let style = &xml[xml.rfind("<r>")?..];
    let tag = ["sup", "sub"]
        .into_iter()
        .zip(["\"superscript\"", "\"subscript\""])
        .find(|(_, value)| style.contains(value))?
        .0;
    let (before, after) = xml.split_at(xml.rfind("</t>")?);
    let (opening, text) = before.split_at(before.rfind('>')? + 1);
    Some(format!("{opening}&lt;{tag}&gt;{text}&lt;/{tag}&gt;{after}"))
}
