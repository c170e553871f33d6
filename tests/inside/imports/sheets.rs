//! Tables are read as they were saved, and written so that they open as they were meant.

use jiff::civil::date;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use super::zipped;
use crate::locale::Language;
use crate::sheet::write::{self, Table, Value};
use crate::sheet::{self, Cell, SheetFault, text, xml};

fn cells(bytes: impl AsRef<[u8]>) -> Vec<Vec<Cell>> {
    sheet::read(bytes.as_ref(), |_| 0)
        .unwrap()
        .remove(0)
        .rows
        .into_iter()
        .map(|row| row.cells)
        .collect()
}

fn texts(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let line = |row: Vec<Cell>| row.iter().map(Cell::text).collect::<Vec<_>>().join("|");
    cells(bytes).into_iter().map(line).collect()
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<d xmlns:t='t' xmlns:o='o'><o:spreadsheet><t:table t:name='A'>{rows}</t:table></o:spreadsheet></d>"
    );
    zipped(&[("content.xml", content.as_bytes())])
}

#[test]
fn every_western_code_page_gives_the_same_names() {
    let pages: [&[u8]; 5] = [
        "João Conceição, Jürgen Weiß".as_bytes(),
        "JoÃ£o ConceiÃ§Ã£o, JÃ¼rgen WeiÃŸ".as_bytes(),
        b"Jo\xe3o Concei\xe7\xe3o, J\xfcrgen Wei\xdf",
        b"Jo\x8bo Concei\x8d\x8bo, J\x9frgen Wei\xa7",
        b"Jo\xc6o Concei\x87\xc6o, J\x81rgen Wei\xe1",
    ];
    for bytes in pages {
        assert_eq!(text::decode(bytes).unwrap(), "João Conceição, Jürgen Weiß");
    }
    assert_eq!(text::decode(b"D\x92\xc1vila \x96 \x93x\x94").unwrap(), "D’Ávila – “x”");
    assert_eq!(text::decode(b"Jo\xe3o\nZo\xc3\xab").unwrap(), "João\nZoë");
}

#[test]
fn a_stray_quote_costs_no_rows() {
    assert_eq!(texts("a;\"5 inches\nb;c\n\"d\" e;f"), ["a|\"5 inches", "b|c", "\"d\" e|f"]);
    assert_eq!(texts("a, \"b, \"\"c\"\"\nd\" ,e"), ["a|b, \"c\"\nd|e"]);
    assert_eq!(texts("sep=|\na|b;c"), ["a|b;c"]);
}

#[test]
fn a_workbooks_cells_keep_what_was_typed() {
    let mut book = Workbook::new();
    let page = book.add_worksheet();
    for (column, (value, format)) in
        (0..).zip([(0.25, "0%"), (1.0 / 3.0, "# ?/?"), (0.1 + 0.2, "General"), (5.0, "0\"%\"")])
    {
        page.write_number_with_format(0, column, value, &Format::new().set_num_format(format))
            .unwrap();
    }
    let day = ExcelDateTime::from_ymd(2026, 2, 1).unwrap();
    page.write_datetime_with_format(1, 0, day, &Format::new().set_num_format("d-mmm")).unwrap();
    page.write_number_with_format(2, 0, 0.5, &Format::new().set_num_format_index(9)).unwrap();
    page.write_string(1_000_000, 16_000, "far").unwrap();
    let bytes = book.save_to_buffer().unwrap();
    assert_eq!(texts(&bytes)[..3], ["25%|1/3|0.3|5", "2026-02-01", "50%"]);
    assert!(matches!(cells(&bytes)[1][0], Cell::Date(_)));
}

#[test]
fn an_opendocument_sheet_keeps_per_cent_dates_and_repeats() {
    let row = "<t:table-row><t:table-cell t:number-columns-repeated='2'><p>a<s/>b</p><annotation><p>no</p></annotation></t:table-cell>\
        <t:table-cell o:value-type='percentage' o:value='0.25'/><t:table-cell o:value-type='date'><p>01/02/26</p></t:table-cell>\
        <t:table-cell t:number-columns-repeated='16000'/></t:table-row><t:table-row t:number-rows-repeated='1048000'><t:table-cell/></t:table-row>";
    let words = Cell::Text("a b".into());
    assert_eq!(
        cells(ods(row)),
        [[words.clone(), words, Cell::Percent(25.0), Cell::Date("01/02/26".into())]]
    );
}

#[test]
fn an_xls_file_that_is_a_web_page_is_read() {
    let page = "<html><table><tr><td colspan=2>1&ordm; A<tr><th>N<th>Nome</th></tr><tr><td>1<td><b>Ana</b>\n Lima</table>";
    assert_eq!(texts(page), ["1º A", "N|Nome", "1|Ana Lima"]);
}

#[test]
fn what_passes_a_limit_is_refused() {
    let read = |bytes: &[u8]| sheet::read(bytes, |_| 0).map(drop).unwrap_err();
    let endless = "<t:table-row t:number-rows-repeated='4000000000'><t:table-cell><p>a</p></t:table-cell></t:table-row>";
    assert!(matches!(read(&ods(endless)), SheetFault::TooManyRows { .. }));
    let mut swollen = zipped(&[("xl/workbook.xml", b"small")]);
    let directory = swollen.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    swollen[directory + 24..directory + 28].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    assert!(matches!(read(&swollen), SheetFault::Unpacked { .. }));
    assert!(matches!(xml::parse(&"<a b='/>'>".repeat(100_000)), Err(SheetFault::TooDeep { .. })));
    assert!(xml::parse("<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>").is_err());
    assert_eq!(read(b"%PDF-1.7"), SheetFault::OtherDocument);
    assert_eq!(read(&zipped(&[("word/document.xml", b"")])), SheetFault::TextDocument);
    assert!(matches!(read(b"PK\x03\x04cut short"), SheetFault::Damaged(_)));
}

fn risky_table() -> Table {
    let texts =
        ["=1+1", "-1", "1/2", "@a", "'=a", "12", "a;b"].map(|text| Value::Text(text.into()));
    let figures = vec![
        Value::Number(-2.5),
        Value::Share(0.756),
        Value::Moment(date(2026, 3, 9).at(8, 5, 0, 0)),
    ];
    Table {
        rows: vec![texts.into(), figures],
        ..Table::new("1/A: [x]", vec!["Nº".into(), "Name".into()])
    }
}

#[test]
fn csv_is_written_for_the_readers_spreadsheet() {
    let written = |language| {
        String::from_utf8(write::csv(&risky_table(), language).unwrap()).unwrap().replace('"', "")
    };
    let german =
        "\u{feff}Nº;Name\r\n'=1+1;'-1;'1/2;'@a;''=a;12;a;b\r\n-2,5;76%;09.03.2026 08:05\r\n";
    assert_eq!(written(Language::German), german);
    assert!(written(Language::Portuguese).ends_with("-2,5;76%;09/03/2026 08:05\r\n"));
    assert!(written(Language::English).ends_with("-2.5,76%,2026-03-09 08:05\r\n"));
}

#[test]
fn a_text_that_looks_like_a_formula_comes_back_as_that_text() {
    let table = risky_table();
    let workbook = write::xlsx(&[table.clone(), table.clone()]).unwrap();
    for bytes in [&workbook, &write::csv(&table, Language::Portuguese).unwrap()] {
        assert_eq!(texts(bytes)[1], "=1+1|-1|1/2|@a|'=a|12|a;b");
        assert!(cells(bytes)[1].iter().all(|cell| matches!(cell, Cell::Text(_))));
    }
    assert_eq!(cells(&workbook)[2][0], Cell::Number(-2.5));
}
