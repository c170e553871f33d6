//! `mathduel scenario`

use std::path::PathBuf;

use serde::Serialize;

use crate::cards::Collection;
use crate::cli::{Context, Outcome, Status};
use crate::files::DataFolder;
use crate::locale::{Worded, tr};
use crate::scenario::ScenarioFile;

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Played {
    name: String,
    proves: Vec<String>,
    /// Absent if it passed.
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<String>,
}

pub(super) fn run(Arguments { files }: Arguments, context: &Context) -> Outcome {
    let collection = Collection::load(&DataFolder::look_into(&context.data_dir));
    collection.problems.iter().for_each(|problem| context.warn(problem));
    let mut played = Vec::new();
    for path in files {
        let file = ScenarioFile::read(&path, &collection.catalogue)?;
        played.extend(file.scenarios.iter().map(|scenario| Played {
            name: scenario.name.clone(),
            proves: scenario.proves.clone(),
            failure: file.run(scenario).err().map(|failure| failure.words(context.language)),
        }));
    }
    let failures: Vec<_> = played.iter().filter_map(|own| own.failure.clone()).collect();
    context.report(&played, |played| {
        let (all, passed) = (played.len(), played.len() - failures.len());
        let summary = tr!(context.language, "scenario-summary", passed = passed, all = all);
        [&failures[..], &[summary]].concat().join("\n")
    });
    Ok(if failures.is_empty() { Status::Success } else { Status::Failed })
}
