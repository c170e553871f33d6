//! How far long work has come, for another thread to show, and the way to stop it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::locale::{Language, Worded, tr};

/// Clones share one state. Nobody watches the default one, so its work runs to the end.
#[derive(Debug, Clone, Default)]
pub(crate) struct Headway(Arc<Mutex<Position>>);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) stage: Stage,
    pub(crate) course: Course,
    done: usize,
    steps: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Stage {
    #[default]
    Preparing,
    Reading,
    Copying,
    Checking,
    Merging,
    Restoring,
    Erasing,
    Pages,
    Writing,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Course {
    #[default]
    Open,
    /// Stopping now would leave it half done.
    Committed,
    AskedToStop,
    Stopped,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cancelled;

/// The worker's calls fail once it has been asked to stop.
impl Headway {
    pub(crate) fn begin(&self, stage: Stage, steps: usize) -> Result<(), Cancelled> {
        self.go_on(|position| *position = Position { stage, done: 0, steps, ..*position })
    }

    pub(crate) fn step(&self) -> Result<(), Cancelled> {
        self.go_on(|position| position.done += 1)
    }

    /// The last chance to stop.
    pub(crate) fn commit(&self, stage: Stage, steps: usize) -> Result<(), Cancelled> {
        self.go_on(|position| {
            *position = Position { stage, course: Course::Committed, done: 0, steps }
        })
    }

    /// Does nothing to work that is committed.
    pub(crate) fn cancel(&self) {
        let mut position = self.lock();
        if position.course == Course::Open {
            position.course = Course::AskedToStop;
        }
    }

    pub(crate) fn position(&self) -> Position {
        *self.lock()
    }

    fn go_on(&self, change: impl FnOnce(&mut Position)) -> Result<(), Cancelled> {
        let mut position = self.lock();
        if matches!(position.course, Course::AskedToStop | Course::Stopped) {
            position.course = Course::Stopped;
            return Err(Cancelled);
        }
        change(&mut position);
        Ok(())
    }

    fn lock(&self) -> MutexGuard<'_, Position> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Position {
    /// Of the stage, from 0 to 1. Nothing for a stage that is one step.
    pub(crate) fn share(self) -> Option<f32> {
        (self.steps > 1).then(|| self.done.min(self.steps) as f32 / self.steps as f32)
    }
}

impl Worded for Stage {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Preparing => tr!(language, "stage-preparing"),
            Self::Reading => tr!(language, "stage-reading"),
            Self::Copying => tr!(language, "stage-copying"),
            Self::Checking => tr!(language, "stage-checking"),
            Self::Merging => tr!(language, "stage-merging"),
            Self::Restoring => tr!(language, "stage-restoring"),
            Self::Erasing => tr!(language, "stage-erasing"),
            Self::Pages => tr!(language, "stage-pages"),
            Self::Writing => tr!(language, "stage-writing"),
        }
    }
}

impl Worded for Cancelled {
    fn words(&self, language: Language) -> String {
        tr!(language, "waiting-cancelled")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_stops_when_asked_unless_it_is_committed() {
        let (open, committed) = (Headway::default(), Headway::default());
        open.begin(Stage::Copying, 4).unwrap();
        open.step().unwrap();
        committed.commit(Stage::Erasing, 2).unwrap();
        open.cancel();
        committed.cancel();
        assert_eq!((open.step(), committed.step()), (Err(Cancelled), Ok(())));
        assert_eq!(open.commit(Stage::Writing, 1), Err(Cancelled));
        assert_eq!([open, committed].map(|it| it.position().share()), [Some(0.25), Some(0.5)]);
    }
}
