//! Two sides and the duels that they play on the screen, with undo and a way back for overrules.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::journal::{Journal, Step};
use super::{BoardNumber, Chooser, Game, Length, Lineup};
use crate::cards::CardId;
use crate::duel::{
    Ask, Attempt, Challenge, Choice, Duel, Events, Match, Pauses, PerSeat, Seat, Setup, SwapFault,
    Viewer, WhyNot,
};
use crate::gate::{CardTerms, Gate};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Contest {
    pub(crate) lineup: Lineup,
    pub(super) series: Match,
    pub(crate) duel: Duel,
    pub(crate) stand: Stand,
    /// Duels won in this lesson.
    pub(crate) wins: PerSeat<u32>,
    /// Who wants to be asked in routine windows too.
    #[serde(default)]
    pub(super) stops_everywhere: PerSeat<bool>,
    at_last_challenge: Option<Arc<Checkpoint>>,
    /// The challenge needs two right answers, and has had the first.
    #[serde(default)]
    awaits_second: bool,
    #[serde(skip)]
    pub(crate) number: BoardNumber,
    #[serde(skip)]
    pub(super) journal: Journal,
    #[serde(skip)]
    undo: Vec<Arc<Checkpoint>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stand {
    /// Also while the end of the duel is shown.
    Playing,
    /// Between the duels of a match.
    SideDecking,
    Over,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Checkpoint {
    duel: Duel,
    steps: usize,
}

impl Game {
    pub(crate) fn on_screen(lineup: Lineup, mut setup: Setup, seed: u64) -> Self {
        // The absence of a pause must not give a face-down card away, nor must the undo that
        // outlasts it. The computer looks at neither.
        let pauses = lineup.computer.map_or(Pauses::WhenPlausible, |_| Pauses::WhenAble);
        setup.pauses = PerSeat([pauses, Pauses::WhenPlausible]);
        let mut contest = Contest {
            lineup,
            duel: Duel::new(&setup, seed),
            series: Match::new(setup),
            stand: Stand::Playing,
            wins: PerSeat::default(),
            stops_everywhere: PerSeat::default(),
            at_last_challenge: None,
            awaits_second: false,
            number: BoardNumber::default(),
            journal: Journal::default(),
            undo: Vec::new(),
        };
        contest.apply(Duel::take_events);
        Self::OnScreen(Box::new(contest))
    }
}

impl Contest {
    /// It goes on from this position, with no history.
    #[cfg(test)]
    pub(crate) fn rearrange(&mut self, duel: Duel) {
        (self.duel, self.journal) = (duel, Journal::default());
    }

    pub(crate) fn names(&self) -> PerSeat<&str> {
        PerSeat::from_fn(|seat| self.lineup.sides[seat].name())
    }

    pub(crate) fn history(&self) -> Events {
        self.journal.history(self.journal.steps().len())
    }

    pub(crate) fn is_computer(&self, seat: Seat) -> bool {
        self.lineup.computer.is_some() && seat == Seat::B
    }

    /// The attack or the card that waits for an answer.
    pub(crate) fn challenge(&self) -> Option<Challenge> {
        challenge_of(&self.duel)
    }

    /// What cards do to the question that is to be asked.
    pub(super) fn terms(&self) -> Option<CardTerms> {
        self.challenge().map(|challenge| CardTerms::of(challenge.terms, self.awaits_second))
    }

    /// The attack of the last question, whether or not it has been answered.
    pub(crate) fn last_challenge(&self) -> Option<Challenge> {
        challenge_of(&self.at_last_challenge.as_ref()?.duel)
    }

    /// Only whoever is to decide can, and only what they have chosen themselves.
    pub(crate) fn can_undo(&self) -> bool {
        self.undo.last().is_some_and(|last| decider(&last.duel) == decider(&self.duel))
    }

    /// Who has won more duels.
    pub(crate) fn leader(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.wins[seat] > self.wins[seat.opponent()])
    }

    pub(super) fn choose(&mut self, choice: Choice, chooser: Chooser) -> Result<(), WhyNot> {
        self.duel.allows(choice)?;
        let seat = decider(&self.duel);
        let is_routine = self.duel.prompt().is_some_and(|prompt| {
            prompt.is_routine() && !self.stops_everywhere[prompt.seat] && choice == Choice::Pass
        });
        // A pass that nobody was asked about is nobody's choice.
        if chooser == Chooser::Player || !is_routine {
            self.undo.retain(|earlier| decider(&earlier.duel) == seat);
        }
        if chooser == Chooser::Player {
            self.undo.push(self.checkpoint());
        }
        self.apply(|duel| duel.choose(choice).unwrap_or_default());
        Ok(())
    }

    pub(super) fn undo(&mut self) {
        if let Some(checkpoint) = self.undo.pop() {
            self.restore(&checkpoint);
        }
    }

    pub(super) fn open_challenge(&mut self) {
        self.undo.clear();
        self.at_last_challenge = Some(self.checkpoint());
    }

    pub(super) fn buy_hint(&mut self, seat: Seat) -> Result<(), WhyNot> {
        self.pay(|duel| duel.buy_hint(seat))
    }

    pub(super) fn swap_question(&mut self) -> Result<(), WhyNot> {
        self.pay(Duel::swap_question)
    }

    fn pay(
        &mut self,
        price: impl FnOnce(&mut Duel) -> Result<Events, WhyNot>,
    ) -> Result<(), WhyNot> {
        let events = price(&mut self.duel)?;
        self.apply(|_| events);
        // An overrule must not give the price back.
        self.open_challenge();
        Ok(())
    }

    pub(super) fn swap(
        &mut self,
        seat: Seat,
        leaving: &CardId,
        entering: &CardId,
    ) -> Result<(), SwapFault> {
        self.number.0 += 1;
        self.series.swap(seat, leaving, entering)
    }

    /// Gives the last challenge this result, going back to it if the duel has gone on.
    pub(super) fn settle(&mut self, gate: &Gate, attempt: Attempt) {
        let Some(checkpoint) = self.at_last_challenge.clone() else { return };
        if self.journal.steps().len() > checkpoint.steps {
            self.restore(&checkpoint);
        }
        self.undo.clear();
        self.awaits_second = attempt == Attempt::Passed && gate.terms.needs_second();
        if !self.awaits_second {
            self.apply(|duel| duel.choose(Choice::Answer(attempt)).unwrap_or_default());
        }
    }

    /// Counts the duel that has ended.
    pub(super) fn finish(&mut self, length: Length) {
        let Some(outcome) = self.duel.outcome().filter(|_| self.stand == Stand::Playing) else {
            return;
        };
        if let Some(winner) = outcome.winner {
            self.wins[winner] += 1;
        }
        if length == Length::Match {
            self.series.record(outcome);
        }
        let goes_on = length == Length::Match && !self.series.is_over();
        self.stand = if goes_on { Stand::SideDecking } else { Stand::Over };
        self.at_last_challenge = None;
        self.number.0 += 1;
    }

    pub(super) fn next_duel(&mut self, seed: u64) {
        if let Some(duel) = self.series.next_duel(seed) {
            (self.duel, self.stand, self.journal) = (duel, Stand::Playing, Journal::default());
            self.awaits_second = false;
            self.apply(Duel::take_events);
        }
    }

    /// Undo never goes back past a draw, a reveal, a die, a question or the end (M6).
    pub(super) fn apply(&mut self, change: impl FnOnce(&mut Duel) -> Events) {
        let events = change(&mut self.duel);
        self.number.0 += 1;
        let (reveals, is_over) = (self.duel.reveals(), self.duel.outcome().is_some());
        self.undo.retain(|checkpoint| checkpoint.duel.reveals() == reveals && !is_over);
        if events != Events::default() {
            self.journal.push(Step { events, view: self.duel.view(Viewer::OpenHands(None)) });
        }
    }

    fn checkpoint(&self) -> Arc<Checkpoint> {
        Arc::new(Checkpoint { duel: self.duel.clone(), steps: self.journal.steps().len() })
    }

    fn restore(&mut self, checkpoint: &Checkpoint) {
        self.number.0 += 1;
        self.duel = checkpoint.duel.clone();
        self.journal.go_back_to(checkpoint.steps);
    }
}

fn decider(duel: &Duel) -> Option<Seat> {
    duel.prompt().map(|prompt| prompt.seat)
}

fn challenge_of(duel: &Duel) -> Option<Challenge> {
    if let Ask::Challenge(challenge) = duel.prompt()?.ask { Some(challenge) } else { None }
}
