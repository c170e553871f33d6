//! Cards that lie edge to edge in the middle of a page, to be cut apart. Lengths are millimetres.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, Rect, Size};

use super::Paper;
use crate::draw::{Colour, Drawing, Inks, Pen, Style, label};

/// A cut mark runs from the first to the second of these distances from the cards.
const MARK: [f64; 2] = [1.5, 5.5];

#[derive(Clone, Copy)]
pub(super) struct Grid {
    paper: Paper,
    card: Size,
    columns: usize,
    rows: usize,
}

impl Grid {
    pub(super) fn new(paper: Paper, card: Size, [columns, rows]: [usize; 2]) -> Self {
        Self { paper, card, columns, rows }
    }

    pub(super) fn capacity(self) -> usize {
        self.columns * self.rows
    }

    /// In reading order.
    pub(super) fn cell(self, index: usize) -> Rect {
        let (column, row) = ((index % self.columns) as f64, (index / self.columns) as f64);
        let offset = (column * self.card.width, row * self.card.height);
        Rect::from_origin_size(self.bounds().origin() + offset, self.card)
    }

    /// Where that cell is on the other side, when the sheet is turned over its long edge.
    pub(super) fn cell_behind(self, index: usize) -> Rect {
        let column = index % self.columns;
        self.cell(index - column + (self.columns - 1 - column))
    }

    /// An empty page with its cut marks, and a caption up its left margin.
    pub(super) fn page(self, caption: &str) -> Drawing {
        let (mut page, bounds) = (self.paper.blank(), self.bounds());
        let (pen, [near, far]) = (Pen::new(0.15, Colour::BLACK), MARK);
        for x in (0..=self.columns).map(|column| bounds.x0 + column as f64 * self.card.width) {
            page.line((x, bounds.y0 - near), (x, bounds.y0 - far), pen);
            page.line((x, bounds.y1 + near), (x, bounds.y1 + far), pen);
        }
        for y in (0..=self.rows).map(|row| bounds.y0 + row as f64 * self.card.height) {
            page.line((bounds.x0 - near, y), (bounds.x0 - far, y), pen);
            page.line((bounds.x1 + near, y), (bounds.x1 + far, y), pen);
        }
        let caption = label(caption, Style::new(2.5, Inks::PAPER.text));
        let caption = caption.shrunk((bounds.height(), 4.0));
        let corner = (bounds.x0 - far - caption.size.height - 0.3, bounds.y1);
        page.place_with(caption, Affine::translate(corner) * Affine::rotate(-FRAC_PI_2));
        page
    }

    fn bounds(self) -> Rect {
        let size = (self.card.width * self.columns as f64, self.card.height * self.rows as f64);
        Rect::from_center_size(self.paper.blank().bounds().center(), size)
    }
}
