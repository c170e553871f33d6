//! One command on its way through a copy of the lesson, and the time that passes with it.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;

use super::{Actor, Changes, Command, Contest, Game, Lesson, Refusal, Save, Site};
use crate::duel::Duel;
use crate::gate::{Answering, Move};

/// So often the time used on a timed question is saved, so that a restart wins none.
const NOTE_EVERY: u64 = 2;
/// Far more than any run of moves that nobody is asked about.
const MOST_MOVES_AT_ONCE: usize = 5000;

pub(super) struct Step {
    pub(super) lesson: Lesson,
    pub(super) changes: Changes,
}

pub(super) type Done = Result<(), Refusal>;

impl Step {
    pub(super) fn new(lesson: Lesson, now: Timestamp) -> Self {
        let mut step = Self { lesson, changes: Changes::default() };
        step.let_time_pass(now);
        step
    }

    /// If the computer's clock is set back, no time has passed.
    fn let_time_pass(&mut self, now: Timestamp) {
        let lesson = &mut self.lesson;
        let time: Duration = now.duration_since(lesson.moment.now).try_into().unwrap_or_default();
        lesson.moment.now = now;
        if lesson.moment.hold.is_some() {
            return;
        }
        if let Some(seat) = lesson.deciding() {
            lesson.clock.use_card_time(seat, time);
        }
        for gate in lesson.posts.iter_mut().map(|post| &mut post.gate).filter(|it| it.is_running())
        {
            let noted = gate.time_used.as_secs() / NOTE_EVERY;
            gate.time_used += time;
            if gate.is_timed() && gate.time_used.as_secs() / NOTE_EVERY > noted {
                self.changes.save = Save::TimeUsed;
            }
        }
    }

    pub(super) fn needs(&mut self, save: Save) {
        self.changes.save = self.changes.save.max(save);
    }

    pub(super) fn obey(&mut self, actor: Actor, command: Command) -> Done {
        // An answer that is handed in is one row of the log, and needs no snapshot.
        let is_passing = match &command {
            Command::Tick
            | Command::Join
            | Command::Hold(_)
            | Command::Gate(_, Move::Typing(_)) => true,
            Command::Gate(_, Move::Answer(_)) => matches!(actor, Actor::Student(_)),
            _ => false,
        };
        self.needs(if is_passing { Save::Nothing } else { Save::Snapshot });
        let lesson = &mut self.lesson;
        match command {
            Command::Tick => {}
            Command::Play(number, play) => self.play(number, play)?,
            Command::Gate(id, chosen) => self.make_move(actor, id, chosen)?,
            Command::CloseGate(id) => self.close_gate(actor, id)?,
            Command::Discuss(id) => self.discuss(id)?,
            Command::AskClass => self.ask_class()?,
            Command::TryAgain => self.try_again()?,
            Command::Table(command) => self.at_tables(actor, command)?,
            Command::Join => match actor {
                Actor::Student(student) if lesson.joined.contains(&student) => {}
                Actor::Student(student) => self.equip(|joined| joined.insert(student)),
                Actor::Teacher | Actor::Screen => return Err(Refusal::NotAllowed),
            },
            Command::Unjoin(student) => self.equip(|joined| joined.remove(&student)),
            Command::AnswerBy(answering) => {
                let suits_tables = matches!(answering, Answering::Drawn | Answering::Devices);
                if lesson.teams().is_none() && !(lesson.tables().is_some() && suits_tables) {
                    return Err(Refusal::Stale);
                }
                Arc::make_mut(&mut lesson.plan).answering = answering;
            }
            Command::Admit(member) => self.change_teams(|lineup| lineup.admit(member))?,
            Command::Excuse(student) => self.change_teams(|lineup| lineup.excuse(student))?,
            Command::MoveTo(student, seat) => {
                self.change_teams(|lineup| lineup.move_to(student, seat))?
            }
            Command::Hold(hold) => lesson.moment.hold = hold,
            Command::MoveBell(bell) => lesson.clock.move_bell(bell, lesson.moment.now),
            Command::EndDuel => self.free_contest()?.apply(Duel::end_on_time),
            Command::CloseLesson if lesson.post_on_screen().is_some() => {
                return Err(Refusal::Stale);
            }
            Command::CloseLesson => lesson.moment.is_closed_by_teacher = true,
            Command::Leave => {
                let is_spent =
                    lesson.tables().is_some_and(|it| it.all().is_empty() || lesson.is_closing());
                self.needs(if is_spent { Save::Discard } else { Save::Snapshot });
            }
        }
        Ok(())
    }

    /// Does all that needs nobody: time-outs, the computer's moves, routine passes, new gates.
    pub(super) fn go_on(&mut self) -> Done {
        for _ in 0..MOST_MOVES_AT_ONCE {
            let has_moved = self.open_gate_for_challenge()?
                || self.lesson.moment.hold.is_none()
                    && (self.time_out_a_gate() || self.play_by_itself()?);
            if !has_moved {
                break;
            }
            self.needs(Save::Snapshot);
        }
        Ok(())
    }

    /// The duel on the screen, unless a gate stands before it.
    pub(super) fn free_contest(&mut self) -> Result<&mut Contest, Refusal> {
        let is_free = self.lesson.post_on_screen().is_none();
        self.lesson.contest_mut().filter(|_| is_free).ok_or(Refusal::Stale)
    }
}

impl Lesson {
    /// When it will next do something by itself, if it is given a `Command::Tick`.
    pub(crate) fn next_deadline(&self) -> Option<Timestamp> {
        if self.moment.hold.is_some() {
            return None;
        }
        let open =
            self.posts.iter().filter(|post| post.site != Site::Closed).map(|post| &post.gate);
        let waits = open.flat_map(|gate| {
            let next_note =
                Duration::from_secs((gate.time_used.as_secs() / NOTE_EVERY + 1) * NOTE_EVERY);
            let is_counting = gate.limit().is_some_and(|limit| gate.time_used < limit);
            [gate.wait(), is_counting.then(|| next_note - gate.time_used)]
        });
        let has_own_move = matches!(&self.game, Game::OnScreen(_)) && self.has_own_move();
        let waits = waits.chain([self.card_time(), has_own_move.then_some(Duration::ZERO)]);
        let cut = self.deciding().and(self.clock.turn_ends());
        waits.flatten().map(|wait| self.after(wait)).chain(cut).chain(self.moment.pause_ends).min()
    }
}
