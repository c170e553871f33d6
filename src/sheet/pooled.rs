//! A long table whose cells repeat. Each is kept, and put into CSV's form, once.

use std::io::{self, Write};
use std::ops::Range;
use std::sync::mpsc;
use std::thread;

use super::SheetFault;
use super::write::{Table, Value, csv_writer, field, separator, unwritable};
use crate::locale::Language;

const LINE_END: &[u8] = b"\r\n";
const ROWS_AT_ONCE: usize = 256;
const HELPERS: usize = 2;
const MOST_WAITING: usize = 4;

pub(crate) struct PooledTable<const COLUMNS: usize> {
    name: String,
    values: Vec<Value>,
    headings: [String; COLUMNS],
    pub(crate) rows: Vec<[Pooled; COLUMNS]>,
}

/// A value's place in its table's pool.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pooled(u32);

impl<const COLUMNS: usize> PooledTable<COLUMNS> {
    pub(crate) fn new(name: String, headings: [String; COLUMNS]) -> Self {
        Self { name, values: Vec::new(), headings, rows: Vec::new() }
    }

    pub(crate) fn pool(&mut self, value: Value) -> Pooled {
        self.values.push(value);
        Pooled(self.values.len() as u32 - 1)
    }

    pub(crate) fn spread_out(&self) -> Table {
        let value = |cell: &Pooled| self.values[cell.0 as usize].clone();
        let rows = self.rows.iter().map(|row| row.iter().map(value).collect()).collect();
        Table { rows, ..Table::new(&self.name, self.headings.to_vec()) }
    }

    /// What writes the same bytes as `write::csv` gives for the table spread out. They can be
    /// hundreds of megabytes, so they are never all in memory.
    pub(crate) fn csv(
        &self,
        language: Language,
    ) -> Result<impl FnOnce(&mut dyn Write) -> io::Result<()>, SheetFault> {
        let (mut writer, mut spans) = (csv_writer(language), Vec::<Range<usize>>::new());
        for value in &self.values {
            let start = writer.get_ref().len();
            writer.write_record([field(value, language).as_bytes()]).map_err(unwritable)?;
            writer.flush().map_err(unwritable)?;
            spans.push(start..writer.get_ref().len() - LINE_END.len());
        }
        let headings = super::write::csv(&Table::new("", self.headings.to_vec()), language)?;
        let separator = separator(language);
        Ok(move |file: &mut dyn Write| {
            let cells = Vec::from_iter(spans.into_iter().map(|span| &writer.get_ref()[span]));
            file.write_all(&headings)?;
            let (cells, blocks) = (&cells, || self.rows.chunks(ROWS_AT_ONCE));
            // The helpers take the blocks in turn, and so they are collected in turn.
            thread::scope(|scope| {
                let made: [_; HELPERS] = std::array::from_fn(|helper| {
                    let (sender, made) = mpsc::sync_channel(MOST_WAITING);
                    let mut own = blocks().skip(helper).step_by(HELPERS);
                    scope.spawn(move || {
                        own.try_for_each(|rows| sender.send(lines(rows, cells, separator)))
                    });
                    made
                });
                let mut in_order = made.iter().cycle().map_while(|made| made.recv().ok());
                in_order.try_for_each(|bytes| file.write_all(&bytes))
            })
        })
    }
}

fn lines<const COLUMNS: usize>(
    rows: &[[Pooled; COLUMNS]],
    cells: &[&[u8]],
    separator: u8,
) -> Vec<u8> {
    // Looked up first and all together, the waits for memory overlap.
    let fields = Vec::from_iter(rows.as_flattened().iter().map(|cell| cells[cell.0 as usize]));
    let mut bytes = Vec::with_capacity(fields.iter().map(|it| it.len() + LINE_END.len()).sum());
    for row in fields.chunks(COLUMNS) {
        for field in row {
            bytes.extend_from_slice(field);
            bytes.push(separator);
        }
        bytes.pop();
        bytes.extend_from_slice(LINE_END);
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_that_fills_up_ends_the_writing_with_its_error() {
        let mut table = PooledTable::new("Log".to_owned(), ["a".to_owned()]);
        table.rows = vec![[table.pool(Value::Number(1.0))]; 100 * ROWS_AT_ONCE];
        let outcome = table.csv(Language::English).unwrap()(&mut &mut [0_u8; 2000][..]);
        assert_eq!(outcome.unwrap_err().kind(), io::ErrorKind::WriteZero);
    }

    #[test]
    fn a_pooled_table_gives_the_same_csv_as_a_plain_one() {
        let mut table = PooledTable::new("Log".to_owned(), ["a;b", "=c"].map(str::to_owned));
        let texts = ["", "42", "-1", "1/2", "say \"hi\";\r\nthen, go", "João"];
        let moment = Value::Moment(jiff::civil::date(2026, 3, 9).at(10, 5, 0, 0));
        let others = [Value::Empty, Value::Number(2.5), Value::Share(0.5), moment];
        let values = texts.into_iter().map(|text| Value::Text(text.to_owned())).chain(others);
        let cells = Vec::from_iter(values.map(|value| table.pool(value)));
        table.rows =
            cells.iter().flat_map(|&one| cells.iter().map(move |&two| [one, two])).collect();
        // Blocks enough for each helper to wait, and a short one at the end.
        table.rows = table.rows.repeat(33);
        for language in [Language::English, Language::Portuguese] {
            let mut bytes = Vec::new();
            table.csv(language).unwrap()(&mut bytes).unwrap();
            assert_eq!(Ok(bytes), crate::sheet::write::csv(&table.spread_out(), language));
        }
    }
}
