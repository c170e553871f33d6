//! `mathduel check`

use super::Program;

#[test]
fn the_status_and_the_json_give_the_verdict() {
    let program = Program::new();
    let cases: [(&[&str], &str, i32); 8] = [
        (&["1/2", "50%"], "right", 0),
        (&["-7", "-8"], "wrong", 1),
        (&["{-1, 2}", "2,,"], "retype", 1),
        (&["56", "7*8"], "right", 0),
        (&["56", "7*8", "--form", "worked-out"], "retype", 1),
        (&["pi", "3.14", "--tolerance", "0,005"], "right", 0),
        (&["24", "24 m²", "--unit", "cm^2"], "wrong", 1),
        (&["(2, 5)", "2<x<5", "--kind", "interval"], "right", 0),
    ];
    for (arguments, verdict, status) in cases {
        let run = program.run(&[&["check"], arguments, &["--json"]].concat());
        assert_eq!((run.json()["verdict"].as_str(), run.status), (Some(verdict), Some(status)));
    }
}

#[test]
fn the_reason_is_given_in_the_language_that_the_answer_is_read_in() {
    let run = Program::new().run(&["--lang", "pt-BR", "check", "1/3", "0,333"]);
    assert_eq!(run.out.trim(), "Dê o valor exato, sem arredondar.");
}

#[test]
fn a_faulty_key_is_bad_input_and_no_verdict() {
    let run = Program::new().run(&["check", "1/0", "3", "--kind", "number"]);
    assert_eq!((run.status, run.out.as_str()), (Some(2), ""));
    assert!(run.err.contains("The key cannot be used"), "{}", run.err);
}

#[test]
fn a_batch_gives_one_line_for_each_line_and_names_those_at_fault() {
    let program = Program::new();
    let lines = [
        r#"{"kind": "number", "expected": "0.5", "given": "0,5", "lang": "de"}"#,
        "not JSON",
        r#"{"kind": "set", "expected": "{-1, 2}", "given": "2", "form": null}"#,
        r#"{"kind": "number", "expected": 3.14, "given": "3.1", "tolerance": "0.05"}"#,
    ];
    program.write("answers.jsonl", lines.join("\r\n"));
    let run = program.run(&["check", "--batch", "answers.jsonl"]);
    let verdict =
        |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["verdict"].clone();
    assert_eq!(
        run.out.lines().map(verdict).collect::<Vec<_>>(),
        ["right", "retype", "wrong", "right"]
    );
    assert_eq!(run.status, Some(0));
    assert!(run.err.contains("answers.jsonl") && run.err.lines().count() == 1, "{}", run.err);
}

#[test]
fn a_batch_that_is_not_there_is_bad_input() {
    let run = Program::new().run(&["check", "--batch", "gone.jsonl"]);
    assert_eq!(run.status, Some(2));
    assert!(run.err.contains("gone.jsonl"));
}
