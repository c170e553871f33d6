//! What we export, we import unchanged; other programs can use it; and a teacher's edits win.

use std::fs;

use super::{import, import_in, notes, png, questions, skipped};
use crate::bank::export::{Export, Format, Note};
use crate::bank::import::{Import, Merged};
use crate::bank::{Answer, Bank, Figure, Key, Library, Order, PictureData, Question, Response};
use crate::locale::Language;
use crate::math::Verdict;
use crate::sheet::write::{self, Table, Value};
use crate::sheet::{self, Cell};
use crate::tests::is_full_run;
use crate::tests::project_path;

const FOR_OTHERS: [Format; 3] = [Format::Gift, Format::MoodleXml, Format::Workbook];

fn exported(bank: &Bank, format: Format, language: Language) -> Vec<u8> {
    Export::new(bank, format, language, |_, _| Some((png(2), String::new()))).unwrap().bytes
}

/// The file after each line or cell has been changed, and saved by a program that knows nothing of ours.
fn edited(bytes: Vec<u8>, change: impl Fn(&str) -> String) -> Vec<u8> {
    if !sheet::is_workbook(&bytes) {
        return String::from_utf8(bytes)
            .unwrap()
            .lines()
            .map(|line| change(line) + " \r\n")
            .collect::<String>()
            .into();
    }
    let value = |cell: &Cell| match cell {
        Cell::Number(number) => Value::Number(*number),
        other => Value::Text(change(&other.text())),
    };
    let rows = sheet::read(&bytes, |_| 0).unwrap()[0]
        .rows
        .iter()
        .map(|row| row.cells.iter().map(value).collect())
        .collect();
    write::xlsx(&[Table { rows, ..Table::new("", Vec::new()) }]).unwrap()
}

fn sample_bank() -> Bank {
    Bank::read(&project_path("tests/fixtures/imports/sample.ron")).unwrap()
}

/// Every built-in bank, with formats and languages in turn; with `MATHDUEL_FULL`, in all of each.
fn exports() -> Vec<(Bank, Format, Language)> {
    let is_full = is_full_run();
    let library = Library::built_in();
    let banks = library.banks().cloned().chain(vec![sample_bank(); 3]).enumerate();
    let turns = |(at, bank): (usize, Bank)| {
        let turns = at..at + if is_full { 3 * Language::ALL.len() } else { 1 };
        turns.map(move |turn| {
            (bank.clone(), FOR_OTHERS[turn % 3], Language::ALL[turn / 3 % Language::ALL.len()])
        })
    };
    banks.flat_map(turns).collect()
}

#[test]
fn every_built_in_bank_comes_back_unchanged_from_every_format() {
    for (bank, format, language) in exports() {
        for format in [format, Format::Bank] {
            let back = import("renamed", exported(&bank, format, language));
            assert_eq!(
                (skipped(&back), notes(&back)),
                (vec![], vec![]),
                "{} as {format:?}",
                bank.id
            );
            assert!(back.bank() == bank, "{} as {format:?} in {language:?}", bank.id);
        }
    }
}

#[test]
fn what_other_programs_see_asks_the_same_and_takes_the_same_answer() {
    let mut faults = Vec::new();
    for (bank, format, language) in exports() {
        let bare = edited(exported(&bank, format, language), |text| {
            if text.contains("mathduel:") { String::new() } else { text.to_owned() }
        });
        let back = import_in(language, "bare", bare);
        assert_eq!(
            (skipped(&back), back.entries.len()),
            (vec![], bank.questions.len()),
            "{} as {format:?}",
            bank.id
        );
        for ((question, entry), seed) in bank.questions.iter().zip(&back.entries).zip(0..) {
            let mut own = bank
                .pose(&Question { order: Order::AsWritten, ..question.clone() }, seed, language)
                .unwrap();
            // GIFT has no units: its prompt names the unit, and the bare number is typed.
            if let (Format::Gift, Key::Typed(key)) = (format, &mut own.key) {
                key.unit = None;
            }
            let right = |posed: &crate::bank::Posed| {
                let mut choices: Vec<_> = posed
                    .choices()
                    .iter()
                    .map(|it| (crate::bank::plain_text(&it.text), it.right))
                    .collect();
                choices.sort();
                choices
            };
            let agrees = match own.key {
                Key::Choice(_) | Key::Choices(_) => right(&own) == right(&entry.sample),
                _ => entry.sample.judge(&own.right_response()).verdict == Verdict::Right,
            };
            if !agrees || !entry.sample.plain_prompt().starts_with(&own.plain_prompt()) {
                faults.push(format!(
                    "{} {format:?}: {} => {} | {:?}",
                    question.id,
                    own.plain_prompt(),
                    own.plain_answer(),
                    entry.sample.key
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn saving_the_file_in_another_program_is_no_edit() {
    let bank = sample_bank();
    for format in FOR_OTHERS {
        assert_eq!(
            import("a", edited(exported(&bank, format, Language::German), str::to_owned)).bank(),
            bank
        );
    }
}

#[test]
fn a_teachers_edit_wins_and_replaces_only_that_question() {
    let bank = sample_bank();
    for format in FOR_OTHERS {
        let change =
            |text: &str| text.replace("hypotenuse", "longest side").replace("Triangles", "Shapes");
        let back = import("a", edited(exported(&bank, format, Language::English), change));
        assert_eq!(notes(&back), ["Edited"], "{format:?}");
        let entry = back.entries.iter().find(|entry| entry.question.id == "name").unwrap();
        assert_eq!(
            entry.sample.judge(&Response::Typed("longest side".into())).verdict,
            Verdict::Right
        );
        assert_eq!(
            back.header.skill(&entry.question.skill).unwrap().name.get(Language::English),
            "Shapes"
        );
        let mut home = bank.clone();
        let merged = back.merge(back.entries.iter(), &mut home, Language::English);
        assert_eq!(
            merged,
            Merged { added: 0, replaced: 1, already_there: bank.questions.len() - 1 }
        );
    }
}

#[test]
fn a_picture_that_is_larger_than_a_cell_comes_back() {
    let mut bank = sample_bank();
    bank.questions[0].figure = Some(Figure::Picture {
        data: PictureData(png(220).into()),
        description: "A \"ramp\"".into(),
    });
    for format in Format::ALL {
        assert!(
            import("a", exported(&bank, format, Language::English)).bank() == bank,
            "{format:?}"
        );
    }
}

#[test]
fn moodle_gets_an_answer_that_a_keyboard_can_type() {
    let questions = vec![Question::new("q", "Area?", Answer::Number("3*sqrt(2) + pi".into()))];
    let gift =
        exported(&Bank { questions, ..Bank::new("b", "B") }, Format::Gift, Language::English);
    let gift = String::from_utf8(gift).unwrap();
    assert!(gift.contains("=%100%3sqrt(2)+pi\n"), "{gift}");
}

#[test]
fn an_old_export_or_a_colleagues_namesake_overwrites_nothing() {
    let back = import("a", exported(&sample_bank(), Format::Bank, Language::English));
    let mut bank = sample_bank();
    bank.questions[1].answer = Answer::Text("the long side".into());
    let before = bank.questions.clone();
    let merged = back.merge(back.entries.iter(), &mut bank, Language::English);
    assert_eq!(
        (merged.added, merged.replaced, &bank.questions[..before.len()]),
        (1, 0, &before[..])
    );
}

#[test]
fn importing_twice_doubles_nothing() {
    let import = import("a.gift", "$CATEGORY: a/b\nOne?{T}\n\n$CATEGORY: a/c\nTwo?{#2}");
    let mut bank = sample_bank();
    let merge = |bank: &mut Bank| import.merge(import.entries.iter(), bank, Language::English);
    assert_eq!(merge(&mut bank), Merged { added: 2, ..Merged::default() });
    let once = bank.clone();
    assert_eq!((merge(&mut bank), bank), (Merged { already_there: 2, ..Merged::default() }, once));
}

#[test]
fn an_export_says_what_the_other_program_will_lack() {
    let mut bank = sample_bank();
    bank.questions.push(Question::new("broken", "Broken?", Answer::Choice(Vec::new())));
    let export = Export::new(&bank, Format::Gift, Language::English, |_, _| None).unwrap();
    assert!(
        matches!(&export.notes[..], [Note::LeftOut(text, _), Note::FixedNumbers(1), Note::LetterByLetter(1)] if text == "Broken?")
    );
}

#[test]
fn the_first_export_format_still_opens_and_a_newer_bank_is_refused() {
    let read = |name: &str| {
        Import::read(&project_path("tests/fixtures/imports").join(name), Language::English)
    };
    assert_eq!(read("sample.gift").unwrap().bank(), sample_bank());
    let source = fs::read_to_string(project_path("tests/fixtures/imports/sample.ron")).unwrap();
    assert!(super::refusal("a.ron", source.replace("version: 1", "version: 99")).contains("newer"));
    assert_eq!(questions(&import("a.txt", source)).len(), sample_bank().questions.len());
}

#[test]
fn every_kind_of_figure_comes_back_whole_and_goes_out_with_its_words() {
    let bank = crate::tests::drawing::figures::gallery();
    for format in FOR_OTHERS {
        let export = Export::new(&bank, format, Language::English, |figure, language| {
            Some((png(2), crate::draw::described(figure, language)))
        });
        let bytes = export.unwrap().bytes;
        let has_words = String::from_utf8_lossy(&bytes).contains("Venn diagram of Football");
        assert!(has_words || format == Format::Workbook, "{format:?}");
        assert!(import("renamed", bytes).bank() == bank, "{format:?}");
    }
}
