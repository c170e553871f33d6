//! The kit with decks of the teacher's choice.

use super::add_class;
use super::pages::{text_of, words_on};
use crate::cards::{Collection, Deck, RuleSet};
use crate::draw::Finish;
use crate::locale::Language::{self, English};
use crate::office::{KitDeck, Register, SavedDeck};
use crate::print::{Kit, Paper, PrintFault};
use crate::tests::records::school::School;
use crate::tests::ui::Window;
use crate::ui::Route;
use crate::ui::teacher::Tab;

fn ready(collection: &Collection, ids: [&str; 2]) -> [Deck; 2] {
    ids.map(|id| collection.deck(&id.into()).unwrap().clone())
}

fn kit<'a>(collection: &'a Collection, decks: &'a [Deck], language: Language) -> Kit<'a> {
    Kit { collection, decks, paper: Paper::A4, finish: Finish::Colour, language }
}

#[test]
fn the_leaflet_the_mats_and_the_tokens_follow_the_decks() {
    let collection = Collection::built_in();
    let topics = [
        "Toon",
        "Union",
        "RitualSummon",
        "LinkSummon",
        "Tokens",
        "Pendulum",
        "Aharderquestion",
        "Equationsandformulas",
    ];
    for (ids, rule_set, expected) in [
        (
            ["numbers", "shapes"],
            RuleSet::School,
            [false, false, false, false, false, true, false, false],
        ),
        (
            ["fractals", "proofs"],
            RuleSet::Classic,
            [true, false, true, false, true, false, false, false],
        ),
        (
            ["shapes", "networks"],
            RuleSet::Modern,
            [false, true, false, true, true, false, false, false],
        ),
        (
            ["primes", "functions"],
            RuleSet::School,
            [false, false, false, false, false, true, true, true],
        ),
    ] {
        let decks = ready(&collection, ids);
        let kit = kit(&collection, &decks, English);
        assert_eq!(kit.rule_set(), rule_set);
        let document = kit.document();
        let text = |pages: &[_]| pages.iter().map(text_of).collect::<String>();
        let (leaflet, mats) = (text(&document.pages()[1..3]), text(&document.pages()[3..9]));
        assert!(leaflet.contains(&format!("Ruleset:{rule_set:?}")), "{leaflet}");
        let said = |topic| if topic == "Pendulum" { &mats } else { &leaflet }.contains(topic);
        assert_eq!(topics.map(said), expected, "{ids:?}");
        let tokens = kit.cards().into_iter().filter(|card| card.is_token()).count();
        assert_eq!(tokens >= 5, expected[4]);
        if let Some(folder) = std::env::var_os("MATHDUEL_PICTURES") {
            let file = std::path::Path::new(&folder).join(format!("kit-{}.pdf", ids[1]));
            Kit { language: Language::Portuguese, ..kit }.document().save(&file).unwrap();
        }
    }
}

#[test]
fn a_students_deck_is_found_by_its_name_and_an_unfinished_one_is_refused() {
    let (school, collection) = (School::of(&["Ana"]), Collection::built_in());
    let waves = collection.deck(&"waves".into());
    for (name, model) in [("Sines, mostly", waves), ("Begun", None)] {
        let deck = SavedDeck::new(Some(school.students[0]), name.to_owned(), English, model);
        deck.save(&school.records).unwrap();
    }
    let all = KitDeck::all(&collection, &Register::read(&school.records), Some(school.class));
    let find = |name| KitDeck::find(&all, name, &collection, English);
    assert_eq!(find("ana/sines mostly").unwrap().main, waves.unwrap().main);
    assert!(matches!(find("Ana/Begun"), Err(PrintFault::UnfinishedDeck(..))));
    let Err(PrintFault::UnknownDeck { known, .. }) = find("Bia/Begun") else { panic!("found") };
    assert!(known.contains(&"Ana/Sines mostly".to_owned()) && known.contains(&"waves".to_owned()));
}

#[test]
fn the_window_prints_the_beginners_decks_unless_a_students_own_is_chosen() {
    let mut window = Window::open();
    let (_, students) = add_class(&window.records(), 2);
    let waves = window.shared().collection.deck(&"waves".into()).cloned();
    let waves =
        waves.map(|deck| Deck { side: Default::default(), extra: Default::default(), ..deck });
    for (name, model) in [("Sines", waves.as_ref()), ("Begun", None)] {
        let deck = SavedDeck::new(Some(students[0]), name.to_owned(), English, model);
        deck.save(&window.records()).unwrap();
    }
    window.go(Route::Teacher(Tab::Paper));
    window.click("Print-and-play kit");
    window.expect("March of Numbers");
    window.expect("Polygon Guard");
    window.look_at("kit");
    window.click("Deck 2");
    assert!(!window.shows("Begun"));
    window.click("Student 01: Sines");
    window.save_pdf("kit");
    // 50 cards and 40 take ten sheets, two fewer than the beginners' 100.
    window.expect("pages: 20");
}

#[test]
fn the_list_of_a_deck_of_ninety_different_cards_stays_on_the_cover() {
    let collection = Collection::built_in();
    let mut decks = ready(&collection, ["numbers", "shapes"]);
    let mut ids = collection.catalogue.cards().iter().map(|card| (card.id.clone(), 1));
    let [main, extra, side] = [60, 15, 15].map(|count| ids.by_ref().take(count).collect());
    decks[0] = Deck { main, extra, side, ..decks[0].clone() };
    let document = kit(&collection, &decks, Language::German).document();
    assert!(words_on(&document.pages()[0]).iter().all(|(_, at)| at.y < 291.0));
}
