//! GIFT, as Moodle writes it and as people do.

use super::{import, is_right, notes, questions, skipped};
use crate::locale::Language;

#[track_caller]
fn reads(cases: &[(&str, &str)]) {
    for (source, expected) in cases {
        let import = import("a.gift", source);
        assert_eq!(
            (questions(&import), skipped(&import)),
            (vec![(*expected).to_owned()], vec![]),
            "{source}"
        );
    }
}

#[test]
fn every_kind_of_question_is_read() {
    reads(&[
        ("::t::Odd?{~2 =3 ~4}", "Odd? => ~2 =3 ~4"),
        ("Odd?{~2~4=3}", "Odd? => ~2 ~4 =3"),
        ("Odd?{ ~ 2 = 3 }", "Odd? => ~2 =3"),
        ("Even?{~%50%2 ~%-100%3 ~%50%4}", "Even? => all =2 ~3 =4"),
        ("Even?{~%100%2 ~3 =4}", "Even? => =2 ~3 =4"),
        ("A cube has {~five =six} faces.", "A cube has _____ faces. => ~five =six"),
        ("9 is prime.{F#3 · 3#Good}", "9 is prime. => false"),
        ("2 is prime.{true}", "2 is prime. => true"),
        (
            "Longest side?{=hypotenuse =the long one}",
            "Longest side? => text hypotenuse | the long one",
        ),
        ("Longest side?{hypotenuse}", "Longest side? => text hypotenuse"),
        ("Root of 2?{#1.41:0.01}.", "Root of 2? => number 1.41 ±0.01"),
        ("Root of 2?{#1.414..1.415}", "Root of 2? => number 1.4145 ±0.0005"),
        ("Low?{#-5..-1}", "Low? => number -3 ±2"),
        ("Half of 5?{#2,5}", "Half of 5? => number 2.5"),
        ("Tiny?{#=1.5e-3:0 ~#No}", "Tiny? => number 0.0015"),
        ("A root?{#=2 =-2}", "A root? => number 2 | -2"),
        (r"Sign\: \{\}\~?{=\= ~\# ~\\}", r"Sign: {}~? => == ~# ~\"),
        ("::T:: // a comment\nIt is so. // another\n{ // more\nT // last\n}", "It is so. => true"),
    ]);
}

#[test]
fn maths_that_nobody_escaped_is_understood() {
    reads(&[
        (r"Is \(\frac{1}{2} \neq 1\)?{T}", r"Is \(\frac{1}{2} \neq 1\)? => true"),
        (r"Solve.{=$x=1$ ~$x=\frac{1}{2}$}", r"Solve. => =$x=1$ ~$x=\frac{1}{2}$"),
        ("Solve.{\n=x = 1#So 2x = 2\n~x=2\n}", "Solve. => =x = 1 ~x=2"),
        ("Solve.{~x = 2 =x = 1}", "Solve. => ~x = 2 =x = 1"),
        ("Size of {1, 2}? {#2}", "Size of {1, 2}? => number 2"),
        ("If r // s and a<b, is b>a?{T}", "If r // s and a<b, is b>a? => true"),
        ("Price?{=R$ 8 ~R$ 5}", "Price? => =R$ 8 ~R$ 5"),
    ]);
}

#[test]
fn blank_lines_may_be_missing_or_too_many() {
    let import = import(
        "a.txt",
        "::a::One?{T}\n::b::Two?{F}\nThree?{#3}\n\n::d::\n\nFour?\n\n{\n=4\n\n~5\n \n}",
    );
    assert_eq!(
        questions(&import),
        ["One? => true", "Two? => false", "Three? => number 3", "Four? => =4 ~5"]
    );
}

#[test]
fn what_cannot_be_asked_is_named_with_its_line() {
    let source = "Read this.\n\nExplain.{}\n\nPair.{=a->1 =b->2}\n\n// c\nOpen {=1 ~2\n\nNone?{~1 ~2}\n\nN?{#many}\n\n{=1} and {=2}\n\nFine?{T}";
    let import = import("a.gift", source);
    let expected = [
        "Line 1: Description",
        "Line 3: Essay",
        "Line 5: Matching",
        "Line 8: Brace",
        "Line 10: NoRightAnswer",
        "Line 12: NotANumber(\"many\")",
        "Line 14: SeveralGaps",
    ];
    assert_eq!(skipped(&import), expected);
    assert_eq!(questions(&import), ["Fine? => true"]);
}

#[test]
fn every_change_has_its_note() {
    let source = "A?{=1 ~%50%2 ~3 ~3}\n\nB?{=four =4 =%0%*#No}\n\nC?{=4 =four}\n\nD?{=*square*}";
    let expected = ["PartialCredit(\"2\")", "EqualChoices(\"3\")", "Wildcard(\"*square*\")"];
    let import = import("a.gift", source);
    assert_eq!(notes(&import), expected);
    assert!(is_right(&import.entries[2], "4") && is_right(&import.entries[2], "Four"));
    assert_eq!(
        notes(&super::import("a.gift", "Is $\\unheard$ so?{T}")),
        ["BadLatex(\"\\\\unheard\")"]
    );
}

#[test]
fn categories_give_the_title_and_the_skills_and_feedback_gives_hints() {
    let source = "$CATEGORY: $course$/top/Algebra/Roots\nA?{=2 ~4#That is the square.####Halve it.}\n\n$CATEGORY: $course$/top/Algebra/1//2\n\nB?{T}";
    let bank = import("a.gift", source).bank();
    let english = |text: &crate::bank::Wording| text.get(Language::English).to_owned();
    assert_eq!(english(&bank.title), "Algebra");
    let skills: Vec<_> =
        bank.questions.iter().map(|it| english(&bank.skill(&it.skill).unwrap().name)).collect();
    assert_eq!(skills, ["Roots", "1/2"]);
    assert_eq!(english(&bank.questions[0].solution), "Halve it.");
    assert_eq!(english(&bank.questions[0].mistakes[0].hint), "That is the square.");
}

#[test]
fn a_typed_answer_is_marked_as_maths() {
    let import = import("a.gift", "Expand.{=x^2+2*x}\n\nHalf?{=1/2}\n\nSolve.{=x\\=3}");
    for (entry, typed) in import.entries.iter().zip(["2x + x²", "0.5", "3"]) {
        assert!(is_right(entry, typed) && !is_right(entry, "7"), "{typed}");
    }
    assert_eq!(import.entries.len(), 3);
}

#[test]
fn a_comma_in_brackets_parts_a_list() {
    for language in Language::ALL {
        let import = super::import_in(language, "a.gift", "A{=(2,3)}\n\nB{=[1,2]}\n\nC{=(2,5; 3)}");
        assert_eq!(questions(&import)[..2], ["A => tuple (2, 3)", "B => interval [1, 2]"]);
        assert_eq!(questions(&import)[2], "C => tuple (2.5, 3)");
    }
}

#[test]
fn a_choice_that_points_at_the_others_keeps_its_place() {
    let import = import("a.gift", "A?{~1 ~2 =Nenhuma das anteriores}\n\nB?{~1 =2}");
    let orders: Vec<_> = import.entries.iter().map(|entry| entry.question.order).collect();
    assert_eq!(orders, [crate::bank::Order::AsWritten, crate::bank::Order::Shuffled]);
}

#[test]
fn a_system_of_equations_keeps_its_rows_whether_or_not_they_are_escaped() {
    let by_hand = r"$$\begin{cases} a = 1 \\ b = 2 \end{cases}$$";
    for source in [by_hand, r"$$\\begin\{cases\} a \= 1 \\\\ b \= 2 \\end\{cases\}$$"] {
        assert_eq!(import("a.gift", format!("{source} {{#3}}")).entries[0].sample.prompt, by_hand);
    }
}

#[test]
fn copying_the_number_does_not_answer_a_question_about_its_form() {
    let source =
        "Escreva 5200 em notação científica. {=5,2*10^3}\n\nEscreva 0,75 como fração. {=3/4}";
    let import = super::import_in(Language::Portuguese, "a.gift", source);
    for (entry, (right, copied)) in
        import.entries.iter().zip([("5,2*10^3", "5200"), ("3/4", "0,75")])
    {
        assert!(super::is_right(entry, right) && !super::is_right(entry, copied), "{copied}");
    }
    assert_eq!(import.entries.len(), 2);
}

#[test]
fn a_form_that_the_key_lacks_is_not_demanded() {
    let source = "Write 5.2*10^3, which is in scientific notation, in full. {=5200}\n\nWrite 1/2 as a fraction of 1. {=0.5}";
    assert!(import("a.gift", source).entries.iter().all(|entry| entry.question.form.is_none()));
}
