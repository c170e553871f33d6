//! A long table whose cells repeat. Each is kept, and put into CSV's form, once.

use std::io::{self, Write};
use std::ops::Range;

use super::SheetFault;
use super::write::{Table, Value, csv_writer, field, separator, unwritable};
use crate::locale::Language;

const LINE_END: &[u8] = b"\r\n";
const BYTES_AT_ONCE: usize = 256 << 10;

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
        let mut bytes = super::write::csv(&Table::new("", self.headings.to_vec()), language)?;
        let separator = separator(language);
        Ok(move |file: &mut dyn Write| {
            let cells = Vec::from_iter(spans.into_iter().map(|span| &writer.get_ref()[span]));
            for row in &self.rows {
                for cell in row {
                    bytes.extend_from_slice(cells[cell.0 as usize]);
                    bytes.push(separator);
                }
                bytes.pop();
                bytes.extend_from_slice(LINE_END);
                if bytes.len() >= BYTES_AT_ONCE {
                    file.write_all(&bytes)?;
                    bytes.clear();
                }
            }
            file.write_all(&bytes)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
        for language in [Language::English, Language::Portuguese] {
            let mut bytes = Vec::new();
            table.csv(language).unwrap()(&mut bytes).unwrap();
            assert_eq!(Ok(bytes), crate::sheet::write::csv(&table.spread_out(), language));
        }
    }
}
