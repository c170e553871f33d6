//! What holds for every answer, tried on generated ones.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::locale::Language;
use crate::math::{Form, Key, Kind, Verdict};
use crate::probes::math::read_anything;
use crate::tests::is_full_run;

const PIECES: &str = "0 1 2 9 12 500 . , ; ... + - ± * / : ^ ² ! % ° √ ∛ π ∞ ( ) [ ] { } | = < ≥ ≠ ∈ ∪ \\ _ ' \
    x y e i E R C sen log ln mod or ou und de mil cm h so → because is é a half vinte Periode avos cars not per th R$ € ½ ₁ \\frac \\sqrt é ß İ \u{305} \t";

pub(super) fn config() -> ProptestConfig {
    let cases = if is_full_run() { 20_000 } else { 100 };
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(super) fn language() -> impl Strategy<Value = Language> {
    select(Language::ALL.to_vec())
}

fn verdict(key: &Key, given: &str, language: Language) -> &'static str {
    key.mark(given, language).unwrap().name()
}

/// In key notation, and with a value everywhere.
fn expression() -> impl Strategy<Value = String> {
    let leaf = select(vec!["x", "y", "a", "2", "7", "0.5", "12.25", "pi"]).prop_map(String::from);
    leaf.prop_recursive(3, 12, 2, |inner| {
        (inner.clone(), inner, 0..8).prop_map(|(a, b, shape)| match shape {
            0 => format!("({a}+{b})"),
            1 => format!("({a}-{b})"),
            2 => format!("({a}*{b})"),
            3 => format!("({a}/(1+{b}^2))"),
            4 => format!("(-{a})"),
            5 => format!("({a}^2)"),
            6 => format!("sqrt(1+abs({a}))"),
            _ => format!("cos({a})"),
        })
    })
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn nothing_that_is_typed_makes_the_marker_panic(
        settings: [u8; 2],
        pieces in prop::collection::vec(select(PIECES.split(' ').chain([" "; 9]).collect::<Vec<_>>()), 0..12),
    ) {
        read_anything(&[&settings, pieces.concat().as_bytes()].concat());
    }

    #[test]
    fn a_key_as_it_is_shown_is_right_and_one_more_is_wrong(expected in expression(), language in language()) {
        let key = Key::new(Kind::Expression, expected);
        let shown = key.plain(language);
        prop_assert_eq!(verdict(&key, &shown, language), "right", "{}", shown);
        prop_assert_eq!(verdict(&key, &format!("1001/1000 + ({shown})"), language), "wrong", "{}", shown);
    }

    #[test]
    fn fractions_are_compared_exactly(a in -60..60, b in 1..60, c in -60..60, d in 1..60, language in language()) {
        let key = Key::new(Kind::Number, format!("{a}/{b}"));
        let expected = if a * d == b * c { "right" } else { "wrong" };
        prop_assert_eq!(verdict(&key, &format!("{c}/{d}"), language), expected);
        prop_assert_eq!(verdict(&key, &format!("{}/{}", a * d, b * d), language), "right");
    }

    #[test]
    fn an_answer_that_is_not_in_the_form_is_handed_back_whatever_its_value(p in 1..12, q in 1..12, off in 0..2) {
        let key = Key { form: Some(Form::Factored), ..Key::new(Kind::Expression, format!("(x+{p})(x+{q})")) };
        prop_assert_eq!(verdict(&key, &format!("({q}+x)(x+{p})"), Language::English), "right");
        let expanded = format!("x²+{}x+{}", p + q + off, p * q + off * p);
        prop_assert_eq!(verdict(&key, &expanded, Language::English), "retype");
    }

    #[test]
    fn roots_are_right_in_any_order_and_wrong_when_one_is_missing(
        p in -30..30_i32,
        gap in 1..30,
        joint in select(vec![",", ", ", ";", " ou ", " and ", " und x="]),
        language in language(),
    ) {
        let key = Key::new(Kind::Set, format!("{{{p}, {}}}", p + gap));
        for (a, b) in [(p, p + gap), (p + gap, p)] {
            prop_assert_eq!(verdict(&key, &format!("{a}{joint}{b}"), language), "right");
            prop_assert_eq!(verdict(&key, &a.to_string(), language), "wrong");
        }
    }

    #[test]
    fn an_interval_is_its_inequality_and_no_other(low in -20..20, length in 1..20, ends: [bool; 4]) {
        let high = low + length;
        let key = format!("{}{low}, {high}{}", if ends[0] { '[' } else { '(' }, if ends[1] { ']' } else { ')' });
        let [left, right] = [ends[2], ends[3]].map(|closed| if closed { "≤" } else { "<" });
        let marked = Key::new(Kind::Interval, key).mark(&format!("{low}{left}x{right}{high}"), Language::German);
        prop_assert_eq!(marked == Ok(Verdict::Right), ends[..2] == ends[2..]);
    }
}
