//! Templates print like a textbook.

use super::try_pose;
use crate::bank::plain_text;
use crate::locale::Language::{self, English, German, Portuguese};

/// `values` are those of `a`, `b` and `c`.
fn printed(text: &str, values: &str, language: Language) -> String {
    let named = ["a", "b", "c"].into_iter().zip(values.split(' '));
    let named: String = named.map(|(name, value)| format!(r#""{name}": Is("{value}"),"#)).collect();
    let fields = format!(r#"let: {{ {named} }}, prompt: r"{text}", answer: True"#);
    try_pose(&fields, 0, language).unwrap().prompt
}

#[track_caller]
fn assert_maths(cases: &[(&str, &str, &str)]) {
    let print = |&(latex, values, _): &(_, _, _)| printed(&format!("${latex}$"), values, English);
    let expected: Vec<_> = cases.iter().map(|(_, _, latex)| format!("${latex}$")).collect();
    assert_eq!(cases.iter().map(print).collect::<Vec<_>>(), expected);
}

#[test]
fn among_letters_signs_merge_and_ones_and_zeros_vanish() {
    let quadratic = "[[a]]x^2 + [[b]]x + [[c]] = 0";
    assert_maths(&[
        (quadratic, "1 -1 -2", "x^2 - x - 2 = 0"),
        (quadratic, "-1 0 -3", "-x^2 - 3 = 0"),
        (quadratic, "0 1 0", "x = 0"),
        (quadratic, "0 -2 5", "-2x + 5 = 0"),
        (quadratic, "0 0 0", "0 = 0"),
        ("y = -[[a]]x - [[b]]", "-3 -1", "y = 3x + 1"),
        ("[[a]](x - [[b]])(x - [[c]])", "1 0 -2", "x(x + 2)"),
        ("f(x - [[a]])", "0", "f(x)"),
        ("[[a]] + [[b]]i", "0 -1", "-i"),
        (r"[[a]]\sqrt{2} + [[b]]\pi", "1 -1", r"\sqrt{2} - \pi"),
        (r"\sin [[a]]x + [[b]]|x + [[c]]|", "1 -1 -4", r"\sin x - |x - 4|"),
        ("x + [[a]]y", "-1/2", r"x - \frac{1}{2}y"),
        (r"\begin{cases}[[a]]x + [[b]]y = [[c]] \\ [[b]]x = [[a]]\end{cases}", "1 -1 0", {
            r"\begin{cases}x - y = 0 \\ -x = 1\end{cases}"
        }),
    ]);
}

#[test]
fn a_calculation_keeps_every_number_and_brackets_the_negative() {
    assert_maths(&[
        ("[[a]] - [[b]] + [[c]]", "5 -3 0", "5 - (-3) + 0"),
        (r"[[b]]^2 - 4 \cdot [[a]] \cdot [[c]]", "1 -3 -2", r"(-3)^2 - 4 \cdot 1 \cdot (-2)"),
        (r"x = \frac{-[[a]] \pm [[b]]}{2}", "-3 5", r"x = \frac{-(-3) \pm 5}{2}"),
        ("[[a]]^2", "3/2", r"\left(\frac{3}{2}\right)^2"),
        (r"[[a]]^\circ", "-30", r"-30^\circ"),
        (
            "[[show: b^2 - 4*a*c]]",
            "1 -3 -2",
            r"\left(-3\right)^{2} - 4 \cdot 1 \cdot \left(-2\right)",
        ),
        (r"[[a]] cm + [[b]]\,\text{m}", "1 1", r"1 cm + 1\,\text{m}"),
    ]);
}

#[test]
fn only_an_idle_exponent_or_index_vanishes() {
    assert_maths(&[
        ("x^{[[a]]} + y^[[a]] + 2^{[[a]]}", "1", "x + y + 2^{1}"),
        ("x^[[a]]", "-12", "x^{-12}"),
        (r"\int_a^{[[a]]} x_{[[a]]}", "1", r"\int_a^{1} x_{1}"),
        (r"\sqrt[[[a]]]{x} + \sqrt[[[b]]]{x}", "2 3", r"\sqrt{x} + \sqrt[3]{x}"),
        ("[[[a]], [[b]]]", "-1 0", "[-1, 0]"),
    ]);
}

#[test]
fn a_sum_is_bracketed_where_it_must_be() {
    assert_maths(&[
        ("x - [[a]]", "x+1", "x - (x + 1)"),
        ("y + [[a]]", "-x+1", "y - x + 1"),
        ("[[b]][[a]]^2", "x+1 -1", "-(x + 1)^2"),
        (r"2\cdot[[a]]", "x", r"2\cdot x"),
    ]);
}

#[test]
fn numbers_and_money_follow_the_language() {
    let text = "[[a]] [[b]] [[fixed2: 2/3]] [[money: a]] [[money: 8]] $[[a]]$ [[(1, c)]]";
    let in_language = |it| printed(text, "1250.5 -12500 2", it).replace('\u{a0}', "_");
    assert_eq!(
        in_language(English),
        r"1250.5 −12_500 0.67 \$1,250.50 \$8 $1250.5$ $\left(1,\ 2\right)$"
    );
    assert_eq!(
        in_language(Portuguese),
        r"1250,5 −12_500 0,67 R$_1.250,50 R$_8,00 $1250{,}5$ $\left(1;\ 2\right)$"
    );
    assert!(in_language(German).contains("1.250,50_€ 8_€"));
}

#[test]
fn plain_maths_among_words_is_tidied_too() {
    let plain = |text, values| plain_text(&printed(text, values, Portuguese));
    assert_eq!(plain("Resolva [[a]]x + [[b]] = [[c]].", "1 -3 0"), "Resolva x - 3 = 0.");
    assert_eq!(plain("Quanto é 0,5*[[a]] - [[b]]?", "4 -3"), "Quanto é 0,5 · 4 - (-3)?");
    assert_eq!(plain("R$ [[a]] e R$ [[b]], a [[c]]km/h", "8 5 1"), "R$ 8 e R$ 5, a 1km/h");
    assert_eq!(plain("Tome [[a]] de [[b]]%.", "3/4 20"), "Tome 3/4 de 20%.");
}

#[test]
fn what_comes_from_a_decimal_parameter_stays_decimal_when_that_is_whole() {
    let fields =
        r#"let: { "a": Step(1, 1.4, 0.5), "b": Is("a + 2") }, prompt: "[[b/4]]", answer: True"#;
    assert_eq!(try_pose(fields, 0, English).unwrap().prompt, "0.75");
}

#[test]
fn a_fixed_question_has_no_placeholders() {
    let fields = r#"prompt: "Invert [[1, 2], [3, 4]] or [[a]].", answer: True"#;
    assert_eq!(try_pose(fields, 0, English).unwrap().prompt, "Invert [[1, 2], [3, 4]] or [[a]].");
}

#[test]
fn the_log_gets_readable_text_for_latex() {
    for (latex, plain) in [
        (r"$\frac{x+1}{2} \le \sqrt{3}$ now", "(x+1)/2 ≤ √3 now"),
        (r"$2\frac{1}{3} \cdot 0{,}5^{n-1}$", "2 1/3 · 0,5^(n-1)"),
        (r"$\frac{1}{2}x^2 + 30^\circ$", "(1/2)x² + 30°"),
        (r"$\begin{pmatrix}1 & 2\\3 & 4\end{pmatrix}$", "[1 2; 3 4]"),
        (r"$\vert x \vert + \log_2 \frac{1}{8} + \cos\alpha$", "| x | + log_2 (1/8) + cos α"),
        (r"$\left\{1\right\}\text{ cm}$ for \$5", "{1} cm for $5"),
    ] {
        assert_eq!(plain_text(latex), plain);
    }
}
