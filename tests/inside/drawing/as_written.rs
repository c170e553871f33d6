//! Plain maths is laid out, and never changed.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratex_parser::ParseNode;

use crate::bank::text::{Span, split};
use crate::bank::{Answer, Bank, Question, Response, plain_text};
use crate::locale::Language::English;
use crate::math::{Bindings, Expr};
use crate::tests::is_full_run;

/// Stand for the reach of a fraction bar, a root, an exponent or an index.
const REACH: [char; 2] = ['⟦', '⟧'];

/// What a reader sees, from the typesetter's own tree, on one line.
fn seen(text: &str) -> String {
    let span = |span: Span| match span.latex() {
        Some(latex) => row(&ratex_parser::parse(&latex).unwrap_or_else(|_| panic!("{latex}"))),
        None => span.source().to_owned(),
    };
    split(text).into_iter().map(span).collect()
}

fn row(nodes: &[ParseNode]) -> String {
    nodes.iter().map(node).collect()
}

fn node(it: &ParseNode) -> String {
    let held = |part: &ParseNode| format!("⟦{}⟧", node(part));
    match it {
        ParseNode::Atom { text, .. }
        | ParseNode::MathOrd { text, .. }
        | ParseNode::TextOrd { text, .. } => symbol(text).to_owned(),
        ParseNode::OrdGroup { body, .. }
        | ParseNode::Text { body, .. }
        | ParseNode::OperatorName { body, .. } => row(body),
        ParseNode::LeftRight { body, left, right, .. } => {
            [symbol(left), &row(body), symbol(right)].concat()
        }
        ParseNode::GenFrac { numer, denom, .. } => format!("⟦{}/{}⟧", held(numer), held(denom)),
        ParseNode::Sqrt { body, index: None, .. } => format!("√{}", held(body)),
        ParseNode::SupSub { base, sup, sub, .. } => {
            let script = |mark, part: &Option<Box<_>>| {
                part.as_deref().map(|it| format!("{mark}{}", held(it)))
            };
            [base.as_deref().map(node), script('_', sub), script('^', sup)]
                .into_iter()
                .flatten()
                .collect()
        }
        ParseNode::SpacingNode { .. } => " ".to_owned(),
        ParseNode::Kern { .. } => String::new(),
        other => panic!("nothing typed should give {other:?}"),
    }
}

fn symbol(latex: &str) -> &str {
    match latex {
        r"\cdot" => "*",
        r"\leq" => "<=",
        r"\geq" => ">=",
        r"\Rightarrow" => "=>",
        r"\Leftrightarrow" => "<=>",
        r"\to" => "->",
        r"\pi" => "pi",
        r"\surd" => "√",
        r"\square" => "",
        _ => latex.trim_start_matches('\\'),
    }
}

/// Whether both hold the same signs in the same order, but for brackets that a reach replaces.
fn says_the_same(typed: &[char], seen: &[char]) -> bool {
    match (typed, seen) {
        ([], []) => true,
        ([one, typed @ ..], [other, seen @ ..]) if one == other => says_the_same(typed, seen),
        (['(' | '{', rest @ ..], ['⟦', seen @ ..]) | ([')' | '}', rest @ ..], ['⟧', seen @ ..]) => {
            says_the_same(rest, seen) || says_the_same(typed, seen)
        }
        (_, [mark, seen @ ..]) if REACH.contains(mark) => says_the_same(typed, seen),
        _ => false,
    }
}

fn signs(text: &str) -> Vec<char> {
    text.replace("sqrt", "√").chars().filter(|sign| *sign != ' ').collect()
}

/// Whatever a hand may type, sense or not. An index comes before an exponent, as in the tree.
fn scribble() -> impl Strategy<Value = String> {
    let pieces = "x x y a f e 2 2 10 0,5 1.5 pi sin log sqrt( sqrt √ ( ( ) ) [ ] { } ^ ^ ^( / / _ + - * = \
        <= > , ; : | ! % cm and";
    let pieces: Vec<_> = pieces.split(' ').chain([" "; 5]).collect();
    let text =
        prop::collection::vec(prop::sample::select(pieces), 1..12).prop_map(|it| it.concat());
    text.prop_filter("index first", |it| it.find('^').zip(it.rfind('_')).is_none_or(|(a, b)| b < a))
}

fn formula() -> impl Strategy<Value = String> {
    let leaf =
        prop::sample::select(vec!["x", "y", "2", "3", "1.5", "2x", "xy"]).prop_map(String::from);
    leaf.prop_recursive(4, 16, 2, |inner| {
        let shapes = vec![
            "A+B", "A - B", "A*B", "A/B", "A/B", "A / B", "(A)/(B)", "A^2", "(A)^(B)", "x^A",
            "x^-A", "(A)(B)", "2(A)", "sqrt(A)", "sin(A)", "-A",
        ];
        (prop::sample::select(shapes), inner.clone(), inner)
            .prop_map(|(shape, a, b)| shape.replace('A', &a).replace('B', &b))
    })
}

fn value(text: &str) -> Option<f64> {
    let point = [("x", "1.3"), ("y", "0.7")].map(|(it, at)| (it.into(), Expr::parse(at).unwrap()));
    Expr::parse(text).ok()?.evaluate(&Bindings::from(point)).ok()?.to_f64()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: if is_full_run() { 50_000 } else { 1500 },
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_sign_stays_but_the_brackets_that_the_layout_replaces(typed in scribble()) {
        let seen = seen(&typed);
        prop_assert!(says_the_same(&signs(&typed), &signs(&seen)), "{typed} is shown as {seen}");
        prop_assert_eq!(signs(&plain_text(&typed)), signs(&typed));
    }

    #[test]
    fn a_formula_keeps_its_value_on_the_screen_and_in_the_log(typed in formula()) {
        let seen = seen(&typed);
        prop_assert!(says_the_same(&signs(&typed), &signs(&seen)), "{typed} is shown as {seen}");
        let logged = Span::Plain(&typed).latex().map(|latex| plain_text(&format!("${latex}$")));
        let shown = seen.replace(REACH[0], "(").replace(REACH[1], ")");
        if let Some(wanted) = value(&typed) {
            for text in logged.into_iter().chain([shown]) {
                let is_kept = value(&text).is_some_and(|it| (it - wanted).abs() <= 1e-9 * wanted.abs());
                prop_assert!(is_kept, "{typed} became {text}");
            }
        }
    }
}

#[test]
fn a_teachers_formula_is_shown_as_written() {
    for (typed, shown) in [
        ("f(x) = x^2/2", "f(x)=⟦⟦x^⟦2⟧⟧/⟦2⟧⟧"),
        ("h(t) = -t^2+8t", "h(t)=-t^⟦2⟧+8t"),
        ("f(2) = 3^2", "f(2)=3^⟦2⟧"),
        ("$f(2) = 3*2^10$", "f(2)=3*2^⟦10⟧"),
        ("a10 = 2^3", "a10=2^⟦3⟧"),
        ("Find a_n, a_10 and a_(n+1).", "Find a_⟦n⟧, a_⟦10⟧ and a_⟦n+1⟧."),
        ("((x))^2 + (3)", "((x))^⟦2⟧+(3)"),
        ("(x + 1)/(x - 1)", "⟦⟦x+1⟧/⟦x-1⟧⟧"),
        ("(1)/(2)x", "⟦⟦1⟧/⟦2⟧⟧x"),
        ("(total cost)/(2)", "⟦⟦total cost⟧/⟦2⟧⟧"),
        ("log_2(8) + sin^2(x)", "log_⟦2⟧(8)+sin^⟦2⟧(x)"),
        ("3x^2y^3 * 10^-3", "3x^⟦2⟧y^⟦3⟧*10^⟦-3⟧"),
        ("x^{10} + sqrt(2)x", "x^⟦10⟧+√⟦2⟧x"),
        ("(see x^2)", "(see x^⟦2⟧)"),
        ("x^2 + 1/2x", "x^⟦2⟧+1/2x"),
        ("x^2 + 6/-2x/3", "x^⟦2⟧+6/-2x/3"),
        ("x^2/!x", "x^⟦2⟧/!x"),
        ("sin x/2 + x^2", "sinx/2+x^⟦2⟧"),
        ("10 000/x^2", "10 000/x^⟦2⟧"),
        ("x^2/n!", "⟦⟦x^⟦2⟧⟧/⟦n!⟧⟧"),
    ] {
        assert_eq!(seen(typed), shown);
    }
}

#[test]
fn what_is_in_doubt_or_no_maths_stays_as_typed() {
    let texts = "e^2x § e^-kt § 8^2/3 § x^1/2 § 2^3^2 § a_n+1 § x^(2 § x = ___ § my_file.txt § 1/2/2020 § \
        aluno(a)/professor(a) § and/or";
    for typed in texts.split(" § ") {
        assert!(split(typed).iter().all(|span| span.latex().is_none()), "{typed}");
    }
}

#[test]
fn a_template_in_plain_maths_keeps_its_brackets_too() {
    for (written, logged) in [
        ("f(x) = [[a]]x^2 + [[a]]", "f(x) = -3x² - 3"),
        ("f([[a]]) = [[a]]^2", "f(-3) = (-3)²"),
        ("a_[[a + 13]] = 2[[a]]", "a_10 = 2 · (-3)"),
        ("[[a]]^2x", "(−3)^2x"),
        ("$2^([[a]]) * x$", "2^(-3) · x"),
    ] {
        let source = format!(
            r#"(version: 1, id: "t", title: "t", questions: [
                (id: "one", let: {{ "a": Int(-3, -3) }}, prompt: "{written}", answer: True)])"#
        );
        let bank = Bank::parse("t.ron".as_ref(), &source).unwrap();
        assert_eq!(bank.pose(&bank.questions[0], 0, English).unwrap().plain_prompt(), logged);
    }
}

#[test]
fn a_key_keeps_the_brackets_of_its_function() {
    for (typed, shown) in [("h(t) = -t^2+8t", "h(t) = -t² + 8t"), ("xy = 6", "xy = 6")] {
        let question = Question::new("one", "?", Answer::Equation(typed.into()));
        let posed = Bank::new("", "").pose(&question, 0, English).unwrap();
        assert_eq!([posed.plain_answer(), plain_text(&posed.right_answer())], [shown; 2]);
        assert_eq!(posed.judge(&Response::Typed(typed.into())).verdict.name(), "right");
    }
}

#[test]
fn the_log_keeps_the_reach_of_bars_roots_and_exponents() {
    for (text, logged) in [
        ("$2^23$ and $2^(n+1)$", "2^23 and 2^(n+1)"),
        (r"$6 \div \frac{1}{2}$", "6 ÷ (1/2)"),
        (r"$\sqrt{2}x + x^{n}y$", "√(2)x + x^(n)y"),
        (r"$2\sqrt[4]{x}$", "2·⁴√x"),
    ] {
        assert_eq!(plain_text(text), logged);
    }
}
