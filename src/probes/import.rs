//! The importers, on any bytes, and made-up files of any size for them.

use std::io::{Cursor, Write};
use std::path::Path;

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::bank::import::Import;
use crate::locale::{Language, Worded};
use crate::sheet;

/// Imports a file of this name and words all that is said of it. Gives how many questions come in.
pub fn questions(name: &str, data: &[u8]) -> usize {
    let language = Language::ALL[data.len() % Language::ALL.len()];
    match Import::from_bytes(Path::new(name), data, language) {
        Ok(import) => {
            for skipped in &import.skipped {
                assert!(
                    !skipped.place.words(language).is_empty()
                        && !skipped.why.words(language).is_empty()
                );
            }
            let mut notes = import.entries.iter().flat_map(|entry| &entry.notes);
            assert!(notes.all(|note| !note.words(language).is_empty()));
            import.entries.len()
        }
        Err(fault) => {
            assert!(!fault.words(language).is_empty());
            0
        }
    }
}

/// The content tells the format.
pub fn any(data: &[u8]) {
    questions("questions.txt", data);
}

pub fn gift(data: &[u8]) {
    questions("questions.gift", data);
}

pub fn aiken(data: &[u8]) {
    questions("questions.txt", &[data, b"\nANSWER: A\n"].concat());
}

pub fn moodle_xml(data: &[u8]) {
    questions("questions.xml", &[b"<quiz>", data, b"</quiz>"].concat());
}

pub fn table(data: &[u8]) {
    questions("questions.csv", &[b"Question;Answer;Option 1;Option 2;Wrong\n", data].concat());
}

/// As the text and the formula of a calculated question, in HTML or in Markdown.
pub fn html(data: &[u8]) {
    let data = String::from_utf8_lossy(data).replace("]]>", "");
    let (formula, text) = data.split_once('\n').unwrap_or(("{a}", &data));
    let markup = if data.len().is_multiple_of(2) { "html" } else { "markdown" };
    let range = "<minimum>1</minimum><maximum>9</maximum>";
    let question = format!(
        "<question type='calculated'><questiontext format='{markup}'><text><![CDATA[{text}]]></text></questiontext>\
         <answer fraction='100'><text><![CDATA[{formula}]]></text></answer><dataset_definitions>\
         <dataset_definition><name>a</name>{range}</dataset_definition></dataset_definitions></question>"
    );
    moodle_xml(question.as_bytes());
}

/// As the body of a Word document. What starts with no tag is its text, a paragraph a line.
pub fn word(data: &[u8]) {
    let data = String::from_utf8_lossy(data);
    let body = if data.starts_with('<') { data.into_owned() } else { paragraphs(&data) };
    let (body, numbering) = body.split_once('\0').unwrap_or((&body, NUMBERING));
    questions("questions.docx", &word_document(body, numbering));
}

/// As the text of a cloze question.
pub fn cloze(data: &[u8]) {
    let text = String::from_utf8_lossy(data).replace("]]>", "");
    let prompt = format!(
        "<questiontext format='html'><text><![CDATA[{text} {{1:NM:=1}}]]></text></questiontext>"
    );
    moodle_xml(format!("<question type='cloze'>{prompt}</question>").as_bytes());
}

/// As what an SVG figure holds.
pub fn svg(data: &[u8]) {
    let opening = b"<svg xmlns='http://www.w3.org/2000/svg' width='20' height='20'>";
    crate::bank::import::svg::to_png(&[opening, data, b"</svg>"].concat());
}

/// Questions count `1.` and choices `a)`, in the list with the id 1.
const NUMBERING: &str = "<abstractNum abstractNumId='0'><lvl ilvl='0'><lvlText val='%1.'/></lvl>\
    <lvl ilvl='1'><numFmt val='lowerLetter'/><lvlText val='%2)'/></lvl></abstractNum>\
    <num numId='1'><abstractNumId val='0'/></num>";

fn paragraphs(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    text.lines().map(|line| format!("<p><r><t>{line}</t></r></p>")).collect()
}

fn word_document(body: &str, numbering: &str) -> Vec<u8> {
    let namespaces = "xmlns:w='w' xmlns:m='m' xmlns:r='r'";
    let write = || -> ZipResult<_> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, content) in [("document", body), ("numbering", numbering)] {
            let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
            archive.start_file(format!("word/{name}.xml"), stored)?;
            write!(archive, "<{name} {namespaces}>{content}</{name}>")?;
        }
        Ok(archive.finish()?.into_inner())
    };
    write().unwrap_or_default()
}

pub fn roster(data: &[u8]) {
    if let Ok(roster) = sheet::roster::from_bytes(data) {
        assert!(roster.students.iter().all(|name| !name.trim().is_empty() && !name.contains('\n')));
    }
}

/// A file of this extension with so many questions: numbers, expressions and choices in turn.
pub fn made_up(extension: &str, count: usize) -> Vec<u8> {
    let questions = (0..count).map(|n| match n % 3 {
        0 => (format!("What is $\\sqrt{{4}} \\cdot {n}$?"), (2 * n).to_string(), None),
        1 => (format!("Expand {n}(x + 1)."), format!("{n}x + {n}"), None),
        _ => (format!("Which number follows {n}?"), (n + 1).to_string(), Some((n - 1).to_string())),
    });
    let each = |write: fn(&str, &str, Option<&str>) -> String| -> String {
        questions
            .clone()
            .map(|(prompt, right, wrong)| write(&prompt, &right, wrong.as_deref()))
            .collect()
    };
    let text = match extension {
        "gift" => each(|prompt, right, wrong| {
            format!(
                "{prompt} {{={right}{}}}\n\n",
                wrong.map(|it| format!(" ~{it}")).unwrap_or_default()
            )
        }),
        "txt" => each(|prompt, right, wrong| {
            format!("{prompt}\nA) {right}\nB) {}\nANSWER: A\n\n", wrong.unwrap_or("none"))
        }),
        "docx" => {
            let body = each(|prompt, right, wrong| {
                let item = |level: u8, text: &str| {
                    format!(
                        "<p><pPr><numPr><ilvl val='{level}'/><numId val='1'/></numPr></pPr><r><t>{text}</t></r></p>"
                    )
                };
                [item(0, prompt), item(1, right), item(1, wrong.unwrap_or("none"))].concat()
            });
            let key: String = (1..=count).map(|number| format!("{number}-A\n")).collect();
            return word_document(&(body + &paragraphs(&format!("Answer key\n{key}"))), NUMBERING);
        }
        "xml" => format!("<quiz>\n{}</quiz>", each(moodle_question)),
        "csv" => {
            "Question,Answer,Wrong\n".to_owned()
                + &each(|prompt, right, wrong| {
                    format!("{prompt},{right},{}\n", wrong.unwrap_or_default())
                })
        }
        _ => {
            let mut table = sheet::write::Table::new(
                "",
                ["Question", "Answer", "Wrong"].map(String::from).into(),
            );
            let cells = |(prompt, right, wrong): (_, _, Option<_>)| {
                [prompt, right, wrong.unwrap_or_default()].map(sheet::write::Value::Text).into()
            };
            table.rows = questions.map(cells).collect();
            return sheet::write::xlsx(&[table]).unwrap_or_default();
        }
    };
    text.into_bytes()
}

fn moodle_question(prompt: &str, right: &str, wrong: Option<&str>) -> String {
    let kind = if wrong.is_some() { "multichoice" } else { "shortanswer" };
    let wrong = wrong
        .map(|it| format!("<answer fraction='0'><text>{it}</text></answer>"))
        .unwrap_or_default();
    format!(
        "<question type='{kind}'><questiontext format='html'><text><![CDATA[<p>{prompt}</p>]]></text></questiontext>\
         <answer fraction='100'><text>{right}</text></answer>{wrong}</question>\n"
    )
}
