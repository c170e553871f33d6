//! `bank import`, `bank export` and `roster import`.

use serde_json::json;

use super::{Program, test_file};

#[test]
fn an_import_is_previewed_and_written_only_when_asked() {
    let program = Program::new();
    program.write("test.gift", "Half of 5?{#2.5:0.1}\n\nExplain.{}\n\nOdd?{=3 ~%50%2}");
    let run = program.run(&["bank", "import", "test.gift", "--json"]);
    let report = run.json();
    assert_eq!((run.status, &report["questions"][0]["right"]), (Some(0), &json!(["2.5"])));
    assert_eq!(report["skipped"][0]["where"], "Line 3");
    assert!(report["questions"][1]["notes"][0].as_str().unwrap().contains("partial credit"));
    assert!(!program.path("data").exists());

    let run =
        program.run(&["bank", "import", "test.gift", "--out", "data/question_banks/test.ron"]);
    assert!(run.out.contains("Ready: 2. Left out: 1."), "{}", run.out);
    let sample = program.run(&["bank", "sample", "test", "--count", "1", "--json"]).json();
    assert_eq!(sample[0]["expected"], "2.5");
}

#[test]
fn an_exported_bank_is_imported_as_the_same_file() {
    let (program, bank) = (Program::new(), test_file("fixtures/imports/sample.ron"));
    program.run(&["bank", "export", &bank, "--out", "first.ron"]);
    let first = std::fs::read_to_string(program.path("first.ron")).unwrap();
    for file in ["a.gift", "a.xml", "a.XLSX"] {
        let run = program.run(&["bank", "export", &bank, "--out", file]);
        assert!(run.out.contains("changing numbers (1)"), "{}{}", run.out, run.err);
        let back = format!("{file}.ron");
        program.run(&["bank", "import", file, "--out", &back]);
        assert_eq!(std::fs::read_to_string(program.path(&back)).unwrap(), first);
    }
}

#[test]
fn bad_input_names_the_file_and_the_cause_in_the_users_language() {
    let program = Program::new();
    program.write("lista.pdf", "%PDF-1.7");
    for (arguments, cause) in [
        (&["bank", "import", "lista.pdf"][..], "lista.pdf: Este arquivo é um PDF"),
        (&["roster", "import", "lista.pdf", "--class", "1A"], "lista.pdf: Este arquivo é um PDF"),
        (&["bank", "export", "any", "--out", "a.doc"], "a.doc: O nome deve terminar"),
    ] {
        let run = program.run(&[&["--lang", "pt-BR"], arguments].concat());
        assert!(run.status == Some(2) && run.err.starts_with(cause), "{}", run.err);
    }
}

#[test]
fn a_class_list_imported_twice_doubles_nobody() {
    let program = Program::new();
    program.write("list.csv", b"Nachname;Vorname\nWei\xdf;Zo\xeb\nLima;Ana\nLima;Ana\nGesamt;3");
    let import =
        || program.run(&["roster", "import", "list.csv", "--class", "1A", "--json"]).json();
    let first = import();
    assert_eq!(first["students"], json!(["Zoë Weiß", "Ana Lima", "Ana Lima"]));
    assert_eq!(
        (&first["added"], &first["skipped"][0]["why"]),
        (&json!(3), &json!("This looks like a total."))
    );
    assert_eq!(import()["added"], 0);
}
