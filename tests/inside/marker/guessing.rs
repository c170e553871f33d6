//! No guess is free: what is handed back when it is wrong is handed back when it is right.

use proptest::prelude::*;
use proptest::sample::select;

use super::properties::{config, language};
use crate::bank::{self, Origin, Posed, Response, TypedKey};
use crate::locale::Language;
use crate::math::{Form, Kind, Retype, Verdict};

/// Keys with `A` and `B` for their numbers, and ways to spell them.
const SPELLINGS: &[(Kind, &str, &str)] = &[
    (
        Kind::Number,
        "A",
        "A|x=A|A cars|A halved|0+A, 0|A (A)|A.000|A, 0|A;0|A+0|A/1|2x=2*A, x=A|A=A|A%|{A}|A h|Ah00|A:00|A or A|A e A|A.0|A 0/1|1.A|(A)1",
    ),
    (
        Kind::Number,
        "A+B/10",
        "A,B|A.B|A, B|A ,B|A;B|A B/10|A e B/10|A point B|A.B00|A,B m|AB/10|A+0,B",
    ),
    (Kind::Number, "A*10^B", "A.10^B|AeB|A e B|A x 10^B|A*10B|A 10^B"),
    (
        Kind::Set,
        "{A, -B}",
        "A -B|A-B|A,-B|A, -B|(A, -B)|[A;-B]|A e -B|Ae-B|A / -B|A/-B|x=A x=-B|A +-B|{A -B}|A - B|A v -B|A cars and -B cars",
    ),
    (Kind::Set, "{A, B}", "A B|A +B|A,B|{A,B}|A.B|AeB|A / B|(A,B)|A;B|x1=A, x2=B|(A,0),(B,0)"),
    (
        Kind::Tuple,
        "(A, -B)",
        "A -B|(A -B)|(A/-B)|A,-B|{A,-B}|x=A y=-B|y=-B, x=A|A eggs and -B cups|<A,-B>|(A-B)",
    ),
    (Kind::Tuple, "(A, B)", "(A/B)|A,B|(A,B)|A B|A/B|(A.B)|cups=B, eggs=A"),
    (Kind::Expression, "Ax^2+B", "Ax2+B|Ax^2+B|A(x)2+B|Axx+B|At²+B|A.x²+B|Ax²+B=0|x²A+B|Ax²+B+0"),
    (Kind::Expression, "A/(Bx)", "A/Bx|A / Bx|A/(Bx)|A/B/x|A:Bx"),
    (Kind::Expression, "A+sqrt(4*B)", "A+√4B|A+2√B|A+√(4*B)"),
    (Kind::Equation, "y = Ax+B", "y=Ax+B|Ax+B|y-B=Ax|f(x)=Ax+B|m=A, y=Ax+B|y=At+B|y=xA+B"),
    (Kind::Interval, "[-A, B)", "[-A,B)|[-A;B[|-A<=x<B|-A=<t<B|[-A B)|x>=-A, x<B|-A,B|0<=x+A<A+B"),
    (Kind::Matrix, "[[A, -B], [0, 1]]", "A -B; 0 1|A -B 0 1|A -B / 0 1|[A,-B;0,1]|A-B; 0 1"),
];
const WORDS_BEFORE: [&str; 8] = ["", "", "", "", "São ", "I think ", "also ", "twice "];
const WORDS_AFTER: [&str; 6] = ["", "", "", ".", " I think", " maybe"];
const PROMPTS: [&str; 3] = ["", "How many cars are there?", "Give the pair (eggs, cups)."];

fn filled(pattern: &str, [a, b]: [u8; 2]) -> String {
    pattern.replace('A', &a.to_string()).replace('B', &b.to_string())
}

fn posed(key: TypedKey, prompt: &str, language: Language) -> Posed {
    let (origin, prompt, key) = (Origin::default(), prompt.to_owned(), bank::Key::Typed(key));
    Posed { origin, language, prompt, figure: None, key, solution: String::new(), mistakes: vec![] }
}

fn typed_key(kind: Kind, expected: String, form: Option<Form>) -> TypedKey {
    TypedKey { kind, expected, accepted: Vec::new(), form, tolerance: None, unit: None }
}

fn verdict(posed: &Posed, typed: &str) -> Verdict {
    posed.judge(&Response::Typed(typed.to_owned())).verdict
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn what_is_handed_back_when_wrong_is_handed_back_alike_when_right(
        (kind, key, spellings) in select(SPELLINGS),
        numbers in [select(vec![2_u8, 4, 5]), select(vec![7, 9])],
        (before, after) in (select(&WORDS_BEFORE[..]), select(&WORDS_AFTER[..])),
        form in select(Form::ALL.to_vec()),
        is_usual_form: bool,
        unit in select(vec![None, None, Some("h"), Some("%")]),
        prompt in select(&PROMPTS[..]),
        language in language(),
    ) {
        // Both are in lowest terms, and no reading of a spelling has the twin's value.
        let [own, twin] = [numbers, [23, 17]].map(|numbers| {
            let form = if is_usual_form { Form::WorkedOut } else { form };
            let key = typed_key(kind, filled(key, numbers), Some(form));
            posed(TypedKey { unit: unit.map(str::to_owned), ..key }, prompt, language)
        });
        for spelling in spellings.split('|') {
            let typed = format!("{before}{}{after}", filled(spelling, numbers));
            let guessed = verdict(&twin, &typed);
            prop_assert_ne!(&guessed, &Verdict::Right, "{}", typed);
            if matches!(guessed, Verdict::Retype(_)) {
                prop_assert_eq!(verdict(&own, &typed), guessed, "{}", typed);
            }
            prop_assert_eq!(own.shown().preview(&typed), twin.shown().preview(&typed), "{}", typed);
        }
    }
}

#[test]
fn the_preview_shows_the_reading_that_is_judged() {
    let roots = posed(typed_key(Kind::Set, "{-6, 5}".into(), None), "", Language::English);
    assert_eq!(roots.shown().preview("3 -10"), roots.shown().preview("3, -10"));
}

#[test]
fn a_guess_that_is_written_like_a_further_accepted_answer_is_not_free() {
    let key = typed_key(Kind::Expression, "(x+1)(x+2)".into(), None);
    let key = TypedKey { accepted: vec!["x^2+3x+2".into()], ..key };
    let question = posed(key, "", Language::English);
    let names = ["x²+3x+2", "x²+4x+3"].map(|typed| verdict(&question, typed).name());
    assert_eq!(names, ["right", "wrong"]);
    assert_eq!(verdict(&question, "x(x+3)+2"), Verdict::Retype(Retype::NotInForm(Form::Factored)));
}
