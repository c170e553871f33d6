//! What the host was asked for, and will give.

use std::sync::mpsc::{self, Receiver, SyncSender};

/// Dropping it does not stop the job.
#[derive(Debug)]
#[must_use]
pub(crate) struct Pending<T>(Receiver<T>);

pub(super) struct Answer<T>(SyncSender<T>);

impl<T> Pending<T> {
    pub(super) fn new() -> (Answer<T>, Self) {
        let (answer, pending) = mpsc::sync_channel(1);
        (Answer(answer), Self(pending))
    }

    /// Gives the result once, when it has come.
    pub(crate) fn take(&self) -> Option<T> {
        self.0.try_recv().ok()
    }

    pub(super) fn wait(self) -> Option<T> {
        self.0.recv().ok()
    }
}

impl<T> Answer<T> {
    pub(super) fn give(self, result: T) {
        // Whoever asked may have left meanwhile.
        let _ = self.0.send(result);
    }
}
