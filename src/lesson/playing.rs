//! Card play in a lesson: choices, the computer, the clocks, and the way from duel to duel.

use std::time::Duration;

use rand::RngExt;

use super::step::{Done, Step};
use super::{Actor, BoardNumber, Change, Contest, Length, Lesson, Play, Refusal, Stand};
use crate::bot::{Bot, Strength};
use crate::duel::{Choice, Duel, Phase, Prompt, Seat};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Chooser {
    Player,
    /// The screen, the timer or the computer. Undo does not stop at such a choice.
    App,
}

/// Why the lesson makes the next move itself.
enum OwnMove {
    Computer(Strength),
    RoutinePass,
    /// The player's time for cards is up.
    Hurry,
    /// The turn must end, for the bell.
    EndTurn,
}

impl Step {
    pub(super) fn play(&mut self, number: BoardNumber, play: Play) -> Done {
        let offers_duel = self.lesson.offers_duel();
        let is_closing = self.lesson.is_closing();
        let contest = self.free_contest()?;
        if contest.number != number {
            return Err(Refusal::Stale);
        }
        let is_playing = contest.stand == Stand::Playing && !is_closing;
        let is_a_persons = contest.duel.prompt().is_some_and(|it| !contest.is_computer(it.seat));
        match play {
            // Only the gate answers a challenge.
            Play::Choose(Choice::Answer(_), _) => return Err(Refusal::NotAllowed),
            Play::Choose(choice, chooser) if is_playing && is_a_persons => {
                return self.choose(choice, chooser);
            }
            Play::Undo if is_playing && contest.can_undo() => contest.undo(),
            Play::Concede(seat) if is_playing && is_a_persons => {
                contest.apply(|duel| duel.concede(seat))
            }
            Play::StopEverywhere(seat, stops) => contest.stops_everywhere[seat] = stops,
            Play::Finish if is_playing && contest.duel.outcome().is_some() => self.finish_duel(),
            Play::Swap { seat, leaving, entering } if contest.stand == Stand::SideDecking => {
                contest.swap(seat, &leaving, &entering).map_err(Refusal::Swap)?;
            }
            Play::NextDuel if contest.stand == Stand::SideDecking || offers_duel => {
                self.next_duel()
            }
            _ => return Err(Refusal::Stale),
        }
        Ok(())
    }

    fn choose(&mut self, choice: Choice, chooser: Chooser) -> Done {
        self.free_contest()?.choose(choice, chooser).map_err(Refusal::Rule)?;
        self.watch_clock();
        Ok(())
    }

    fn watch_clock(&mut self) {
        let lesson = &mut self.lesson;
        let Some(turn) = lesson.contest().map(|contest| contest.duel.turn()) else { return };
        if lesson.clock.notice_turn(turn, &lesson.plan, lesson.moment.now) {
            lesson.contest_mut().into_iter().for_each(|contest| contest.apply(Duel::end_on_time));
        }
    }

    /// Says whether there was anything to do.
    pub(super) fn play_by_itself(&mut self) -> Result<bool, Refusal> {
        if self.goes_on_unattended()? {
            return Ok(true);
        }
        let Some(own_move) = self.lesson.own_move() else { return Ok(false) };
        let choice = match own_move {
            OwnMove::RoutinePass => Some(Choice::Pass),
            OwnMove::Computer(strength) => self.lesson.choice_of_computer(strength),
            OwnMove::Hurry => {
                self.lesson.clock.give_breath();
                // By way of the Battle Phase, since the questions are there.
                self.lesson.prompt().and_then(|prompt| mildest(prompt, Phase::Battle))
            }
            OwnMove::EndTurn => self.lesson.prompt().and_then(|prompt| mildest(prompt, Phase::End)),
        };
        choice.map_or(Ok(false), |choice| self.choose(choice, Chooser::App).map(|()| true))
    }

    fn goes_on_unattended(&mut self) -> Result<bool, Refusal> {
        let lesson = &mut self.lesson;
        let Some(pause) = lesson.unattended else { return Ok(false) };
        match lesson.post_on_screen().map(|post| (post.gate.id, post.gate.is_settled())) {
            Some((id, true)) => {
                let pause_ends = lesson.after(pause);
                let is_over =
                    *lesson.moment.pause_ends.get_or_insert(pause_ends) <= lesson.moment.now;
                Ok(is_over && self.close_gate(Actor::Screen, id).map(|()| true)?)
            }
            None if lesson.prompt().is_none() => {
                self.finish_duel();
                self.next_duel();
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    fn finish_duel(&mut self) {
        let lesson = &mut self.lesson;
        let (length, has_room) =
            (lesson.plan.length, lesson.clock.has_room_for_a_duel(lesson.moment.now));
        lesson.posts.clear();
        self.changes.rows.extend(lesson.team_win());
        let Some(contest) = lesson.contest_mut() else { return };
        contest.finish(length);
        if !has_room {
            contest.stand = Stand::Over;
        }
        if let Some(bout) = contest.lineup.bout.filter(|_| contest.stand == Stand::Over) {
            self.changes.rows.push(Change::Bout(bout, contest.leader()));
        }
    }

    fn next_duel(&mut self) {
        let lesson = &mut self.lesson;
        let (mut ended, seed) = (lesson.clone(), lesson.rng().random());
        ended.contest_mut().into_iter().for_each(|contest| contest.stand = Stand::Over);
        self.changes.rows.push(Change::Ended(Box::new(ended)));
        lesson.save = lesson.id.child(lesson.chances_taken, lesson.moment.now);
        lesson.moment.is_closed_by_teacher = false;
        lesson.posts.clear();
        lesson.contest_mut().into_iter().for_each(|contest| contest.next_duel(seed));
        self.watch_clock();
    }
}

impl Lesson {
    /// Of the card game, unless a gate or the closing screen stands before it.
    fn prompt(&self) -> Option<&Prompt> {
        let is_free = self.post_on_screen().is_none() && !self.is_closing();
        self.contest().filter(|_| is_free)?.duel.prompt()
    }

    /// Whose time for cards runs.
    pub(super) fn deciding(&self) -> Option<Seat> {
        let is_for_gate = self.contest().is_some_and(|contest| contest.challenge().is_some());
        self.prompt().filter(|_| !is_for_gate).map(|prompt| prompt.seat)
    }

    /// What the player who is to choose has left.
    pub(super) fn card_time(&self) -> Option<Duration> {
        self.clock.card_time(self.deciding()?)
    }

    fn own_move(&self) -> Option<OwnMove> {
        let (contest, seat) = (self.contest()?, self.deciding()?);
        let strength = contest.lineup.computer.filter(|_| contest.is_computer(seat));
        match strength.or(self.unattended.map(|_| Strength::Strong)) {
            Some(strength) => Some(OwnMove::Computer(strength)),
            None if self.prompt()?.is_routine() && !contest.stops_everywhere[seat] => {
                Some(OwnMove::RoutinePass)
            }
            None if self.clock.turn_ends().is_some_and(|end| end <= self.moment.now) => {
                Some(OwnMove::EndTurn)
            }
            None => self.card_time().filter(Duration::is_zero).map(|_| OwnMove::Hurry),
        }
    }

    /// As after it was begun or resumed.
    pub(super) fn has_own_move(&self) -> bool {
        let awaits_gate = self.prompt().is_some() && self.deciding().is_none();
        let awaits_pause = self.is_unattended()
            && self.moment.pause_ends.is_none()
            && self.post_on_screen().is_none_or(|post| post.gate.is_settled());
        awaits_gate || awaits_pause || self.own_move().is_some()
    }

    fn choice_of_computer(&mut self, strength: Strength) -> Option<Choice> {
        let seed = self.rng().random();
        Bot::new(strength, seed).answering(accuracy(strength)).choose(&self.contest()?.duel.sight())
    }

    pub(super) fn offers_duel(&self) -> bool {
        let is_single = |it: &Contest| it.stand == Stand::Over && it.lineup.bout.is_none();
        self.contest().is_some_and(is_single)
            && self.plan.length == Length::Duel
            && self.clock.has_room_for_a_duel(self.moment.now)
    }
}

/// How often the computer gets its own questions right.
pub(super) fn accuracy(strength: Strength) -> f64 {
    match strength {
        Strength::Gentle => 0.6,
        Strength::Fair => 0.75,
        Strength::Strong => 0.9,
    }
}

fn mildest(prompt: &Prompt, towards: Phase) -> Option<Choice> {
    let mild = [Choice::Pass, Choice::GoTo(towards), Choice::GoTo(Phase::End), Choice::Done];
    let cancel = prompt.can_cancel.then_some(Choice::Cancel);
    let offered = mild.into_iter().find(|choice| prompt.choices.contains(choice));
    cancel.or(offered).or(prompt.choices.first().copied())
}
