//! Runs `tests/scenarios`, and demands that they leave no rule and no card out.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use super::COLLECTION;
use crate::cards::text::rules_text;
use crate::files::files_in;
use crate::locale::{Language, Worded};
use crate::scenario::{Scenario, ScenarioFile};
use crate::tests::project_path;

/// What is not about a position. A comment of the test that proves one names its id.
const PROVED_ELSEWHERE: [&str; 12] =
    ["M5", "M8", "E1", "E2", "E3", "Q1", "S1", "S2", "S3", "S4", "S5", "F5"];

static FILES: LazyLock<Vec<ScenarioFile>> = LazyLock::new(|| {
    let paths = files_in(&project_path("tests/scenarios"), "ron").unwrap();
    paths.iter().map(|path| ScenarioFile::read(path, &COLLECTION.catalogue).unwrap()).collect()
});

fn scenarios() -> impl Iterator<Item = &'static Scenario> {
    FILES.iter().flat_map(|file| &file.scenarios)
}

#[test]
fn every_scenario_passes() {
    let failures = FILES
        .iter()
        .flat_map(|file| file.scenarios.iter().filter_map(|scenario| file.run(scenario).err()));
    let failures: Vec<_> = failures.map(|failure| failure.words(Language::English)).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_rule_and_worked_figure_about_a_position_has_a_scenario() {
    let rules = fs::read_to_string(project_path("docs/rules.md")).unwrap();
    let is_id = |word: &&str| word.len() <= 3 && word.ends_with(|end: char| end.is_ascii_digit());
    let ids: BTreeSet<_> = rules.split("**").filter(is_id).collect();
    assert_eq!(ids.len(), 105 + 12);
    let proved = scenarios().flat_map(|scenario| &scenario.proves).map(String::as_str);
    let proved: BTreeSet<_> = proved.chain(PROVED_ELSEWHERE).collect();
    assert_eq!(ids.symmetric_difference(&proved).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn every_other_rule_is_named_by_a_test() {
    let mut words = BTreeSet::new();
    collect_words_of_comments(&project_path("tests"), &mut words);
    let unproved: Vec<_> = PROVED_ELSEWHERE.into_iter().filter(|id| !words.contains(*id)).collect();
    assert_eq!(unproved, [""; 0]);
}

fn collect_words_of_comments(path: &Path, words: &mut BTreeSet<String>) {
    if let Ok(entries) = fs::read_dir(path) {
        entries.for_each(|entry| collect_words_of_comments(&entry.unwrap().path(), words));
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let text = fs::read_to_string(path).unwrap();
        let comments = text.lines().filter_map(|line| line.trim_start().strip_prefix("//"));
        let found = comments.flat_map(|line| line.split(|sign: char| !sign.is_alphanumeric()));
        words.extend(found.map(str::to_owned));
    }
}

#[test]
fn every_card_with_an_effect_is_in_a_scenario() {
    let positions = scenarios().map(|scenario| serde_json::to_string(&scenario.position).unwrap());
    let (positions, cards) = (positions.collect::<String>(), &COLLECTION.catalogue);
    let left_out = (cards.cards().iter())
        .filter(|card| !rules_text(card, cards, Language::English).is_empty())
        .filter(|card| !positions.contains(&format!("\"{}\"", card.id)));
    assert_eq!(left_out.map(|card| card.id.as_str()).collect::<Vec<_>>(), [""; 0]);
}
