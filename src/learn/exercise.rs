//! A script while it is played. The learner sits at `A`, and the Coach at `B`.

use super::step::Step;
use crate::duel::{Ask, Attempt, Challenge, Choice, Duel, Events, Prompt, Seat, WhyNot};
use crate::locale::Language;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Guidance {
    /// Only the script's moves can be made.
    StepByStep,
    /// Any move can be made, until the turn is over.
    Free,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    Open,
    Won,
    Missed,
}

#[derive(Debug, Clone)]
pub(crate) struct Exercise {
    duel: Duel,
    steps: Vec<Step>,
    guidance: Guidance,
    first_turn: u16,
    steps_done: usize,
    /// Whether the next step's move is made, and only its picks and its question remain.
    is_begun: bool,
    /// The learner wants to be asked in routine windows too.
    pub(crate) stops_everywhere: bool,
}

impl Exercise {
    pub(super) fn new(duel: Duel, steps: Vec<Step>, guidance: Guidance) -> Self {
        let first_turn = duel.turn();
        Self {
            first_turn,
            duel,
            steps,
            guidance,
            steps_done: 0,
            is_begun: false,
            stops_everywhere: false,
        }
    }

    pub(crate) fn duel(&self) -> &Duel {
        &self.duel
    }

    pub(crate) fn standing(&self) -> Standing {
        let is_late = self.guidance == Guidance::Free && self.duel.turn() > self.first_turn;
        match self.duel.outcome() {
            Some(outcome) if outcome.winner == Some(Seat::A) => Standing::Won,
            None if !is_late => Standing::Open,
            _ => Standing::Missed,
        }
    }

    /// The share of the steps that is done, if they are followed.
    pub(crate) fn progress(&self) -> Option<f32> {
        let share = self.steps_done as f32 / self.steps.len() as f32;
        (self.guidance == Guidance::StepByStep).then_some(share)
    }

    /// What the learner is to do now, if the steps are followed.
    pub(crate) fn advice(&self, language: Language) -> Option<String> {
        Some(self.step()?.advice(self.duel.cards(), language))
    }

    /// The choices that the script allows now. With none, all are allowed.
    pub(crate) fn only(&self) -> Option<Vec<Choice>> {
        let step = self.step()?;
        Some(if self.is_begun { step.sequels(&self.duel) } else { step.openings(&self.duel) })
    }

    /// The question that the learner is to answer, for an attack or for a card.
    pub(crate) fn challenge(&self) -> Option<Challenge> {
        match self.duel.prompt()?.ask {
            Ask::Challenge(challenge) if challenge.seat == Seat::A => Some(challenge),
            _ => None,
        }
    }

    /// The choice that is made for the opponent, or spares the learner a needless one.
    pub(crate) fn automatic(&self) -> Option<Choice> {
        let prompt = self.duel.prompt().filter(|_| self.standing() == Standing::Open)?;
        let scripted = self.only().and_then(|only| only.first().copied());
        let is_guided = self.guidance == Guidance::StepByStep;
        match (prompt.seat, &prompt.ask) {
            (Seat::B, _) => scripted.or_else(|| coachs_choice(prompt)),
            _ if prompt.is_routine() => {
                (is_guided || !self.stops_everywhere).then_some(Choice::Pass)
            }
            (_, Ask::Respond { .. }) if is_guided && scripted.is_none() => Some(Choice::Pass),
            (_, Ask::Position(_)) => scripted,
            _ => None,
        }
    }

    pub(crate) fn choose(&mut self, choice: Choice) -> Result<Events, WhyNot> {
        let is_scripted =
            choice == Choice::Cancel || self.only().is_none_or(|only| only.contains(&choice));
        // What the script does not mention changes nothing for it.
        if !is_scripted && self.automatic() != Some(choice) && self.challenge().is_none() {
            return Err(WhyNot::NotNow);
        }
        let events = self.duel.choose(choice)?;
        if is_scripted {
            // Cancelling a trigger's target goes back to the trigger, and not to the step's move.
            let is_back = || self.step().is_none_or(|step| !step.openings(&self.duel).is_empty());
            self.is_begun = choice != Choice::Cancel || !is_back();
        }
        self.close_step();
        Ok(events)
    }

    pub(crate) fn swap_question(&mut self) -> Result<Events, WhyNot> {
        self.duel.swap_question()
    }

    fn step(&self) -> Option<&Step> {
        self.steps.get(self.steps_done).filter(|_| self.guidance == Guidance::StepByStep)
    }

    fn close_step(&mut self) {
        let is_at_rest = self.duel.prompt().is_none_or(|prompt| prompt.ask == Ask::Move);
        let next = self.steps.get(self.steps_done + 1);
        let next_is_due = || {
            !self.duel.prompt().is_some_and(Prompt::is_routine)
                && next.is_some_and(|next| !next.openings(&self.duel).is_empty())
        };
        if self.is_begun && (is_at_rest || next_is_due()) {
            (self.steps_done, self.is_begun) = (self.steps_done + 1, false);
        }
    }
}

/// The Coach uses each card at its first chance and misses no question, so that a learner can plan.
fn coachs_choice(prompt: &Prompt) -> Option<Choice> {
    match prompt.ask {
        Ask::Move => None,
        Ask::Challenge(_) => Some(Choice::Answer(Attempt::Passed)),
        _ if prompt.is_routine() => Some(Choice::Pass),
        _ => prompt.choices.iter().copied().min_by_key(|&choice| choice == Choice::Pass),
    }
}
