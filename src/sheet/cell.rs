//! A table that has been read: sheets, rows and cells.

use std::borrow::Cow;

use super::{SheetFault, text};

const MAX_ROWS: usize = 100_000;
/// Counting the empty ones before a row's last.
const MAX_CELLS: usize = 4_000_000;
const MAX_DENOMINATOR: u32 = 1000;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Sheet {
    /// Empty for a text file.
    pub(crate) name: String,
    /// What stands between the cells of a text file.
    pub(crate) separator: Option<char>,
    /// Without the empty ones.
    pub(crate) rows: Vec<Row>,
    cells: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Row {
    /// As a spreadsheet shows it, from 1.
    pub(crate) number: usize,
    pub(crate) cells: Vec<Cell>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Cell {
    Empty,
    /// Never blank.
    Text(String),
    Number(f64),
    /// 25 for a cell that shows 25%.
    Percent(f64),
    Truth(bool),
    /// A date or a time of day, which may have been typed as `1/2` or `2:3`.
    Date(String),
    /// Such as `#DIV/0!`.
    Error(String),
}

impl Sheet {
    pub(super) fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub(crate) fn of_texts(rows: &[Vec<String>]) -> Result<Self, SheetFault> {
        let mut sheet = Self::default();
        for (row, texts) in rows.iter().enumerate() {
            for (column, text) in texts.iter().enumerate() {
                sheet.put(row, column, Cell::from_text(text))?;
            }
        }
        Ok(sheet)
    }

    /// Cells arrive in reading order. Both places count from 0.
    pub(super) fn put(&mut self, row: usize, column: usize, cell: Cell) -> Result<(), SheetFault> {
        let continues = self.rows.last().is_some_and(|last| last.number == row + 1);
        if !continues && cell != Cell::Empty {
            if self.rows.len() == MAX_ROWS {
                return Err(SheetFault::TooManyRows { limit: MAX_ROWS });
            }
            self.rows.push(Row { number: row + 1, cells: Vec::new() });
        }
        let Some(last) = self.rows.last_mut().filter(|last| last.number == row + 1) else {
            return Ok(());
        };
        self.cells += column.saturating_sub(last.cells.len()).saturating_add(1);
        if self.cells > MAX_CELLS {
            return Err(SheetFault::TooManyCells { limit: MAX_CELLS });
        }
        last.cells.resize(last.cells.len().max(column + 1), Cell::Empty);
        last.cells[column] = cell;
        Ok(())
    }

    /// Makes the cells of an earlier sheet count towards this one's limit.
    pub(super) fn after(self, earlier: Option<&Self>) -> Self {
        Self { cells: earlier.map_or(0, |sheet| sheet.cells), ..self }
    }
}

impl Row {
    pub(crate) fn cell(&self, column: usize) -> &Cell {
        self.cells.get(column).unwrap_or(&Cell::Empty)
    }

    /// With their columns.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (usize, &Cell)> {
        self.cells.iter().enumerate().filter(|(_, cell)| **cell != Cell::Empty)
    }

    pub(crate) fn text(&self) -> String {
        self.filled().map(|(_, cell)| cell.text()).collect::<Vec<_>>().join(" ")
    }
}

impl Cell {
    pub(super) fn from_text(written: &str) -> Self {
        match text::clean(written).trim() {
            "" => Self::Empty,
            error if is_error(error) => Self::Error(error.to_owned()),
            text => Self::Text(text.to_owned()),
        }
    }

    /// For a cell that is formatted as a fraction.
    pub(super) fn fraction(value: f64) -> Self {
        let is_whole = |number: f64| (number - number.round()).abs() < 1e-9;
        match (1..=MAX_DENOMINATOR).map(f64::from).find(|below| is_whole(value * below)) {
            Some(below) if below > 1.0 => {
                Self::Text(format!("{}/{below}", (value * below).round()))
            }
            _ => Self::Number(value),
        }
    }

    /// Numbers have a decimal point.
    pub(crate) fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Empty => "".into(),
            Self::Text(text) | Self::Date(text) | Self::Error(text) => text.into(),
            Self::Number(number) => decimal(*number).into(),
            Self::Percent(number) => format!("{}%", decimal(*number)).into(),
            Self::Truth(truth) => truth.to_string().into(),
        }
    }
}

/// To the 15 digits that a spreadsheet keeps, so that 0.1 + 0.2 is 0.3.
pub(crate) fn decimal(number: f64) -> String {
    let rounded: f64 = format!("{number:.14e}").parse().unwrap_or(number);
    // Adding zero turns −0 into 0.
    (rounded + 0.0).to_string()
}

fn is_error(text: &str) -> bool {
    let is_name =
        |name: &str| name.chars().all(|sign| sign.is_uppercase() || "/0!?".contains(sign));
    text.strip_prefix('#').is_some_and(|name| {
        ["N/A", "N/D", "NV"].contains(&name) || (name.ends_with(['!', '?']) && is_name(name))
    })
}
