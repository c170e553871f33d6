//! What holds for any template.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::try_pose;
use crate::bank::plain_text;
use crate::locale::Language;
use crate::math::{Bindings, Expr};
use crate::probes;
use crate::tests::is_full_run;

const FRAGMENTS: &str = r"[[ ]] [[a]] [[b]] [[c]] [[d]] [[w]] [[answer]] [[money:c]] [[show:a-b]] $ $$
    \( \) \ \\ { } ( ) [ ] | ^ _ + - * / = , . ! x a b 0 1 9 é € \frac \sqrt \left \right \text{ \cdot
    \begin{cases} sqrt( if( R$ fixed9: & ²";

fn soup() -> impl Strategy<Value = String> {
    let fragments: Vec<_> =
        FRAGMENTS.split_whitespace().chain([" ", " ", "\n", "\u{e000}"]).collect();
    prop::collection::vec(prop::sample::select(fragments), 0..16).prop_map(|parts| parts.concat())
}

/// Sums, products, powers and brackets of placeholders, as LaTeX and as a formula.
fn expression() -> impl Strategy<Value = (String, String)> {
    let name = || prop::sample::select(&["a", "b", "c"][..]);
    let leaf = prop_oneof![
        name().prop_map(|it| (format!("[[{it}]]"), it.to_owned())),
        name().prop_map(|it| (format!("[[{it}]]x"), format!("{it}*x"))),
        name().prop_map(|it| (format!("[[{it}]]^2"), format!("{it}^2"))),
        name().prop_map(|it| (format!("[[{it}]]x^{{[[n]]}}"), format!("{it}*x^n"))),
        name().prop_map(|it| (format!(r"2 \cdot [[{it}]]"), format!("2*{it}"))),
    ];
    leaf.prop_recursive(3, 12, 2, move |inner| {
        let sign = prop::sample::select(&["+", "-"][..]);
        prop_oneof![
            (inner.clone(), sign, inner.clone()).prop_map(|(a, sign, b)| (
                format!("{} {sign} {}", a.0, b.0),
                format!("{} {sign} {}", a.1, b.1)
            )),
            (name(), inner)
                .prop_map(|(it, a)| (format!("[[{it}]]({})", a.0), format!("{it}*({})", a.1))),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: if is_full_run() { 20_000 } else { 400 },
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_template_makes_the_linter_panic(text in soup(), maths in soup()) {
        probes::bank::template(&text);
        probes::bank::template(&format!("${}$", maths.replace(['$', '\n'], "")));
        prop_assert!(probes::bank::file(&text) > 0);
    }

    #[test]
    fn tidying_never_changes_what_a_formula_is_worth(
        (latex, formula) in expression(),
        values in prop::array::uniform3(prop::sample::select(&["0", "1", "-1", "3", "-2/3", "1 - x"][..])),
        n in 1..3_u8,
    ) {
        let [a, b, c] = values;
        let fields = format!(
            r#"let: {{ "a": Is("{a}"), "b": Is("{b}"), "c": Is("{c}"), "n": Is("{n}") }},
            prompt: r"${latex}$", answer: True"#
        );
        let printed = plain_text(&try_pose(&fields, 0, Language::English).unwrap().prompt);
        let bound = |pairs: &[(&str, &str)]| -> Bindings {
            pairs.iter().map(|(name, value)| ((*name).to_owned(), Expr::parse(value).unwrap())).collect()
        };
        let meant = Expr::parse(&formula).unwrap();
        let meant = meant.substitute(&bound(&[("a", a), ("b", b), ("c", c), ("n", &n.to_string())]));
        let at = bound(&[("x", "7")]);
        prop_assert_eq!(Expr::parse(&printed).unwrap().evaluate(&at), meant.evaluate(&at), "{}", printed);
        prop_assert!(!["+ -", "- -", "· -", " 1x", " 0x", "^1"].iter().any(|it| printed.contains(it)), "{}", printed);
    }
}
