//! Takes the tables out of HTML.

use super::Reader;
use crate::bank::import::MAX_TEXT_BYTES;
use crate::bank::import::markup::{TABLE, as_lines, tidy};

const MAX_CELLS: usize = 2000;

#[derive(Default)]
pub(super) struct Table {
    rows: Vec<Vec<String>>,
    /// Where the open cell starts in the text.
    cell: Option<usize>,
    pub(super) inner_tables: usize,
    /// Its cells and their bytes so far.
    size: (usize, usize),
}

impl Reader {
    pub(super) fn start_cell(&mut self, name: &str) {
        if self.table.as_ref().is_none_or(|table| table.inner_tables > 0 || table.is_full()) {
            return self.push(if name == "tr" { "\n" } else { " | " });
        }
        self.end_cell();
        let Some(table) = &mut self.table else { return };
        if name == "tr" || table.rows.is_empty() {
            table.rows.push(Vec::new());
        }
        table.cell = (name != "tr").then_some(self.rich.text.len());
    }

    fn end_cell(&mut self) {
        let Some(start) = self.table.as_mut().and_then(|table| table.cell.take()) else { return };
        let content = tidy(&self.take_from(start));
        if let Some(table) = &mut self.table
            && let Some(row) = table.rows.last_mut()
        {
            table.size = (table.size.0 + 1, table.size.1 + content.len());
            row.push(content);
        }
    }

    pub(super) fn end_table(&mut self) {
        self.end_cell();
        let Some(mut table) = self.table.take() else { return };
        table.rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        let width = table.rows.iter().map(Vec::len).max().unwrap_or_default();
        // A table of one row or one column only arranges things on the page.
        if width < 2 || table.rows.len() < 2 || table.is_full() {
            return self.push(&format!("\n{}\n", as_lines(&table.rows)));
        }
        table.rows.iter_mut().for_each(|row| row.resize(width, String::new()));
        self.rich.tables.push(table.rows);
        self.push(&format!("\n{TABLE}\n"));
    }
}

impl Table {
    fn is_full(&self) -> bool {
        let (cells, bytes) = self.size;
        cells >= MAX_CELLS || bytes >= MAX_TEXT_BYTES
    }
}
