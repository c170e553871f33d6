//! Follows one choice through its picks and its chain, to the next free move.

use super::appraisal::{Outlook, Score, appraise};
use crate::duel::{Act, Ask, Attempt, Choice, Duel, Prompt, Seat, Spot};

/// The positions that one decision may look at, which bounds its time on any machine alike.
const POSITIONS: usize = 300;
/// A line that is longer than this is a loop.
const LONGEST_LINE: usize = 60;

pub(super) struct Search {
    seat: Seat,
    positions_left: usize,
}

#[derive(Clone, Copy)]
struct Line {
    length: usize,
    /// It has gone on to the Special Summon that its first choice made possible.
    has_followed_up: bool,
}

impl Search {
    /// For one of so many rival choices.
    pub(super) fn new(seat: Seat, rivals: usize) -> Self {
        Self { seat, positions_left: POSITIONS / rivals.max(1) }
    }

    pub(super) fn value_of(&mut self, duel: &Duel, choice: Choice) -> Score {
        // Summons that were possible all along are judged as choices of their own.
        let could_summon =
            duel.prompt().is_some_and(|own| own.choices.iter().any(is_special_summon));
        self.follow(duel.clone(), choice, Line { length: 0, has_followed_up: could_summon })
    }

    fn follow(&mut self, mut duel: Duel, mut choice: Choice, mut line: Line) -> Score {
        loop {
            line.length += 1;
            let goes_on = duel.choose(choice).is_ok() && line.length < LONGEST_LINE;
            let Some(prompt) = duel.prompt().filter(|_| goes_on) else {
                return self.appraise(&duel);
            };
            if prompt.ask == Ask::Move {
                return self.at_free_move(&duel, line);
            }
            match usual_choice(prompt) {
                Some(usual) => choice = usual,
                None if prompt.seat == self.seat && prompt.choices.len() > 1 => {
                    return self.best_of(&duel, &distinct_choices(&duel), line);
                }
                None => choice = prompt.choices[0],
            }
        }
    }

    fn at_free_move(&mut self, duel: &Duel, line: Line) -> Score {
        let standing = self.appraise(duel);
        let own = duel.prompt().filter(|own| own.seat == self.seat && !line.has_followed_up);
        if !own.is_some_and(|own| own.choices.iter().any(is_special_summon)) {
            return standing;
        }
        let mut summons = distinct_choices(duel);
        summons.retain(is_special_summon);
        standing.max(self.best_of(duel, &summons, Line { has_followed_up: true, ..line }))
    }

    fn best_of(&mut self, duel: &Duel, choices: &[Choice], line: Line) -> Score {
        // The order of picks does not matter, so each set of cards is tried in one order only.
        let last_pick = duel.prompt().and_then(|prompt| match &prompt.ask {
            Ask::Pick { picked, .. } => picked.last().copied(),
            _ => None,
        });
        let is_new =
            |choice: &&Choice| !matches!(choice, Choice::Pick(spot) if Some(*spot) < last_pick);
        let mut best = Score::MIN + 1_000_000;
        for (tried, &choice) in choices.iter().filter(is_new).enumerate() {
            if tried > 0 && self.positions_left == 0 {
                break;
            }
            self.positions_left = self.positions_left.saturating_sub(1);
            best = best.max(self.follow(duel.clone(), choice, line));
        }
        best
    }

    fn appraise(&self, duel: &Duel) -> Score {
        appraise(&duel.view(self.seat), duel.cards(), self.seat, Outlook::WithBattle)
    }
}

fn is_special_summon(choice: &Choice) -> bool {
    matches!(choice, Choice::Act(_, Act::SpecialSummon | Act::PendulumSummon))
}

/// What is taken for granted while looking ahead.
fn usual_choice(prompt: &Prompt) -> Option<Choice> {
    match prompt.ask {
        Ask::Respond { .. } => Some(Choice::Pass),
        Ask::Challenge(_) => Some(Choice::Answer(Attempt::Passed)),
        Ask::Zone(_) => prompt.choices.first().copied(),
        _ => None,
    }
}

pub(super) fn pass_until_move(duel: &mut Duel) {
    while let Some(choice) = duel.prompt().and_then(usual_choice) {
        if duel.choose(choice).is_err() {
            return;
        }
    }
}

/// The prompt's choices, without those that do the same with another copy from the same pile.
pub(super) fn distinct_choices(duel: &Duel) -> Vec<Choice> {
    let Some(prompt) = duel.prompt() else { return Vec::new() };
    let view = duel.view(prompt.seat);
    let mut seen = Vec::new();
    let mut choices = prompt.choices.clone();
    choices.sort_by_key(|choice| if let Choice::Pick(spot) = choice { Some(*spot) } else { None });
    choices.retain(|choice| {
        let (spot, act) = match *choice {
            Choice::Act(spot, act) => (spot, Some(act)),
            Choice::Pick(spot) => (spot, None),
            _ => return true,
        };
        let Spot::Pile(seat, pile, _) = spot else { return true };
        let likeness = (seat, pile, view.card_at(spot), act);
        let is_new = !seen.contains(&likeness);
        seen.push(likeness);
        is_new
    });
    choices
}
