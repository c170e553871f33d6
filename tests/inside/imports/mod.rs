//! Files that come in and go out. Every name in them is made up.

mod any_input;
mod calculated;
mod cloze;
mod figures;
mod foreign;
mod gift;
mod lists;
mod markup;
mod moodle;
mod rosters;
mod round_trip;
mod sheets;
mod tables;
mod word;

use std::io::{Cursor, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::bank::import::{Entry, Import};
use crate::bank::{Key, Response};
use crate::locale::{Language, Worded};
use crate::math::Verdict;

fn import(name: &str, content: impl AsRef<[u8]>) -> Import {
    import_in(Language::English, name, content)
}

#[track_caller]
fn import_in(language: Language, name: &str, content: impl AsRef<[u8]>) -> Import {
    Import::from_bytes(Path::new(name), content.as_ref(), language).unwrap()
}

#[track_caller]
fn refusal(name: &str, content: impl AsRef<[u8]>) -> String {
    let result = Import::from_bytes(Path::new(name), content.as_ref(), Language::English);
    result.map(|import| questions(&import)).unwrap_err().words(Language::English)
}

/// Each as `prompt => answers`. A right choice has `=` before it, and a wrong one `~`.
fn questions(import: &Import) -> Vec<String> {
    let line = |entry: &Entry| {
        let choices = || {
            let marked = entry.question.answer.choices().iter().map(|choice| {
                let mark = if matches!(choice, crate::bank::Choice::Right(_)) { '=' } else { '~' };
                format!("{mark}{}", choice.text().get(Language::English))
            });
            marked.collect::<Vec<_>>().join(" ")
        };
        let answers = match &entry.sample.key {
            Key::Truth(truth) => truth.to_string(),
            Key::Choice(_) => choices(),
            Key::Choices(_) => format!("all {}", choices()),
            Key::Typed(key) => {
                let keys = [vec![key.expected.clone()], key.accepted.clone()].concat().join(" | ");
                let tolerance = key.tolerance.iter().map(|tolerance| format!(" ±{tolerance}"));
                let more: String =
                    tolerance.chain(key.unit.iter().map(|unit| format!(" [{unit}]"))).collect();
                format!("{} {keys}{more}", key.kind.name())
            }
        };
        format!("{} => {answers}", entry.sample.prompt)
    };
    import.entries.iter().map(line).collect()
}

/// Each as `place: Reason`.
fn skipped(import: &Import) -> Vec<String> {
    import
        .skipped
        .iter()
        .map(|it| format!("{}: {:?}", it.place.words(Language::English), it.why))
        .collect()
}

fn notes(import: &Import) -> Vec<String> {
    import.entries.iter().flat_map(|entry| &entry.notes).map(|note| format!("{note:?}")).collect()
}

fn is_ticked(entry: &Entry) -> bool {
    !entry.notes.iter().any(|note| note.is_grave())
}

fn is_right(entry: &Entry, typed: &str) -> bool {
    entry.sample.judge(&Response::Typed(typed.to_owned())).verdict == Verdict::Right
}

fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Noise, so that a large one stays large.
fn png(side: u32) -> Vec<u8> {
    let noise = |x: u32, y: u32| {
        image::Luma([((x * side + y).pow(2).wrapping_mul(2_654_435_761) >> 24) as u8])
    };
    let mut bytes = Cursor::new(Vec::new());
    image::GrayImage::from_fn(side, side, noise)
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}
