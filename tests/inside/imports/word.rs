//! Word documents.

use super::figures::pixels;
use super::lists::outcome;
use super::{import, notes, png, refusal, zipped};

/// List 1 counts questions and their choices; 2 and 3 are choices that start afresh; 4 is boxes.
const NUMBERING: &str = "<w:abstractNum w:abstractNumId='0'><w:lvl w:ilvl='0'><w:start w:val='7'/><w:lvlText w:val='Questão %1'/></w:lvl>\
    <w:lvl w:ilvl='1'><w:numFmt w:val='lowerLetter'/><w:lvlText w:val='%2)'/></w:lvl></w:abstractNum>\
    <w:abstractNum w:abstractNumId='1'><w:lvl w:ilvl='0'><w:numFmt w:val='upperLetter'/><w:lvlText w:val='(%1)'/></w:lvl></w:abstractNum>\
    <w:abstractNum w:abstractNumId='2'><w:lvl w:ilvl='0'><w:numFmt w:val='bullet'/><w:lvlText w:val='☐'/></w:lvl></w:abstractNum>\
    <w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num><w:num w:numId='2'><w:abstractNumId w:val='1'/></w:num>\
    <w:num w:numId='3'><w:abstractNumId w:val='1'/><w:lvlOverride w:ilvl='0'><w:startOverride w:val='1'/></w:lvlOverride></w:num>\
    <w:num w:numId='4'><w:abstractNumId w:val='2'/></w:num>";
const STYLES: &str = "<w:style w:styleId='Base'><w:pPr><w:numPr><w:numId w:val='1'/></w:numPr></w:pPr></w:style>\
    <w:style w:styleId='Frage'><w:basedOn w:val='Base'/></w:style><w:style w:styleId='Loop'><w:basedOn w:val='Loop'/></w:style>";

fn document(body: &[String]) -> Vec<u8> {
    with_picture(body, &png(10))
}

fn with_picture(body: &[String], picture: &[u8]) -> Vec<u8> {
    let part =
        |content: &str| format!("<w:part xmlns:w='w' xmlns:m='m' xmlns:r='r'>{content}</w:part>");
    let links = "<Relationship Id='p' Target='media/image1.png'/><Relationship Id='e' Target='media/image2.emf'/>";
    zipped(&[
        ("word/document.xml", part(&body.concat()).as_bytes()),
        ("word/numbering.xml", part(NUMBERING).as_bytes()),
        ("word/styles.xml", part(STYLES).as_bytes()),
        ("word/_rels/document.xml.rels", part(links).as_bytes()),
        ("word/media/image1.png", picture),
        ("word/media/image2.emf", b"\x01\0\0\0"),
    ])
}

fn read(body: &[String]) -> String {
    outcome(&import("a.docx", document(body)))
}

fn run(look: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>")
}

fn line(text: &str) -> String {
    format!("<w:p>{}</w:p>", run("", text))
}

fn item(list: u8, level: u8, content: &str) -> String {
    let content = if content.starts_with('<') { content.to_owned() } else { run("", content) };
    format!(
        "<w:p><w:pPr><w:numPr><w:ilvl w:val='{level}'/><w:numId w:val='{list}'/></w:numPr></w:pPr>{content}</w:p>"
    )
}

fn table(rows: &[&[&str]]) -> String {
    let row = |cells: &&[&str]| {
        format!(
            "<w:tr>{}</w:tr>",
            cells.iter().map(|it| format!("<w:tc>{}</w:tc>", line(it))).collect::<String>()
        )
    };
    format!("<w:tbl>{}</w:tbl>", rows.iter().map(row).collect::<String>())
}

fn picture(id: &str, cut: &str) -> String {
    format!(
        "<w:r><w:drawing><blipFill><blip r:embed='{id}'/><srcRect {cut}/></blipFill></w:drawing></w:r>"
    )
}

#[test]
fn automatic_numbers_and_letters_are_counted_as_word_shows_them() {
    let styled = |style: &str, text: &str| {
        format!("<w:p><w:pPr><w:pStyle w:val='{style}'/></w:pPr>{}</w:p>", run("", text))
    };
    let body = [
        styled("Loop", "Nome: ______"),
        item(1, 0, "One?"),
        item(1, 1, "1"),
        item(1, 1, "2"),
        styled("Frage", "Two?"),
        item(1, 1, "1"),
        item(1, 1, "2"),
        item(1, 0, "Three?"),
        item(2, 0, "3"),
        item(2, 0, "4"),
        item(1, 0, "Four?"),
        item(3, 0, "3"),
        item(3, 0, "4"),
        line("Gabarito"),
        table(&[&["7", "8", "9", "10"], &["A", "B", "A", "B"]]),
    ];
    assert_eq!(read(&body), "One? => =1 ~2\nTwo? => ~1 =2\nThree? => =3 ~4\nFour? => ~3 =4");
}

#[test]
fn equations_become_latex_that_can_be_typeset() {
    let signs = |text: &str| format!("<m:r><m:t>{text}</m:t></m:r>");
    let [x, two] = ["x", "2"].map(signs);
    for (equation, expected) in [
        (
            format!(
                "<m:f><m:num>{x}</m:num><m:den>{}</m:den></m:f>",
                ["2", ",", "5"].map(signs).concat()
            ),
            r"\frac{x}{2{,}5}",
        ),
        (
            format!(
                "<m:rad><m:deg>{}</m:deg><m:e><m:sSup><m:e>{x}</m:e><m:sup>{two}</m:sup></m:sSup></m:e></m:rad>",
                signs("3")
            ),
            r"\sqrt[3]{x^{2}}",
        ),
        (
            format!(
                "<m:func><m:fName><m:sSub><m:e>{}</m:e><m:sub>{two}</m:sub></m:sSub></m:fName><m:e>{x}</m:e></m:func>",
                signs("log")
            ),
            r"\log _{2} x",
        ),
        (
            format!(
                "<m:d><m:dPr><m:begChr m:val='{{'/><m:endChr m:val=''/></m:dPr><m:e><m:eqArr><m:e>{}</m:e><m:e>{x}</m:e></m:eqArr></m:e></m:d>",
                signs("y&amp;&lt;1")
            ),
            r"\left\{\begin{array}{l}y<1\\ x\end{array}\right.",
        ),
        (
            format!(
                "<m:d><m:e><m:f><m:fPr><m:type m:val='noBar'/></m:fPr><m:num>{x}</m:num><m:den>{two}</m:den></m:f></m:e></m:d>"
            ),
            r"\binom{x}{2}",
        ),
        (
            format!(
                "<m:nary><m:naryPr><m:chr m:val='∑'/></m:naryPr><m:sub>{two}</m:sub><m:sup/><m:e>{x}</m:e></m:nary>"
            ),
            r"\sum_{2} x",
        ),
        (["det", "A", "+f′"].map(signs).concat(), r"\det A+f'"),
        (format!("<m:sSup><m:e>{x}</m:e><m:sup>{}</m:sup></m:sSup>", signs("′")), "x'"),
        (signs("sen 30°∙5%"), r"\operatorname{sen}\;30{}^{\circ}\cdot 5\%"),
    ] {
        let import = import(
            "a.docx",
            document(&[item(1, 0, &format!("<m:oMath>{equation}</m:oMath>")), line("R: 1")]),
        );
        assert_eq!(
            (outcome(&import), notes(&import)),
            (format!(r"\({expected}\) => number 1"), vec![])
        );
    }
}

#[test]
fn raised_text_symbols_and_tracked_changes_read_as_they_are_shown() {
    let raised = "<w:vertAlign w:val='superscript'/>";
    let runs = [
        run("", "2"),
        run(raised, "1"),
        run(&format!("{raised}<w:b/>"), "0"),
        run("", " &lt; "),
        format!("<w:del>{}</w:del><w:ins>{}</w:ins>", run("", "3"), run("", "4")),
        run("<w:rFonts w:ascii='Symbol'/>", "p"),
        "<w:r><w:sym w:font='Symbol' w:char='F0B4'/></w:r>".into(),
        run("<w:vanish/>", "hidden"),
        run("", "x?"),
    ];
    assert_eq!(read(&[item(1, 0, &runs.concat()), line("Antwort: wahr")]), "2^10 < 4π×x? => true");
}

#[test]
fn the_one_choice_that_stands_out_is_right_where_there_is_no_key() {
    for look in ["<w:b/>", "<w:color w:val='FF0000'/>", "<w:highlight w:val='yellow'/>"] {
        let body = [
            item(1, 0, "Even?"),
            item(4, 0, &run("<w:color w:val='222222'/>", "1")),
            item(4, 0, &run(look, "2")),
        ];
        let import = import("a.docx", document(&body));
        assert_eq!(
            (outcome(&import), notes(&import)),
            ("Even? => ~1 =2".into(), vec!["StressedChoice(\"2\")".into()])
        );
    }
}

#[test]
fn a_table_is_a_figure_or_the_layout_of_choices_or_the_questions_themselves() {
    let body = [
        line("1) Mean?"),
        table(&[&["x", "1"], &["y", "3"]]),
        table(&[&["a) 1", "c) 3"], &["b) 2", "d) 4"]]),
        line("Answer: B"),
    ];
    assert_eq!(read(&body), "Mean? => ~1 =2 ~3 ~4 [figure]");
    assert_eq!(read(&[table(&[&["Aufgabe", "Lösung"], &["3 · 4", "12"]])]), "3 · 4 => number 12");
}

#[test]
fn a_picture_is_the_figure_and_is_cut_as_the_document_cuts_it() {
    let body =
        [item(1, 0, &(run("", "Area?") + &picture("p", "l='20000' b='50000'"))), line("R: 1")];
    assert_eq!(pixels(&import("a.docx", document(&body)).entries[0]).unwrap().dimensions(), (8, 5));
}

#[test]
fn what_cannot_be_shown_unticks_its_question_or_keeps_it_out() {
    let old_equation = "<w:r><w:object/></w:r>";
    for lost in [
        old_equation,
        &picture("e", ""),
        "<w:r><w:drawing><wsp/></w:drawing></w:r>",
        r"<w:r><w:instrText> EQ \f(1;2)</w:instrText></w:r>",
    ] {
        assert_eq!(
            read(&[item(1, 0, &(run("", "Value?") + lost)), line("R: 1")]),
            "! Value? => number 1"
        );
    }
    let body = [
        item(1, 0, "Which?"),
        item(1, 1, "1"),
        item(1, 1, "2"),
        item(1, 1, old_equation),
        line("R: A"),
    ];
    assert_eq!(read(&body), "- PictureChoices");
}

#[test]
fn a_document_past_a_limit_is_refused() {
    assert!(
        refusal("a.docx", document(&["<w:sdt>".repeat(70), "</w:sdt>".repeat(70)]))
            .contains("64 levels")
    );
    let mut swollen = document(&[]);
    let directory = swollen.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    swollen[directory + 24..directory + 28].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    assert!(refusal("a.docx", swollen).contains("128 MB"));
    assert!(refusal("a.docx", document(&[line("Dear parents")])).contains("No questions"));
}

#[test]
fn pictures_have_a_limit_each_and_together() {
    let padded = |megabytes: usize| [png(2), vec![0; megabytes << 20]].concat();
    let question = item(1, 0, &(run("", "Area?") + &picture("p", ""))) + &line("R: 1");
    let one = import("a.docx", with_picture(std::slice::from_ref(&question), &padded(6)));
    assert_eq!(outcome(&one), "! Area? => number 1");
    assert!(refusal("a.docx", with_picture(&vec![question; 17], &padded(5))).contains("80 MB"));
}
