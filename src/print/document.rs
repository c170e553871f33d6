//! A document whose blocks flow down the page and on to the next.

use std::path::Path;

use kurbo::Rect;

use super::paper::MM;
use super::{Paper, PrintFault, pdf};
use crate::draw::{Drawing, Inks, Pen, Style, Table, label, words};
use crate::files::write_atomically;
use crate::headway::{Headway, Stage};
use crate::locale::Language;

const MARGIN: f64 = 16.0 * MM;
const GAP: f64 = 7.0;
const TEXT_SIZE: f64 = 10.0;
/// A heading starts a new page rather than stand with less than this under it.
const ROOM_UNDER_HEADING: f64 = 50.0;

pub(crate) struct Document {
    headway: Headway,
    title: String,
    language: Language,
    paper: Paper,
    pages: Vec<Drawing>,
    /// Where the next block goes on the last page, unless that page is closed.
    cursor: Option<f64>,
}

impl Document {
    /// The title names the file in a PDF reader; it is not printed.
    pub(crate) fn new(title: impl Into<String>, language: Language, paper: Paper) -> Self {
        Self {
            headway: Headway::default(),
            title: title.into(),
            language,
            paper,
            pages: Vec::new(),
            cursor: None,
        }
    }

    /// The style of running text.
    pub(crate) fn style() -> Style {
        Style::new(TEXT_SIZE, Inks::PAPER.text)
    }

    /// The style of what matters less.
    pub(super) fn aside() -> Style {
        Style::new(8.5, Inks::PAPER.text.lighter(0.3))
    }

    /// The width between the margins.
    pub(crate) fn width(&self) -> f64 {
        self.body().width()
    }

    /// The height that is left on this page.
    pub(crate) fn room(&self) -> f64 {
        self.body().y1 - self.cursor.unwrap_or(MARGIN)
    }

    /// A large title over a rule.
    pub(crate) fn title(&mut self, text: &str) {
        let mut block = words(text, Self::style().sized(19.0).bold(), self.width());
        let under = block.size.height + 3.0;
        block.line((0.0, under), (self.width(), under), Pen::new(1.2, Inks::PAPER.accent));
        block.size.height += 6.0;
        self.add_heading(block);
    }

    /// A paragraph of plain text.
    pub(crate) fn text(&mut self, text: &str) {
        self.add(words(text, Self::style(), self.width()));
    }

    /// The header is repeated on every page that the table reaches.
    pub(crate) fn table(&mut self, table: &Table) {
        let (header, rows) = table.strips(TEXT_SIZE, Inks::PAPER, self.width());
        if rows.is_empty() {
            self.put(header.clone());
        }
        for (index, row) in rows.into_iter().enumerate() {
            if index == 0 || row.size.height > self.room() {
                self.put(Drawing::stack([header.clone(), row], 0.0));
            } else {
                self.put(row);
            }
        }
        self.skip(GAP);
    }

    /// A block is never split: it moves to the next page, and shrinks if no page can hold it.
    pub(crate) fn add(&mut self, block: Drawing) {
        self.put(block);
        self.skip(GAP);
    }

    /// What follows starts on a fresh page.
    pub(crate) fn new_page(&mut self) {
        self.cursor = None;
    }

    /// A page that is laid out already, in millimetres. It gets no number.
    pub(super) fn add_page(&mut self, page: Drawing) {
        self.pages.push(page.scaled(MM));
        self.new_page();
    }

    pub(crate) fn pages(&self) -> &[Drawing] {
        &self.pages
    }

    /// Saving it reports to `headway`, and stops when that asks.
    pub(crate) fn watched(self, headway: &Headway) -> Self {
        Self { headway: headway.clone(), ..self }
    }

    /// Only a name that ends in `.pdf` is taken, so that no other file is replaced by mistake.
    /// Gives the number of pages.
    pub(crate) fn save(self, file: &Path) -> Result<usize, PrintFault> {
        if !file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf")) {
            return Err(PrintFault::NotPdf(file.to_owned()));
        }
        let (pages, headway) = (self.pages.len().max(1), self.headway.clone());
        let bytes = self.finish()?;
        headway.commit(Stage::Writing, 1)?;
        write_atomically(file, &bytes).map_err(PrintFault::File)?;
        Ok(pages)
    }

    pub(crate) fn finish(mut self) -> Result<Vec<u8>, PrintFault> {
        if self.pages.is_empty() {
            self.put(Drawing::default());
        }
        pdf::write(&self.title, self.language, &self.pages, &self.headway)
    }

    fn body(&self) -> Rect {
        self.paper.size().to_rect().inset(-MARGIN)
    }

    fn numbered_page(&self) -> Drawing {
        let mut page = Drawing::new(self.paper.size());
        let number = label(&(self.pages.len() + 1).to_string(), Self::style().sized(8.0));
        page.place_centred(number, (self.body().center().x, self.body().y1 + MARGIN / 3.0));
        page
    }

    fn add_heading(&mut self, block: Drawing) {
        self.skip(GAP);
        if self.room() < block.size.height + ROOM_UNDER_HEADING {
            self.new_page();
        }
        self.put(block);
        self.skip(GAP / 2.0);
    }

    fn skip(&mut self, height: f64) {
        self.cursor = self.cursor.map(|cursor| cursor + height);
    }

    fn put(&mut self, block: Drawing) {
        let block = block.shrunk(self.body().size());
        let top = self.cursor.filter(|_| block.size.height <= self.room()).unwrap_or_else(|| {
            self.pages.push(self.numbered_page());
            MARGIN
        });
        self.cursor = Some(top + block.size.height);
        if let Some(page) = self.pages.last_mut() {
            page.place(block, (MARGIN, top));
        }
    }
}
