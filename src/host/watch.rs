//! Those who follow a lesson, each with the view of their audience.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::Host;
use crate::lesson::{Audience, Lesson, View};

type Show = Box<dyn FnMut(Option<&View>) + Send>;

/// Views stop coming when it is dropped.
#[must_use]
pub(crate) struct Watch {
    _alive: Arc<()>,
}

pub(super) struct Watcher {
    pub(super) audience: Audience,
    alive: Weak<()>,
    shown: Option<View>,
    show: Show,
}

/// The latest view, for a reader that looks when it has time.
pub(crate) struct Feed {
    pub(crate) audience: Audience,
    latest: Arc<Mutex<Option<View>>>,
    _watch: Watch,
}

impl Watch {
    pub(super) fn new(audience: Audience, show: Show) -> (Self, Watcher) {
        let alive = Arc::new(());
        let watcher = Watcher { audience, alive: Arc::downgrade(&alive), shown: None, show };
        (Self { _alive: alive }, watcher)
    }
}

impl Watcher {
    pub(super) fn is_alive(&self) -> bool {
        self.alive.strong_count() > 0
    }

    pub(super) fn greet(&mut self, lesson: Option<&Lesson>) {
        self.shown = lesson.map(|lesson| lesson.view(self.audience));
        (self.show)(self.shown.as_ref());
    }

    pub(super) fn update(&mut self, lesson: Option<&Lesson>) {
        let view = lesson.map(|lesson| lesson.view(self.audience));
        if view != self.shown {
            (self.show)(view.as_ref());
            self.shown = view;
        }
    }
}

impl Feed {
    pub(crate) fn new(host: &Host, audience: Audience) -> Self {
        let (latest, common) = (Arc::<Mutex<_>>::default(), Arc::clone(&host.common));
        let slot = Arc::clone(&latest);
        let watch = host.watch(audience, move |view| {
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = view.cloned();
            common.wake();
        });
        Self { audience, latest, _watch: watch }
    }

    /// Gives each view once.
    pub(crate) fn take(&self) -> Option<View> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}
