//! Plays a scenario's steps, and makes the choices that it leaves out.

use serde::Serialize;

use super::format::{Scenario, Step};
use super::{Failure, Mismatch};
use crate::cards::Catalogue;
use crate::duel::{Ask, Choice, Duel, Pauses, PerSeat, Prompt, Seat, WhyNot};

#[derive(Clone)]
pub(super) struct Player {
    pub(super) duel: Duel,
}

pub(super) fn play(scenario: &Scenario, catalogue: &Catalogue) -> Result<(), Failure> {
    let failure =
        |step, mismatch| Failure { scenario: scenario.name.as_str().into(), step, mismatch };
    // Every window stops, so that a card that cannot respond can be asked why.
    let pauses = PerSeat([Pauses::Always; 2]);
    let duel = Duel::arranged(&scenario.position, catalogue, pauses, scenario.seed)
        .map_err(|fault| failure(None, Mismatch::Layout(fault)))?;
    let mut player = Player { duel };
    for (number, step) in (1..).zip(&scenario.steps) {
        player
            .take(step)
            .map_err(|mismatch| failure(Some((number, notation(step).into())), mismatch))?;
    }
    let checks = |step: &Step| match step {
        Step::Expect(checks) | Step::Now(checks) => !checks.is_empty(),
        other => matches!(other, Step::Cannot(..)),
    };
    if scenario.steps.iter().any(checks) {
        Ok(())
    } else {
        Err(failure(None, Mismatch::ChecksNothing))
    }
}

pub(super) fn notation(value: &impl Serialize) -> String {
    let options =
        ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options.to_string(value).unwrap_or_default()
}

/// What is chosen where a scenario says nothing.
fn usual_choice(prompt: &Prompt) -> Option<Choice> {
    let offered = |choice| prompt.choices.contains(&choice).then_some(choice);
    let first = prompt.choices.first().copied();
    match prompt.ask {
        Ask::Respond { .. } => Some(Choice::Pass),
        Ask::Position(_) | Ask::Zone(_) => first,
        Ask::Trigger if offered(Choice::Pass).is_none() => first,
        Ask::Pick { .. } => offered(Choice::Done).or(first.filter(|_| prompt.choices.len() == 1)),
        _ => None,
    }
}

impl Player {
    fn take(&mut self, step: &Step) -> Result<(), Mismatch> {
        match step {
            Step::A(own) => self.make(Seat::A, own),
            Step::B(own) => self.make(Seat::B, own),
            Step::Cannot(seat, own, reason) => match self.clone().make(*seat, own) {
                Err(Mismatch::Refused(found)) if found == *reason => Ok(()),
                other => other.and(Err(Mismatch::Allowed)),
            },
            Step::Until(wanted) => self.reach(
                |prompt| matches!(prompt.ask, Ask::Respond { window, .. } if window == *wanted),
            ),
            Step::Resolve => self.resolve(),
            Step::Expect(checks) => {
                self.resolve()?;
                checks.iter().try_for_each(|check| self.check(check))
            }
            Step::Now(checks) => checks.iter().try_for_each(|check| self.check(check)),
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) -> Result<(), Mismatch> {
        self.duel.choose(choice)?;
        Ok(())
    }

    pub(super) fn resolve(&mut self) -> Result<(), Mismatch> {
        self.advance(|_| false)
    }

    /// Makes the usual choices until the wanted prompt, or one that has none.
    pub(super) fn advance(&mut self, is_wanted: impl Fn(&Prompt) -> bool) -> Result<(), Mismatch> {
        while let Some(choice) =
            self.duel.prompt().filter(|own| !is_wanted(own)).and_then(usual_choice)
        {
            self.choose(choice)?;
        }
        Ok(())
    }

    pub(super) fn reach(&mut self, is_wanted: impl Fn(&Prompt) -> bool) -> Result<(), Mismatch> {
        self.advance(&is_wanted)?;
        match self.duel.prompt() {
            Some(prompt) if !is_wanted(prompt) => {
                Err(Mismatch::Found(notation(&(prompt.seat, &prompt.ask))))
            }
            Some(_) => Ok(()),
            None => Err(WhyNot::DuelIsOver.into()),
        }
    }
}
