//! Moodle's texts with gaps.

use super::lists::outcome;
use super::moodle::quiz;
use super::{import, skipped};
use crate::bank::{Figure, Order};

fn cloze(text: &str) -> String {
    outcome(&import("a.xml", quiz(&[("cloze", text, "")])))
}

#[test]
fn every_kind_of_gap_is_read() {
    for (gap, expected) in [
        ("{1:NUMERICAL:=2,5:0.1#Yes~%50%2:1}", "number 2.5 ±0.1"),
        ("{:NM:%100%-3}", "number -3"),
        ("{2:SA:~=prime~=a prime~*#No}", "text prime | a prime // No"),
        (
            r"{1:MCH:\(\frac{1\}{2\}\)~=\(\frac{1}{3}\)~a \~ b &#60; c}",
            r"~\(\frac{1}{2}\) =\(\frac{1}{3}\) ~a ~ b < c",
        ),
        ("{1:MULTIRESPONSE:=2~=3~4}", "all =2 =3 ~4"),
    ] {
        assert_eq!(
            cloze(&format!("It is {gap} here.")),
            format!("It is _____ here. => {expected}")
        );
    }
    let orders = quiz(&[("cloze", "{1:MC:=1~2} or {1:MCS:=1~2}", "")]);
    let orders: Vec<_> =
        import("a.xml", orders).entries.iter().map(|it| it.question.order).collect();
    assert_eq!(orders, [Order::AsWritten, Order::Shuffled]);
}

#[test]
fn each_gap_is_asked_with_the_text_that_it_needs() {
    for (text, expected) in [
        (
            "<p>A cube has edges of 2 m.</p><ol type='a'><li>Volume? {1:NM:=8}<li>Surface? {1:NM:=24}</ol><p>Use metres.</p>",
            "A cube has edges of 2 m.¶Volume?¶Use metres. => number 8\nA cube has edges of 2 m.¶Surface?¶Use metres. => number 24",
        ),
        (
            "x + y = 5, x - y = 1: x = {1:NM:=3}, y = {1:NM:=2}",
            "x + y = 5, x - y = 1: x = _____, y = (…) => number 3\nx + y = 5, x - y = 1: x = (…), y = _____ => number 2",
        ),
        (
            "<p>Of 80, half is {1:NM:=40}.</p><p>A tenth is {1:NM:=8}.</p>",
            "Of 80, half is _____. => number 40\nOf 80, half is (…).¶A tenth is _____. => number 8",
        ),
        (
            "<p>3 + 4?</p><p>{1:NM:=7}</p><p>5 + 6?</p><p>{1:NM:=11}</p>",
            "3 + 4? => number 7\n5 + 6? => number 11",
        ),
        (
            "3 + 4 = {1:NM:=7}<br>5 + 6 = {1:NM:=11}",
            "3 + 4 = _____ => number 7\n5 + 6 = _____ => number 11",
        ),
    ] {
        assert_eq!(cloze(text), expected);
    }
}

#[test]
fn a_gap_in_a_table_is_marked_in_the_figure() {
    let text = "y = 2x<table><tr><td>x<td>1<td>2<tr><td>y<td>{1:NM:=2}<td>{1:NM:=4}</table>";
    let import = import("a.xml", quiz(&[("cloze", text, "")]));
    let Some(Figure::Table(rows)) = &import.entries[1].sample.figure else { panic!("no table") };
    assert_eq!(rows[1], ["y", "(…)", "_____"]);
}

#[test]
fn words_to_select_are_choices_and_a_text_file_may_hold_gaps() {
    let words = [("odd", 1), ("even", 1), ("ten", 2)].map(|(word, group)| {
        format!("<selectoption><text>{word}</text><group>{group}</group></selectoption>")
    });
    assert_eq!(
        outcome(&import("a.xml", quiz(&[("gapselect", "6 is [[2]].", &words.concat())]))),
        "6 is _____. => ~odd =even"
    );
    assert_eq!(outcome(&import("a.txt", "2 + 2 = {1:NM:=4}")), "2 + 2 = _____ => number 4");
}

#[test]
fn a_broken_gap_spoils_no_other_and_too_many_are_refused() {
    assert_eq!(cloze("{1:NM:=x} and {1:NM:=1}"), "(…) and _____ => number 1\n- NotANumber(\"x\")");
    let many = import("a.xml", quiz(&[("cloze", &"{1:NM:=1}".repeat(61), "")]));
    assert_eq!(skipped(&many), ["Line 2: TooManyChoices { limit: 60 }"]);
}
