//! Keys, verdicts and hints.

use super::{pose, try_pose, verdict};
use crate::bank::{Bank, Posed, Question, Response};
use crate::locale::Language::{English, Portuguese};

fn key_of(answer: &str) -> String {
    let numbers = r#"let: { "a": Is("2"), "b": Is("-6") }"#;
    pose(&format!(r#"{numbers}, prompt: "?", answer: {answer}"#))
        .typed_key()
        .unwrap()
        .expected
        .clone()
}

fn plain(prompt: &str, answer: &str) -> Posed {
    let question = Question::plain("one", prompt, answer, Portuguese);
    Bank::new("test", "").pose(&question, 0, Portuguese).unwrap()
}

#[test]
fn a_key_is_worked_out_and_its_brackets_stay() {
    for (answer, key) in [
        (r#"Number("a/b")"#, "-1/3"),
        (r#"Number("show: a^3 * 5")"#, "2^3*5"),
        (r#"Expression("(x - a)(x - b)")"#, "(x - 2)(x + 6)"),
        (r#"Expression("expand((x - a)(x - b))")"#, "x^2 + 4x - 12"),
        (r#"Expression("b*a*x^2 + 1")"#, "-12x^2 + 1"),
        (r#"Equation("y = (a - 1)*x + b")"#, "y = x - 6"),
        (r#"Inequality("if(b > 0, x > a, x < a)")"#, "x < 2"),
        (r#"Interval("(-inf, b) U [a, inf)")"#, "(-inf, -6) U [2, inf)"),
        (r#"Set(["a", "b", "a"])"#, "{-6, 2}"),
        (r#"Tuple(["a", "a + b"])"#, "(2, -4)"),
        (r#"Matrix([["a"], ["a*b"]])"#, "[[2], [-12]]"),
    ] {
        assert_eq!(key_of(answer), key);
    }
}

#[test]
fn a_plain_question_takes_its_answer_in_any_notation() {
    let posed = plain("Encontre as raízes de x^2 - x - 2", "-1; 2");
    let verdicts = ["2, -1", "x=-1 ou x=2", "{-1; 2}", "2", "2,,"].map(|it| verdict(&posed, it));
    assert_eq!(verdicts, ["right", "right", "right", "wrong", "retype"]);
    assert_eq!(posed.plain_answer(), "{-1; 2}");
    assert_eq!(verdict(&plain("Preço?", "R$ 12,50"), "12,5"), "right");
}

#[test]
fn typing_the_question_back_earns_nothing() {
    assert_eq!(verdict(&plain("Calcule 7*8", "56"), "7*8"), "retype");
    assert_eq!(verdict(&plain("Fatore x^2-1", "(x-1)(x+1)"), "x^2-1"), "retype");
    assert_eq!(verdict(&plain("Expanda (x+1)^2", "x^2+2x+1"), "(x+1)^2"), "retype");
    assert_eq!(verdict(&plain("Resolva 2x>4", "x>2"), "2x>4"), "retype");
}

#[test]
fn an_unfinished_key_does_not_hand_its_own_answer_back() {
    assert_eq!(verdict(&plain("?", "6/8"), "6/8"), "right");
    let mut posed = plain("?", "3");
    let crate::bank::Key::Typed(key) = &mut posed.key else { unreachable!() };
    key.expected = "3 +".to_owned();
    assert_eq!([verdict(&posed, "3 +"), verdict(&posed, "4")], ["right", "wrong"]);
}

#[test]
fn further_keys_tolerance_and_money_count() {
    let fields = r#"let: { "p": Is("12.5") }, prompt: "?", answer: Number("p"), unit: "money",
        tolerance: "answer/100", accept: ["2p"]"#;
    let posed = try_pose(fields, 0, Portuguese).unwrap();
    let verdicts = ["R$ 12,60", "12,7", "25"].map(|typed| verdict(&posed, typed));
    assert_eq!(verdicts, ["right", "wrong", "right"]);
    assert_eq!(posed.plain_answer(), "R$ 12,50");
}

#[test]
fn a_named_mistake_gets_its_hint_unless_it_is_right_for_these_numbers() {
    let with = |value: &str| {
        pose(&format!(
            r#"let: {{ "a": Is("{value}") }}, prompt: "?", answer: Number("a^2"), mistakes: [
                (answer: "2a", hint: "Not [[a]] + [[a]]."), (answer: "1/(a - a)", hint: "No value.")]"#
        ))
    };
    let hint = |posed: &Posed, typed: &str| posed.judge(&Response::Typed(typed.into())).hint;
    assert_eq!(hint(&with("3"), "6").as_deref(), Some("Not $3 + 3$."));
    assert_eq!(hint(&with("3"), "7"), None);
    assert_eq!(with("2").mistakes, []);
}

#[test]
fn choices_are_shuffled_and_judged_by_what_is_picked() {
    let choices = r#"[Right("A"), Wrong("B"), Right("C")]"#;
    let judge = |kind: &str, picked: &[usize]| {
        let posed = pose(&format!(r#"prompt: "?", answer: {kind}({choices}), order: AsWritten"#));
        posed.judge(&Response::Picked(picked.to_vec())).verdict.name()
    };
    let picks: [&[usize]; 6] = [&[2], &[1], &[0, 2], &[0, 1, 2], &[9], &[]];
    let one = ["right", "wrong", "wrong", "wrong", "wrong", "retype"];
    assert_eq!(picks.map(|picked| judge("Choice", picked)), one);
    let all = ["wrong", "wrong", "right", "wrong", "wrong", "retype"];
    assert_eq!(picks.map(|picked| judge("Choices", picked)), all);

    let fields = format!(r#"prompt: "?", answer: Choice({choices})"#);
    let firsts =
        (0..30).map(|seed| try_pose(&fields, seed, English).unwrap().choices()[0].text.clone());
    assert_eq!(firsts.collect::<std::collections::BTreeSet<_>>().len(), 3);
}
