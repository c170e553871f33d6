//! Spreadsheets: our own columns, and those of Kahoot, Blooket, Gimkit and Quizizz.

mod cells;
mod heading;
mod layout;
mod row;

use super::draft::{Found, Item};
use super::markup::Files;
use super::remarks::Spot;
use super::{Format, ImportFault, Place, Remark, original};
use crate::locale::Language;
use crate::sheet::{Row, Sheet};
use heading::Heading;
use layout::{Layout, MAX_COLUMNS};

pub(super) fn known_headings(row: &Row) -> usize {
    let known: Vec<_> = row
        .cells
        .iter()
        .take(MAX_COLUMNS)
        .filter_map(heading::heading)
        .map(|(heading, _)| heading)
        .collect();
    if known.contains(&Heading::Question) { known.len() } else { 0 }
}

/// Under a header, and more than their numbers, as in the key at the end of a list.
pub(super) fn has_questions(sheet: &Sheet) -> bool {
    Layout::by_header(sheet, Language::English).is_some_and(|layout| !layout.is_only_key(sheet))
}

pub(super) fn read(
    sheets: &[Sheet],
    files: &Files,
    language: Language,
) -> Result<Found, ImportFault> {
    let mut found = Found::new(Format::Spreadsheet);
    let sheets: Vec<_> = sheets.iter().filter(|sheet| !sheet.rows.is_empty()).collect();
    let mut layouts: Vec<_> =
        sheets.iter().map(|sheet| Layout::by_header(sheet, language)).collect();
    if layouts.iter().all(Option::is_none) {
        layouts = sheets.iter().map(|sheet| Layout::of_two_columns(sheet, language)).collect();
        found.remarks.push(Remark::NoHeader);
    }
    let used = layouts.iter().flatten().count();
    if used == 0 {
        return Err(if sheets.is_empty() {
            ImportFault::NoQuestions
        } else {
            ImportFault::NoHeader
        });
    }
    for (sheet, layout) in sheets.into_iter().zip(layouts) {
        let Some(mut layout) = layout else {
            found.remarks.push(Remark::UnusedSheet(sheet.name.clone()));
            continue;
        };
        layout.files = Some(files);
        found.header =
            found.header.or_else(|| original::unpack_header(&layout.packed(layout.header?)));
        let unused = layout.unused_columns();
        found
            .remarks
            .extend((!unused.is_empty()).then(|| Remark::UnusedColumns(unused.join(", "))));
        let name = Some(sheet.name.as_str()).filter(|_| used > 1);
        found.items.extend(
            layout
                .rows
                .iter()
                .filter(|row| !layout.is_filler(row))
                .map(|row| item(&layout, row, name)),
        );
    }
    found.remarks.dedup();
    Ok(found)
}

/// `sheet` is named where there are several, and is then the topic of a row that has none.
fn item(layout: &Layout, row: &Row, sheet: Option<&str>) -> Item {
    let spot =
        sheet.map_or(Spot::Row(row.number), |name| Spot::SheetRow(name.to_owned(), row.number));
    let prompt = layout.cell(row, Heading::Question).text();
    let place = Place::new(spot, &if prompt.is_empty() { row.text().into() } else { prompt });
    let topic = layout.cell(row, Heading::Topic).text();
    let topic = Some(&*topic).filter(|topic| !topic.is_empty()).or(sheet);
    Item {
        category: topic.map(str::to_owned).into_iter().collect(),
        original: original::unpack_question(&layout.packed(row), || layout.shown(row)),
        ..Item::new(place, row::draft(layout, row))
    }
}
