//! Questions in spreadsheets.

use rust_xlsxwriter::{Format, FormatScript, Workbook};

use super::{import, import_in, is_right, notes, questions, refusal, skipped, zipped};
use crate::bank::export::example_workbook;
use crate::bank::import::{Import, Remark};
use crate::locale::Language;
use crate::sheet::write::{self, Table, Value};

/// A cell that reads as a number is one.
fn sheet(name: &str, rows: &[&str]) -> Table {
    let value = |cell: &str| cell.parse().map_or_else(|_| Value::Text(cell.into()), Value::Number);
    let rows = rows.iter().map(|row| row.split('|').map(value).collect()).collect();
    Table { rows, ..Table::new(name, Vec::new()) }
}

fn workbook(rows: &[&str]) -> Import {
    import("a.xlsx", write::xlsx(&[sheet("", rows)]).unwrap())
}

#[test]
fn our_columns_are_found_in_any_language_order_and_separator() {
    let files = [
        "Question,Answer\n\"Half of 5, exactly?\",2.5",
        "Question,Answer\n\"Half of 5, exactly?\",\"2,5\"",
        "Revisão;;\n;;\nRESPOSTA ;Tópico;pergunta\n2,5;Frações;Half of 5, exactly?\n;;",
        "Nr.\tAufgabe\tLösung\n1\tHalf of 5, exactly?\t2.5\n2\t\t",
        "Questão;Enunciado;Gabarito\n1;Half of 5, exactly?;2,5E+00",
        "Half of 5, exactly?\t2,5",
    ];
    for file in files {
        let import = import("a.txt", file);
        assert_eq!(
            (questions(&import), skipped(&import)),
            (vec!["Half of 5, exactly? => number 2.5".to_owned()], vec![]),
            "{file}"
        );
    }
}

#[test]
fn the_kind_is_inferred_and_further_columns_are_used() {
    let import = workbook(&[
        "Question|Answer|Wrong 1|Wrong 2|Also right|Tolerance|Unit|Type|Remarks",
        "A|x^2 - 1",
        "B|True",
        "C|17|15|21",
        "D|2|3||4|||Several answers",
        "E|3.14||||0.01|cm||checked",
        "F|200||||5%",
        "G|even|||par",
    ]);
    let expected = [
        "A => expression x^2 - 1",
        "B => true",
        "C => =17 ~15 ~21",
        "D => all =2 =4 ~3",
        "E => number 3.14 ±0.01 [cm]",
        "F => number 200 ±10",
        "G => text even | par",
    ];
    assert_eq!(questions(&import), expected);
    assert_eq!(import.remarks, [Remark::UnusedColumns("Remarks".into())]);
}

#[test]
fn the_layouts_of_the_quiz_sites_are_read() {
    let kahoot = workbook(&[
        "|Quiz",
        "|Question - max 95 characters|Answer 1 - max 60 characters|Answer 2 - max 60 characters|Answer 3 - max 60 characters|Time limit (sec) - 5, 10|Correct answer(s) - choose at least one",
        "1|A|2|1|3|20|2",
        "2|B|2|4|5|20|1.2",
        "3|C|2||5|20|1, 3",
        "4",
    ]);
    assert_eq!(questions(&kahoot), ["A => ~2 =1 ~3", "B => all =2 =4 ~5", "C => all =2 =5"]);
    let blooket = "\"Blooket\nImport\",,\nQuestion #,Question Text,Answer 1,\"Answer 2\n(Optional)\",\"Correct Answer(s)\n(Only #)\"\n1,A,x,y,2\n2,B,7,,1\n3,,,,";
    assert_eq!(questions(&import("a.csv", blooket)), ["A => ~x =y", "B => number 7"]);
    let gimkit = "Gimkit,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\nA,2,1,";
    assert_eq!(questions(&import("a.csv", gimkit)), ["A => =2 ~1"]);
    let quizizz = workbook(&[
        "Question Text|Question Type|Option 1|Option 2|Correct Answer|Image Link|Answer explanation",
        "Text of the question\n(required)|Type|Text|Text|The correct option",
        "A|Checkbox|1|2|2|https://example.org/a.png|Because.",
        "B|Fill-in-the-Blank|side|edge",
        "C|Poll|1|2",
    ]);
    assert_eq!(questions(&quizizz), ["A => all ~1 =2", "B => text side | edge"]);
    assert_eq!(
        (skipped(&quizizz), notes(&quizizz)),
        (vec!["Row 6: Essay".to_owned()], vec!["MissingPicture(\"a.png\")".to_owned()])
    );
}

#[test]
fn a_key_may_be_a_letter_or_the_choice_itself() {
    assert_eq!(questions(&workbook(&["Pergunta|A|B|C|Gabarito", "P|4|2|1|b"])), ["P => ~4 =2 ~1"]);
    assert_eq!(questions(&workbook(&["Pergunta|A|B|C|Gabarito", "P|4|2|1|1"])), ["P => ~4 ~2 =1"]);
    let by_text = workbook(&["Question|Option 1|Option 2|Answer", "P|2|1|1", "Q|8|9|9"]);
    assert_eq!(questions(&by_text), ["P => ~2 =1", "Q => ~8 =9"]);
}

#[test]
fn a_cell_that_a_spreadsheet_has_spoilt_is_named() {
    let import = import(
        "a.csv",
        "Question,Answer\nA,01/fev\nB,2-Jan\nC,01.02.2026\nD,#NAME?\nE,3,5\nF,\n,4\nG,1/2",
    );
    let expected = [
        "Row 2: Date(\"01/fev\")",
        "Row 3: Date(\"2-Jan\")",
        "Row 4: Date(\"01.02.2026\")",
        "Row 5: ErrorCell(\"#NAME?\")",
        "Row 6: ExtraCells",
        "Row 7: NoAnswer",
        "Row 8: NoPrompt",
    ];
    assert_eq!(skipped(&import), expected);
    assert_eq!(questions(&import), ["G => number 1/2"]);
}

#[test]
fn a_date_is_flagged_however_it_is_written_and_maths_is_not() {
    for date in
        ["2026/01/02", "2026-01-02T00:00:00", "1/2/26", "Jan 2, 2026", "2 Jan 2026", "01. Feb"]
    {
        let import = workbook(&["Question|Answer", &format!("A|{date}")]);
        assert_eq!(skipped(&import), [format!("Row 3: Date({date:?})")]);
    }
    let import = workbook(&[
        "Question|Answer",
        "A|1-2-12",
        "B|(1, 2, 12)",
        "C|2·23012",
        "Simplify 2/4|46024",
        "23012 · 2?|46024",
        "Total|9",
    ]);
    assert_eq!(
        (notes(&import), skipped(&import)),
        (vec!["MayBeDate(\"46024\")".to_owned()], vec!["Row 8: Total".to_owned()])
    );
}

#[test]
fn raised_text_in_a_cell_is_a_power() {
    let (usual, raised) = (Format::new(), Format::new().set_font_script(FormatScript::Superscript));
    let mut book = Workbook::new();
    let page = book.add_worksheet();
    page.write_row(0, 0, ["Question", "Answer"]).unwrap().write_string(1, 1, "25").unwrap();
    page.write_rich_string(1, 0, &[(&usual, "5"), (&raised, "2"), (&usual, "?")]).unwrap();
    let cells = |cells: [&str; 2]| {
        format!(
            "<table-row>{}</table-row>",
            cells.map(|it| format!("<table-cell><p>{it}</p></table-cell>")).concat()
        )
    };
    let rows = cells(["Question", "Answer"]) + &cells(["5<span style-name='T'>2</span>?", "25"]);
    let content = format!(
        "<d><style name='T'><p text-position='super 58%'/></style><spreadsheet><table>{rows}</table></spreadsheet></d>"
    );
    for file in [book.save_to_buffer().unwrap(), zipped(&[("content.xml", content.as_bytes())])] {
        assert_eq!(questions(&import("a", file)), ["5^2? => number 25"]);
    }
}

#[test]
fn thousands_or_decimals_follow_the_files_language_and_are_noted() {
    for (language, file, read) in [
        (Language::English, "Pergunta;Resposta\nA;1.250", "1250"),
        (Language::Portuguese, "Question\tAnswer\nA\t1,250", "1.25"),
        (Language::English, "Question\tAnswer\nA\t1,250", "1250"),
    ] {
        let import = import_in(language, "a.csv", file);
        assert!(
            is_right(&import.entries[0], &read.replace('.', &language.decimal_mark().to_string())),
            "{file}"
        );
        assert!(notes(&import)[0].starts_with("ReadAs"), "{file}");
    }
}

#[test]
fn every_sheet_with_questions_is_read_and_the_others_are_named() {
    let book = [
        sheet("Notes", &["Made up"]),
        sheet("Roots", &["Frage|Antwort", "A|1"]),
        sheet("Powers", &["Frage|Antwort", "B|2", "C"]),
    ];
    let import = import("a.xlsx", write::xlsx(&book).unwrap());
    assert_eq!((import.entries.len(), import.header.skills.len()), (2, 2));
    assert_eq!(skipped(&import), ["Powers, row 4: NoAnswer"]);
    assert_eq!(import.remarks, [Remark::UnusedSheet("Notes".into())]);
}

#[test]
fn a_table_that_lacks_a_column_is_refused_with_advice() {
    for file in ["Question;Topic\nA;B", "Answer;Topic\n1;B", "a,b,c\n1,2,3"] {
        assert!(refusal("a.csv", file).contains("needs a column"), "{file}");
    }
}

#[test]
fn the_example_workbook_imports_in_every_language() {
    for language in Language::ALL {
        let import = import("a.xlsx", example_workbook(language).unwrap());
        let answers: Vec<_> = questions(&import)
            .iter()
            .map(|line| line.split_once("=> ").unwrap().1.to_owned())
            .collect();
        assert_eq!(answers, ["number 3/4", "expression x^2 + 2x + 1", "=17 ~15 ~21 ~27", "true"]);
        assert_eq!(import.remarks, []);
    }
}

#[test]
fn a_right_option_is_a_heading_and_a_markdown_table_is_a_table() {
    for table in [
        "Enunciado;Opção certa;Opção errada 1\n2 + 2?;4;5",
        "| Question | Answer | Wrong |\n|---|:---:|---|\n| 2 + 2? | 4 | 5 |",
    ] {
        assert_eq!(questions(&import("a.txt", table)), ["2 + 2? => =4 ~5"]);
    }
}
