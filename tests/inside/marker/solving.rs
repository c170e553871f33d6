//! The questions that students write for one another.

use crate::locale::Language::{English, German, Portuguese};
use crate::math::{Unsolved, Verdict, solve};

#[test]
fn calculations_and_equations_up_to_second_degree_are_solved() {
    let cases = [
        ("x2-x-2", English, "{-1, 2}"),
        ("X2 - 5X + 6 = 0", Portuguese, "{2, 3}"),
        ("2x2=8", English, "{-2, 2}"),
        ("2x2-8", English, "{-2, 2}"),
        ("Solve 3x + 1 = 7", English, "{2}"),
        ("Solve for x: 3x + 1 = 7", English, "{2}"),
        ("Resolva a equação x² = 2x", Portuguese, "{0, 2}"),
        ("Qual o valor de x em 2x+3=4?", Portuguese, "{1/2}"),
        ("2x+3=4, x=?", English, "{1/2}"),
        ("Löse die Gleichung 0,5t = 4", German, "{8}"),
        ("x²+1=0", English, "{}"),
        ("(x-3)²=0", English, "{3}"),
        ("x²=12", English, "{-2*sqrt(3), 2*sqrt(3)}"),
        ("x/(x-1) = 1/(x-1)", English, "{}"),
        ("7 x 8", English, "56"),
        ("7x8=?", English, "56"),
        ("3x2+1x4", English, "10"),
        ("Quanto é 12 × 12?", Portuguese, "144"),
        ("quanto e 2+2", Portuguese, "4"),
        ("Wie viel ist 3/4 + 1/6?", German, "11/12"),
        ("0,5 · 0,2", German, "0.1"),
        ("20% of 150", English, "30"),
        ("raiz de 144", Portuguese, "12"),
        ("2^10", English, "1024"),
        ("5!", English, "120"),
        ("sen 30°", Portuguese, "1/2"),
        ("log2(32)", English, "5"),
    ];
    let misses = cases.iter().filter_map(|(typed, language, answer)| {
        let solved = solve(typed, *language).map(|solved| solved.key.expected);
        (solved.as_deref() != Ok(*answer)).then(|| format!("{typed}: {solved:?}"))
    });
    assert_eq!(misses.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn what_cannot_be_worked_by_hand_is_refused() {
    let too_hard = [
        "123456*789",
        "987*654",
        "9^9^9^9",
        "2^40",
        "12!",
        "x2-9973x+17=0",
        "sin(17°)",
        "1.2345*6.789",
        "x^3 = 987654321",
        "What is the 98765432nd prime?",
        "√9973",
    ];
    let passed = too_hard.iter().filter(|it| solve(it, English) != Err(Unsolved::TooLarge));
    assert_eq!(passed.collect::<Vec<_>>(), [&""; 0]);
    assert_eq!(solve("1/0", English), Err(Unsolved::Undefined));
}

#[test]
fn any_other_question_is_left_to_the_teacher() {
    let others =
        ["x^3-8=0", "x+y=2", "x=x", "2x>4", "How many sides has a cube?", "sin x=1", "Factor x2-1"];
    for typed in others {
        assert_eq!(solve(typed, English), Err(Unsolved::Beyond), "{typed}");
    }
}

#[test]
fn typing_the_question_back_earns_nothing() {
    for typed in ["7*8", "x2-x-2=0", "1/2+1/3"] {
        let verdict = solve(typed, English).unwrap().key.mark(typed, English);
        assert!(matches!(verdict, Ok(Verdict::Retype(_))), "{typed}");
    }
}
