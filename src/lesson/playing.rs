//! Card play in a lesson: choices, the computer, the clocks, and the way from duel to duel.

use std::time::Duration;

use rand::RngExt;

use super::tournament::Tournament;
use super::{Contest, Length, Lesson, School, Stand};
use crate::bot::{Bot, Strength};
use crate::cards::CardId;
use crate::duel::{Ask, Attempt, Choice, Duel, Phase, Prompt, Seat, SwapFault, WhyNot};
use crate::records::{DuelId, Result};

/// So often the time used on an open question is saved, so that a restart wins none.
const NOTE_EVERY: u64 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Chooser {
    Player,
    /// The screen, the timer or the computer. Undo does not stop at such a choice.
    App,
}

/// Save after these.
impl Lesson {
    pub(crate) fn choose(&mut self, choice: Choice, chooser: Chooser) -> Result<(), WhyNot> {
        // Only the gate answers a student's challenge.
        let Some(contest) = self.contest_mut().filter(|it| it.challenge().is_none()) else {
            return Ok(());
        };
        contest.choose(choice, chooser)?;
        self.watch_clock();
        Ok(())
    }

    pub(crate) fn undo(&mut self) {
        self.with_contest(Contest::undo);
    }

    pub(crate) fn concede(&mut self, seat: Seat) {
        self.with_contest(|contest| contest.apply(|duel| duel.concede(seat)));
    }

    /// The higher Life Points win.
    pub(crate) fn end_duel_now(&mut self) {
        self.with_contest(|contest| contest.apply(Duel::end_on_time));
    }

    pub(crate) fn swap(
        &mut self,
        seat: Seat,
        out: &CardId,
        into: &CardId,
    ) -> Result<(), SwapFault> {
        self.contest_mut().map_or(Ok(()), |contest| contest.series.swap(seat, out, into))
    }

    /// The computer's choice, or the mildest one for a player whose time is up.
    pub(crate) fn choice_of_the_app(&mut self) -> Option<Choice> {
        let contest = self.contest()?;
        let seat = contest.duel.prompt()?.seat;
        if let Some(strength) = contest.lineup.computer.filter(|_| contest.is_computer(seat)) {
            let mut rng = self.rng();
            let duel = &self.contest()?.duel;
            return match duel.prompt()?.ask {
                Ask::Challenge(_) if rng.random_bool(accuracy(strength)) => {
                    Some(Choice::Answer(Attempt::Passed))
                }
                Ask::Challenge(_) => Some(Choice::Answer(Attempt::Failed)),
                _ => Bot::new(strength, rng.random()).choose(&duel.sight()),
            };
        }
        self.card_time().filter(Duration::is_zero)?;
        self.clock.give_breath();
        self.contest()?.duel.prompt().and_then(mildest)
    }

    fn with_contest(&mut self, change: impl FnOnce(&mut Contest)) {
        if self.gate.is_none()
            && let Some(contest) = self.contest_mut()
        {
            change(contest);
        }
    }

    pub(super) fn watch_clock(&mut self) {
        let Some(turn) = self.contest().map(|contest| contest.duel.turn()) else { return };
        if self.clock.notice_turn(turn, &self.plan) {
            self.end_duel_now();
        }
    }
}

impl Lesson {
    /// Lets time pass. A pause is the absence of this call.
    pub(crate) fn tick(&mut self, time: Duration, school: School) -> Result<()> {
        self.clock.tick(time, self.deciding());
        let Some(gate) = self.gate.as_mut().filter(|gate| gate.open_question().is_some()) else {
            return Ok(());
        };
        let noted = gate.time_used.as_secs() / NOTE_EVERY;
        gate.time_used += time;
        if gate.time_used.as_secs() / NOTE_EVERY > noted {
            school.records.note_time_used(gate.id, gate.time_used)?;
        }
        Ok(())
    }

    pub(crate) fn until_bell(&self) -> Option<Duration> {
        self.clock.until_bell()
    }

    pub(crate) fn is_last_round(&self) -> bool {
        self.clock.is_last_round()
    }

    /// What the player who is to choose has left.
    pub(crate) fn card_time(&self) -> Option<Duration> {
        self.clock.card_time(self.deciding()?)
    }

    fn deciding(&self) -> Option<Seat> {
        let contest =
            self.contest().filter(|it| self.gate.is_none() && it.challenge().is_none())?;
        contest.duel.prompt().map(|prompt| prompt.seat)
    }

    /// The players have seen how the duel ended.
    pub(crate) fn finish_duel(&mut self, school: School) -> Result<()> {
        let length = self.plan.length;
        self.last_gate = None;
        let Some(contest) = self.contest_mut() else { return Ok(()) };
        contest.finish(length);
        if let Some(bout) = contest.lineup.bout.filter(|_| contest.stand == Stand::Over) {
            Tournament::report(school.records, bout, contest.leader())?;
        }
        self.save(school)
    }

    pub(crate) fn has_time_for_another_duel(&self) -> bool {
        let is_single = self.contest().is_some_and(|contest| contest.lineup.bout.is_none());
        is_single && self.plan.length == Length::Duel && self.clock.has_room_for(2)
    }

    /// The duel that has ended keeps its save, to be replayed.
    pub(crate) fn next_duel(&mut self, school: School) -> Result<()> {
        let (mut ended, seed) = (self.clone(), self.rng().random());
        self.save = DuelId::new();
        self.with_contest(|contest| contest.next_duel(seed));
        self.watch_clock();
        self.save(school)?;
        ended.with_contest(|contest| contest.stand = Stand::Over);
        ended.save(school)
    }
}

/// How often the computer gets its own questions right.
fn accuracy(strength: Strength) -> f64 {
    match strength {
        Strength::Gentle => 0.6,
        Strength::Fair => 0.75,
        Strength::Strong => 0.9,
    }
}

/// It leads to the Battle Phase before the End Phase, since the questions are there.
fn mildest(prompt: &Prompt) -> Option<Choice> {
    let mild = [Choice::Pass, Choice::GoTo(Phase::Battle), Choice::GoTo(Phase::End), Choice::Done];
    let cancel = prompt.can_cancel.then_some(Choice::Cancel);
    let offered = mild.into_iter().find(|choice| prompt.choices.contains(choice));
    cancel.or(offered).or(prompt.choices.first().copied())
}
