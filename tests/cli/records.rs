//! `demo`, `report`, `backup`, `restore`, `merge` and `doctor`.

use std::fs;
use std::process::Command;

use serde_json::json;

use super::{Program, Run, test_file};

fn with_demo() -> Program {
    let program = Program::new();
    let made = program.run(&["demo", "--students", "4", "--answers", "60", "--json"]);
    assert_eq!(made.json(), json!({"class": "demo", "students": 4, "answers": 60}));
    program
}

fn line(program: &Program, line: &str) -> Run {
    program.run(&line.split(' ').collect::<Vec<_>>())
}

/// Of the log of the class `demo`.
fn answers(program: &Program) -> usize {
    assert_eq!(line(program, "report --class demo --answers --out log.csv").status, Some(0));
    csv::Reader::from_path(program.path("log.csv")).unwrap().records().count()
}

#[track_caller]
fn assert_refused(run: Run, cause: &str) {
    assert_eq!((run.status, run.out.as_str()), (Some(2), ""));
    assert!(run.err.contains(cause), "{}", run.err);
}

#[test]
fn a_report_takes_its_format_from_the_name_and_has_a_page_for_each_student() {
    let program = with_demo();
    for (file, start) in [("r.csv", "\u{feff}"), ("r.XLSX", "PK"), ("r.pdf", "%PDF")] {
        let run = program.run(&["report", "--class", "Demo", "--out", file, "--json"]);
        assert_eq!(run.json(), json!({"file": file, "class": "demo", "students": 4}));
        assert!(fs::read(program.path(file)).unwrap().starts_with(start.as_bytes()));
    }
    let pdf = String::from_utf8_lossy(&fs::read(program.path("r.pdf")).unwrap()).into_owned();
    assert_eq!(pdf.matches("/MediaBox").count(), 4);
    assert_eq!(answers(&program), 60);
}

#[test]
fn bad_input_is_named_and_writes_nothing() {
    let program = with_demo();
    program.write("letter.txt", "Dear parents");
    let cases = [
        ("report --class 9Z --out r.csv", "The classes are: demo"),
        ("report --class demo --out r.doc", "r.doc: The name must end in"),
        ("report --class demo --out r.csv --from 31.2.2026", "is not a date"),
        ("report --class demo --out r.csv --from 2026-03-02 --to 2026-03-01", "comes before"),
        ("report --class demo --out r.csv --student Nobody", "no student “Nobody”"),
        ("demo", "There are classes here already"),
        ("restore letter.txt", "letter.txt: This file holds no Math Duel records"),
        ("merge missing.mathduel", "missing.mathduel: There is no such file"),
    ];
    for (command, cause) in cases {
        assert_refused(line(&program, command), cause);
    }
    assert!(!program.path("r.csv").exists());
    assert_eq!(answers(&program), 60);
}

#[test]
fn a_backup_is_restored_or_merged_on_another_computer() {
    let (home, restored, merged) = (with_demo(), Program::new(), Program::new());
    assert_eq!(line(&home, "backup --out b.mathduel --json").json(), json!({"file": "b.mathduel"}));
    let backup = home.path("b.mathduel").display().to_string();
    let run = restored.run(&["restore", &backup, "--json"]);
    assert_eq!(run.json(), json!({"classes": 1, "previous": null}));
    let added = || merged.run(&["merge", &backup, "--json"]).json()["answers"].clone();
    assert_eq!([added(), added()], [60, 0]);
    assert_eq!([answers(&restored), answers(&merged)], [60, 60]);
}

#[test]
fn the_doctor_finds_damage_changes_nothing_and_repairs_when_asked() {
    let program = with_demo();
    // A merge makes an automatic backup first.
    assert_eq!(program.run(&["merge", &test_file("fixtures/records/v1.mathduel")]).status, Some(0));
    assert_eq!(line(&program, "doctor").status, Some(0));
    program.write("data/records.sqlite", [7; 9000]);
    let found = line(&program, "doctor --json");
    assert_eq!((found.status, &found.json()["healthy"]), (Some(1), &json!(false)));
    assert!(found.json()["last_good_backup"].is_string());
    assert_refused(line(&program, "report --class demo --out r.csv"), "damaged");
    assert_eq!(fs::read(program.path("data/records.sqlite")).unwrap(), [7; 9000]);
    let repaired = line(&program, "doctor --repair --json");
    assert_eq!((repaired.status, &repaired.json()["repaired"]), (Some(0), &json!(true)));
    assert_eq!(answers(&program), 60);
}

#[test]
fn the_pin_guards_every_command_that_shows_keys_or_records() {
    let (program, backup) = (Program::new(), test_file("fixtures/records/v1.mathduel"));
    assert_eq!(program.run(&["restore", &backup]).status, Some(0));
    let report = ["report", "--class", "Made up", "--out", "r.csv"];
    let guarded: [&[&str]; 7] = [
        &report,
        &["bank", "sample", "sets"],
        &["backup"],
        &["restore", &backup],
        &["merge", &backup],
        &["demo"],
        &["doctor", "--repair"],
    ];
    for command in guarded {
        assert_refused(program.run(command), "needs the teacher PIN");
    }
    let with_pin = |pin| program.command(&report).env("MATHDUEL_PIN", pin).output().unwrap().status;
    assert_eq!((with_pin("1357").code(), program.path("r.csv").exists()), (Some(2), false));
    assert_eq!((with_pin("2468").code(), program.path("r.csv").exists()), (Some(0), true));
}

#[test]
fn while_another_process_has_the_data_commands_only_read() {
    let program = with_demo();
    let lock = fs::File::open(program.path("data/.lock")).unwrap();
    lock.lock().unwrap();
    assert_eq!(line(&program, "backup --out b.mathduel").status, Some(0));
    for command in ["restore b.mathduel", "merge b.mathduel", "doctor --repair"] {
        assert_refused(line(&program, command), "already open");
    }
    assert_eq!(answers(&program), 60);
}

#[test]
fn a_program_with_a_data_folder_beside_it_keeps_its_records_there() {
    // On the program's own disk, so that it can be linked and need not be copied.
    let stick = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let original = std::path::Path::new(env!("CARGO_BIN_EXE_mathduel"));
    let program = stick.path().join(original.file_name().unwrap());
    fs::hard_link(original, &program).unwrap();
    fs::create_dir(stick.path().join("mathduel-data")).unwrap();
    let run = Command::new(program).args(["doctor", "--json"]).output().unwrap();
    let found: serde_json::Value = serde_json::from_slice(&run.stdout).unwrap();
    let folder = fs::canonicalize(found["folder"].as_str().unwrap()).unwrap();
    assert_eq!(folder, fs::canonicalize(stick.path().join("mathduel-data")).unwrap());
}

#[test]
fn the_files_of_a_guarded_folder_need_its_pin_from_any_data_folder() {
    let (school, other) = (Program::new(), Program::new());
    assert_eq!(
        school.run(&["restore", &test_file("fixtures/records/v1.mathduel")]).status,
        Some(0)
    );
    let text =
        r#"(version: 1, id: "t", title: "T", questions: [(id: "a", prompt: "?", answer: True)])"#;
    school.write("data/question_banks/test.ron", text);
    school.write("loose.ron", text);
    let path = |name: &str| school.path(name).display().to_string();
    let [data, bank, records] =
        ["data", "data/question_banks/test.ron", "data/records.sqlite"].map(path);
    let guarded: [&[&str]; 7] = [
        &["bank", "import", &bank],
        &["bank", "import", &path("loose.ron"), "--out", &path("data/question_banks/new.ron")],
        &["bank", "lint", &bank],
        &["bank", "sample", &bank],
        &["bank", "export", &bank, "--out", "x.gift"],
        &["merge", &data],
        &["restore", &records],
    ];
    for command in guarded {
        assert_refused(other.run(command), "has a teacher PIN of its own");
        assert_refused(school.run(command), "needs the teacher PIN");
    }
    assert_eq!(school.run(&["bank", "import", "loose.ron"]).status, Some(0));
    let merge = |pin| other.command(&["merge", &data]).env("MATHDUEL_OTHER_PIN", pin).output();
    assert_eq!(["1357", "2468"].map(|pin| merge(pin).unwrap().status.code()), [Some(2), Some(0)]);
}
