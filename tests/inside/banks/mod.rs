//! Questions, templates, banks and the dealer.

mod built_in;
mod dealing;
mod four_choices;
mod guessing;
mod judging;
mod library;
mod linting;
mod printing;
mod properties;
mod sampling;
mod showing;
mod steps;

use std::path::Path;

use crate::bank::{Bank, Fault, Posed, Response};
use crate::locale::Language;
use crate::math::Verdict;

/// A bank of these questions, each written as in a file.
fn bank_of(id: &str, questions: &str) -> Bank {
    let source = format!(r#"(version: 1, id: "{id}", title: "{id}", questions: [{questions}])"#);
    Bank::parse(Path::new("test.ron"), &source).unwrap()
}

/// From the fields of one question, all but its id.
fn try_pose(fields: &str, seed: u64, language: Language) -> Result<Posed, Fault> {
    let bank = bank_of("test", &format!(r#"(id: "one", {fields})"#));
    bank.pose(&bank.questions[0], seed, language)
}

#[track_caller]
fn pose(fields: &str) -> Posed {
    try_pose(fields, 0, Language::English).unwrap()
}

fn verdict(posed: &Posed, typed: &str) -> &'static str {
    let verdict: Verdict = posed.judge(&Response::Typed(typed.to_owned())).verdict;
    verdict.name()
}
