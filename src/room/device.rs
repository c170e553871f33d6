//! One student's device: the lesson as it may see it, and the streams that it has open.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use tokio::sync::{oneshot, watch};

use super::connections::{Line, Worth};
use super::{limits, locked};
use crate::host::{Fault, Host, Watch};
use crate::lesson::{Actor, Audience, Command, Outcome, Refusal, StudentView, View};
use crate::school::StudentId;

/// Missing while no lesson runs.
pub(super) type Sight = Option<Arc<StudentView>>;

pub(super) struct Device {
    pub(super) student: StudentId,
    pub(super) name: String,
    /// Made on first use. It holds nothing until the host has answered.
    feed: OnceLock<(watch::Receiver<Option<Sight>>, Watch)>,
    /// Its token was taken away, perhaps in the middle of a request.
    is_out: AtomicBool,
    /// The oldest first.
    streams: Mutex<Vec<Arc<Line>>>,
}

/// Only the newest view waits in it, so a reader that stalls costs nothing.
pub(super) struct Sights(watch::Receiver<Option<Sight>>);

impl Device {
    pub(super) fn new(student: StudentId, name: String) -> Self {
        Self {
            student,
            name,
            feed: OnceLock::new(),
            is_out: false.into(),
            streams: Mutex::default(),
        }
    }

    pub(super) fn sights(&self, host: &Host) -> Sights {
        let (latest, _) = self.feed.get_or_init(|| {
            let (show, latest) = watch::channel(None);
            let watch = host.watch(Audience::Student(self.student), move |view| {
                show.send_replace(Some(match view {
                    Some(View::Student(view)) => Some(Arc::new(StudentView::clone(view))),
                    Some(View::Screen(_)) | None => None,
                }));
            });
            (latest, watch)
        });
        Sights(latest.clone())
    }

    pub(super) async fn sight(&self, host: &Host) -> Sight {
        self.sights(host).latest().await
    }

    /// Ends when the command is on the disk.
    pub(super) async fn give(&self, host: &Host, command: Command) -> Result<Outcome, Fault> {
        if self.is_out() {
            return Err(Refusal::NotAllowed.into());
        }
        let (answer, outcome) = oneshot::channel();
        host.give_then(Actor::Student(self.student), command, |outcome| drop(answer.send(outcome)));
        outcome.await.unwrap_or(Err(Fault::NoLesson))
    }

    /// Gives the latest sight, and tells a lesson that does not know of this device yet.
    pub(super) async fn attend(&self, host: &Host, sights: &mut Sights) -> Sight {
        if sights.latest().await.is_some_and(|view| !view.has_joined) {
            // If that cannot be saved, the round is only not kept open for them.
            let _ = self.give(host, Command::Join).await;
        }
        sights.latest().await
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

impl Sights {
    async fn latest(&mut self) -> Sight {
        let latest = self.0.wait_for(Option::is_some).await;
        latest.ok().and_then(|sight| sight.clone().flatten())
    }

    /// Gives whether the host is still there.
    pub(super) async fn change(&mut self) -> bool {
        self.0.changed().await.is_ok()
    }
}
