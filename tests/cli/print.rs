//! `mathduel print …`

use crate::{Program, Run, test_file};

impl Program {
    fn print(&self, arguments: &str) -> Run {
        self.run(&["print"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>())
    }

    fn pdf(&self, file: &str) -> String {
        let pdf = String::from_utf8_lossy(&std::fs::read(self.path(file)).unwrap()).into_owned();
        assert!(pdf.starts_with("%PDF"));
        pdf.replace([' ', '\n'], "")
    }
}

#[test]
fn the_kit_is_written_on_the_paper_asked_for_with_every_font_embedded() {
    let program = Program::new();
    for (options, size) in [("--lang pt-BR", "595.2"), ("--paper Letter --ink-saving", "612792")] {
        let run = program.print(&format!("kit --out kit.pdf --json {options}"));
        assert_eq!(run.json(), serde_json::json!({"file": "kit.pdf", "pages": 22}));
        let pdf = program.pdf("kit.pdf");
        assert_eq!(pdf.matches(&format!("/MediaBox[00{size}")).count(), 22);
        let fonts = pdf.matches("/Type/FontDescriptor").count();
        assert!(fonts >= 2);
        assert_eq!(pdf.matches("/FontFile").count(), fonts);
    }
    assert!(!program.path("data").exists());
}

#[test]
fn the_same_seed_prints_the_same_questions() {
    let program = Program::new();
    for command in ["worksheet --versions 2", "question-cards"] {
        let [first, again, other] = [1, 1, 2].map(|seed| {
            let run = program.print(&format!(
                "{command} --topics quadratic-equations --count 4 --seed {seed} --out a.pdf"
            ));
            assert_eq!(run.status, Some(0), "{}", run.err);
            program.pdf("a.pdf")
        });
        assert!(first == again && first != other);
    }
}

#[test]
fn tickets_and_a_score_sheet_are_printed_for_a_class() {
    let program = Program::new();
    assert_eq!(program.run(&["demo", "--students", "35", "--answers", "1"]).status, Some(0));
    let tickets =
        program.print("exit-ticket --class demo --topics quadratic-equations --out a.pdf --json");
    assert!(tickets.json()["pages"].as_u64().unwrap() > 5);
    assert_eq!(
        program.print("score-sheet --class demo --paper letter --out b.pdf --json").json()["pages"],
        1
    );
    let run = program.print("exit-ticket --class 9Z --out c.pdf");
    assert!(run.status == Some(2) && run.err.contains("9Z"), "{}", run.err);
}

#[test]
fn bad_input_is_named_and_replaces_no_file() {
    let program = Program::new();
    program.write("marks.xlsx", "precious");
    for (arguments, cause) in [
        (
            "worksheet --count 1 --out marks.xlsx",
            "marks.xlsx: the name of the file must end in .pdf",
        ),
        ("worksheet --count 1 --out marks.xlsx/a.pdf", "a.pdf"),
        ("worksheet --topics alchemy --out a.pdf", "no topic or bank “alchemy”"),
        ("question-cards --count 0 --out a.pdf", "1..=600"),
    ] {
        let run = program.print(arguments);
        assert!(run.status == Some(2) && run.err.contains(cause), "{arguments}: {}", run.err);
    }
    assert_eq!(std::fs::read(program.path("marks.xlsx")).unwrap(), b"precious");
    assert!(!program.path("a.pdf").exists());
}

#[test]
fn keys_and_names_are_printed_only_with_the_pin() {
    let program = Program::new();
    let backup = test_file("fixtures/records/v1.mathduel");
    assert_eq!(program.run(&["restore", &backup]).status, Some(0));
    let class = "--class Made";
    for command in [
        "worksheet",
        "question-cards",
        &format!("exit-ticket {class}"),
        &format!("score-sheet {class}"),
    ] {
        let run = program.print(&format!("{command} --out a.pdf"));
        assert!(run.status == Some(2) && run.err.contains("PIN"), "{command}: {}", run.err);
    }
    let worksheet = ["print", "worksheet", "--count", "1", "--out", "a.pdf"];
    for (pin, is_written) in [("1357", false), ("2468", true)] {
        let status = program.command(&worksheet).env("MATHDUEL_PIN", pin).output().unwrap().status;
        assert_eq!((status.success(), program.path("a.pdf").exists()), (is_written, is_written));
    }
}

#[test]
fn a_kit_takes_two_named_decks_and_refuses_others_with_their_names() {
    let program = Program::new();
    let run = program.print("kit --out kit.pdf --json --decks networks,calculus");
    assert!(run.json()["pages"].as_u64().unwrap() > 22, "they have more cards than the box");
    for (decks, said) in [("numbers", "two decks, not 1"), ("numbers,chess", "numbers, shapes")] {
        let run = program.print(&format!("kit --out other.pdf --decks {decks}"));
        assert!(run.status == Some(2) && run.err.contains(said), "{}", run.err);
    }
    assert!(!program.path("other.pdf").exists() && !program.path("data").exists());
}
