//! HTML and Markdown become text and maths.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{import, notes, png};
use crate::bank::Figure;
use crate::bank::import::Import;

pub(super) fn with_prompt(format: &str, text: &str, files: &str) -> Import {
    let prompt = format!(
        "<questiontext format='{format}'><text><![CDATA[{text}]]></text>{files}</questiontext>"
    );
    import(
        "a.xml",
        format!(
            "<quiz><question type='numerical'>{prompt}<answer fraction='100'>1</answer></question></quiz>"
        ),
    )
}

#[track_caller]
fn shows(format: &str, cases: &[(&str, &str)]) {
    for (source, expected) in cases {
        assert_eq!(with_prompt(format, source, "").entries[0].sample.prompt, *expected);
    }
}

#[test]
fn html_reads_as_a_browser_shows_it() {
    shows(
        "html",
        &[
            ("<p>2<sup>5</sup>&nbsp;+ x<sup>n+1 </sup>&minus; 1</p>", "2^5 + x^(n+1) − 1"),
            ("the 1<sup>st</sup>, 2<sup>o</sup>", "the 1st, 2º"),
            ("a<sub>n</sub>, log<sub>2</sub>8", r"\(a_{n}\), log\({}_{2}\)8"),
            (r"\(x<sup>2</sup> &lt; 1\) and \(a<b\), c>d", r"\(x^{2} < 1\) and \(a<b\), c>d"),
            ("<span>2<span style='vertical-align: super'>5</span>x</span>", "2^5x"),
            ("if a<b and b>c", "if a<b and b>c"),
            (
                "<p>a\nb</p><p><br></p><ol><li><p>c</p></li><li>d</li></ol><ul><li>e</ul>",
                "a b\n1. c\n2. d\n• e",
            ),
            (
                "<style>p{}</style><!-- x --><o:p>a</o:p><span style=\"b:c\">b</span><script>x()</script>",
                "ab",
            ),
            ("<img class='texrender' alt='x^2' src='a.png'>", r"\(x^2\)"),
            (
                "<math><mfrac><mn>1</mn><msqrt><mi>x</mi></msqrt></mfrac></math>",
                r"\(\frac{1}{\sqrt{x}}\)",
            ),
            (
                "«math xmlns=¨m¨»«msup»«mi»x«/mi»«mn»2«/mn»«/msup»«mo»§#60;«/mo»«/math»",
                r"\({x}^{2}<\)",
            ),
            ("<table><tr><td>a</td><td>b</td></tr></table>", "a | b"),
        ],
    );
}

#[test]
fn markdown_loses_its_marks_and_keeps_its_maths() {
    shows(
        "markdown",
        &[
            (
                "# Title\n\n**Find** the _root_ of `f`, [here](https://example.org)",
                "Title\nFind the root of f, here",
            ),
            ("> One\n> two\n\n> 5", "One\ntwo\n> 5"),
            (
                "2*3*4, a * b * c, x_1 + y_1, $a_1 *b* _c_$",
                "2*3*4, a * b * c, x_1 + y_1, $a_1 *b* _c_$",
            ),
        ],
    );
    shows("plain_text", &[("<b>a</b> &amp;", "<b>a</b> &amp;")]);
}

#[test]
fn a_line_that_may_carry_meaning_is_noted() {
    let import = with_prompt("html", "0.<span style='text-decoration: overline'>3</span>?", "");
    assert_eq!(notes(&import), ["LinesLeftOut"]);
}

#[test]
fn a_table_becomes_the_figure() {
    let html = "Mean?<table><tr><th>x<th>y<tr><td>1<td>2<sup>3</sup></table>";
    for import in [
        with_prompt("html", html, ""),
        with_prompt("markdown", "Mean?\n\nx | y\n---|---\n1 | 2^3", ""),
    ] {
        let rows = [["x", "y"], ["1", "2^3"]].map(|row| row.map(String::from).to_vec());
        let sample = &import.entries[0].sample;
        assert_eq!(
            (sample.prompt.as_str(), &sample.figure),
            ("Mean?", &Some(Figure::Table(rows.into())))
        );
    }
}

#[test]
fn an_embedded_picture_comes_in_and_any_other_is_named() {
    let data = STANDARD.encode(png(2));
    let files = format!(
        "<file name='triângulo 1.png' encoding='base64'>{data}</file><file name='b.svg'>PHN2Zz4=</file>"
    );
    let html = format!(
        "See <img src='@@PLUGINFILE@@/b.svg'><img src='@@PLUGINFILE@@/tri%C3%A2ngulo%201.png?time=1' alt='A triangle'>\
         <img src='https://example.org/c.png'><img src='data:image/png;base64,{data}'><video src='d'>e</video>"
    );
    let import = with_prompt("html", &html, &files);
    let Some(Figure::Picture { data, description }) = &import.entries[0].sample.figure else {
        panic!("no picture")
    };
    assert_eq!((&data.0[..], description.as_str()), (&png(2)[..], "A triangle"));
    let expected = [
        "FigureLeftOut(\"b.svg\")",
        "MissingPicture(\"c.png\")",
        "FigureLeftOut(\"image/png\")",
        "ObjectLeftOut",
    ];
    assert_eq!(notes(&import), expected);
}

#[test]
fn a_list_keeps_the_labels_that_its_question_refers_to() {
    shows(
        "html",
        &[
            ("<ol type='I'><li>a<li>b<li><p>c</p></ol>", "I. a\nII. b\nIII. c"),
            (
                "<ol style='list-style-type: lower-alpha' start=2><li>x<li value=5>y</ol>",
                "b. x\ne. y",
            ),
        ],
    );
}

#[test]
fn a_formula_that_was_pasted_from_a_page_comes_in_once() {
    let square = "<math><msup><mi>y</mi><mn>2</mn></msup></math>";
    let katex = format!(
        "<span class='katex'>{square}<span class='katex-html' aria-hidden='true'><span>y</span><span>2</span></span></span> = 1"
    );
    let mathjax = format!(
        "<span class='MathJax_Preview'>y2</span><span class='MathJax'><nobr aria-hidden='true'>y2</nobr>{square}</span><script type='math/tex'>y^2</script> = 1"
    );
    let drawn = format!(
        "<mjx-container><svg focusable=\"false\" aria-hidden=\"true\"><g/></svg>{square}</mjx-container> = 1"
    );
    shows(
        "html",
        &[
            (&katex, r"\({y}^{2}\) = 1"),
            (&mathjax, r"\(y^2\) = 1"),
            (&drawn, r"\({y}^{2}\) = 1"),
            (r"[tex]\sqrt{9}[/tex]", r"\(\sqrt{9}\)"),
        ],
    );
    assert!(notes(&with_prompt("html", &drawn, "")).is_empty());
}

#[test]
fn the_latex_of_moodle_and_of_teachers_preambles_is_typeset() {
    for (source, expected) in [
        (r"\(\sen x + \mmc(2,3) + \sentence\,\)", None),
        (
            r"\(\sen 30^\circ + \mmc(2,3)\)",
            Some(r"\(\operatorname{sen} 30^\circ + \operatorname{mmc}(2,3)\)"),
        ),
        (r"\(5-4\ \)", Some(r"\(5-4\)")),
        (r"$y \mbox{ for } y>0$", Some(r"$y \text{ for } y>0$")),
        (
            r"\(\begin{array}{@{}r@{\,}l}a&amp;b\end{array}\)",
            Some(r"\(\begin{array}{rl}a&b\end{array}\)"),
        ),
        (
            r"So \begin{align*}a&amp;=1\\b&amp;=2\end{align*}",
            Some(r"So \[\begin{aligned}a&=1\\b&=2\end{aligned}\]"),
        ),
        (
            r"\begin{eqnarray}a&amp;=&amp;1\label{e}\end{eqnarray}",
            Some(r"\[\begin{array}{rcl}a&=&1\end{array}\]"),
        ),
    ] {
        let import = with_prompt("html", source, "");
        assert_eq!(notes(&import).is_empty(), expected.is_some(), "{source}");
        assert!(expected.is_none_or(|it| it == import.entries[0].sample.prompt), "{source}");
    }
}
