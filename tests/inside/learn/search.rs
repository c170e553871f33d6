//! Plays a puzzle in every way and at random, with right answers only.

use std::collections::{BTreeSet, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::cards::{CardNo, Position};
use crate::duel::{Act, Ask, Attempt, Choice, Duel, Phase, Pile, Seat, Spot, Zone};
use crate::learn::{Exercise, Standing};

/// The learner's moves, other than attacks, in no order.
pub(super) type Moves = Vec<(CardNo, String)>;

/// The choice as such a move.
pub(super) fn move_of(duel: &Duel, choice: Choice) -> Option<(CardNo, String)> {
    match choice {
        Choice::Act(spot, act) if act != Act::Attack && duel.prompt()?.seat == Seat::A => {
            Some((duel.view(Seat::A).card_at(spot)?, format!("{act:?}")))
        }
        _ => None,
    }
}

/// What the learner may choose next, once all that is automatic is done.
fn choices(exercise: &mut Exercise) -> Vec<Choice> {
    while let Some(choice) = exercise.automatic() {
        exercise.choose(choice).unwrap();
    }
    let prompt = exercise.duel().prompt().filter(|_| exercise.standing() == Standing::Open);
    let choices = prompt.into_iter().flat_map(|prompt| prompt.choices.iter().copied());
    choices.filter(|&choice| choice != Choice::Answer(Attempt::Failed)).collect()
}

/// The same for two positions that differ only in the order of their cards.
fn fingerprint(duel: &Duel, moves: &Moves) -> u64 {
    let (view, mut hasher) = (duel.view(Seat::A), DefaultHasher::new());
    let has_arrows = view.field.iter().any(|it| matches!(it.zone, Zone::ExtraMonster(_)));
    let mut field = Vec::from_iter(view.field.iter().map(|it| {
        let place = has_arrows.then_some(it.zone);
        let host = it.host.and_then(|zone| view.at(zone)?.card);
        let state = (it.face, it.position, it.figures, it.attacks_left, it.materials.len());
        format!("{:?}", (it.controller, it.card, place, host, state))
    }));
    field.sort();
    for player in &view.players.0 {
        for pile in Pile::ALL {
            let mut cards = player.pile(pile).to_vec();
            cards.sort();
            (cards, player.life).hash(&mut hasher);
        }
    }
    (field, view.phase, moves, duel.prompt().map(|it| it.choices.len())).hash(&mut hasher);
    hasher.finish()
}

/// Visits the end of each way through the turn that has only the `allowed` choices.
pub(super) fn every_way(
    start: &Exercise,
    allowed: impl Fn(&Duel, Choice) -> bool,
    mut visit: impl FnMut(&Exercise, &Moves),
) {
    let (mut open, mut seen) = (vec![(start.clone(), Moves::new())], HashSet::new());
    while let Some((mut exercise, moves)) = open.pop() {
        let (choices, duel) = (choices(&mut exercise), exercise.duel());
        if choices.is_empty() {
            visit(&exercise, &moves);
        } else if duel.prompt().is_some_and(|it| it.ask == Ask::Move)
            && !seen.insert(fingerprint(duel, &moves))
        {
            continue;
        }
        for choice in choices.into_iter().filter(|&choice| allowed(duel, choice)) {
            let (mut next, mut moves) = (exercise.clone(), moves.clone());
            moves.extend(move_of(duel, choice));
            moves.sort();
            next.choose(choice).unwrap();
            open.push((next, moves));
        }
    }
}

/// The moves of each way that wins.
pub(super) fn wins(start: &Exercise, allowed: impl Fn(&Duel, Choice) -> bool) -> BTreeSet<Moves> {
    let mut wins = BTreeSet::new();
    every_way(start, allowed, |end, moves| {
        wins.extend((end.standing() == Standing::Won).then(|| moves.clone()));
    });
    wins
}

/// Leaves out what only wastes a card: Setting one, and a monster's going into Defence Position.
pub(super) fn is_eager(duel: &Duel, choice: Choice) -> bool {
    let position = |spot| match spot {
        Spot::Zone(zone) => duel.view(Seat::A).at(zone)?.position,
        _ => None,
    };
    match choice {
        Choice::Act(_, Act::Set) => false,
        Choice::Act(spot, Act::ChangePosition) => position(spot) != Some(Position::Attack),
        Choice::Position(position) => position == Position::Attack,
        _ => true,
    }
}

/// It plays eagerly, and ends no phase but the first while there is something left to do in it.
pub(super) fn is_won_at_random(start: &Exercise, seed: u64) -> bool {
    let (mut exercise, mut chance) = (start.clone(), ChaCha8Rng::seed_from_u64(seed));
    loop {
        let mut choices = choices(&mut exercise);
        choices.retain(|&choice| is_eager(exercise.duel(), choice));
        let last = [Phase::Main2, Phase::End].map(Choice::GoTo);
        let (ends, others): (Vec<Choice>, Vec<Choice>) =
            choices.iter().partition(|it| last.contains(it));
        let Some(&choice) = others.choose(&mut chance).or(ends.first()) else {
            return exercise.standing() == Standing::Won;
        };
        exercise.choose(choice).unwrap();
    }
}
