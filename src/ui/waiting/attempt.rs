//! A job whose outcome a screen waits for.

use std::cell::RefCell;
use std::rc::Rc;

use crate::locale::{Problem, Worded};
use crate::ui::Shared;

/// The default one waits for nothing. If the screen has left, a failure becomes a toast.
#[must_use]
pub(crate) struct Attempt<T>(Slot<T>);

/// The job's end of it.
pub(super) struct End<T>(Slot<T>);

type Slot<T> = Rc<RefCell<Option<Result<T, Problem>>>>;

impl<T> Default for Attempt<T> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<T> Attempt<T> {
    pub(super) fn begin() -> (Self, End<T>) {
        let slot = Slot::default();
        (Self(Rc::clone(&slot)), End(slot))
    }

    /// Until its outcome has been taken.
    pub(crate) fn is_running(&self) -> bool {
        Rc::strong_count(&self.0) > 1 || self.0.borrow().is_some()
    }

    /// Gives the outcome once, when it has come.
    pub(crate) fn outcome(&mut self) -> Option<Result<T, Problem>> {
        self.0.take()
    }

    /// The same, with a failure as a toast.
    pub(crate) fn success(&mut self, shared: &mut Shared) -> Option<T> {
        shared.report(self.outcome()?)
    }
}

impl<T> End<T> {
    pub(super) fn with(
        self,
        outcome: Result<T, impl Worded + Send + 'static>,
        shared: &mut Shared,
    ) {
        if Rc::strong_count(&self.0) > 1 {
            self.0.replace(Some(outcome.map_err(Problem::new)));
        } else {
            shared.report(outcome);
        }
    }
}
