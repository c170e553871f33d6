//! Aiken, and lists like it.

use super::{import, questions, refusal, skipped};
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
        "Line 1: NoAnswer",
        "Line 2: NoAnswer",
        "Line 9: NoSuchChoice(\"C\")",
        "Line 13: TooFewChoices",
        "Line 16: NoAnswer",
    ];
    assert_eq!(skipped(&import), expected);
}

#[test]
fn a_text_with_no_questions_is_refused_with_advice() {
    assert!(
        refusal("letter.txt", "Dear parents,\nthe test is on Monday, in room 4.")
            .contains("ANSWER: B")
    );
    assert!(refusal("empty.gift", " \n").contains("no questions"));
}
