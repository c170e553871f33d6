//! Where a sheet's header is, and which column holds what.

use std::cmp::Reverse;

use super::heading::{Heading, heading};
use super::known_headings;
use crate::bank::import::markup::Files;
use crate::bank::import::original::MARK;
use crate::locale::Language;
use crate::sheet::text::{excerpt, plain_words};
use crate::sheet::{Cell, HEADER_ROWS, Row, Sheet};

/// An export spreads the largest picture over some hundreds.
pub(super) const MAX_COLUMNS: usize = 1000;

pub(super) struct Layout<'a> {
    pub(super) header: Option<&'a Row>,
    /// Those below the header.
    pub(super) rows: &'a [Row],
    columns: Vec<(Heading, usize)>,
    /// In whose notation the answers are written.
    pub(super) language: Language,
    /// Whether it is a text file, in which a date is text too.
    pub(super) is_text: bool,
    /// Whether the answers give the right choice's text, and not its position.
    pub(super) answers_by_text: bool,
    /// The pictures of the document that it stands in.
    pub(super) files: Option<&'a Files<'a>>,
}

impl<'a> Layout<'a> {
    pub(super) fn by_header(sheet: &'a Sheet, language: Language) -> Option<Self> {
        let rows = sheet.rows.iter().take(HEADER_ROWS).enumerate();
        let (at, header) = rows.min_by_key(|(_, row)| Reverse(known_headings(row)))?;
        let named: Vec<_> = header
            .filled()
            .take(MAX_COLUMNS)
            .filter_map(|(column, cell)| Some((heading(cell)?, column)))
            .collect();
        let spoken = named.iter().find(|((heading, _), _)| *heading == Heading::Question)?.0.1;
        let columns = named.into_iter().map(|((heading, _), column)| (heading, column)).collect();
        let mut layout = Self::new(sheet, at + 1, columns, language);
        layout.header = Some(header);
        // Quiz sites' templates have English headings all over the world.
        layout.language =
            spoken.filter(|spoken| *spoken != Language::English).unwrap_or(layout.language);
        layout.settle_columns();
        layout.answers_by_text = layout.answers_are_choices();
        layout.column(Heading::Answer).is_some().then_some(layout)
    }

    /// With no header: questions, then their answers.
    pub(super) fn of_two_columns(sheet: &'a Sheet, language: Language) -> Option<Self> {
        let columns = |row: &Row| row.filled().map(|(column, _)| column).collect::<Vec<_>>();
        let pair = sheet.rows.iter().map(columns).find(|filled| filled.len() == 2)?;
        let fitting = sheet
            .rows
            .iter()
            .filter(|row| columns(row) == pair && known_headings(row) == 0)
            .count();
        // Prose has commas too.
        let is_table = sheet.separator != Some(',') && fitting * 4 >= sheet.rows.len() * 3;
        let is_headed = sheet.rows.iter().take(HEADER_ROWS).any(|row| {
            row.cells
                .iter()
                .filter_map(heading)
                .any(|(it, _)| it == Heading::Question || it == Heading::Answer)
        });
        (is_table && !is_headed).then(|| {
            Self::new(
                sheet,
                0,
                vec![(Heading::Question, pair[0]), (Heading::Answer, pair[1])],
                language,
            )
        })
    }

    fn new(
        sheet: &'a Sheet,
        first: usize,
        columns: Vec<(Heading, usize)>,
        language: Language,
    ) -> Self {
        // Only a spreadsheet with a decimal comma writes semicolons.
        let language = if sheet.separator == Some(';') && language == Language::English {
            Language::German
        } else {
            language
        };
        let (rows, is_text) = (&sheet.rows[first..], sheet.separator.is_some());
        Self { header: None, rows, columns, language, is_text, answers_by_text: false, files: None }
    }

    fn settle_columns(&mut self) {
        // Of "Question" over numbers and "Prompt" over texts, the second is meant.
        let length = |column: &usize| {
            self.rows.iter().map(|row| row.cell(*column).text().len()).sum::<usize>()
        };
        let prompt = self.all(Heading::Question).max_by_key(length);
        let lacks_answer = self.column(Heading::Answer).is_none();
        let mut has_answer = false;
        for (heading, column) in &mut self.columns {
            *heading = match *heading {
                Heading::Question if Some(*column) != prompt => Heading::Counter,
                Heading::Answer if has_answer => Heading::AlsoRight,
                // "Aufgabe" and "Lösung".
                Heading::Solution | Heading::AlsoRight if lacks_answer && !has_answer => {
                    Heading::Answer
                }
                other => other,
            };
            has_answer |= *heading == Heading::Answer;
        }
    }

    /// Where the choices are numbers themselves, only all the rows together can tell.
    fn answers_are_choices(&self) -> bool {
        let is_lettered =
            self.columns.iter().any(|(heading, _)| matches!(heading, Heading::Lettered(_)));
        let answered = || {
            self.rows.iter().filter(|row| {
                *self.cell(row, Heading::Answer) != Cell::Empty && !self.choices(row).is_empty()
            })
        };
        let is_choice = |row: &Row| {
            self.choices(row)
                .iter()
                .any(|(_, cell)| cell.text() == self.cell(row, Heading::Answer).text())
        };
        let is_position = |row: &Row| {
            super::cells::positions(self.cell(row, Heading::Answer), is_lettered)
                .is_some_and(|all| all.iter().all(|at| *at < 5))
        };
        answered().all(is_choice) && !answered().all(is_position)
    }

    /// Whether it stands below other text and gives only the numbers of questions.
    pub(super) fn is_only_key(&self, sheet: &Sheet) -> bool {
        let mut rows = self.rows.iter().filter(|row| !self.is_filler(row)).take(3).peekable();
        let is_number = |row: &Row| {
            self.cell(row, Heading::Question)
                .text()
                .trim_matches(['*', '.', ')'])
                .parse::<u16>()
                .is_ok()
        };
        sheet.rows.len() > self.rows.len() + 2
            && rows.peek().is_some_and(|row| is_number(row))
            && rows.filter(|row| row.filled().count() > 1).all(is_number)
    }

    fn all(&self, wanted: Heading) -> impl Iterator<Item = usize> {
        self.columns
            .iter()
            .filter(move |(heading, _)| *heading == wanted)
            .map(|(_, column)| *column)
    }

    fn column(&self, wanted: Heading) -> Option<usize> {
        self.all(wanted).next()
    }

    pub(super) fn cell<'row>(&self, row: &'row Row, wanted: Heading) -> &'row Cell {
        self.column(wanted).map_or(&Cell::Empty, |column| row.cell(column))
    }

    /// The filled cells of all such columns, in the order of their headings.
    pub(super) fn cells<'row>(&self, row: &'row Row, wanted: Heading) -> Vec<&'row Cell> {
        let mut columns: Vec<_> =
            self.all(wanted).filter(|column| *row.cell(*column) != Cell::Empty).collect();
        columns.sort_by_key(|column| self.header.map(|header| header.cell(*column).text()));
        columns.into_iter().map(|column| row.cell(column)).collect()
    }

    /// The filled ones, each with its position.
    pub(super) fn choices<'row>(&self, row: &'row Row) -> Vec<(usize, &'row Cell)> {
        let choice = |&(heading, column): &(Heading, usize)| match (heading, row.cell(column)) {
            (_, Cell::Empty) => None,
            (Heading::Numbered(at) | Heading::Lettered(at), cell) => Some((at, cell)),
            _ => None,
        };
        let mut choices: Vec<_> = self.columns.iter().filter_map(choice).collect();
        choices.sort_by_key(|(at, _)| *at);
        choices
    }

    /// A numbered row to spare, the header once more, or a template's row of instructions.
    pub(super) fn is_filler(&self, row: &Row) -> bool {
        let is_content = |(heading, column): &(Heading, usize)| {
            use Heading::{Answer, Lettered, Numbered, Question, Wrong};
            matches!(heading, Question | Answer | Wrong | Numbered(_) | Lettered(_))
                && *row.cell(*column) != Cell::Empty
        };
        let prompt = self.cell(row, Heading::Question);
        let repeats = |heading| {
            self.header.is_some_and(|header| self.cell(header, heading) == self.cell(row, heading))
        };
        !self.columns.iter().any(is_content)
            || (repeats(Heading::Question) && repeats(Heading::Answer))
            || prompt.text().trim_matches(':').starts_with("---")
            || plain_words(&prompt.text()).starts_with("text of the question")
    }

    /// An unquoted decimal comma in a comma-separated file pushes a cell past the last heading.
    pub(super) fn overflows(&self, row: &Row) -> bool {
        let last = |row: &Row| row.filled().last().map(|(column, _)| column);
        let width = self.header.map_or_else(|| self.column(Heading::Answer), last);
        self.is_text && last(row) > width
    }

    /// The headings of the filled columns that mean nothing here.
    pub(super) fn unused_columns(&self) -> Vec<String> {
        let is_unused = |column: usize| {
            self.columns.iter().all(|(_, known)| *known != column)
                && self.rows.iter().any(|row| *row.cell(column) != Cell::Empty)
        };
        let name = |cell: &Cell| excerpt(cell.text().split(['(', '\n']).next().unwrap_or_default());
        let headings = self.header.into_iter().flat_map(Row::filled).take(HEADER_ROWS);
        headings.filter(|(column, _)| is_unused(*column)).map(|(_, cell)| name(cell)).collect()
    }

    /// What an export has put into the hidden columns of this row.
    pub(super) fn packed(&self, row: &Row) -> String {
        let pieces: String = self
            .all(Heading::Original)
            .map(|column| row.cell(column).text().replacen(MARK, "", 1))
            .collect();
        format!("{MARK}{pieces}")
    }

    /// What the row shows of its question. Its topic is read anyway, so editing that is no edit.
    pub(super) fn shown(&self, row: &Row) -> String {
        let shown = self.columns.iter().filter(|(heading, _)| {
            !matches!(heading, Heading::Original | Heading::Topic | Heading::Counter)
        });
        shown.map(|(_, column)| row.cell(*column).text()).collect::<Vec<_>>().join(" | ")
    }
}
