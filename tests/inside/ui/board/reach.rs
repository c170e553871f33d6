//! Every choice that the rules offer can be made with the pointer, and no other.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::desk::Desk;
use crate::duel::{Choice, Prompt};
use crate::tests::is_full_run;
use crate::ui::duel::Seating;

/// Controls that lead to no choice.
const TOOLS: [&str; 6] = [
    "Hide my hand",
    "What has happened",
    "Duel menu",
    "See the field",
    "See its materials",
    "Go on",
];

/// A control's name, and how many before it have the same.
type Handle = (String, usize);

fn handles(desk: &Desk) -> Vec<Handle> {
    let names: Vec<_> = desk.controls().into_iter().map(|(name, _)| name).collect();
    let twins = |at: usize| names[..at].iter().filter(|name| **name == names[at]).count();
    let leads_on = |(name, _): &Handle| {
        let is_card = name.contains(", ");
        !TOOLS.contains(&name.as_str()) && (!is_card || name.ends_with("can be used"))
    };
    (0..names.len()).map(|at| (names[at].clone(), twins(at))).filter(leads_on).collect()
}

/// Clicks along `path` on a screen with nothing open, and then on all that this has opened.
fn explore(desk: &mut Desk, path: &[Handle], known: &[Handle], found: &mut HashSet<Choice>) {
    desk.host_mut().clear_screen();
    desk.settle();
    for (name, twins) in path {
        let controls = desk.controls();
        let (_, control) = controls.iter().filter(|(own, _)| own == name).nth(*twins).unwrap();
        control.click();
        desk.settle();
    }
    let made = desk.host_mut().noted.replace(Vec::new()).unwrap();
    if made.is_empty() {
        let shown = handles(desk);
        for next in shown.iter().filter(|handle| !known.contains(handle)) {
            let path = [path, std::slice::from_ref(next)].concat();
            explore(desk, &path, &[known, &shown].concat(), found);
        }
    }
    found.extend(made);
}

fn reachable(desk: &mut Desk) -> HashSet<Choice> {
    desk.host_mut().noted = Some(Vec::new());
    desk.host_mut().clear_screen();
    desk.settle();
    for seat_change in ["Respond", "Show my hand"] {
        if desk.has_control(seat_change) {
            desk.click(seat_change);
        }
    }
    let mut found = HashSet::new();
    explore(desk, &[], &[], &mut found);
    desk.host_mut().noted = None;
    found
}

/// Each choice with its kind of prompt, but not with its seat or its place in a row.
fn shapes(prompt: &Prompt) -> Vec<String> {
    let ask = format!("{:?}", prompt.ask);
    let ask = ask.split(['(', ' ']).next().unwrap();
    let shape =
        |choice| format!("{ask} {choice:?}").replace("(B", "(A").replace(char::is_numeric, "");
    prompt.choices.iter().map(shape).collect()
}

/// Unless the run is full, there is one duel, and only its prompts with a new shape of choice are tried.
fn every_choice_is_reachable(decks: [&str; 2]) {
    let is_full = is_full_run();
    let (duels, fewest_shapes) = if is_full { (3, 15) } else { (1, 10) };
    let mut seen = HashSet::new();
    for seed in 0..duels {
        let mut desk = Desk::dealt(decks, Seating::Curtain, seed);
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        while let Some(prompt) = desk.host().duel.prompt().cloned() {
            let before = seen.len();
            // A routine window is passed for the player, unless they ask to be stopped.
            seen.extend(shapes(&prompt).into_iter().filter(|_| !prompt.is_routine()));
            if seen.len() > before || (is_full && !prompt.is_routine()) {
                let cancel = prompt.can_cancel.then_some(Choice::Cancel);
                let legal: HashSet<_> = prompt.choices.iter().copied().chain(cancel).collect();
                assert_eq!(reachable(&mut desk), legal, "seed {seed}, {prompt:?}");
            }
            desk.host_mut().choose(*prompt.choices.choose(&mut chance).unwrap());
        }
    }
    assert!(seen.len() >= fewest_shapes, "only {seen:?}");
}

#[test]
fn in_school() {
    every_choice_is_reachable(["waves", "solids"]);
}

#[test]
fn in_classic() {
    every_choice_is_reachable(["proofs", "fractals"]);
}

#[test]
fn in_modern() {
    every_choice_is_reachable(["networks", "calculus"]);
}
