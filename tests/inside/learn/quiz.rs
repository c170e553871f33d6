//! The questions of the puzzles.

use std::collections::HashSet;

use super::with_sums;
use crate::bank::{Level, Library, Origin, Selection};
use crate::cards::CardNo;
use crate::duel::Terms;
use crate::files::DataFolder;
use crate::learn::{Quiz, Shelf};
use crate::locale::Language::English;

fn quiz(bank: &str) -> Quiz {
    let place = tempfile::tempdir().unwrap();
    let folder = DataFolder::open(place.path());
    with_sums(&folder);
    let library = Library::load(&folder);
    assert!(library.bank(bank).is_some(), "{:?}", library.problems);
    Quiz::new(&library, Selection::of_bank(bank), 1)
}

#[test]
fn a_question_suits_its_shelf_and_a_card_makes_it_one_level_harder() {
    let (mut quiz, plain) = (quiz("open"), Terms::default());
    let harder = Terms { harder: Some(CardNo::UNKNOWN), ..plain };
    let asked =
        [(Shelf::Easy, plain), (Shelf::Easy, harder), (Shelf::Hard, plain), (Shelf::Hard, harder)];
    let levels = asked.map(|(shelf, terms)| quiz.ask(shelf, terms, English).origin.level);
    assert_eq!(levels, [Level::Easy, Level::Medium, Level::Medium, Level::Hard]);
}

#[test]
fn a_missed_question_comes_back_with_other_numbers_each_time() {
    let mut quiz = quiz("open");
    for shelf in [Shelf::Summons, Shelf::Medium] {
        let mut missed = quiz.ask(shelf, Terms::default(), English);
        let mut prompts = HashSet::from([missed.prompt.clone()]);
        for _ in 0..10 {
            let again = quiz.again(&missed, English);
            assert!(again.origin == missed.origin && prompts.insert(again.prompt.clone()));
            missed = again;
        }
    }
}

#[test]
fn a_closed_bank_is_never_asked_even_when_it_is_the_lessons_only_topic() {
    let origin = |bank| quiz(bank).ask(Shelf::Medium, Terms::default(), English).origin;
    assert_eq!(origin("closed"), Origin::default());
    assert_eq!(origin("open").bank, "open");
}
