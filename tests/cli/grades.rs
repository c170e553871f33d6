//! `grades`, `attendance`, and the sheets that count for a grade.

use serde_json::json;

use super::{Program, Run};

fn line(program: &Program, line: &str) -> Run {
    program.run(&line.split(' ').collect::<Vec<_>>())
}

#[test]
fn a_period_is_saved_and_gives_grades_attendance_and_sheets() {
    let program = Program::new();
    line(&program, "demo --students 4 --answers 300");
    for (arguments, cause) in [
        ("grades --class demo", "No grading period is saved"),
        ("grades --class demo --from 2001-01-01 --out g.pdf", "must end in .csv or .xlsx"),
        ("print homework --class demo --out h.pdf --questions sets", "no question “sets”"),
    ] {
        let run = line(&program, arguments);
        assert!(run.status == Some(2) && run.err.contains(cause), "{}", run.err);
    }
    line(
        &program,
        "grades --class demo --from 2001-01-01 --scale percent --participation 0 --save All",
    );
    let grades = line(&program, "grades --class demo --period all --out g.xlsx --json").json();
    let first = &grades["students"][0];
    let [right, of] = ["right", "of"].map(|name| first["results"][name].as_f64().unwrap());
    assert_eq!(first["grade"], json!(format!("{}%", (100.0 * right / of).round())));
    assert!(std::fs::read(program.path("g.xlsx")).unwrap().starts_with(b"PK"));
    let attendance = line(&program, "attendance --class demo --json").json();
    assert_eq!(attendance["students"][0]["days"].as_object().unwrap().len(), 3);
    let homework =
        line(&program, "print homework --class demo --count 2 --personal --out h.pdf --json");
    assert_eq!(homework.json()["pages"], json!(5));
}

#[test]
fn an_imported_list_keeps_its_numbers_and_leaves_out_the_transferred() {
    let program = Program::new();
    program.write("list.csv", "Nº;Nome;Situação\n1;Zoé;Ativa\n2;Bia;Transferida\n3;Ana;Ativa\n");
    let imported = line(&program, "roster import list.csv --class 1B --json").json();
    assert_eq!((&imported["added"], &imported["transferred"]), (&json!(2), &json!(["Bia"])));
    line(&program, "report --class 1B --out r.csv");
    let report = std::fs::read_to_string(program.path("r.csv")).unwrap().replace('"', "");
    let ends: Vec<_> =
        report.lines().map(|row| (row.split(',').nth(1), row.rsplit(',').next())).collect();
    assert_eq!(
        ends,
        [("Class", "No."), ("1B", "1"), ("1B", "3")].map(|it| (Some(it.0), Some(it.1)))
    );
}
