//! The puzzles that need thought: each can be won, and only by its idea.

use std::collections::BTreeSet;
use std::fs;

use super::course::{course, stumble_through};
use super::search::{is_eager, is_won_at_random, move_of, wins};
use crate::duel::{Attempt, Board, Choice, Seat};
use crate::learn::{Course, Exercise, Guidance, Puzzle, Shelf};
use crate::locale::Language;
use crate::office::puzzles::{note_solved, solved_by};
use crate::records::{Document, DocumentId, DocumentKind, Versioned};
use crate::tests::records::school::School;
use crate::tests::{is_full_run, project_path};

fn puzzles(course: &Course) -> impl Iterator<Item = (&Puzzle, Exercise)> {
    let thought = course.puzzles.iter().filter(|puzzle| puzzle.shelf != Shelf::Summons);
    thought.map(|puzzle| (puzzle, course.start(&puzzle.script, Guidance::Free).unwrap()))
}

#[test]
fn twenty_puzzles_stand_in_order_of_difficulty_each_with_its_texts_and_its_star() {
    let course = course();
    assert!(course.puzzles.is_sorted_by_key(|puzzle| puzzle.shelf));
    assert_eq!(BTreeSet::from_iter(puzzles(&course).map(|(puzzle, _)| &puzzle.id)).len(), 20);
    for (puzzle, language) in course.puzzles.iter().flat_map(|it| Language::ALL.map(|l| (it, l))) {
        let texts = [puzzle.name(language), puzzle.goal(language), puzzle.hint(language)];
        assert!(texts.iter().all(|text| !text.starts_with("puzzle-")), "{}", puzzle.id);
        assert!(course.catalogue.get(&puzzle.star).is_some(), "{}", puzzle.id);
    }
}

#[test]
fn the_stored_line_wins_each_puzzle_whatever_it_leaves_open() {
    let course = course();
    for (puzzle, _) in puzzles(&course) {
        println!("{}", puzzle.id);
        for seed in 0..3 {
            stumble_through(course.start(&puzzle.script, Guidance::StepByStep).unwrap(), seed);
        }
    }
}

#[test]
fn attacking_at_once_wins_no_puzzle_in_any_order() {
    for (puzzle, start) in puzzles(&course()) {
        let found = wins(&start, |duel, choice| move_of(duel, choice).is_none());
        assert!(found.is_empty(), "{}", puzzle.id);
    }
}

#[test]
fn eager_play_at_random_nearly_always_fails() {
    let (course, mut all) = (course(), 0);
    let (tries, most_percent) = if is_full_run() { (1000, 10) } else { (25, 20) };
    for (puzzle, start) in puzzles(&course) {
        let won = (0..tries).filter(|&seed| is_won_at_random(&start, seed)).count() as u64;
        println!("{}: {won} of {tries}", puzzle.id);
        assert!(100 * won <= most_percent * tries, "{}: {won} of {tries}", puzzle.id);
        all += won;
    }
    assert!(all > 0 && 100 * all <= 5 * 20 * tries, "{all}");
}

/// A full run searches all puzzles, and any other run the first two.
#[test]
fn every_way_to_win_uses_all_the_cards_of_the_stored_line() {
    let course = course();
    for (puzzle, start) in puzzles(&course).take(if is_full_run() { 20 } else { 2 }) {
        let mut line = course.start(&puzzle.script, Guidance::StepByStep).unwrap();
        let mut needed = BTreeSet::new();
        while let Some(only) = line.only() {
            let answer = line.challenge().map(|_| Choice::Answer(Attempt::Passed));
            let choice = line.automatic().or(answer).unwrap_or_else(|| only[0]);
            needed.extend(move_of(line.duel(), choice).map(|(card, _)| card));
            line.choose(choice).unwrap();
        }
        let found = wins(&start, is_eager);
        assert!(!found.is_empty() && !needed.is_empty(), "{}", puzzle.id);
        for moves in found {
            let used = BTreeSet::from_iter(moves.into_iter().map(|(card, _)| card));
            assert!(used.is_superset(&needed), "{} has a shortcut", puzzle.id);
        }
    }
}

#[test]
fn the_learner_can_read_the_cards_that_the_coach_has_set() {
    let course = course();
    let (_, start) = puzzles(&course).find(|(puzzle, _)| puzzle.id == "bait").unwrap();
    let hidden = |board: Board| {
        board.view(Seat::A.into()).field.iter().filter(|placed| placed.card.is_none()).count()
    };
    let duel = start.duel();
    assert_eq!([duel.board(Seat::A.into()), duel.open_board(Seat::A)].map(hidden), [1, 0]);
}

#[test]
fn solved_puzzles_are_each_students_own_add_up_in_a_merge_and_are_erased_with_them() {
    let [home, lab] = [(); 2].map(|()| School::of(&["Ana", "Bia"]));
    let text = fs::read_to_string(project_path("tests/fixtures/learn/solved-puzzle-1.json"));
    let (kind, body) = (DocumentKind::SolvedPuzzle, Versioned { version: 1, text: text.unwrap() });
    let owner = Some(home.students[0]);
    let stored = Document { id: DocumentId::new(), kind, class: None, owner, body };
    home.records.put_document(&stored).unwrap();
    note_solved(&lab.records, lab.students[0], "encore".to_owned()).unwrap();
    home.records.merge(&[lab.folder.root()]).unwrap();
    let solved = |at: usize| Vec::from_iter(solved_by(&home.records, home.students[at]).unwrap());
    assert_eq!((solved(0), solved(1).len()), (vec!["bait".to_owned(), "encore".to_owned()], 0));
    home.records.erase_student(home.students[0]).unwrap();
    assert_eq!(home.records.documents(kind, 1).unwrap(), []);
}
