//! The page on which students answer, served to the room's network. Only this module knows HTTP.
//!
//! `docs/school-it.md` has the routes and the limits.

mod addresses;
mod answering;
mod connections;
mod control;
mod device;
mod door;
mod events;
mod files;
mod given;
mod guard;
mod joining;
mod limits;
mod listen;
mod photos;
#[cfg(any(test, feature = "probes"))]
mod probe;
mod qr;
mod rate;
mod refusal;
mod state;
mod status;
mod token;
mod typeset;

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(crate) use addresses::{Address, Link, addresses};
use axum::routing::{get, post};
use axum::{Router, middleware};
pub(crate) use control::Room;
pub(crate) use control::RoomFault;
pub(crate) use listen::Listen;
#[cfg(any(test, feature = "probes"))]
pub(crate) use probe::parse_as_routes_do;
pub(crate) use qr::qr_code;
#[cfg(test)]
pub(crate) use status::Photos;
pub(crate) use status::{Attendee, Finding, Knock, KnockId, Presence, Status};
use tokio::sync::oneshot;

use crate::host::Host;
use crate::lesson::{Actor, Command};
use crate::locale::Language;
use crate::records::{self, Records};
use crate::school::{ClassId, StudentId};
use door::Door;
use rate::Pacer;
use refusal::Refusal;

/// What all routes work on.
struct Shared {
    host: Host,
    language: Language,
    door: Arc<Door>,
    camera: photos::Camera,
    typesetter: typeset::Typesetter,
    pace: Pace,
}

struct Pace {
    devices: Pacer<StudentId>,
    strangers: Pacer<IpAddr>,
    codes: Pacer<IpAddr>,
    wrong_codes: Pacer<IpAddr>,
}

fn routes(room: &Arc<Shared>) -> Router {
    Router::new()
        .route("/api/join", post(joining::join))
        .route("/api/join/names", get(joining::names))
        .route("/api/join/knock", post(joining::knock))
        .route("/api/leave", post(joining::leave))
        .route("/api/state", get(events::state))
        .route("/api/events", get(events::events))
        .route("/api/figure", get(answering::figure))
        .route("/api/preview", post(answering::preview))
        .route("/api/answer", post(answering::answer))
        .route("/api/table", post(answering::table))
        .route("/api/photos/claim", post(photos::claim))
        .route("/api/photos", post(photos::receive))
        .route("/", get(files::file))
        .route("/{file}", get(files::file))
        .fallback(async || Refusal::NotFound)
        .layer(middleware::from_fn_with_state(Arc::clone(room), guard::guard))
        .with_state(Arc::clone(room))
}

impl Shared {
    fn new(host: Host, class: ClassId, language: Language) -> Self {
        let pace = Pace {
            devices: Pacer::new(limits::DEVICE_RATE),
            strangers: Pacer::new(limits::STRANGER_RATE),
            codes: Pacer::new(limits::CODE_RATE),
            wrong_codes: Pacer::new(limits::WRONG_CODE_RATE),
        };
        let (door, camera) = (Arc::new(Door::new(class)), photos::Camera::new());
        Self { host, language, door, camera, typesetter: typeset::Typesetter::default(), pace }
    }

    /// The job is done whether or not its result is waited for.
    fn ask<T: Send + 'static, Job>(&self, job: Job) -> oneshot::Receiver<T>
    where
        Job: FnOnce(&Door, &Records) -> T + Send + 'static,
    {
        let ((answer, result), door) = (oneshot::channel(), Arc::clone(&self.door));
        self.host.ask_then(move |records| drop(answer.send(job(&door, records))));
        result
    }

    /// Of codes or devices. It is made whether or not its result is waited for.
    fn change<Change>(
        &self,
        change: Change,
    ) -> impl Future<Output = Result<(), Refusal>> + use<Change>
    where
        Change: FnOnce(&Records) -> records::Result<()> + Send + 'static,
    {
        let outcome = self.ask(|door, records| door.change(records, change));
        async { outcome.await.ok().and_then(Result::ok).ok_or(Refusal::NotSaved) }
    }

    /// After the change that takes their device away, so that no round waits for it.
    fn unjoin(&self, student: StudentId) {
        self.host.give_then(Actor::Teacher, Command::Unjoin(student), drop);
    }
}

/// A panic in one request must not close the room to all the others.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
