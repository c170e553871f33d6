//! The one thread that owns the records and runs the lesson: it keeps the time, commits, and
//! then publishes. Others send it work, and never wait for the disk.

mod clock;
mod entrants;
mod fault;
mod keeping;
mod pending;
mod state;
mod watch;

use std::panic;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread::{self, JoinHandle};

use jiff::Timestamp;

pub(crate) use entrants::{Candidate, Entrants, Start};
pub(crate) use fault::Fault;
pub(crate) use keeping::{own_players, replay};
pub(crate) use pending::Pending;
pub(crate) use watch::{Feed, Watch};

use crate::bank::Library;
use crate::lesson::{Actor, Audience, Command, Outcome, Review, View};
use crate::locale::Language;
use crate::records::{DuelId, Records};
use clock::Clock;
use state::{Given, Message, Order, State};

/// As much as the main thread has, on which the same jobs run for the command line.
const STACK_BYTES: usize = 8 << 20;

/// All is done in the order of asking. Dropping the last clone waits for that, so no job or
/// callback may hold one.
#[derive(Clone)]
pub(crate) struct Host {
    // Dropped before `thread`, which waits for the inbox to close.
    inbox: Sender<Message>,
    common: Arc<Common>,
    thread: Arc<Thread>,
}

/// What the thread shares with those who talk to it.
#[derive(Default)]
struct Common {
    clock: Clock,
    waker: OnceLock<Box<dyn Fn() + Send + Sync>>,
    /// Of what the lesson did by itself, which nobody waits for.
    fault: Mutex<Option<Fault>>,
}

struct Thread(Mutex<Option<JoinHandle<()>>>);

impl Host {
    pub(crate) fn start(open: impl FnOnce() -> Records + Send + 'static) -> Self {
        let ((inbox, messages), common) = (mpsc::channel(), Arc::<Common>::default());
        let own = Arc::clone(&common);
        let thread = thread::Builder::new().name("host".to_owned()).stack_size(STACK_BYTES);
        let thread = thread.spawn(move || State::new(open(), own).run(&messages));
        let thread = thread.expect("the system starts a thread");
        Self { inbox, common, thread: Arc::new(Thread(Mutex::new(Some(thread)))) }
    }

    /// `wake` is called on the host's thread whenever there is something new to show.
    pub(crate) fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.common.waker.get_or_init(|| Box::new(wake));
    }

    pub(crate) fn now(&self) -> Timestamp {
        self.common.clock.now()
    }

    pub(crate) fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Records) -> T + Send + 'static,
    ) -> Pending<T> {
        self.ask_state(|state| job(&mut state.records))
    }

    /// For a job that hands on its result by itself.
    pub(crate) fn ask_then(&self, job: impl FnOnce(&mut Records) + Send + 'static) {
        self.send(Message::Job(Box::new(|state| job(&mut state.records))));
    }

    /// For commands, tests and shutting down. A frame uses `ask`.
    pub(crate) fn wait_for<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Records) -> T + Send + 'static,
    ) -> T {
        let (answer, pending) = Pending::new();
        self.ask_then(move |records| answer.give(job(records)));
        self.wait(pending)
    }

    pub(crate) fn wait<T>(&self, pending: Pending<T>) -> T {
        pending.wait().unwrap_or_else(|| self.thread.pass_panic_on())
    }

    /// It takes the place of any lesson that was running, which can be resumed.
    pub(crate) fn begin(&self, start: Start) -> Pending<Result<(), Fault>> {
        self.ask_state(|state| {
            let lesson = start.lesson(&state.records, state.now())?;
            state.take_on(lesson)
        })
    }

    /// With the questions that were open, and the time used on them (M6). The restart is logged.
    pub(crate) fn resume(
        &self,
        duel: DuelId,
        library: Library,
        language: Language,
    ) -> Pending<Result<(), Fault>> {
        self.ask_state(move |state| {
            let lesson = keeping::resume(&state.records, duel, library, language, state.now())?;
            state.take_on(lesson)
        })
    }

    /// The lesson stops, as it was last committed.
    pub(crate) fn end(&self) {
        self.send(Message::Job(Box::new(State::end)));
    }

    pub(crate) fn give(&self, actor: Actor, command: Command) -> Pending<Result<Outcome, Fault>> {
        let ((answer, pending), common) = (Pending::new(), Arc::clone(&self.common));
        self.give_then(actor, command, move |outcome| {
            answer.give(outcome);
            common.wake();
        });
        pending
    }

    /// `then` is called once the command is on the disk and its views are out. Commands that
    /// arrive together share a commit.
    pub(crate) fn give_then(
        &self,
        actor: Actor,
        command: Command,
        then: impl FnOnce(Result<Outcome, Fault>) + Send + 'static,
    ) {
        let given = Given { actor, command, at: self.now() };
        self.send(Message::Order(Order { given, reply: Box::new(then) }));
    }

    /// `show` is called at once and on each change, with nothing while no lesson runs.
    pub(crate) fn watch(
        &self,
        audience: Audience,
        show: impl FnMut(Option<&View>) + Send + 'static,
    ) -> Watch {
        let (watch, watcher) = Watch::new(audience, Box::new(show));
        self.send(Message::Job(Box::new(|state| state.add_watcher(watcher))));
        watch
    }

    /// After the teacher has changed a bank.
    pub(crate) fn use_library(&self, library: Library) {
        self.send(Message::Job(Box::new(|state| state.use_library(library))));
    }

    pub(crate) fn review(&self) -> Pending<Result<Review, Fault>> {
        self.ask_state(|state| {
            Ok(keeping::review(&state.records, state.lesson().ok_or(Fault::NoLesson)?)?)
        })
    }

    /// Gives it once.
    pub(crate) fn take_fault(&self) -> Option<Fault> {
        self.common.fault.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    fn ask_state<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut State) -> T + Send + 'static,
    ) -> Pending<T> {
        let ((answer, pending), common) = (Pending::new(), Arc::clone(&self.common));
        self.send(Message::Job(Box::new(move |state| {
            answer.give(job(state));
            common.wake();
        })));
        pending
    }

    fn send(&self, message: Message) {
        if self.inbox.send(message).is_err() {
            self.thread.pass_panic_on();
        }
    }
}

#[cfg(any(test, feature = "probes"))]
impl Host {
    /// A copy of the running lesson, with all its secrets.
    pub(crate) fn lesson(&self) -> Option<crate::lesson::Lesson> {
        let (answer, pending) = Pending::new();
        self.send(Message::Job(Box::new(move |state| answer.give(state.lesson().cloned()))));
        self.wait(pending)
    }

    /// From now on the clock stands, but for these calls. It stops at every deadline on the way.
    #[cfg(test)]
    pub(crate) fn set_time(&self, time: Timestamp) {
        let (answer, pending) = Pending::new();
        self.send(Message::Job(Box::new(move |state| {
            state.skip_to(time);
            answer.give(());
        })));
        self.wait(pending);
    }

    /// A disk that hangs until this is dropped, and by then it is `time`.
    #[cfg(test)]
    pub(crate) fn hang_until(&self, time: Timestamp) -> Sender<()> {
        let ((hold, held), common) = (mpsc::channel(), Arc::clone(&self.common));
        self.ask_then(move |_| {
            let _ = held.recv();
            common.clock.set(time);
        });
        hold
    }
}

impl Common {
    fn wake(&self) {
        self.waker.get().inspect(|wake| wake());
    }
}

impl Thread {
    fn join(&self) -> Option<thread::Result<()>> {
        self.0.lock().ok()?.take().map(JoinHandle::join)
    }

    /// Without its host the program can keep nothing, so it ends as after any other crash.
    fn pass_panic_on(&self) -> ! {
        panic::resume_unwind(self.join().and_then(Result::err).unwrap_or_else(|| Box::new(())))
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.join();
    }
}
