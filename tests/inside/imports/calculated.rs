//! Moodle's calculated questions become templates.

use std::collections::BTreeSet;

use super::moodle::quiz;
use super::{import, skipped};
use crate::bank::import::Import;
use crate::bank::{Posed, Response};
use crate::locale::Language;
use crate::math::Verdict;

fn calculated(kind: &str, prompt: &str, answers: &str, wildcards: &[(&str, &[&str])]) -> Import {
    let dataset = |(name, values): &(&str, &[&str])| {
        let item = |(value, number)| {
            format!("<dataset_item><number>{number}</number><value>{value}</value></dataset_item>")
        };
        let items: String = values.iter().zip(1..).map(item).collect();
        format!(
            "<dataset_definition><name><text>{name}</text></name><minimum><text>1</text></minimum><maximum><text>2</text></maximum>\
             <decimals><text>1</text></decimals><dataset_items>{items}</dataset_items></dataset_definition>"
        )
    };
    let datasets: String = wildcards.iter().map(dataset).collect();
    import(
        "a.xml",
        quiz(&[(
            kind,
            prompt,
            &format!("{answers}<dataset_definitions>{datasets}</dataset_definitions>"),
        )]),
    )
}

fn answer(formula: &str, tolerance: &str, kind: u8) -> String {
    format!(
        "<answer fraction='100'><text>{formula}</text><tolerance>{tolerance}</tolerance><tolerancetype>{kind}</tolerancetype></answer>"
    )
}

#[track_caller]
fn draws(import: &Import) -> Vec<Posed> {
    assert_eq!(skipped(import), [""; 0]);
    let bank = import.bank();
    (0..40).map(|seed| bank.pose(&bank.questions[0], seed, Language::English).unwrap()).collect()
}

fn passes(posed: &Posed, typed: &str) -> bool {
    posed.judge(&Response::Typed(typed.to_owned())).verdict == Verdict::Right
}

#[test]
fn the_teachers_sets_of_values_stay_together() {
    let legs = answer("sqrt(pow({a}, 2) + {other leg}**2)", "0.01", 1);
    let import = calculated(
        "calculated",
        "Legs {a} and {other leg}?",
        &legs,
        &[("a", &["3", "60"]), ("other leg", &["4", "80"])],
    );
    let draws = draws(&import);
    let prompts: BTreeSet<_> = draws.iter().map(Posed::plain_prompt).collect();
    assert_eq!(Vec::from_iter(prompts), ["Legs 3 and 4?", "Legs 60 and 80?"]);
    let large = draws.iter().find(|posed| posed.prompt.contains("60")).unwrap();
    assert!(passes(large, "100") && passes(large, "100.9") && !passes(large, "101.1"));
}

#[test]
fn with_no_values_the_range_is_used() {
    let import = calculated("calculatedsimple", "{x}", &answer("2*{x}", "0", 2), &[("x", &[])]);
    let draws = draws(&import);
    for posed in &draws {
        let shown: f64 = posed.plain_prompt().parse().unwrap();
        assert!((1.0..=2.0).contains(&shown) && passes(posed, &(2.0 * shown).to_string()));
    }
    assert!(draws.iter().map(|posed| &posed.prompt).collect::<BTreeSet<_>>().len() > 5);
}

#[test]
fn every_function_has_the_value_that_php_gives() {
    let (a, e) = (-7.5_f64, 2.0_f64);
    let cases = [
        ("log({e})", e.ln()),
        ("log10({e}) + log(8, {e})", e.log10() + 3.0),
        ("sin(deg2rad(30))*pi()", std::f64::consts::FRAC_PI_2),
        ("rad2deg(atan({e}))", e.atan().to_degrees()),
        ("fmod({a}, {e})", a % e),
        ("{e}*-{a} - {a}", 22.5),
        ("pow({a}, {e})/1.5e2", 0.375),
        ("round({a}) + floor({a}) + ceil({a}) + max({a}, {e}, 1)", -21.0),
        (
            "tanh({e}) + sinh(1) + cosh(1) + expm1(1) + log1p(1)",
            e.tanh() + 2.0 * 1_f64.exp() - 1.0 + e.ln(),
        ),
    ];
    for (formula, value) in cases {
        let import = calculated(
            "calculated",
            "Given {a}, {e}?",
            &answer(formula, "0.001", 2),
            &[("a", &["-7.5"]), ("e", &["2"])],
        );
        let posed = &draws(&import)[0];
        assert!(
            passes(posed, &format!("{value:.4}"))
                && !passes(posed, &format!("{:.4}", value + 0.01)),
            "{formula}"
        );
    }
}

#[test]
fn choices_and_latex_are_filled_in() {
    let choice = |fraction, text, format| {
        format!(
            "<answer fraction='{fraction}'><text>{text}</text><correctanswerformat>{format}</correctanswerformat><correctanswerlength>2</correctanswerlength></answer>"
        )
    };
    let answers = choice(100, "{={a}/3} m", 1) + &choice(0, "{=0.1/{a}} m", 2);
    let import = calculated(
        "calculatedmulti",
        r"\(\frac{a}{3} + x^{a} + \sqrt{{a}}\), {={a}*2}",
        &answers,
        &[("a", &["14"])],
    );
    let posed = &draws(&import)[0];
    assert_eq!(posed.plain_prompt(), "14/3 + x^14 + √14, 28");
    let choices: BTreeSet<_> =
        posed.choices().iter().map(|it| (crate::bank::plain_text(&it.text), it.right)).collect();
    assert_eq!(
        Vec::from_iter(choices),
        [("0.0071 m".to_owned(), false), ("4.67 m".to_owned(), true)]
    );
}

#[test]
fn a_formula_that_cannot_be_translated_is_named() {
    for formula in ["decbin({a})", "{b} + 1", "{a} % 2"] {
        let import = calculated("calculated", "{a}?", &answer(formula, "0", 2), &[("a", &["1"])]);
        assert_eq!(skipped(&import), [format!("Line 2: Formula({formula:?})")]);
    }
}

#[test]
fn a_tiny_result_in_the_text_is_not_rounded_to_nothing() {
    let rest = "<answer fraction='100'><text>{a}</text></answer><dataset_definitions><dataset_definition><name>a</name>\
        <minimum>3</minimum><maximum>3</maximum></dataset_definition></dataset_definitions>";
    let source = super::moodle::quiz(&[("calculated", "{={a}*1e-9}, {={a}-3}, {={a}/7}", rest)]);
    assert_eq!(super::import("a.xml", source).entries[0].sample.prompt, "0.000000003, 0, 0.428571");
}
