//! Each check of the linter can fail.

use super::bank_of;
use crate::bank::lint::Lint;
use crate::locale::Language;

/// The faults as `Field Cause`, without their details.
fn faults(fields: &str, strict: bool) -> Vec<String> {
    let bank = bank_of("test", &format!(r#"(id: "one", {fields})"#));
    let lint = Lint { seeds: 5, languages: &Language::ALL, strict };
    let name = |debug: String| debug.split(['(', ' ']).next().unwrap_or_default().to_owned();
    let faults = lint.question(&bank, &bank.questions[0]).into_iter();
    faults
        .map(|it| name(format!("{:?}", it.field)) + " " + &name(format!("{:?}", it.cause)))
        .collect()
}

#[test]
fn what_cannot_be_played_is_named() {
    let a = r#"let: { "a": Int(2, 9) }"#;
    for (fields, fault) in [
        (r#"prompt: " ", answer: True"#, "Prompt Empty"),
        (r#"prompt: "?", answer: Number("2 +")"#, "Answer BadKey"),
        (r#"prompt: "?", answer: Expression("x^2 - 1"), form: factored"#, "Answer OwnAnswer"),
        (r#"prompt: "?", answer: Choice([Right("1")])"#, "Answer FewChoices"),
        (r#"prompt: "?", answer: Choice([Wrong("1"), Wrong("2")])"#, "Answer NoRightChoice"),
        (r#"prompt: "?", answer: Choice([Right("1"), Wrong("1")])"#, "Answer EqualChoices"),
        (r#"prompt: "?", answer: Choice([Right("1/2"), Wrong("0.5")])"#, "Answer EqualValues"),
        (r#"prompt: r"$\frac{1$", answer: True"#, "Prompt Latex"),
        (r#"prompt: "?", answer: True, skill: "none""#, "Skill UnknownName"),
        (
            r#"prompt: "?", answer: True, figure: Triangle(sides: ("1", "2", "3"))"#,
            "Figure NoTriangle",
        ),
        (r#"prompt: "Simplify $x + 1$", answer: Expression("x + 1")"#, "Prompt GivesAway"),
        (r#"prompt: "?", answer: Number("6/8")"#, "Answer Unfinished"),
        (&format!(r#"{a}, prompt: "[[a] or", answer: True"#), "Prompt UnclosedPlaceholder"),
        (&format!(r#"{a}, prompt: "[[a +]]", answer: True"#), "Prompt Unreadable"),
        (&format!(r#"{a}, prompt: "?", answer: Number("z")"#), "Answer BadKey"),
    ] {
        assert_eq!(faults(fields, false), [fault], "{fields}");
    }
}

#[test]
fn what_no_textbook_prints_is_named() {
    let faults_of = |latex: &str| {
        faults(&format!(r#"let: {{ "a": Int(2, 9) }}, prompt: r"${latex}$", answer: True"#), false)
    };
    for latex in ["1x", "y = 0x + 2", "x + -3", r"2 \cdot -3", "x^{1}", r"\frac{1x}{2}"] {
        assert_eq!(faults_of(latex), ["Prompt Blemish"], "{latex}");
    }
    for latex in ["11x", "0.1x", "x_1y", r"\int_0^1x", "2^1", "x^{10}", "x = -3"] {
        assert!(faults_of(latex).is_empty(), "{latex}");
    }
}

#[test]
fn a_built_in_question_must_be_whole() {
    let fields = r#"let: { "a": Int(1, 39) }, prompt: { "en": "[[a]]" }, answer: True"#;
    let omissions = [
        "Prompt Untranslated",
        "Skill Empty",
        "Solution Empty",
        "Mistakes FewMistakes",
        "Conditions FewDraws",
    ];
    assert_eq!(faults(fields, true), omissions);
    assert_eq!(faults(&fields.replace("39", "40"), true), omissions[..4]);
    assert!(faults(fields, false).is_empty());
}

#[test]
fn a_built_in_question_has_steps_a_hint_that_tells_nothing_and_three_mistakes() {
    let faults_of = |answer: &str, solution: &str, mistakes: usize| {
        let mistakes = r#"(answer: "0", hint: "No."),"#.repeat(mistakes);
        let fields = format!(
            r#"let: {{ "a": Int(11, 99) }}, prompt: "Double [[a]].", answer: {answer},
               solution: [{solution}], mistakes: [{mistakes}]"#
        );
        let mut faults = faults(&fields, true);
        faults.retain(|fault| fault != "Skill Empty");
        faults.join(", ")
    };
    let (number, sound) = (r#"Number("2a")"#, r#""Add it to itself.", "It is [[2a]].""#);
    let two_choices = r#"Choice([Right("[[2a]]"), Wrong("0")])"#;
    for (answer, solution, mistakes, fault) in [
        (number, sound, 3, ""),
        (number, sound, 2, "Mistakes FewMistakes"),
        (two_choices, sound, 1, ""),
        (two_choices, sound, 0, "Mistakes FewMistakes"),
        (number, r#""Add it to itself.""#, 3, "Solution OneStep"),
        (number, r#""$x + x$", "It is [[2a]].""#, 3, "Solution HintWithoutWords"),
        (number, r#""It comes to [[2a]].", "Check it.""#, 3, "Solution HintStatesKey"),
    ] {
        assert_eq!(faults_of(answer, solution, mistakes), fault, "{solution}");
    }
}
