//! The gradebook and the log as spreadsheets.

use std::fs;

use calamine::{Data, Reader, Xlsx};

use super::school::{School, answer};
use crate::bank::Library;
use crate::locale::Language;
use crate::records::{Answer, Period, Setting, Verdict};
use crate::report::{Layout, Report, Spreadsheet};

pub(super) fn saved(school: &School, layout: Layout, language: Language) -> std::path::PathBuf {
    let (records, library) = (&school.records, &Library::built_in());
    let (students, period) = (records.students(school.class).unwrap(), Period::default());
    let file = school.beside("report").with_extension(layout.extension());
    let report = Report { records, library, class_name: "1B", students, period, language };
    report.save(layout, &file).map(|()| file).unwrap()
}

#[test]
fn the_gradebook_has_counts_beside_each_share_and_no_practice() {
    let school = School::of(&["João", "=1+1"]);
    let joao = school.students[0];
    school.score(joao, "Knots", 1, 1);
    school.record(Answer {
        time: Some(std::time::Duration::from_secs(12)),
        ..answer(joao, "Knots", "42")
    });
    school.record(Answer { setting: Setting::Team, ..answer(joao, "Knots", "1") });
    school.record(Answer { setting: Setting::Practice, ..answer(joao, "Braids", "42") });
    let file = saved(&school, Layout::Gradebook(Spreadsheet::Csv), Language::Portuguese);
    let text = fs::read_to_string(file).unwrap().replace('"', "");
    let [head, formula, joao] = text.lines().collect::<Vec<_>>()[..] else { panic!("{text}") };
    assert!(head.starts_with("\u{feff}Aluno;Turma;Individual: Respostas;Individual: Certas;"));
    assert!(head.ends_with("Knots (Em equipe): Respostas;Knots (Em equipe): Acertos"));
    assert_eq!(joao, "João;1B;3;2;67%;10,7;1;0;0%;10;3;67%;1;0%");
    assert_eq!(formula, "'=1+1;1B;0;0;;;0;0;;;0;;0;");
}

#[test]
fn answers_stay_the_text_that_they_were_with_both_verdicts() {
    let school = School::of(&["@Ana"]);
    let given = ["=1+1", "-1", "1/2", "007"];
    let ids = given.map(|given| school.record(answer(school.students[0], "Knots", given)));
    school.records.overrule(ids[1], Verdict::Right, None).unwrap();
    let file = saved(&school, Layout::Answers(Spreadsheet::Xlsx), Language::English);
    let mut book: Xlsx<_> = calamine::open_workbook(file).unwrap();
    let sheet = book.worksheet_range_at(0).unwrap().unwrap();
    let (rows, text) =
        (sheet.rows().skip(1).collect::<Vec<_>>(), |text: &str| Data::String(text.into()));
    assert_eq!(rows.iter().map(|row| row[4].clone()).collect::<Vec<_>>(), given.map(text));
    assert_eq!(rows[1][5..8], ["42", "Right", "Wrong"].map(text));
    assert_eq!(rows[0][0], text("@Ana"));
}
