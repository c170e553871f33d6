//! The one thread that owns the records. Others send it work, and never wait for the disk.

mod pending;

use std::panic;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, JoinHandle};

pub(crate) use pending::Pending;

use crate::records::Records;

/// As much as the main thread has, on which the same jobs run for the command line.
const STACK_BYTES: usize = 8 << 20;

type Job = Box<dyn FnOnce(&mut Records) + Send>;
type Waker = Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>;

/// Jobs are done in the order of asking. Dropping the last clone waits for them.
#[derive(Clone)]
pub(crate) struct Host {
    // Dropped before `thread`, which waits for the inbox to close.
    inbox: Sender<Job>,
    waker: Waker,
    thread: Arc<Thread>,
}

struct Thread(Mutex<Option<JoinHandle<()>>>);

impl Host {
    pub(crate) fn start(open: impl FnOnce() -> Records + Send + 'static) -> Self {
        let (inbox, jobs) = mpsc::channel::<Job>();
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let mut records = open();
            jobs.into_iter().for_each(|job| job(&mut records));
        });
        let thread = thread.expect("the system starts a thread");
        Self { inbox, waker: Waker::default(), thread: Arc::new(Thread(Mutex::new(Some(thread)))) }
    }

    /// `wake` is called on the host's thread whenever there is something new to show.
    pub(crate) fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.waker.get_or_init(|| Box::new(wake));
    }

    pub(crate) fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Records) -> T + Send + 'static,
    ) -> Pending<T> {
        let ((answer, pending), waker) = (Pending::new(), Arc::clone(&self.waker));
        self.send(Box::new(move |records| {
            answer.give(job(records));
            waker.get().inspect(|wake| wake());
        }));
        pending
    }

    /// For commands, tests and shutting down. A frame uses `ask`.
    pub(crate) fn wait_for<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Records) -> T + Send + 'static,
    ) -> T {
        let (answer, pending) = Pending::new();
        self.send(Box::new(move |records| answer.give(job(records))));
        pending.wait().unwrap_or_else(|| self.thread.pass_panic_on())
    }

    fn send(&self, job: Job) {
        if self.inbox.send(job).is_err() {
            self.thread.pass_panic_on();
        }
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
