//! Moodle XML.

use super::{import, is_right, notes, questions, refusal, skipped};
use crate::bank::Order;

/// One question a line, from line 2.
pub(super) fn quiz(questions: &[(&str, &str, &str)]) -> String {
    let question = |(kind, prompt, rest): &(&str, &str, &str)| {
        format!(
            "<question type='{kind}'><questiontext format='html'><text><![CDATA[{prompt}]]></text></questiontext>{rest}</question>\n"
        )
    };
    format!("<quiz>\n{}</quiz>", questions.iter().map(question).collect::<String>())
}

fn answers(answers: &[(&str, &str)]) -> String {
    answers
        .iter()
        .map(|(fraction, text)| {
            format!("<answer fraction='{fraction}'><text>{text}</text></answer>")
        })
        .collect()
}

#[test]
fn every_kind_of_question_is_read() {
    let metres = "<answer fraction='100'><text>2.50</text><tolerance>0.05</tolerance></answer><units><unit><multiplier>100</multiplier>\
        <unit_name>cm</unit_name></unit><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit></units>";
    let import = import(
        "export.txt",
        quiz(&[
            (
                "multichoice",
                "One?",
                &(answers(&[("0", "<b>1</b>"), ("100.0", "2")])
                    + "<shuffleanswers>0</shuffleanswers>"),
            ),
            (
                "multichoice",
                "All?",
                &(answers(&[("50", "1"), ("50", "2"), ("-50", "3")]) + "<single>false</single>"),
            ),
            ("truefalse", "So?", &answers(&[("100", "false"), ("0", "true")])),
            ("truefalse", "Old?", &answers(&[("100", "Vrai"), ("0", "Faux")])),
            ("shortanswer", "Word?", &answers(&[("100", "prime"), ("50", "odd"), ("0", "*")])),
            ("numerical", "Long?", metres),
        ]),
    );
    let expected = [
        "One? => ~1 =2",
        "All? => all =1 =2 ~3",
        "So? => false",
        "Old? => true",
        "Word? => text prime",
        "Long? => number 2.5 ±0.05 [m]",
    ];
    assert_eq!(questions(&import), expected);
    assert_eq!(notes(&import), ["PartialCredit(\"odd\")", "OtherUnits(\"cm\")"]);
    assert_eq!(import.entries[0].question.order, Order::AsWritten);
    let length = &import.entries[5];
    assert!(is_right(length, "2.55") && is_right(length, "2.45 m") && !is_right(length, "2.56"));
}

#[test]
fn what_cannot_be_asked_is_named_with_its_line() {
    let pictures = answers(&[("100", "&lt;img src='a.png'&gt;"), ("0", "b")]);
    let source = quiz(&[
        ("essay", "A", ""),
        ("matching", "B", ""),
        ("stack", "C", ""),
        ("multichoice", "D", &pictures),
        ("numerical", "E", ""),
    ]);
    let expected = [
        "Line 3: Essay",
        "Line 4: Matching",
        "Line 5: OtherKind(\"stack\")",
        "Line 6: PictureChoices",
        "Line 7: NoAnswer",
    ];
    assert_eq!(skipped(&import("a.xml", format!("\n{source}"))), expected);
}

#[test]
fn a_file_that_is_cut_short_is_refused_with_its_line() {
    assert!(refusal("a.xml", "<quiz>\n<question>\n<name></question>").contains("line 3"));
    assert!(refusal("a.xml", "<quiz></quiz>").contains("no questions"));
}

#[test]
fn choices_are_shuffled_only_if_the_file_says_so_and_no_solution_names_their_places() {
    let order = |shuffle: &str, solution: &str| {
        let feedback = format!(
            "<generalfeedback format='html'><text><![CDATA[{solution}]]></text></generalfeedback>"
        );
        let rest = answers(&[("100", "4"), ("0", "5"), ("0", "7")]) + shuffle + &feedback;
        import("a.xml", quiz(&[("multichoice", "Even?", &rest)])).entries[0].question.order
    };
    let shuffle = "<shuffleanswers>true</shuffleanswers>";
    assert_eq!(order(shuffle, "A resposta é 4, o dobro de 2."), Order::Shuffled);
    assert_eq!(order("", ""), Order::AsWritten);
    for solution in [
        "<ol type='a'><li>Yes<li>No<li>No</ol>",
        "<ul><li>Yes<li>No<li>No</ul>",
        "Logo, letra A.",
        "Die erste Antwort.",
    ] {
        assert_eq!(order(shuffle, solution), Order::AsWritten, "{solution}");
    }
}
