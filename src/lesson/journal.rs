//! What has happened in a duel, step by step, and how much of it is saved.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::duel::{Events, View};

/// Holds the board after its events, so that a replay needs no rules.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Step {
    pub(crate) events: Events,
    pub(crate) view: View,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Journal {
    /// A lesson is cloned with every command, so they are shared.
    steps: Vec<Arc<Step>>,
    saved: usize,
}

impl Journal {
    pub(super) fn resumed(steps: Vec<Arc<Step>>) -> Self {
        Self { saved: steps.len(), steps }
    }

    pub(crate) fn steps(&self) -> &[Arc<Step>] {
        &self.steps
    }

    /// The events of the first so many steps.
    pub(crate) fn history(&self, steps: usize) -> Events {
        joined(&self.steps[..steps])
    }

    pub(super) fn push(&mut self, step: Step) {
        self.steps.push(Arc::new(step));
    }

    pub(super) fn go_back_to(&mut self, steps: usize) {
        self.steps.truncate(steps);
        self.saved = self.saved.min(steps);
    }

    /// How many of the saved steps still hold, and those after them.
    pub(super) fn unsaved(&self) -> (usize, &[Arc<Step>]) {
        (self.saved, &self.steps[self.saved..])
    }

    pub(super) fn mark_saved(&mut self) {
        self.saved = self.steps.len();
    }
}

fn joined(steps: &[Arc<Step>]) -> Events {
    let mut events = Events::default();
    steps.iter().for_each(|step| events.append(step.events.clone()));
    events
}
