//! The three languages hold the same messages, and the source asks for no other.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;

use super::project_path;
use crate::files::files_in;
use crate::locale::Language;

fn message_ids(language: Language) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    let folder = project_path("assets/locales").join(language.tag());
    for file in files_in(&folder, "ftl").unwrap() {
        let source = fs::read_to_string(&file).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{file:?}: {errors:?}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                assert!(ids.insert(message.id.name.to_owned()), "{} twice", message.id.name);
            }
        }
    }
    ids
}

fn source_under(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        _ if path.is_dir() => source_under(path),
        Some(extension) if extension == "rs" => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_language_has_every_message() {
    let english = message_ids(Language::English);
    for language in [Language::Portuguese, Language::German] {
        let other = message_ids(language);
        let unmatched: Vec<_> = english.symmetric_difference(&other).collect();
        assert!(unmatched.is_empty(), "English and {language:?} differ in {unmatched:?}");
    }
}

#[test]
fn every_message_that_the_source_names_exists() {
    let (ids, source) = (message_ids(Language::English), source_under(&project_path("src")));
    let missing: Vec<_> = source
        .match_indices("tr!(")
        .filter(|(at, _)| !source[..*at].ends_with(char::is_alphabetic))
        .map(|(at, _)| &source[at..])
        .filter_map(|call| call.split_once(',')?.1.trim_start().strip_prefix('"'))
        .filter_map(|literal| literal.split(['"', '.']).next())
        .filter(|id| !ids.contains(*id))
        .collect();
    assert!(missing.is_empty(), "no such messages: {missing:?}");
}

#[test]
fn every_message_is_used() {
    let source = source_under(&project_path("src"));
    let literals: BTreeSet<_> =
        source.split('"').filter_map(|text| text.split('.').next()).collect();
    let mut unused = message_ids(Language::English);
    unused.retain(|id| !literals.contains(id.as_str()));
    assert!(unused.is_empty(), "never named in the source: {unused:?}");
}
