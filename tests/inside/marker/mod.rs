//! The marker: its verdicts, the keys that it infers, the questions that it solves.

mod guessing;
mod keys;
mod properties;
mod solving;

use super::project_path;
use crate::probes::math::Case;

fn cases(name: &str) -> Vec<Case> {
    let file = project_path(&format!("tests/inside/marker/cases/{name}.txt"));
    Case::all_in(&std::fs::read_to_string(file).unwrap())
}

#[track_caller]
fn expect_verdicts(cases: &[Case]) {
    assert!(cases.len() > 100);
    let miss = |case: &Case| {
        let (verdict, Case { key, given, language, allowed, .. }) = (case.verdict(), case);
        let holds = allowed.split('/').any(|it| it == verdict);
        (!holds).then(|| format!("{}: {given} ({language:?}) is {verdict}", key.expected))
    };
    let misses: Vec<_> = cases.iter().filter_map(miss).collect();
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn numbers_get_their_verdicts() {
    expect_verdicts(&cases("numbers"));
}

#[test]
fn expressions_and_equations_get_their_verdicts() {
    expect_verdicts(&cases("algebra"));
}

#[test]
fn sets_intervals_points_matrices_and_texts_get_their_verdicts() {
    expect_verdicts(&cases("collections"));
}

#[test]
fn sentences_working_and_hedges_get_their_verdicts() {
    expect_verdicts(&cases("words"));
}

#[test]
fn answers_that_are_made_to_be_costly_come_to_an_end() {
    expect_verdicts(&Case::costly());
}
