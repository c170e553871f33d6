//! `mathduel bank import`

use std::path::PathBuf;

use serde::Serialize;

use crate::bank::import::{Entry, Import, Note};
use crate::bank::{Key, plain_text};
use crate::cli::{Context, Outcome, Status};
use crate::files::write_atomically;
use crate::locale::{Language, Worded, tr};

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Arguments {
    /// A list as text or docx, GIFT, Moodle XML, CSV, xlsx, xls, ods or a bank's own file
    file: PathBuf,
    /// Write the bank to this file; without it, the import is only previewed
    #[arg(long, value_name = "FILE.ron")]
    out: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report {
    title: String,
    questions: Vec<Question>,
    skipped: Vec<Skipped>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Question {
    #[serde(rename = "where")]
    place: String,
    prompt: String,
    kind: &'static str,
    choices: Vec<String>,
    right: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tolerance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    topic: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    solution: String,
    template: bool,
    figure: bool,
    /// Whether the preview ticks it: no note says that it may be impossible to answer.
    ticked: bool,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Skipped {
    #[serde(rename = "where")]
    place: String,
    text: String,
    why: String,
}

pub(super) fn run(Arguments { file, out }: Arguments, context: &Context) -> Outcome {
    let language = context.language;
    context.require_pins_over(&Vec::from_iter(out.iter().chain([&file]).map(PathBuf::as_path)))?;
    let import = Import::read(&file, language)?;
    if let Some(out) = out.filter(|_| !import.entries.is_empty()) {
        write_atomically(&out, import.bank().to_ron(&out)?.as_bytes())?;
    }
    let skipped = import.skipped.iter().map(|skipped| Skipped {
        place: skipped.place.words(language),
        text: skipped.place.text.clone(),
        why: skipped.why.words(language),
    });
    let report = Report {
        title: import.header.title.get(language).to_owned(),
        questions: import.entries.iter().map(|entry| question(&import, entry, language)).collect(),
        skipped: skipped.collect(),
        notes: import.remarks.iter().map(|remark| remark.words(language)).collect(),
    };
    context.report(&report, |report| in_words(report, language));
    Ok(if import.entries.is_empty() { Status::BadInput } else { Status::Success })
}

fn question(import: &Import, entry: &Entry, language: Language) -> Question {
    let (posed, typed) = (&entry.sample, entry.sample.typed_key());
    let choices = |only_right: bool| {
        let choices = posed.choices().iter().filter(|choice| choice.right || !only_right);
        choices.map(|choice| choice.text.clone()).collect()
    };
    let (kind, right) = match &posed.key {
        Key::Typed(key) => {
            (key.kind.name(), [&key.expected].into_iter().chain(&key.accepted).cloned().collect())
        }
        Key::Choice(_) => ("choice", choices(true)),
        Key::Choices(_) => ("choices", choices(true)),
        Key::Truth(truth) => ("true-false", vec![truth.to_string()]),
    };
    let skill = import.header.skill(&entry.question.skill);
    Question {
        place: entry.place.words(language),
        prompt: posed.prompt.clone(),
        kind,
        choices: choices(false),
        right,
        tolerance: typed.and_then(|key| key.tolerance.as_deref()?.parse().ok()),
        unit: typed.and_then(|key| key.unit.clone()),
        topic: skill.map_or("", |skill| skill.name.get(language)).to_owned(),
        solution: posed.solution.clone(),
        template: entry.question.is_template(),
        figure: posed.figure.is_some(),
        ticked: !entry.notes.iter().any(Note::is_grave),
        notes: entry.notes.iter().map(|note| note.words(language)).collect(),
    }
}

fn in_words(report: &Report, language: Language) -> String {
    let mut lines = Vec::new();
    for question in &report.questions {
        let right = plain_text(&question.right.join(" | "));
        lines.push(format!("+ {}: {} → {right}", question.place, plain_text(&question.prompt)));
        lines.extend(question.notes.iter().map(|note| format!("    {note}")));
    }
    for Skipped { place, text, why } in &report.skipped {
        lines.push(format!("- {place}: {text}\n    {why}"));
    }
    lines.extend(report.notes.iter().cloned());
    lines.push(tr!(
        language,
        "import-summary",
        ready = report.questions.len(),
        skipped = report.skipped.len()
    ));
    lines.join("\n")
}
