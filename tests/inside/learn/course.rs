//! The lessons and the rulebook, with no screen.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use strum::IntoEnumIterator;

use crate::bank::Response;
use crate::cards::Collection;
use crate::duel::{Ask, Attempt, Choice, Duel, Event, Phase, Seat, SummonKind};
use crate::learn::rulebook::{Chapter, search};
use crate::learn::{Course, Exercise, Guidance, Standing, easy_question};
use crate::locale::Language;
use crate::math::Verdict;

pub(super) fn course() -> Course {
    Course::load().unwrap()
}

/// Takes any choice that the screen would offer, cancelling among them, and gives the events.
pub(super) fn stumble_through(mut exercise: Exercise, seed: u64) -> Vec<Event> {
    let (mut chance, mut events) = (ChaCha8Rng::seed_from_u64(seed), Vec::new());
    for _ in 0..1000 {
        let Some(prompt) = exercise.duel().prompt() else { break };
        let mut offered = exercise.only().unwrap();
        assert!(Language::ALL.iter().all(|&language| exercise.advice(language).is_some()));
        let answer = exercise.challenge().map(|_| Choice::Answer(Attempt::Passed));
        let choice = exercise.automatic().or(answer).unwrap_or_else(|| {
            assert!(prompt.seat == Seat::A && !offered.is_empty(), "stuck at {prompt:?}");
            offered.extend(prompt.can_cancel.then_some(Choice::Cancel));
            *offered.choose(&mut chance).unwrap()
        });
        events.extend(exercise.choose(choice).unwrap().seen_by(Seat::A));
    }
    assert_eq!(exercise.standing(), Standing::Won);
    assert_eq!(exercise.progress(), Some(1.0));
    events
}

fn summons(events: &[Event], wanted: SummonKind) -> bool {
    events.iter().any(|event| matches!(event, Event::Summoned { kind, .. } if *kind == wanted))
}

/// Tries every way through this turn, with right answers only.
fn is_won_without(duel: &Duel, banned: SummonKind, seen: &mut HashSet<String>) -> bool {
    let Some(prompt) = duel.prompt() else {
        return duel.outcome().unwrap().winner == Some(Seat::A);
    };
    let battle = duel.allows(Choice::GoTo(Phase::Battle));
    if prompt.ask == Ask::Move
        && !seen.insert(format!("{:?}", (duel.view(Seat::A), prompt, battle)))
    {
        return false;
    }
    let is_useful = |choice: &&Choice| {
        !matches!(choice, Choice::GoTo(Phase::Main2 | Phase::End) | Choice::Answer(Attempt::Failed))
    };
    prompt.choices.iter().filter(is_useful).any(|&choice| {
        let mut next = duel.clone();
        let events = next.choose(choice).unwrap().seen_by(Seat::A);
        !summons(&events, banned) && is_won_without(&next, banned, seen)
    })
}

#[test]
fn the_first_duel_has_no_dead_end_and_shows_a_miss() {
    let course = course();
    for seed in 0..40 {
        let events =
            stumble_through(course.start(&course.first_duel, Guidance::StepByStep).unwrap(), seed);
        assert!(events.iter().any(|event| matches!(event, Event::Challenged(_, Attempt::Failed))));
    }
}

#[test]
fn each_kind_of_summon_has_a_puzzle_that_its_stored_solution_wins() {
    use SummonKind::{Flip, Fusion, Link, Pendulum, Ritual, Special, Synchro, Tribute, Xyz};
    let course = course();
    let kinds: Vec<_> = course.puzzles.iter().filter_map(|puzzle| puzzle.summon).collect();
    assert_eq!(kinds, [Tribute, Flip, Special, Ritual, Fusion, Synchro, Xyz, Pendulum, Link]);
    for (puzzle, kind) in course.puzzles.iter().zip(kinds) {
        for seed in 0..5 {
            let exercise = course.start(&puzzle.script, Guidance::StepByStep).unwrap();
            assert!(summons(&stumble_through(exercise, seed), kind), "{kind:?}");
        }
    }
}

#[test]
fn no_puzzle_of_a_summon_can_be_won_without_it() {
    let course = course();
    for puzzle in &course.puzzles {
        let Some(summon) = puzzle.summon else { continue };
        let exercise = course.start(&puzzle.script, Guidance::Free).unwrap();
        let without = |kind| is_won_without(exercise.duel(), kind, &mut HashSet::new());
        assert!(!without(summon), "{summon:?}");
        assert!(without(SummonKind::Gemini), "the search misses the win of {summon:?}");
    }
}

#[test]
fn the_cards_on_the_board_of_every_lesson_are_those_of_the_game() {
    let (game, course) = (Collection::built_in().catalogue, course());
    for script in course.puzzles.iter().map(|it| &it.script).chain([&course.first_duel]) {
        let exercise = course.start(script, Guidance::Free).unwrap();
        let cards = exercise.duel().cards().cards();
        assert!(cards.len() >= 2);
        for card in cards {
            assert_eq!(format!("{:?}", Some(card)), format!("{:?}", game.get(&card.id)));
        }
    }
}

/// The Coach's words quote these figures.
#[test]
fn the_first_duel_goes_as_the_coach_says() {
    let course = course();
    let mut exercise = course.start(&course.first_duel, Guidance::StepByStep).unwrap();
    let mut said = Vec::new();
    while let Some(advice) = exercise.advice(Language::English) {
        let view = exercise.duel().view(Seat::A);
        let atk = Vec::from_iter(view.field.iter().filter_map(|it| Some(it.figures?.atk)));
        said.push((advice, atk, exercise.duel().life(Seat::B)));
        exercise
            .choose(exercise.automatic().unwrap_or_else(|| exercise.only().unwrap()[0]))
            .unwrap();
    }
    for (words, expected, life) in [
        ("your 1800 beats their 1600", &[1600, 1800, 2400][..], 2600),
        ("1800 − 1600 = 200 LP", &[1800, 2400], 2400),
        ("faded to 1800 ATK", &[1800, 1800], 2400),
        ("1800 + 700 = 2500 ATK", &[1800, 2500], 2400),
        ("all its 1700 ATK", &[1700, 2500], 1700),
    ] {
        let (_, mut atk, found) = said.iter().find(|it| it.0.contains(words)).unwrap().clone();
        atk.sort_unstable();
        assert_eq!((&atk[..], found), (expected, life), "{words}");
    }
}

#[test]
fn the_root_of_an_easy_question_is_its_one_right_answer() {
    for number in 0..30 {
        let posed = easy_question(number, Language::German);
        let digits = posed.prompt.split(|sign: char| !sign.is_ascii_digit());
        let numbers: Vec<u32> = digits.filter_map(|digits| digits.parse().ok()).collect();
        for x in 0..10 {
            let verdict = posed.judge(&Response::Typed(format!("x = {x}"))).verdict;
            assert_eq!(verdict == Verdict::Right, numbers[0] * x + numbers[1] == numbers[2]);
        }
    }
}

#[test]
fn every_rule_comes_up_first_or_second_for_its_own_title_in_each_language() {
    for language in Language::ALL {
        for rule in Chapter::iter().flat_map(Chapter::rules) {
            let found = search(&rule.title(language).to_uppercase(), language);
            assert!(found.iter().take(2).any(|own| *own == rule), "{}", rule.title(language));
            assert!(rule.text(language).len() > 60, "{}", rule.title(language));
        }
    }
}
