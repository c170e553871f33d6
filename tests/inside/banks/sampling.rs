//! Drawing the numbers of a template.

use std::collections::BTreeSet;

use super::try_pose;
use crate::bank::{Cause, Field};
use crate::locale::Language::English;

fn prompts(fields: &str, seeds: u64) -> BTreeSet<String> {
    (0..seeds).map(|seed| try_pose(fields, seed, English).unwrap().prompt).collect()
}

fn fault(fields: &str) -> (Field, Cause) {
    let fault =
        try_pose(&format!(r#"{fields}, prompt: "?", answer: True"#), 0, English).unwrap_err();
    (fault.field, fault.cause)
}

#[test]
fn every_value_of_a_range_is_drawn_and_no_other() {
    let all = |parameter: &str| {
        let fields = format!(r#"let: {{ "a": {parameter} }}, prompt: "[[a]]", answer: True"#);
        prompts(&fields, 60).into_iter().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(all("Int(-1, 2)"), "0 1 2 −1");
    assert_eq!(all("NonZero(-1, 2)"), "1 2 −1");
    assert_eq!(all("NonZero(3, 4)"), "3 4");
    assert_eq!(all("Step(-0.1, 0.3, 0.1)"), "0 0.1 0.2 0.3 −0.1");
    assert_eq!(all(r#"Word(["a cone", "a ball"])"#), "a ball a cone");
}

#[test]
fn a_seed_gives_the_same_question_and_another_seed_another() {
    let fields = r#"let: { "a": Int(1, 1000000) }, prompt: "[[a]]", answer: Number("a + 1")"#;
    assert_eq!(try_pose(fields, 5, English), try_pose(fields, 5, English));
    assert_eq!(prompts(fields, 20).len(), 20);
}

#[test]
fn one_solution_in_millions_is_found_past_parameters_that_do_not_matter() {
    let fields = r#"
        let: { "a": Int(1, 300), "noise": Int(1, 1000), "b": Int(1, 300), "c": Int(1, 300) },
        where: ["a = 7", "b = a + 17", "a^2 + b^2 = c^2"],
        prompt: "[[a]] [[b]] [[c]]", answer: True"#;
    assert_eq!(prompts(fields, 5), BTreeSet::from(["7 24 25".to_owned()]));
}

#[test]
fn rare_solutions_are_all_met() {
    let fields = r#"let: { "a": Int(1, 24), "b": Int(1, 24) }, where: ["a < b", "is_square(a^2 + b^2)"],
        prompt: "[[a]] [[b]]", answer: True"#;
    let squares: BTreeSet<_> = (1..40).map(|c| c * c).collect();
    let pairs = (1..=24).flat_map(|a| (a + 1..=24).map(move |b| (a, b)));
    let triples = pairs.filter(|(a, b)| squares.contains(&(a * a + b * b)));
    assert_eq!(prompts(fields, 150), triples.map(|(a, b)| format!("{a} {b}")).collect());
}

#[test]
fn numbers_that_make_a_poor_question_are_drawn_again() {
    let range = r#"let: { "a": Int(0, 2) }"#;
    let undefined = format!(r#"{range}, prompt: "[[a]]", answer: Number("1/a")"#);
    assert_eq!(prompts(&undefined, 30).len(), 2);
    let twins =
        format!(r#"{range}, prompt: "[[a]]", answer: Choice([Right("[[a^2]]"), Wrong("[[2a]]")])"#);
    assert_eq!(prompts(&twins, 30), BTreeSet::from(["1".to_owned()]));
    let reduced =
        format!(r#"{range}, prompt: r"$\frac{{[[a+1]]}}{{4}}$", answer: Number("(a + 1)/4")"#);
    assert_eq!(prompts(&reduced, 30), BTreeSet::from([r"$\frac{2}{4}$".to_owned()]));
}

#[test]
fn a_template_that_cannot_be_drawn_says_where_and_why() {
    let a = || Field::Parameter("a".to_owned());
    let unmet = r#"let: { "a": Int(1, 9), "b": Int(1, 9) }, where: ["a + b > 18"]"#;
    assert_eq!(fault(unmet), (Field::Conditions, Cause::Unmet));
    assert_eq!(fault(r#"let: { "a": Int(2, 1) }"#), (a(), Cause::EmptyRange));
    assert_eq!(fault(r#"let: { "a": NonZero(0, 0) }"#), (a(), Cause::EmptyRange));
    assert_eq!(fault(r#"let: { "a": Step(1, 2, 0) }"#), (a(), Cause::EmptyRange));
    assert_eq!(fault(r#"let: { "a": Int(1, 2), "a": Int(1, 2) }"#), (a(), Cause::NameTaken));
    let early = fault(r#"let: { "a": Is("b"), "b": Int(1, 2) }"#);
    assert_eq!(early, (a(), Cause::NamedEarly("b".to_owned())));
    assert!(matches!(
        fault(r#"let: { "a": Is("1/0") }"#),
        (Field::Parameter(_), Cause::NoValue(..))
    ));
    let unknown = fault(r#"let: { "a": Int(1, 2) }, where: ["a < z"]"#);
    assert!(matches!(unknown, (Field::Conditions, Cause::NoValue(..))));
}

#[test]
fn the_search_gives_up_on_a_range_too_wide_to_go_through() {
    let wide =
        r#"let: { "a": Int(-9223372036854775808, 9223372036854775807) }, where: ["a = 0.5"]"#;
    assert_eq!(fault(wide), (Field::Conditions, Cause::Unmet));
}
