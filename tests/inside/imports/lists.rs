//! Lists as teachers type them.

use super::{import, is_ticked, questions, refusal, skipped};
use crate::bank::import::{Import, PastedQuestion};
use crate::locale::Language;

#[test]
fn lists_in_any_of_the_languages_are_read() {
    let source = "1. Two lines\nof text?\nA. 1\nB. 2\nand more\nANSWER: B\n2) Par?\n\n(a) 1\n\n(b) 2\n(c) 4\nGabarito: b e c\n\
        Resolução: 2 e 4.\nWie viel?\nA)3\nB)4\nAntwort: B) 4\nQuanto é 5 : 2?\nResposta: 2,5";
    let import = import("list.doc", source);
    let expected = [
        "Two lines\nof text? => ~1 =2\nand more",
        "Par? => all ~1 =2 =4",
        "Wie viel? => ~3 =4",
        "Quanto é 5 : 2? => number 2.5",
    ];
    assert_eq!(questions(&import), expected);
    assert_eq!(import.entries[1].question.solution.get(Language::English), "2 e 4.");
}

#[test]
fn a_broken_question_does_not_spoil_the_next() {
    let source = "Test 3\n1. No key\nA) 1\nB) 2\nGood?\nA) 1\nB) 2\nANSWER: A\nPast?\nA) 1\nB) 2\nANSWER: C\nLone?\nA) 1\nANSWER: A\nLast?\nA) 1\nB) 2";
    let import = import("a.txt", source);
    assert_eq!(questions(&import), ["Good? => =1 ~2"]);
    let expected = [
        "Line 2: NoAnswer",
        "Line 9: NoSuchChoice(\"C\")",
        "Line 13: TooFewChoices",
        "Line 16: NoAnswer",
    ];
    assert_eq!(skipped(&import), expected);
    assert_eq!(format!("{:?}", import.remarks), r#"[UnusedLines("Test 3")]"#);
}

#[test]
fn a_text_with_no_questions_is_refused_with_advice() {
    assert!(
        refusal("letter.txt", "Dear parents,\nthe test is on Monday, in room 4.")
            .contains("ANSWER: B")
    );
    assert!(refusal("empty.gift", " \n").contains("no questions"));
}

/// A line for each question, with `¶` for its line breaks and `!` if it is not ticked.
pub(super) fn outcome(import: &Import) -> String {
    let line = |(question, entry): (String, &crate::bank::import::Entry)| {
        let solution = Some(&entry.sample.solution).filter(|it| !it.is_empty());
        let solution = solution.map(|it| format!(" // {it}")).unwrap_or_default();
        let figure = if entry.sample.figure.is_some() { " [figure]" } else { "" };
        format!("{}{question}{figure}{solution}", if is_ticked(entry) { "" } else { "! " })
            .replace('\n', "¶")
    };
    let lines = questions(import).into_iter().zip(&import.entries).map(line);
    lines
        .chain(import.skipped.iter().map(|it| format!("- {:?}", it.why)))
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn every_list_gives_its_questions_with_or_without_blank_lines() {
    let mut faults = Vec::new();
    for case in include_str!("cases/lists.txt").split("\n=== ").skip(1) {
        let (name, case) = case.split_once('\n').unwrap();
        let (source, expected) = case.split_once("\n>>>\n").unwrap();
        let is_fixed = name.ends_with("(as spaced)");
        let spacings =
            [source.to_owned(), source.replace("\n\n", "\n"), source.replace('\n', "\r\n\r\n")];
        for source in &spacings[..if is_fixed { 1 } else { 3 }] {
            let read = Import::from_text("a", source, Language::English);
            let got = read.map_or_else(|fault| format!("{fault:?}"), |import| outcome(&import));
            if got != expected.trim_end() {
                faults.push(format!("{name}\n{got}"));
                break;
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn one_pasted_question_gives_its_choices_with_or_without_a_key() {
    let read = |text: &str| PastedQuestion::read(text).map(|it| (it.prompt, it.choices));
    let choices = |is_right| vec![("6".to_owned(), false), ("9".to_owned(), is_right)];
    assert_eq!(
        read("7) Quanto vale 3²?\nA 6\nB 9"),
        Some(("Quanto vale 3²?".into(), choices(false)))
    );
    assert_eq!(read("3²? a) 6 b) 9\nR: B"), Some(("3²?".into(), choices(true))));
    for other in [
        "A bag holds 6 balls.",
        "Add:\na) 1 + 1\nb) 2 + 2\nAnswer: a) 2 b) 4",
        "1. x?\na) 1\nb) 2\n2. y?\na) 1\nb) 2",
    ] {
        assert_eq!(read(other), None);
    }
}
