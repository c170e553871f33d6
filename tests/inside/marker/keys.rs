//! Keys as teachers type them, and as they are shown.

use crate::locale::Language::{English, German, Portuguese};
use crate::math::{Expr, Form, Key, KeyError, Kind, Notation, Verdict};
use crate::probes::math::usual_key;

#[test]
fn a_key_is_inferred_from_what_a_teacher_types() {
    use Kind::{Equation, Expression, Inequality, Interval, Matrix, Number, Set, Text, Tuple};
    let cases = [
        ("42", English, Number, "42", None),
        ("0,5", Portuguese, Number, "0.5", None),
        ("1.500", German, Number, "1500", None),
        ("x = 3", English, Number, "3", None),
        ("R$ 12,50", Portuguese, Number, "12.50", Some("R$")),
        ("24 cm²", English, Number, "24", Some("cm^2")),
        ("15%", English, Number, "15", Some("%")),
        ("60º", Portuguese, Number, "60", Some("°")),
        ("2√3", English, Number, "2*sqrt(3)", None),
        ("3-2i", English, Number, "3 - 2i", None),
        ("3x", English, Expression, "3x", None),
        ("2m", English, Expression, "2m", None),
        ("(x+1)(x-2)", English, Expression, "(x + 1)(x - 2)", None),
        ("y = 2x+1", English, Equation, "y = 2x + 1", None),
        ("x²+y²=9", English, Equation, "x^2 + y^2 = 9", None),
        ("x ≥ 2", English, Inequality, "x >= 2", None),
        ("-1, 2", English, Set, "{-1, 2}", None),
        ("x'=2 e x''=-1", Portuguese, Set, "{2, -1}", None),
        ("S={-1,2}", Portuguese, Set, "{-1, 2}", None),
        ("x = ±3", English, Set, "{3, -3}", None),
        ("L={}", German, Set, "{}", None),
        ("]2;5]", German, Interval, "]2, 5]", None),
        ("(3; -2)", Portuguese, Tuple, "(3, -2)", None),
        ("(1,2)", Portuguese, Tuple, "(1, 2)", None),
        ("S(1,5|4)", German, Tuple, "(1.5, 4)", None),
        ("x=1, y=2", English, Tuple, "(1, 2)", None),
        ("[[1,2],[3,4]]", English, Matrix, "[[1, 2], [3, 4]]", None),
        ("isósceles", Portuguese, Text, "isósceles", None),
        ("sim", Portuguese, Text, "sim", None),
        ("x-axis", English, Text, "x-axis", None),
        ("Satz des Thales", German, Text, "Satz des Thales", None),
    ];
    let misses = cases.iter().filter_map(|(typed, language, kind, expected, unit)| {
        let key = Key::infer(typed, *language);
        let holds = (key.kind, &*key.expected, key.unit.as_deref()) == (*kind, *expected, *unit)
            && key.mark(typed, *language) == Ok(Verdict::Right);
        (!holds).then(|| format!("{typed}: {key:?}"))
    });
    assert_eq!(misses.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn an_inferred_key_demands_the_form_that_it_is_in() {
    for (typed, form) in [
        ("56", Some(Form::WorkedOut)),
        ("x²-1", Some(Form::Expanded)),
        ("(x-1)(x+1)", Some(Form::Factored)),
        ("x>2", Some(Form::Solved)),
        ("7*8", None),
    ] {
        assert_eq!(Key::infer(typed, English).form, form, "{typed}");
    }
}

#[test]
fn a_key_that_is_computed_prints_like_a_textbook() {
    for (formula, printed) in
        [("(-3)*3*x^2", "-9x^2"), ("1*x + -3 + 0*x^2", "x - 3"), ("6/8", "3/4")]
    {
        assert_eq!(Expr::parse(formula).unwrap().simplify().unwrap().plain(Notation::Key), printed);
    }
}

#[test]
fn a_faulty_key_is_refused() {
    for (kind, expected) in [(Kind::Number, "1/0"), (Kind::Number, "x+1"), (Kind::Interval, "7")] {
        assert!(matches!(Key::new(kind, expected).validate(), Err(KeyError::Unusable(_))));
    }
    let key = Key { tolerance: Some(-1.0), ..Key::new(Kind::Number, "1") };
    assert_eq!(key.validate(), Err(KeyError::BadTolerance));
}

#[test]
fn a_key_is_shown_in_the_readers_notation() {
    let interval = Key::new(Kind::Interval, "(0.5, inf)");
    assert_eq!([interval.plain(English), interval.plain(German)], ["(0.5, ∞)", "]0,5; ∞["]);
    let price = Key { unit: Some("R$".into()), ..Key::new(Kind::Number, "12.50") };
    assert_eq!(price.plain(Portuguese), "R$ 12,50");
}

#[test]
fn a_key_of_any_kind_as_it_is_shown_with_its_unit_is_right() {
    for kind in [Kind::Number, Kind::Inequality, Kind::Set, Kind::Interval, Kind::Tuple] {
        for (unit, language) in
            ["°", "%", "cm^2", "R$"].into_iter().flat_map(|it| [(it, English), (it, German)])
        {
            let key = Key { unit: Some(unit.into()), ..usual_key(kind) };
            let shown = key.plain(language);
            assert_eq!(key.mark(&shown, language), Ok(Verdict::Right), "{shown}");
        }
    }
}

#[test]
fn a_half_typed_answer_is_previewed_with_a_blank() {
    let preview = |typed| Key::new(Kind::Number, "1").wanted().preview(typed, "", English).unwrap();
    assert_eq!(preview("1/"), r"\frac{1}{\square }");
    assert_eq!(preview("sqrt(2"), r"\sqrt{2}");
    assert_eq!(preview("√()"), r"\sqrt{\square }");
}
