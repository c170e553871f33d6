//! `mathduel bank list`

use std::collections::BTreeMap;

use serde::Serialize;

use crate::bank::{Country, SchoolYear};
use crate::cli::{Context, Outcome, Status};

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Arguments {}

#[derive(Serialize)]
struct Listed<'a> {
    id: &'a str,
    title: &'a str,
    topic: &'a str,
    questions: usize,
    codes: &'a [String],
    built_in: bool,
    exams: Vec<&'static str>,
    years: &'a BTreeMap<Country, Vec<SchoolYear>>,
}

pub(super) fn run(_: Arguments, context: &Context) -> Outcome {
    let library = super::library(context);
    let banks = library.banks().map(|bank| Listed {
        id: &bank.id,
        title: bank.title.get(context.language),
        topic: bank.topic(),
        questions: bank.questions.len(),
        codes: &bank.codes,
        built_in: library.is_built_in(&bank.id),
        exams: bank.exams.iter().map(|exam| exam.name()).collect(),
        years: &bank.years,
    });
    context.report(&banks.collect::<Vec<_>>(), |banks| {
        let width = banks.iter().map(|bank| bank.id.chars().count()).max().unwrap_or(0);
        let line = |it: &Listed| format!("{:width$}  {:>5}  {}", it.id, it.questions, it.title);
        banks.iter().map(line).collect::<Vec<_>>().join("\n")
    });
    Ok(Status::Success)
}
