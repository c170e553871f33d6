//! How a screen has the host read and write, so that no frame waits for the disk.
//!
//! The host does its jobs in the order of asking: what is read after a change holds that change.

mod attempt;
mod patience;
mod reading;
mod work;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError, Weak};

pub(crate) use attempt::Attempt;
pub(crate) use patience::Patience;
pub(crate) use reading::Reading;

use super::Shared;
use crate::bank::Library;
use crate::files::DataFolder;
use crate::locale::Worded;
use crate::office::Register;
use crate::records::{Pin, PinError, Records};
use work::Work;

/// Acts on a job's result if that has come, and says whether it had.
type FollowUp = Box<dyn FnMut(&mut Shared) -> bool>;

#[derive(Default)]
pub(super) struct Waiting {
    follow_ups: VecDeque<FollowUp>,
    /// Grows with every change that is sent, so that a `Reading` knows when to read again.
    edition: u64,
    /// The banks as the edits that are still under way leave them.
    edited: Weak<Mutex<Library>>,
    /// In the order in which the host does it.
    work: VecDeque<Work>,
}

impl Shared {
    /// Changes the records. A failure becomes a toast.
    pub(crate) fn change<E: Worded + Send + 'static>(
        &mut self,
        job: impl FnOnce(&mut Records) -> Result<(), E> + Send + 'static,
    ) {
        drop(self.attempt(job));
    }

    /// The same for a screen that acts on the outcome. By then the register holds the change.
    pub(crate) fn attempt<T: Send + 'static, E: Worded + Send + 'static>(
        &mut self,
        job: impl FnOnce(&mut Records) -> Result<T, E> + Send + 'static,
    ) -> Attempt<T> {
        let (attempt, end) = Attempt::begin();
        self.change_then(job, |outcome, shared| end.with(outcome, shared));
        attempt
    }

    /// Like `attempt`, for a job that changes nothing that a screen shows.
    pub(crate) fn fetch<T: Send + 'static, E: Worded + Send + 'static>(
        &mut self,
        job: impl FnOnce(&Records) -> Result<T, E> + Send + 'static,
    ) -> Attempt<T> {
        let (attempt, end) = Attempt::begin();
        self.ask_then(|records| job(records), |outcome, shared| end.with(outcome, shared));
        attempt
    }

    /// When the outcome comes, `library` holds all of the edit that reached the disk.
    pub(crate) fn edit_banks<T: Send + 'static, E: Worded + Send + 'static>(
        &mut self,
        edit: impl FnOnce(&mut Library, &DataFolder) -> Result<T, E> + Send + 'static,
    ) -> Attempt<T> {
        let fresh = || Arc::new(Mutex::new(self.library.clone()));
        let edited = self.waiting.edited.upgrade().unwrap_or_else(fresh);
        self.waiting.edited = Arc::downgrade(&edited);
        let ((attempt, end), folder, own) = (Attempt::begin(), self.folder.clone(), edited.clone());
        let job = move |_: &mut Records| {
            let mut library = own.lock().unwrap_or_else(PoisonError::into_inner);
            (edit(&mut library, &folder), library.clone())
        };
        self.ask_then(job, move |(outcome, library), shared| {
            shared.library = library;
            drop(edited);
            end.with(outcome, shared);
        });
        attempt
    }

    /// Hashing a PIN takes longer than a frame.
    pub(crate) fn with_pin<T: Send + 'static>(
        &mut self,
        job: impl FnOnce(&mut Pin) -> Result<T, PinError> + Send + 'static,
    ) -> Attempt<T> {
        let ((attempt, end), mut pin) = (Attempt::begin(), self.pin.clone());
        self.change_then(
            move |_| (job(&mut pin), pin),
            |(outcome, pin), shared| {
                shared.pin = pin;
                end.with(outcome, shared);
            },
        );
        attempt
    }

    /// Reads the register and every `Reading` again: for changes made through the host directly.
    pub(crate) fn refresh(&mut self) {
        self.change_then(|_| (), |(), _| ());
    }

    fn change_then<T: Send + 'static>(
        &mut self,
        job: impl FnOnce(&mut Records) -> T + Send + 'static,
        then: impl FnOnce(T, &mut Self) + 'static,
    ) {
        self.waiting.edition += 1;
        let job = |records: &mut Records| (job(records), Register::read(records));
        self.ask_then(job, |(outcome, register), shared| {
            if let Some(failure) = &register.failure
                && shared.register.failure.as_ref() != Some(failure)
            {
                shared.report::<()>(Err(failure.clone()));
            }
            shared.register = Arc::new(register);
            then(outcome, shared);
        });
    }

    /// Writes a file beside the records. A failure becomes a toast.
    pub(crate) fn write<E: Worded + Send + 'static>(
        &mut self,
        job: impl FnOnce() -> Result<(), E> + Send + 'static,
    ) {
        self.ask_then(|_| job(), |written, shared| _ = shared.report(written));
    }

    /// `then` runs at the start of a frame, whichever screen is shown by then.
    pub(crate) fn ask_then<T: Send + 'static>(
        &mut self,
        job: impl FnOnce(&mut Records) -> T + Send + 'static,
        then: impl FnOnce(T, &mut Self) + 'static,
    ) {
        let (pending, mut then) = (self.host.ask(job), Some(then));
        self.waiting.follow_ups.push_back(Box::new(move |shared| {
            let Some(result) = pending.take() else { return false };
            then.take().map(|then| then(result, shared)).is_some()
        }));
    }

    /// Acts on all that the host has done since the last frame.
    pub(crate) fn catch_up(&mut self) {
        while let Some(mut follow_up) = self.waiting.follow_ups.pop_front() {
            if !follow_up(self) {
                return self.waiting.follow_ups.push_front(follow_up);
            }
        }
    }

    /// Waits for the host, and catches up with all that was changed through it.
    #[cfg(test)]
    pub(crate) fn settle(&mut self) {
        self.refresh();
        while !self.waiting.follow_ups.is_empty() {
            self.host.wait_for(|_| ());
            self.catch_up();
        }
    }
}
