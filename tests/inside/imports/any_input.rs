//! Seeded property tests: no input makes a reader panic, and no text is changed on its way.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::import;
use crate::bank::export::{Export, Format};
use crate::bank::{Answer, Bank, Choice, Question};
use crate::locale::Language;
use crate::probes::import as probes;
use crate::sheet::write::{self, Table, Value};
use crate::sheet::{self, text};
use crate::tests::is_full_run;

const PIECES: &str = "{ } = ~ # #### :: \\ \\n \\( \\) $ $$ % %50% -> // .. : [html] [markdown] \n \n\n \t \" ' , ; | * _ ` ( ) [ ] [[ ]]> \
    <p> </p> <sup> </sup> <sub> </sub> <table> </table> <tr> <td> <ol> <li> <math> </math> <mfrac> <!-- --> <img&src=a> &lt; & < > \
    a) b) (x) ☐ ✓ 1. 2) 1-B Gabarito Resposta: Lösung: Questão ** |---| <b> </b> <h1> <svg> </svg> {1:MC: \\begin{align} \\end{align} \
    A) B. ANSWER: T 1 2,5 1e9 - x é ß 😀 {a} {= pow( Nome $CATEGORY: mathduel: bank:";

fn text_of_pieces(most: usize) -> impl Strategy<Value = String> {
    let pieces: Vec<_> =
        PIECES.split(' ').filter(|piece| !piece.is_empty()).chain([" "; 8]).collect();
    prop::collection::vec(prop::sample::select(pieces), 0..most)
        .prop_map(|pieces| pieces.concat().replace("&src", " src"))
}

fn check<Case: std::fmt::Debug>(
    cases: u32,
    strategy: impl Strategy<Value = Case>,
    test: impl Fn(Case),
) {
    let cases = if is_full_run() { cases * 100 } else { cases };
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let passes = |case| {
        test(case);
        Ok(())
    };
    runner.run(&strategy, passes).unwrap();
}

#[test]
fn no_text_makes_a_reader_panic() {
    let readers = [
        probes::any,
        probes::gift,
        probes::aiken,
        probes::moodle_xml,
        probes::table,
        probes::html,
        probes::roster,
        probes::word,
        probes::cloze,
        probes::svg,
    ];
    check(150, text_of_pieces(30), |text| readers.iter().for_each(|read| read(text.as_bytes())));
}

#[test]
fn no_order_of_a_lists_lines_makes_its_reader_panic() {
    const LINES: &str = "|1) Quanto é 2 + 2?|2. Calcule:|Questão 3|1. passo|a) 4|b) 5 ✓|*c) 6|a) 1  c) 3|A 10|B 20|( ) é (x) ó|\
        (V) ímpar|Resposta: B|Resposta:|R: a) 1 b) 2|Lösung: 7|Resolução:|GABARITO|Gabarito: 1-A 2-B|1-B|2) 7|1 2|A B|1a) 3|\
        # Título|**b) 5**|Texto para as questões 1 e 2|Qual? a) 1 b) 2 R: A|<img src=a>|<table><tr><td>1<td>2<tr><td>A<td>B</table>|texto";
    let lines = prop::sample::select(LINES.split('|').collect::<Vec<_>>());
    check(600, prop::collection::vec(lines, 1..14), |lines| {
        probes::any(lines.join("\n").as_bytes())
    });
}

#[test]
fn no_damage_to_a_file_makes_a_reader_panic() {
    let files = ["gift", "xml", "txt", "csv", "xlsx", "docx"]
        .map(|extension| probes::made_up(extension, 3));
    assert!(files.iter().all(|file| probes::questions("a", file) == 3));
    check(
        100,
        (0..files.len(), any::<prop::sample::Index>(), any::<u8>(), any::<bool>()),
        |(file, at, byte, cut)| {
            let mut bytes = files[file].clone();
            let at = at.index(bytes.len());
            bytes[at] = byte;
            bytes.truncate(if cut { at } else { bytes.len() });
            probes::any(&bytes);
            probes::roster(&bytes);
        },
    );
}

#[test]
fn every_gift_paragraph_comes_in_or_is_named() {
    check(300, prop::collection::vec(text_of_pieces(10), 1..5), |bodies| {
        let paragraphs = bodies.iter().map(|body| body.replace('\n', " ").replace("{1:MC:", "{"));
        let paragraphs = paragraphs.map(|body| format!("::title::Text {body}\n\n"));
        let import = import("a.gift", paragraphs.collect::<String>());
        assert_eq!(import.entries.len() + import.skipped.len(), bodies.len());
    });
}

#[test]
fn any_question_comes_back_from_every_format() {
    check(
        40,
        (text_of_pieces(12), text_of_pieces(6), text_of_pieces(6)),
        |(prompt, choice, title)| {
            let choices =
                vec![Choice::Right(format!("{choice} yes").into()), Choice::Wrong("no".into())];
            let questions =
                vec![Question::new("q", format!("{prompt} why"), Answer::Choice(choices))];
            let bank = Bank { questions, ..Bank::new("b", format!("{title} bank")) };
            for format in Format::ALL {
                let bytes =
                    Export::new(&bank, format, Language::Portuguese, |_, _| None).unwrap().bytes;
                assert_eq!(import("a", bytes).bank(), bank, "{format:?}");
            }
        },
    );
}

#[test]
fn any_text_comes_back_from_a_table() {
    check(200, (text_of_pieces(8), 0..Language::ALL.len()), |(words, language)| {
        let row = vec![Value::Text(words.clone()), Value::Text("end".into())];
        let table = Table { rows: vec![row], ..Table::new("", vec!["a".into(), "b".into()]) };
        let bytes = write::csv(&table, Language::ALL[language]).unwrap();
        let sheets =
            sheet::read(&bytes, |row| row.cells.iter().filter(|cell| cell.text() == "b").count())
                .unwrap();
        assert_eq!(sheets[0].rows[1].cell(0).text(), text::clean(&words).trim());
    });
}
