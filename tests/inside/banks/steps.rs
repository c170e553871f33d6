//! Solutions in steps, and the hint that the first one is.

use super::pose;
use crate::bank::Posed;

fn solved(question: &str, solution: &str) -> Posed {
    Posed { solution: solution.to_owned(), ..pose(question) }
}

#[test]
fn each_line_is_a_step_but_a_formula_stays_whole() {
    for (solution, steps) in [
        ("", &[][..]),
        ("One.\n\n  Two. \r\n", &["One.", "Two."]),
        ("1. One.\n2) Two.", &["One.", "Two."]),
        ("1. Quartile first.\nThen the rest.", &["1. Quartile first.", "Then the rest."]),
        ("Add:\n$$a \\\\\n b$$\nDone for \\$5.", &["Add:", "$$a \\\\\n b$$", "Done for \\$5."]),
    ] {
        assert_eq!(solved(r#"prompt: "?", answer: True"#, solution).steps(), steps);
    }
}

#[test]
fn a_first_step_is_a_hint_unless_it_gives_the_key_away() {
    let number = r#"prompt: "Solve $3x + 4 = 13$.", answer: Number("3")"#;
    let money = r#"prompt: "10% of 12345?", answer: Number("1234.5")"#;
    let roots = r#"prompt: "Solve $x^2 - 12x + 35 = 0$.", answer: Set(["5", "7"])"#;
    let product =
        r#"prompt: "Expand $(x + 1)^2$.", answer: Expression("x^2 + 2x + 1"), form: expanded"#;
    let choice = r#"prompt: "?", answer: Choice([Right("mean"), Wrong("mode"), Wrong("median")])"#;
    for (question, first, is_hint) in [
        (number, "Take 4 away, then divide by 3.", true),
        (number, "It is $x = 3$.", false),
        (number, "x = 3", false),
        (money, "A tenth is 1,234.50.", false),
        (money, "Um décimo é R$ 1.234,50.", false),
        (money, "Divide 12345 by 10.", true),
        (roots, "Look for a sum of 12 and a product of 35.", true),
        (roots, "It factors as $(x - 5)(x - 7)$.", false),
        (product, "Write $(x + 1)^2$ as $(x + 1)(x + 1)$.", true),
        (product, "So $(x + 1)^2 = x^2 + 2x + 1$.", false),
        (choice, "Only the Mean uses every value.", false),
        (choice, "Think what each one means.", true),
        (choice, "Compare mean, mode and median.", true),
        (r#"prompt: "?", answer: False"#, "This is false.", false),
        (r#"prompt: "?", answer: Text("Euler")"#, "Think of Euler.", false),
    ] {
        let posed = solved(question, &format!("{first}\nAnd so on."));
        assert_eq!(posed.first_step_as_hint(), is_hint.then_some(first), "{first}");
        assert_eq!(solved(question, first).first_step_as_hint(), None);
    }
}
