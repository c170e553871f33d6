//! The deck builder.

use std::fs;

use egui_kittest::kittest::NodeT;

use super::Window;
use crate::cards::{Card, Deck, DeckPart, FormatName, RuleSet};
use crate::locale::Language;
use crate::records::{Document, DocumentId, DocumentKind, StudentId, Versioned};
use crate::season::rewards::Earned;
use crate::tests::project_path;
use crate::ui::Route;
use crate::ui::decks::playable;

fn own_decks(window: &mut Window, student: Option<StudentId>) -> Vec<Deck> {
    window.shared().settle();
    let mut decks = playable(window.shared(), &Earned::nothing(student, true));
    decks.truncate(decks.len() - window.shared().collection.decks.len());
    decks
}

fn with_a_copy_open() -> Window {
    let mut window = Window::open();
    window.go(Route::Decks);
    window.click("Copy Polygon Guard");
    window
}

fn store(window: &mut Window, version: u32, text: String) {
    let (id, body) = (DocumentId::new(), Versioned { version, text });
    let document = Document { id, kind: DocumentKind::Deck, class: None, owner: None, body };
    window.records().put_document(&document).unwrap();
}

#[test]
fn a_changed_copy_of_a_ready_deck_outlasts_a_restart_and_can_be_played() {
    let mut window = with_a_copy_open();
    assert_eq!(own_decks(&mut window, None), []);
    window.fill("Name of the deck", "Sharp corners");
    window.fill("Search", "MOBIUS band");
    window.click("Add Möbius Band to the Extra Deck");
    let mut window = window.restart();
    let [deck] = own_decks(&mut window, None).try_into().unwrap();
    assert_eq!(deck.name.get(Language::German), "Sharp corners");
    assert_eq!((deck.count(DeckPart::Main), deck.count(DeckPart::Extra)), (40, 1));
    let offered = RuleSet::ALL.map(|rules| window.shared().collection.offers(&deck, rules));
    assert_eq!(offered, [true, false, true]);
}

#[test]
fn legality_follows_every_change_and_the_rule_set() {
    let mut window = with_a_copy_open();
    window.expect("Ready to play");
    window.fill("Search", "rigid");
    window.click("Take Rigid Triangle out of the Deck");
    window.expect("needs 40 to 60 cards, and has 39");
    window.click("Add Rigid Triangle to the Deck");
    window.fill("Search", "torus");
    window.click("Add Torus to the Extra Deck");
    window.expect("Ready to play");
    window.click("Classic");
    window.expect("“Torus” is not allowed");
}

#[test]
fn no_fourth_copy_can_be_added_and_the_chance_of_three_is_shown() {
    let mut window = with_a_copy_open();
    window.fill("Search", "rigid");
    window.click("Rigid Triangle");
    assert!(!window.controls().iter().any(|(name, _)| name.starts_with("Add Rigid Triangle")));
    window.expect("33.8%");
    window.expect("Of 658008 possible hands, 435897 hold only the other 37 cards");
}

#[test]
fn the_search_keeps_to_the_chosen_kind() {
    let mut window = with_a_copy_open();
    window.fill("Search", "torus");
    window.click("Traps");
    window.expect("No card fits");
    window.click("Extra");
    assert!(!window.shows("No card fits"));
}

#[test]
fn a_deck_belongs_to_its_student_until_it_is_deleted() {
    let mut window = Window::open();
    let records = &window.records();
    let class = records.add_class("1A").unwrap();
    records.add_students(class, &["Ana".to_owned(), "Bruno".to_owned()]).unwrap();
    let [ana, bruno] = [0, 1].map(|at| Some(records.students(class).unwrap()[at].id));
    window.go(Route::Decks);
    window.click("Student");
    window.click("Bruno");
    window.click("Empty deck");
    window.fill("Name of the deck", "Bruno’s");
    window.click("Back");
    window.expect("Not ready to play yet");
    assert_eq!([None, ana, bruno].map(|owner| own_decks(&mut window, owner).len()), [0, 0, 1]);
    window.click("Delete Bruno’s");
    window.click("Delete the deck");
    assert_eq!(own_decks(&mut window, bruno), []);
}

#[test]
fn the_first_format_still_opens_beside_a_broken_deck() {
    let mut window = Window::open();
    let fixture = fs::read_to_string(project_path("tests/fixtures/decks/saved-1.ron")).unwrap();
    store(&mut window, 1, fixture);
    store(&mut window, 1, "(version: 1, main: ".to_owned());
    let [deck] = own_decks(&mut window, None).try_into().unwrap();
    assert_eq!(DeckPart::ALL.map(|part| deck.count(part)), [6, 1, 2]);
    window.go(Route::Decks);
    window.click("Minhas ondas");
    window.expect("a-card-that-was-removed");
}

#[test]
fn a_deck_of_a_newer_version_is_refused_and_kept() {
    let mut window = Window::open();
    store(&mut window, 2, "(version: 2)".to_owned());
    window.go(Route::Decks);
    window.expect("newer");
    assert_eq!(own_decks(&mut window, None), []);
    assert_eq!(window.records().documents(DocumentKind::Deck, 2).unwrap().len(), 1);
}

#[test]
fn a_deck_that_cannot_be_read_can_be_deleted_and_a_newer_one_stays() {
    let mut window = Window::open();
    store(&mut window, 1, "(version: 1, main: ".to_owned());
    store(&mut window, 99, "()".to_owned());
    window.go(Route::Decks);
    window.click("Delete unreadable decks");
    window.click("Delete");
    assert!(window.shows("A deck could not be read") && !window.shows("Delete unreadable decks"));
    assert_eq!(window.records().documents(DocumentKind::Deck, 99).unwrap().len(), 1);
}

#[test]
fn a_deck_is_labelled_only_for_the_rule_sets_that_offer_it() {
    let label = |window: &Window, tile: &str| {
        let about = window.control(tile).accesskit_node().description().unwrap();
        ["School", "Classic", "Modern"].map(|rule_set| about.contains(rule_set))
    };
    let mut window = with_a_copy_open();
    window.fill("Name of the deck", "Mine");
    window.click("Back");
    // The same cards: the ready deck is made for one rule set, and an own one serves all.
    assert_eq!(label(&window, "Copy Polygon Guard"), [true, false, false]);
    assert_eq!(label(&window, "Mine"), [true, true, true]);
    let collection = window.shared().collection.clone();
    for deck in &collection.decks {
        let offered = RuleSet::ALL.map(|rules| collection.decks_for(rules).any(|it| it == deck));
        assert_eq!(label(&window, &format!("Copy {}", deck.name.get(Language::English))), offered);
    }
}

#[test]
fn the_binder_keeps_to_the_chosen_level_and_atk() {
    let mut window = Window::open();
    window.go(Route::Decks);
    window.click("Empty deck");
    let cards = window.shared().collection.catalogue.clone();
    let shown = |window: &Window| -> Vec<_> {
        let controls = window.controls();
        let is_shown =
            |card: &&Card| controls.iter().any(|it| it.0 == card.name.get(Language::English));
        let figures = |card: &Card| card.monster().map(|it| (it.class.level(), it.atk));
        cards.cards().iter().filter(is_shown).map(figures).collect()
    };
    window.click("Any Level");
    window.click("Level 5–6");
    let by_level = shown(&window);
    assert!(by_level.iter().all(|it| matches!(it, Some((Some(5 | 6), _)))), "{by_level:?}");
    assert!(by_level.iter().any(|it| !matches!(it, Some((_, 2000..=2499)))));
    window.click("Any ATK");
    window.click("ATK 2000–2499");
    let by_both = shown(&window);
    assert!(by_both.len() > 2);
    assert!(by_both.iter().all(|it| matches!(it, Some((Some(5 | 6), 2000..=2499)))), "{by_both:?}");
    window.click("Traps");
    window.expect("No card fits");
}

#[test]
fn a_trial_hand_follows_the_format_in_use_and_changes_no_deck() {
    let mut window = with_a_copy_open();
    window.shared().change_plan(|plan| plan.format = FormatName::Quick);
    window.click("Trial hand");
    window.expect("On the field from the start");
    window.look_at("trial-hand");
    window.click("Standard");
    assert!(!window.shows("On the field"));
    window.expect("In the hand: 5 · Left in the Deck: 35");
    let first = window.texts();
    window.click("Draw one more");
    window.expect("In the hand: 6 · Left in the Deck: 34");
    window.click("Deal again");
    window.expect("In the hand: 5 · Left in the Deck: 35");
    assert_ne!(window.texts(), first);
    window.click("Close");
    assert_eq!(own_decks(&mut window, None), []);
}
