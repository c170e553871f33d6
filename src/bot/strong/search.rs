//! Follows one choice through its picks, its chain and its questions, to the next free move.

use super::appraisal::{Judge, Outlook, Prospect};
use crate::cards::{Action, Amount, Card, CardNo, Modifier};
use crate::duel::{
    Act, Ask, Attempt, Choice, Duel, Event, Pile, Prompt, Seat, Spot, Viewer, Window,
};

/// After so much effort a decision only finishes its first look at each choice. Being a count, it
/// bounds the time and yet gives the same move on any machine.
const MOST_EFFORT: usize = 250_000;
/// Of making one choice in the imagined duel.
const EFFORT_OF_A_STEP: usize = 100;
/// The choices that one line may try before it takes the first at each prompt.
const STEPS_OF_A_LINE: usize = 120;
/// A line that is longer than this is a loop.
const LONGEST_LINE: usize = 60;
/// How often a line with a die or a coin is played.
const ROLLS: u64 = 8;

pub(super) struct Search {
    pub(super) judge: Judge,
    pub(super) outlook: Outlook,
    steps_of_line: usize,
    /// Only with such a card at hand are the events read for dice and coins.
    may_gamble: bool,
    has_gambled: bool,
}

pub(super) struct Line {
    pub(super) prospect: Prospect,
    /// Where it ends, unless chance or an answer decides that.
    pub(super) end: Option<Duel>,
}

/// Tells choices apart whatever their card's place in its pile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Likeness {
    Piled(Seat, Pile, Option<CardNo>, Option<Act>),
    Other(Choice, Option<CardNo>),
}

impl Search {
    pub(super) fn new(duel: &Duel, judge: Judge) -> Self {
        let may_gamble = duel.cards_at(judge.seat).any(gambles);
        Self { judge, outlook: Outlook::Battle, steps_of_line: 0, may_gamble, has_gambled: false }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.judge.effort.so_far() >= MOST_EFFORT
    }

    pub(super) fn appraise(&self, duel: &Duel) -> Prospect {
        self.judge.appraise(duel, self.outlook)
    }

    /// Of a choice at the judge's own prompt.
    pub(super) fn line(&mut self, duel: &Duel, choice: Choice) -> Line {
        (self.steps_of_line, self.has_gambled) = (STEPS_OF_A_LINE, false);
        let line = self.follow(duel.clone(), choice, 0);
        if !self.has_gambled {
            return line;
        }
        let mut mean = line.prospect;
        for roll in 1..ROLLS {
            let Some(again) = duel.sight().imagine(roll).filter(|_| !self.is_spent()) else {
                break;
            };
            self.steps_of_line = STEPS_OF_A_LINE;
            mean = self.follow(again, choice, 0).prospect.or_else(1.0 / (roll + 1) as f64, mean);
        }
        Line { prospect: mean, end: None }
    }

    fn follow(&mut self, mut duel: Duel, mut choice: Choice, mut length: usize) -> Line {
        loop {
            length += 1;
            let goes_on = self.step(&mut duel, choice) && length < LONGEST_LINE;
            let Some(prompt) = duel.prompt().filter(|own| goes_on && own.ask != Ask::Move) else {
                return Line { prospect: self.appraise(&duel), end: Some(duel) };
            };
            let may_branch = self.steps_of_line > 0 && !self.is_spent();
            let is_free = may_branch && prompt.seat == self.judge.seat && prompt.choices.len() > 1;
            choice = match prompt.ask {
                Ask::Challenge(challenge) if may_branch => {
                    let chance = self.judge.chance_at(&challenge);
                    let [right, wrong] = [Attempt::Passed, Attempt::Failed].map(|attempt| {
                        self.follow(duel.clone(), Choice::Answer(attempt), length).prospect
                    });
                    return Line { prospect: right.or_else(chance, wrong), end: None };
                }
                Ask::Respond { window: Window::DamageStep, .. } if is_free => {
                    return self.best_of(duel, length);
                }
                Ask::Respond { .. } => Choice::Pass,
                Ask::Zone(_) => prompt.choices[0],
                _ if is_free => return self.best_of(duel, length),
                _ => prompt.choices[0],
            };
        }
    }

    fn step(&mut self, duel: &mut Duel, choice: Choice) -> bool {
        self.judge.effort.add(EFFORT_OF_A_STEP);
        self.steps_of_line = self.steps_of_line.saturating_sub(1);
        let Ok(events) = duel.choose(choice) else { return false };
        let is_chance = |event: &Event| matches!(event, Event::Die(_) | Event::Coin { .. });
        self.has_gambled |= self.may_gamble && events.seen_by(Viewer::Public).iter().any(is_chance);
        true
    }

    fn best_of(&mut self, duel: Duel, length: usize) -> Line {
        let mut choices = distinct_choices(&duel);
        // The order of picks does not matter, so each set of cards is tried in one order only.
        if let Some(Prompt { ask: Ask::Pick { picked, .. }, .. }) = duel.prompt() {
            let last = picked.last().copied();
            choices.retain(|choice| !matches!(choice, Choice::Pick(spot) if Some(*spot) < last));
        }
        let mut best: Option<Line> = None;
        for choice in choices {
            if best.is_some() && (self.steps_of_line == 0 || self.is_spent()) {
                break;
            }
            let line = self.follow(duel.clone(), choice, length);
            if best.as_ref().is_none_or(|best| line.prospect.chance > best.prospect.chance) {
                best = Some(line);
            }
        }
        best.unwrap_or(Line { prospect: Prospect::sure(0.0), end: None })
    }
}

fn gambles(card: &Card) -> bool {
    let by_pips = |modifier: &Modifier| matches!(modifier, Modifier::GainAtk(Amount::PerPip(_)));
    card.effects().iter().flat_map(|effect| &effect.then).any(|action| match action {
        Action::Coin { .. } | Action::Die { .. } => true,
        Action::Damage(_, amount) | Action::Gain(_, amount) => matches!(amount, Amount::PerPip(_)),
        Action::Modify(_, modifiers, _) => modifiers.iter().any(by_pips),
        _ => false,
    })
}

pub(super) fn likeness(duel: &Duel, choice: Choice) -> Likeness {
    let (spot, act) = match choice {
        Choice::Act(spot, act) => (spot, Some(act)),
        Choice::Pick(spot) => (spot, None),
        _ => return Likeness::Other(choice, None),
    };
    match spot {
        Spot::Pile(seat, pile, _) => Likeness::Piled(seat, pile, duel.number_at(spot), act),
        _ => Likeness::Other(choice, duel.number_at(spot)),
    }
}

/// The prompt's choices, without those that do the same with another copy from the same pile.
pub(super) fn distinct_choices(duel: &Duel) -> Vec<Choice> {
    let mut choices = duel.prompt().map(|prompt| prompt.choices.clone()).unwrap_or_default();
    choices.sort_by_key(|choice| if let Choice::Pick(spot) = choice { Some(*spot) } else { None });
    let mut seen = Vec::with_capacity(choices.len());
    choices.retain(|&choice| {
        let likeness = likeness(duel, choice);
        let is_new = !seen.contains(&likeness);
        seen.push(likeness);
        is_new
    });
    choices
}
