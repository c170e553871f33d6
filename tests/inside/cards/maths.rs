//! Cards whose rule is maths, or that act on a challenge: their arithmetic, texts and files.

use super::BUILT_IN;
use super::files::load;
use super::text::{assert_tidy, texts};
use crate::cards::{Collection, Function, NumberKind, RuleSet, Working};
use crate::files::DataFolder;
use crate::locale::{Language, Worded};
use crate::scenario::ScenarioFile;
use crate::tests::project_path;

#[test]
fn each_kind_of_number_has_the_right_members() {
    let members = |kind: NumberKind| (0..=12).filter(|&n| kind.includes(n)).collect::<Vec<_>>();
    assert_eq!(members(NumberKind::Prime), [2, 3, 5, 7, 11]);
    assert_eq!(members(NumberKind::Composite), [4, 6, 8, 9, 10, 12]);
    assert_eq!(members(NumberKind::Square), [0, 1, 4, 9]);
    assert_eq!(members(NumberKind::Even), [0, 2, 4, 6, 8, 10, 12]);
    assert_eq!(members(NumberKind::Odd), [1, 3, 5, 7, 9, 11]);
    assert_eq!(members(NumberKind::MultipleOf(5)), [0, 5, 10]);
    assert_eq!(members(NumberKind::DivisorOf(12)), [1, 2, 3, 4, 6, 12]);
}

#[test]
fn a_working_gives_the_rule_the_numbers_and_the_result() {
    let expected = [
        (Working::Atk(Function::Quadratic(100, 0, 500), 3), "ATK = 100·n² + 500; n = 3 ⇒ 1400"),
        (Working::Amount(Function::Linear(-200, 100), 2), "−200·n + 100; n = 2 ⇒ −300 → 0"),
        (Working::Amount(Function::Exponential(300, 2), 0), "300·2ⁿ; n = 0 ⇒ 300"),
        (Working::Level(7, NumberKind::Prime), "Level 7 is prime"),
        (Working::Level(1, NumberKind::Prime), "Level 1 is not prime"),
        (Working::Level(9, NumberKind::Prime), "Level 9 is not prime (9 = 3·3)"),
        (
            Working::Level(4, NumberKind::DivisorOf(6)),
            "Level 4 is not a divisor of 6 (6 = 4·1 + 2)",
        ),
        (
            Working::Total(vec![4, 5], NumberKind::Square),
            "4 + 5 = 9; 9 is a perfect square (9 = 3²)",
        ),
        (Working::Total(vec![], NumberKind::DivisorOf(6)), "0 is not a divisor of 6"),
    ];
    for (working, words) in expected {
        assert_eq!(working.words(Language::English).replace('\u{a0}', " "), words);
    }
    assert_eq!(Function::Exponential(99_999, 12).points(255), 99_999);
}

#[test]
fn a_level_stands_where_the_other_monsters_can_complete_the_equation() {
    let card = BUILT_IN.catalogue.get(&"diophantus".into()).unwrap();
    let equation = card.monster().unwrap().equation().unwrap();
    let written = |picked: &[u8], spare: &[u8]| {
        let levels = equation.place(picked, spare)?;
        Some(Working::Equation(equation.clone(), levels).words(Language::English))
    };
    assert_eq!(written(&[], &[3, 4]).unwrap(), "2·x + y = 10");
    assert_eq!(written(&[4], &[2, 5]).unwrap(), "2·4 + y = 10");
    assert_eq!(written(&[4], &[3, 5]).unwrap(), "2·x + 4 = 10");
    assert_eq!(written(&[4, 3], &[]).unwrap(), "2·3 + 4 = 10 ✓");
    assert_eq!([written(&[4, 4], &[2]), written(&[], &[])], [None, None]);
}

#[test]
fn a_formula_and_a_question_are_told_in_plain_words() {
    assert_eq!(
        texts("rising-parabola")[1].replace('\u{a0}', " "),
        "Esta carta tem ATK = 100·n² + 1000 (n é o número de monstros no seu Cemitério, até 4)."
    );
    assert_eq!(
        texts("double-check")[0],
        "When an opposing monster attacks: Your opponent answers a question. \
         If right: This turn, that monster loses 400 ATK. If wrong: Banish that monster."
    );
}

#[test]
fn the_campaign_has_at_least_36_cards_and_two_ready_decks_built_on_them() {
    let cards = &BUILT_IN.catalogue;
    assert!(cards.cards().iter().filter(|card| card.campaign).count() >= 36);
    for id in ["primes", "functions"] {
        let deck = BUILT_IN.deck(&id.into()).unwrap();
        let own = deck.main.iter().filter(|(id, _)| cards.get(id).unwrap().campaign);
        assert!(own.count() >= 12 && BUILT_IN.offers(deck, RuleSet::School), "{id}");
    }
}

#[test]
fn cards_and_scenarios_of_version_2_load_read_well_and_play() {
    let folder = project_path("tests/fixtures/game/v2");
    let collection = Collection::load(&DataFolder::look_into(&folder));
    assert_eq!(collection.problems, []);
    assert_tidy(&collection.catalogue);
    let file = ScenarioFile::read(&folder.join("scenarios.ron"), &collection.catalogue).unwrap();
    assert_eq!(file.run(&file.scenarios[0]).map_err(|it| it.words(Language::English)), Ok(()));
}

#[test]
fn maths_that_cannot_work_is_refused_with_its_cause() {
    let monster = |class: &str, equation: &str| {
        format!(
            "kind: Monster(class: {class}, attribute: Fire, type: Set, atk: 1, def: 1, \
             summoning: [Equation({equation})])"
        )
    };
    let spell = |action: &str| format!("kind: Spell(Normal), effects: [(then: [{action}])]");
    let faulty = [
        (monster("Level(5)", "left: [(2, [X])], right: 7"), "An equation"),
        (monster("Level(5)", "left: [(1, [Y])], right: 7"), "An equation"),
        (monster("Level(5)", "left: [], right: 0"), "An equation"),
        (monster("Level(5)", "left: [(1, [X, X, X, X])], right: 16"), "An equation"),
        (monster("Synchro(5)", "left: [(1, [X])], right: 7"), "An equation"),
        (spell("Destroy(All(Monster(level: MultipleOf(0))))"), "A formula"),
        (spell("Gain(You, Formula(of: Linear(100000, 0), n: Run))"), "A formula"),
        (spell("Gain(You, Formula(of: Exponential(1, 1), n: Run))"), "A formula"),
        (spell("If(Is(Cards(Trap(in: Hand)), Odd), [])"), "Cards in a hand"),
        (spell("Destroy(All(Monster(pointed_to: true)))"), "Only a Link"),
        (spell("Question(who: Both)"), "A question is for"),
    ];
    for (parts, cause) in faulty {
        let text = format!(r#"(version: 2, cards: [(id: "a", name: {{ "en": "A" }}, {parts})])"#);
        let (_, problems) = load(&[("mine.ron", &text)]);
        let start = format!("mine.ron, line 1: {cause}");
        assert!(problems.len() == 1 && problems[0].starts_with(&start), "{parts}: {problems:?}");
    }
}
