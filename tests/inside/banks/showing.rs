//! How keys and tolerances are shown.

use super::{try_pose, verdict};
use crate::bank::{Expects, Library, Posed, plain_text};
use crate::locale::Language::{self, English, German, Portuguese};

fn built_in(id: &str, language: Language) -> Posed {
    let library = Library::built_in();
    let bank = library.banks().find(|bank| bank.question(id).is_some()).unwrap();
    bank.pose(bank.question(id).unwrap(), 1, language).unwrap()
}

#[test]
fn a_key_of_money_is_written_as_prompts_write_money() {
    for (key, language, shown) in [
        (r#"Number("12800")"#, Portuguese, "R$ 12.800,00"),
        (r#"Number("12800")"#, English, "$12,800"),
        (r#"Number("1280.5")"#, German, "1.280,50 €"),
        (r#"Number("1234.56789"), tolerance: "0.51""#, Portuguese, "R$ 1.234,57"),
        (r#"Number("5.799")"#, Portuguese, "R$ 5,799"),
    ] {
        let fields = format!(r#"prompt: "?", unit: "money", answer: {key}"#);
        let posed = try_pose(&fields, 0, language).unwrap();
        assert_eq!(plain_text(&posed.right_answer()), shown);
        assert_eq!(verdict(&posed, shown), "right", "{shown}");
    }
}

#[test]
fn a_german_tuple_is_a_column_a_point_or_a_row_as_its_question_asks() {
    let (column, point, row) = ("pmatrix", r"\mid", ";");
    for (id, sign) in [
        ("between-points", column),
        ("cross-product", column),
        ("combine-vectors", column),
        ("read-vector", column),
        ("point-on-line", point),
        ("move-a-point", point),
        ("linear-combination", row),
        ("sum-and-difference", row),
    ] {
        let posed = built_in(id, German);
        assert!(posed.right_answer().contains(sign), "{id}: {}", posed.right_answer());
        assert!(posed.as_choices(0).unwrap().choices().iter().all(|it| it.text.contains(sign)));
        assert!(built_in(id, Portuguese).right_answer().contains(row), "{id}");
    }
}

#[test]
fn a_german_point_is_written_and_typed_with_bars() {
    let fields = r#"let: { "a": Is("1") }, prompt: "Bestimme den Schnittpunkt.",
        answer: Tuple(["a", "2", "3"]), solution: "$S[[answer]]$""#;
    let posed = try_pose(fields, 0, German).unwrap();
    assert_eq!(plain_text(&posed.solution).replace(' ', ""), "S(1|2|3)");
    assert_eq!(["(1|2|3)", "(1|3|2)"].map(|typed| verdict(&posed, typed)), ["right", "wrong"]);
    let flat = try_pose(r#"prompt: "?", answer: Tuple(["1", "2"])"#, 0, German).unwrap();
    assert_eq!(verdict(&flat, "(1|2)"), "right");
}

#[test]
fn a_tolerance_is_said_unless_the_prompt_says_how_to_round() {
    let is_said = |posed: Posed| {
        let Expects::Typed(blank) = posed.shown().expects else { unreachable!() };
        blank.demands.iter().any(|demand| demand.contains('±'))
    };
    for (prompt, tolerance, said) in [
        ("Round to a whole number.", "0.49", false),
        ("Arredonde para três casas.", "0.0006", false),
        ("Runde auf ganze Euro.", "0.51", false),
        ("Round to a whole number.", "0.5", true),
        ("How far is it around the lake?", "0.49", true),
    ] {
        let fields =
            format!(r#"prompt: "{prompt}", answer: Number("7"), tolerance: "{tolerance}""#);
        let mut posed = try_pose(&fields, 0, English).unwrap();
        assert_eq!(is_said(posed.clone()), said, "{prompt} {tolerance}");
        posed.origin.bank = "interest".to_owned();
        assert_eq!(is_said(posed), prompt.contains("lake"), "{prompt} {tolerance}");
    }
}

#[test]
fn a_density_of_people_may_be_typed_with_its_unit() {
    for (language, unit) in
        [(Portuguese, "hab/km²"), (English, "people/km²"), (German, "Einwohner/km²")]
    {
        let posed = built_in("people-per-area", language);
        let number = &posed.typed_key().unwrap().expected;
        for typed in [number.clone(), format!("{number} {unit}")] {
            assert_eq!(verdict(&posed, &typed), "right", "{typed}");
        }
    }
}
