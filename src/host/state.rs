//! The host's thread: apply, commit, publish, reply, and sleep until the next deadline.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::watch::Watcher;
use super::{Common, Fault, keeping};
use crate::bank::Library;
use crate::gate::Move;
use crate::lesson::{Actor, Audience, Changes, Command, Countdown, Lesson, Outcome, Save};
use crate::records::Records;

/// After what the lesson did by itself could not be kept, as on a full disk.
const RETRY_AFTER: SignedDuration = SignedDuration::from_secs(5);
/// So far past a deadline, the computer was asleep.
const OVERSLEPT: SignedDuration = SignedDuration::from_secs(20);
/// A wait is counted by another clock than the bell's, so no single one is long.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
const MOST_IN_A_COMMIT: usize = 512;

pub(super) enum Message {
    Job(Box<dyn FnOnce(&mut State) + Send>),
    Order(Order),
}

pub(super) struct Given {
    pub(super) actor: Actor,
    pub(super) command: Command,
    pub(super) at: Timestamp,
}

pub(super) struct Order {
    pub(super) given: Given,
    pub(super) reply: Box<dyn FnOnce(Result<Outcome, Fault>) + Send>,
}

pub(super) struct State {
    pub(super) records: Records,
    common: Arc<Common>,
    lesson: Option<Lesson>,
    watchers: Vec<Watcher>,
    not_before: Option<Timestamp>,
}

impl State {
    pub(super) fn new(records: Records, common: Arc<Common>) -> Self {
        Self { records, common, lesson: None, watchers: Vec::new(), not_before: None }
    }

    pub(super) fn run(mut self, inbox: &Receiver<Message>) {
        let mut queue = VecDeque::new();
        loop {
            let is_real = self.common.clock.made_up().is_none();
            let wait =
                self.deadline().filter(|_| is_real).map(|at| Countdown::Until(at).left(self.now()));
            let message = match (queue.pop_front(), wait) {
                (Some(message), _) => Ok(message),
                (None, Some(wait)) => inbox.recv_timeout(wait.min(LONGEST_WAIT)),
                (None, None) => inbox.recv().map_err(RecvTimeoutError::from),
            };
            self.notice_sleep();
            match message {
                Ok(Message::Job(job)) => job(&mut self),
                Ok(Message::Order(first)) => {
                    let mut orders = vec![first];
                    queue.extend(inbox.try_iter());
                    while orders.len() < MOST_IN_A_COMMIT
                        && let Some(Message::Order(order)) =
                            queue.pop_front_if(|next| matches!(next, Message::Order(_)))
                    {
                        orders.push(order);
                    }
                    self.obey(orders);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            // No time-out overtakes an answer that has been waiting for the disk.
            queue.extend(inbox.try_iter());
            let is_answer =
                |next: &Message| matches!(next, Message::Order(it) if it.given.command.is_answer());
            if !queue.iter().any(is_answer) {
                self.tick_if_due();
            }
        }
    }

    pub(super) fn now(&self) -> Timestamp {
        self.common.clock.now()
    }

    pub(super) fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    pub(super) fn take_on(&mut self, mut lesson: Lesson) -> Result<(), Fault> {
        keeping::commit(&self.records, &mut lesson, Vec::new(), Save::Snapshot)?;
        (self.lesson, self.not_before) = (Some(lesson), None);
        self.publish(|_| true);
        Ok(())
    }

    pub(super) fn end(&mut self) {
        self.lesson = None;
        self.publish(|_| true);
    }

    pub(super) fn use_library(&mut self, library: Library) {
        self.lesson.iter_mut().for_each(|lesson| lesson.use_library(library.clone()));
    }

    pub(super) fn add_watcher(&mut self, mut watcher: Watcher) {
        watcher.greet(self.lesson.as_ref());
        self.watchers.retain(Watcher::is_alive);
        self.watchers.push(watcher);
    }

    fn deadline(&self) -> Option<Timestamp> {
        Some(self.lesson.as_ref()?.next_deadline()?.max(self.not_before.unwrap_or(Timestamp::MIN)))
    }

    fn notice_sleep(&mut self) {
        let now = self.now();
        if self.deadline().is_some_and(|deadline| now.duration_since(deadline) > OVERSLEPT) {
            self.lesson.iter_mut().for_each(|lesson| lesson.wake(now));
            self.publish(|_| true);
        }
    }

    fn tick_if_due(&mut self) {
        let now = self.now();
        if self.deadline().is_none_or(|deadline| deadline > now) {
            return;
        }
        let tick = Given { actor: Actor::Screen, command: Command::Tick, at: now };
        let outcome = self.apply([tick]).pop();
        let had_failed = self.not_before.take().is_some();
        if let Some(Err(fault)) = outcome {
            self.not_before = now.checked_add(RETRY_AFTER).ok();
            if !had_failed {
                *self.common.fault.lock().unwrap_or_else(PoisonError::into_inner) = Some(fault);
                self.common.wake();
            }
        }
    }

    #[cfg(test)]
    pub(super) fn skip_to(&mut self, time: Timestamp) {
        while let Some(deadline) = self.deadline().filter(|&deadline| deadline <= time) {
            self.common.clock.set(deadline.max(self.now()));
            self.tick_if_due();
        }
        self.common.clock.set(time);
    }

    fn obey(&mut self, orders: Vec<Order>) {
        let split = |Order { given, reply }| (given, reply);
        let (commands, replies): (Vec<_>, Vec<_>) = orders.into_iter().map(split).unzip();
        let outcomes = self.apply(commands);
        replies.into_iter().zip(outcomes).for_each(|(reply, outcome)| reply(outcome));
    }

    /// On a copy of the lesson, which takes its place only after the commit. So a full disk leaves
    /// the question open, and loses nothing.
    fn apply(&mut self, commands: impl IntoIterator<Item = Given>) -> Vec<Result<Outcome, Fault>> {
        let (commands, now) = (commands.into_iter(), self.now());
        let Some(mut lesson) = self.lesson.clone() else {
            return commands.map(|_| Err(Fault::NoLesson)).collect();
        };
        let (mut rows, mut save) = (Vec::new(), Save::Nothing);
        // An answer that is handed in changes no other student's view.
        let mut handing_in = Some(Vec::new());
        let mut apply = |Given { actor, command, at }| {
            match (actor, &command) {
                (Actor::Student(student), Command::Gate(_, Move::Answer(_))) => {
                    handing_in.iter_mut().for_each(|students| students.push(student));
                }
                (_, Command::Tick | Command::Gate(_, Move::Typing(_)))
                | (Actor::Student(_), Command::Join) => {}
                _ => handing_in = None,
            }
            keeping::recall(&self.records, lesson.memory_mut(), &command.newcomers())?;
            let now = if command.is_answer() { at.max(lesson.now()).min(now) } else { now };
            let Changes { rows: own, save: needed, outcome } = lesson.apply(actor, command, now)?;
            rows.extend(own);
            save = save.max(needed);
            Ok(outcome)
        };
        let outcomes: Vec<Result<Outcome, Fault>> = commands.map(&mut apply).collect();
        if let Err(error) = keeping::commit(&self.records, &mut lesson, rows, save) {
            return outcomes
                .into_iter()
                .map(|outcome| outcome.and(Err(error.clone().into())))
                .collect();
        }
        self.lesson = Some(lesson).filter(|_| save != Save::Discard);
        let only = handing_in.filter(|_| save < Save::Snapshot);
        self.publish(|audience| match (audience, &only) {
            (Audience::Student(student), Some(only)) => only.contains(&student),
            _ => true,
        });
        outcomes
    }

    fn publish(&mut self, concerns: impl Fn(Audience) -> bool) {
        self.watchers.retain(Watcher::is_alive);
        for watcher in self.watchers.iter_mut().filter(|watcher| concerns(watcher.audience)) {
            watcher.update(self.lesson.as_ref());
        }
    }
}
