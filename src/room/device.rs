//! One student's device: the lesson as it may see it, and the streams that it has open.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use super::connections::{Line, Worth};
use super::{limits, locked};
use crate::school::StudentId;

pub(super) struct Device {
    pub(super) student: StudentId,
    pub(super) name: String,
    /// Its token was taken away, perhaps in the middle of a request.
    is_out: AtomicBool,
    /// The oldest first.
    streams: Mutex<Vec<Arc<Line>>>,
}

impl Device {
    pub(super) fn new(student: StudentId, name: String) -> Self {
        Self { student, name, is_out: false.into(), streams: Mutex::default() }
    }

    pub(super) fn is_connected(&self) -> bool {
        !locked(&self.streams).is_empty()
    }

    pub(super) fn add_stream(&self, line: &Arc<Line>) {
        let mut streams = locked(&self.streams);
        if streams.len() >= limits::STREAMS_A_DEVICE {
            streams.remove(0).hang_up();
        }
        line.set_worth(Worth::Stream);
        streams.push(Arc::clone(line));
    }

    pub(super) fn remove_stream(&self, line: &Arc<Line>) {
        locked(&self.streams).retain(|open| !Arc::ptr_eq(open, line));
    }

    pub(super) fn is_out(&self) -> bool {
        self.is_out.load(Ordering::SeqCst)
    }

    pub(super) fn put_out(&self) {
        self.is_out.store(true, Ordering::SeqCst);
        locked(&self.streams).iter().for_each(|line| line.hang_up());
    }
}
