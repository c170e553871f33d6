//! Tables of text, with columns as wide as their content needs.

use kurbo::Rect;

use super::{Drawing, Inks, Pen, Style, typeset, words};
use crate::locale::Language;

/// Around the text of a cell, in ems.
const PADDING: (f64, f64) = (0.5, 0.25);

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Table {
    /// May be empty.
    pub(crate) header: Vec<String>,
    pub(crate) rows: Vec<Vec<String>>,
    pub(crate) cells: Cells,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Cells {
    /// Plain text, flush left, in a table that takes the whole width.
    #[default]
    Plain,
    /// Words and maths, centred, in a table that is no wider than it needs to be.
    Typeset(Language),
}

impl Table {
    pub(crate) fn new(header: Vec<String>, rows: Vec<Vec<String>>) -> Self {
        Self { header, rows, cells: Cells::Plain }
    }

    pub(crate) fn draw(&self, size: f64, inks: Inks, width: f64) -> Drawing {
        let (header, rows) = self.strips(size, inks, width);
        Drawing::stack(std::iter::once(header).chain(rows), 0.0)
    }

    /// The header and each row by itself, so that a page can end between any two.
    pub(crate) fn strips(&self, size: f64, inks: Inks, width: f64) -> (Drawing, Vec<Drawing>) {
        let style = Style::new(size, inks.text);
        let columns = self.column_widths(style, width);
        let mut header = Drawing::default();
        if !self.header.is_empty() {
            let text = self.strip(&self.header, &columns, style.bold(), inks);
            header.size = text.size;
            header.fill(text.bounds(), inks.accent.faded(0.14));
            header.place(text, (0.0, 0.0));
        }
        (header, self.rows.iter().map(|row| self.strip(row, &columns, style, inks)).collect())
    }

    fn set(&self, cell: &str, style: Style, width: f64) -> Drawing {
        match self.cells {
            Cells::Plain => words(cell, style, width),
            Cells::Typeset(language) => typeset(cell, language, style.centred(), width),
        }
    }

    fn column_widths(&self, style: Style, width: f64) -> Vec<f64> {
        let mut wanted: Vec<f64> = Vec::new();
        let body = self.rows.iter().map(|row| (row, style));
        for (row, style) in body.chain([(&self.header, style.bold())]) {
            wanted.resize(wanted.len().max(row.len()), 0.0);
            for (column, cell) in wanted.iter_mut().zip(row) {
                let text = self.set(cell, style, f64::INFINITY).size.width;
                *column = column.max(text + (2.0 * PADDING.0 + 0.6) * style.size);
            }
        }
        let total: f64 = wanted.iter().sum();
        match self.cells {
            _ if total > width => share_out(&wanted, width),
            Cells::Plain => wanted.iter().map(|column| column * width / total).collect(),
            Cells::Typeset(_) => wanted,
        }
    }

    fn strip(&self, row: &[String], columns: &[f64], style: Style, inks: Inks) -> Drawing {
        let (across, down) = (PADDING.0 * style.size, PADDING.1 * style.size);
        let cells = row.iter().map(String::as_str).chain(std::iter::repeat(""));
        let texts: Vec<Drawing> = cells
            .zip(columns)
            .map(|(cell, width)| self.set(cell, style, width - 2.0 * across))
            .collect();
        let tallest = texts.iter().map(|text| text.size.height).fold(1.24 * style.size, f64::max);
        let mut strip = Drawing::new((columns.iter().sum(), tallest + 2.0 * down));
        let mut left = 0.0;
        for (text, width) in texts.into_iter().zip(columns) {
            let cell = Rect::new(left, 0.0, left + width, strip.size.height);
            strip.stroke(cell, Pen::new(0.05 * style.size, inks.text.faded(0.35)));
            let top = (cell.height() - text.size.height) / 2.0;
            match self.cells {
                Cells::Plain => strip.place(text, (left + across, top)),
                Cells::Typeset(_) => strip.place_centred(text, cell.center()),
            }
            left += width;
        }
        strip
    }
}

/// Narrow columns keep what they want, and the wide ones share the rest equally.
fn share_out(wanted: &[f64], width: f64) -> Vec<f64> {
    let mut rising = wanted.to_vec();
    rising.sort_by(f64::total_cmp);
    let (mut left, mut cap) = (width, width);
    for (served, column) in rising.iter().enumerate() {
        cap = left / (rising.len() - served) as f64;
        left -= column.min(cap);
    }
    wanted.iter().map(|column| column.min(cap)).collect()
}
