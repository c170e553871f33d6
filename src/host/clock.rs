//! The time of a lesson: the computer's, or one that a test has made up.

use std::sync::{Mutex, PoisonError};

use jiff::Timestamp;

#[derive(Default)]
pub(super) struct Clock {
    made_up: Mutex<Option<Timestamp>>,
}

impl Clock {
    pub(super) fn now(&self) -> Timestamp {
        self.made_up().unwrap_or_else(Timestamp::now)
    }

    pub(super) fn made_up(&self) -> Option<Timestamp> {
        *self.made_up.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[cfg(test)]
    pub(super) fn set(&self, time: Timestamp) {
        *self.made_up.lock().unwrap_or_else(PoisonError::into_inner) = Some(time);
    }
}
