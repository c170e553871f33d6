//! `bank list`, `bank lint` and `bank sample`.

use serde_json::{Value, json};

use super::{Program, test_file};

const FAULTY: &str = r#"(
    version: 1, id: "mine", title: "Mine",
    questions: [
        (id: "fine", prompt: "1 + 1?", answer: Number("2")),
        (id: "unmet", let: { "a": Int(1, 3) }, where: ["a > 3"], prompt: "[[a]]", answer: True),
    ],
)"#;

#[test]
fn the_list_holds_the_teachers_banks_and_the_built_in_ones_despite_a_broken_file() {
    let program = Program::new();
    program.write("data/question_banks/mine.ron", FAULTY);
    program.write("data/question_banks/broken.ron", "(version: 1,\n!");
    let run = program.run(&["bank", "list", "--json"]);
    let banks = run.json();
    let first = ["id", "title", "topic", "questions"].map(|field| banks[0][field].clone());
    assert_eq!(first, [json!("mine"), json!("Mine"), json!("mine"), json!(2)]);
    assert!(banks.as_array().unwrap().iter().any(|bank| bank["id"] == "quadratic-equations"));
    assert!(run.status == Some(0) && run.err.contains("broken.ron, line 2"), "{}", run.err);
}

#[test]
fn lint_names_file_line_and_cause_and_sets_the_status() {
    let program = Program::new();
    program.write("mine.ron", FAULTY);
    let run = program.run(&["bank", "lint", "mine.ron"]);
    assert!(run.out.starts_with("mine.ron, line 5: Question “unmet”. Conditions:"), "{}", run.out);
    assert_eq!(run.status, Some(1));
    assert_eq!(program.run(&["bank", "lint", "mine.ron", "--json"]).json()[0]["line"], 5);

    let fixture = test_file("fixtures/banks/version-1.ron");
    assert_eq!(program.run(&["bank", "lint", &fixture, "--seeds", "2"]).status, Some(0));
    assert_eq!(
        program.run(&["bank", "lint", &fixture, "--seeds", "2", "--strict"]).status,
        Some(1)
    );
    assert_eq!(program.run(&["bank", "lint", "missing.ron"]).status, Some(2));
}

#[test]
fn a_sample_is_repeatable_and_its_keys_pass_the_marker() {
    let program = Program::new();
    let sample = |seed| {
        program
            .run(&[
                "bank",
                "sample",
                "quadratic-equations",
                "--count",
                "12",
                "--seed",
                seed,
                "--json",
            ])
            .json()
    };
    let drawn = sample("3");
    assert!(drawn == sample("3") && drawn != sample("4"));
    let line = |question: &Value| {
        let mut case = question.clone();
        case["given"] = question["expected"].clone();
        format!("{case}\n")
    };
    let typed = drawn.as_array().unwrap().iter().filter(|it| it["kind"] != "choice");
    program.write("cases.jsonl", typed.map(line).collect::<String>());
    let marked = program.run(&["check", "--batch", "cases.jsonl"]).out;
    assert_eq!(marked.matches(r#""verdict":"right""#).count(), 10, "{marked}");
    assert_eq!(marked.lines().count(), 10, "{marked}");
}

#[test]
fn a_sample_of_a_file_gives_choices_and_parameters() {
    let (program, fixture) = (Program::new(), test_file("fixtures/banks/version-1.ron"));
    let arguments = ["bank", "sample", &fixture, "--question", "choices", "--count", "6", "--json"];
    for drawn in program.run(&arguments).json().as_array().unwrap() {
        let n: usize = drawn["parameters"]["n"].as_str().unwrap().parse().unwrap();
        assert_eq!(drawn["choices"].as_array().unwrap().len(), 3);
        assert_eq!(drawn["right"].as_array().unwrap().len(), 2 - n % 2);
    }
    let unknown = program.run(&["bank", "sample", "nothing"]);
    assert!(unknown.status == Some(2) && unknown.err.contains("no bank “nothing”"));
}

#[test]
fn the_contact_sheet_lists_each_figure_with_its_words_and_refuses_other_endings() {
    let (program, bank) = (Program::new(), test_file("fixtures/banks/figures.ron"));
    let report = program.run(&["bank", "figures", &bank, "--out", "sheet.pdf", "--json"]).json();
    assert_eq!(report["files"], json!(["sheet.pdf"]));
    assert_eq!(report["figures"][0]["question"], "figures/lines");
    assert!(report["figures"][0]["description"].as_str().unwrap().contains("Rain (mm), 0 to 100"));
    assert_eq!(program.run(&["bank", "figures", &bank, "--out", "sheet.ron"]).status, Some(2));
}
