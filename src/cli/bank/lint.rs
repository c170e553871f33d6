//! `mathduel bank lint`

use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::bank::lint::Lint;
use crate::bank::{Bank, BankFault, built_in_sources};
use crate::cli::{Context, Outcome, Status};
use crate::draw::crowded_label;
use crate::locale::{Language, Worded, tr};

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Arguments {
    /// Bank files; the built-in banks if left out
    files: Vec<PathBuf>,
    /// How often each template is drawn, in each language
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    seeds: u64,
    /// Demand all that the built-in banks have
    #[arg(long)]
    strict: bool,
}

#[derive(Serialize)]
struct Found {
    file: String,
    line: Option<usize>,
    why: String,
    /// It does not fail the bank.
    advice: bool,
    #[serde(skip)]
    sentence: String,
}

pub(super) fn run(Arguments { files, seeds, strict }: Arguments, context: &Context) -> Outcome {
    // A fault may quote a key.
    context.require_pins_over(&Vec::from_iter(files.iter().map(PathBuf::as_path)))?;
    let lint = Lint { seeds, languages: &Language::ALL, strict: strict || files.is_empty() };
    let built_in = built_in_sources().filter(|_| files.is_empty());
    let problems_of = |file: &Path, source: &str| {
        lint.file(file, source).into_iter().chain(lint.figures(file, source, crowded_label))
    };
    let mut problems: Vec<_> =
        built_in.flat_map(|(file, source)| problems_of(file, source)).collect();
    let mut unread = false;
    for file in &files {
        match Bank::read_source(file) {
            Ok(source) => problems.extend(problems_of(file, &source)),
            Err(problem) => {
                unread = true;
                problems.push(problem.map(BankFault::File));
            }
        }
    }
    let language = context.language;
    let found = problems.iter().map(|problem| Found {
        file: problem.file.display().to_string(),
        line: problem.line,
        why: problem.cause.words(language),
        advice: !lint.fails(&problem.cause),
        sentence: problem.words(language),
    });
    let found: Vec<_> = found.collect();
    let count = found.iter().filter(|found| !found.advice).count();
    context.report(&found, |found| {
        let sentences: String = found.iter().map(|it| it.sentence.clone() + "\n").collect();
        sentences + &tr!(language, "bank-lint-count", count = count)
    });
    Ok(match count {
        _ if unread => Status::BadInput,
        0 => Status::Success,
        _ => Status::Failed,
    })
}
