//! A teacher's cards, decks and limited list in the data folder.

use std::fs;

use super::BUILT_IN;
use crate::cards::{Collection, RuleSet};
use crate::files::DataFolder;
use crate::locale::{Language, Worded};
use crate::tests::project_path;

/// With these files in the data folder's `cards`.
pub(super) fn load(files: &[(&str, &str)]) -> (Collection, Vec<String>) {
    let place = tempfile::tempdir().unwrap();
    let folder = DataFolder::look_into(place.path());
    fs::create_dir_all(folder.decks()).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.cards().join(name), text).unwrap());
    let collection = Collection::load(&folder);
    let start = folder.cards().display().to_string().len() + 1;
    let problems = collection.problems.iter();
    let problems = problems.map(|problem| problem.words(Language::English)[start..].to_owned());
    let problems = problems.collect();
    (collection, problems)
}

/// The built-in cards, with those of the fixtures.
pub(super) fn with_the_fixtures() -> Collection {
    Collection::load(&DataFolder::look_into(project_path("tests/fixtures/game/v1")))
}

#[test]
fn files_of_version_1_load() {
    let collection = with_the_fixtures();
    assert_eq!(collection.problems, []);
    let card = collection.catalogue.get(&"abacus".into()).unwrap();
    assert_eq!((card.name.get(Language::German), card.monster().unwrap().atk), ("Ábaco", 1400));
    assert_eq!(collection.limits.copies_allowed(&"abacus".into()), 2);
    assert_eq!(collection.limits.copies_allowed(&"multiply-by-zero".into()), 0);
    assert!(collection.offers(collection.deck(&"class-deck".into()).unwrap(), RuleSet::School));
}

#[test]
fn the_examples_of_the_manual_load() {
    let manual = fs::read_to_string(project_path("docs/cards.md")).unwrap();
    let blocks = manual.split("```ron\n").skip(1).filter_map(|rest| rest.split("```").next());
    let files: Vec<_> = ["a.ron", "decks/b.ron", "c.ron"].into_iter().zip(blocks).collect();
    let (collection, problems) = load(&files);
    assert_eq!((files.len(), problems), (3, Vec::new()));
    assert_eq!(collection.decks.len(), BUILT_IN.decks.len() + 1);
}

#[test]
fn a_faulty_card_is_named_with_its_line_and_cause_and_the_others_load() {
    let faulty = [
        ("kind: Spell(Normal), effects: [(then: [Destroy(Target)])]", "An action needs a target"),
        ("kind: Spell(Normal), effects: [(when: Flip)]", "An effect's “when”"),
        ("kind: Trap(Normal), effects: [(then: [Destroy(That)])]", "“That”, “Foe” and negating"),
        ("kind: Spell(Normal), effects: [(target: Card(in: Hand))]", "Cards in a hand or deck"),
        (r#"kind: Spell(Normal), effects: [(then: [Tokens(1, "lef")])]"#, "There is no card"),
        (r#"kind: Spell(Normal), effects: [(then: [Tokens(1, "pi")])]"#, "“pi” is not a token"),
        (
            "kind: Monster(class: Level(13), attribute: Fire, type: Set, atk: 1, def: 1)",
            "A Level or Rank runs from 1 to 12",
        ),
        (
            "kind: Monster(class: Level(4), attribute: Fire, type: Set, atk: 1)",
            "Every monster needs",
        ),
    ];
    let cards = faulty.iter().enumerate().map(|(number, (parts, _))| {
        format!("(id: \"card-{number}\", name: {{ \"en\": \"Card\" }}, {parts}),\n")
    });
    let sound = r#"(id: "sound", name: { "en": "Sound" }, kind: Spell(Field))"#;
    let text = format!("(version: 1, cards: [\n{}{sound}])", cards.collect::<String>());
    let (collection, problems) = load(&[("mine.ron", &text)]);
    assert_eq!(problems.len(), faulty.len(), "{problems:?}");
    for ((line, problem), (_, cause)) in (2..).zip(problems).zip(faulty) {
        assert!(problem.starts_with(&format!("mine.ron, line {line}: {cause}")), "{problem}");
    }
    assert_eq!(collection.catalogue.cards().len(), BUILT_IN.catalogue.cards().len() + 1);
}

#[test]
fn a_file_that_cannot_be_read_is_left_out_with_its_line_and_cause() {
    let (collection, problems) = load(&[
        ("a.ron", "(version: 1, cards: [\n(id: \"x\",\nkind: Spel(Normal))])"),
        ("b.ron", "(version: 3, sparkles: true)"),
        ("c.ron", "(version: 1, limits: {\n\"gogol\": Forbidden })"),
        ("decks/d.ron", "(version: 2)"),
    ]);
    assert_eq!(
        problems[0],
        "a.ron, line 3: “Spel” is not known here. Possible: Monster, Spell, Trap."
    );
    assert!(problems[1].starts_with("b.ron: ") && problems[1].contains("newer"), "{problems:?}");
    assert_eq!(problems[2], "c.ron, line 2: There is no card with the id “gogol”.");
    assert!(problems[3].contains("d.ron: ") && problems[3].contains("newer"), "{problems:?}");
    assert_eq!(collection.decks, BUILT_IN.decks);
}
