//! The open room, as the teacher holds it.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::status::{KnockId, Status};
use super::{Shared, addresses, connections, routes};
use crate::host::Host;
use crate::locale::{Language, Worded, tr};
use crate::records::{self, Records};
use crate::school::{ClassId, StudentId};

/// The first that is free, so that open pages find the room again after a restart.
const USUAL_PORTS: RangeInclusive<u16> = 8314..=8319;
/// How soon the room notices that the class has changed.
const REREAD: Duration = Duration::from_secs(2);
/// For previews, figures and photos.
const WORKERS: usize = 3;

/// The port is open for as long as this is kept. No method waits for the disk.
pub(crate) struct Room {
    shared: Arc<Shared>,
    listening: SocketAddr,
    server: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

#[derive(Debug)]
pub(crate) struct RoomFault {
    address: SocketAddr,
    cause: io::Error,
}

impl Room {
    /// On a usual port, or any if they are taken. `0.0.0.0` listens at all of the computer's
    /// addresses, so that showing another one needs no new room.
    pub(crate) fn open(
        host: &Host,
        class: ClassId,
        address: IpAddr,
        language: Language,
    ) -> Result<Self, RoomFault> {
        let at = |port| Self::open_at(host, class, SocketAddr::new(address, port), language);
        USUAL_PORTS.map(at).find(Result::is_ok).unwrap_or_else(|| at(0))
    }

    /// On just this port, or on any if it is 0.
    pub(crate) fn open_at(
        host: &Host,
        class: ClassId,
        address: SocketAddr,
        language: Language,
    ) -> Result<Self, RoomFault> {
        let start = |listener| Self::start(listener, Shared::new(host.clone(), class, language));
        connections::listen(address).and_then(start).map_err(|cause| RoomFault { address, cause })
    }

    fn start(listener: TcpListener, shared: Shared) -> io::Result<Self> {
        let (shared, listening) = (Arc::new(shared), listener.local_addr()?);
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let runtime = runtime.enable_all().max_blocking_threads(WORKERS).build()?;
        let listener = {
            let _inside = runtime.enter();
            tokio::net::TcpListener::from_std(listener)?
        };
        let ((stop, stopped), room) = (oneshot::channel(), Arc::clone(&shared));
        // Until the class is known, a device that comes back would be taken for a stranger.
        let class_is_known = room.ask(|door, records| door.read(records));
        let thread = thread::Builder::new().name("room".to_owned()).spawn(move || {
            let serve = async {
                let _ = class_is_known.await;
                connections::serve(listener, routes(&room), |line| room.door.note_visit(line)).await
            };
            runtime.block_on(async {
                tokio::select! {
                    _ = stopped => {}
                    () = serve => {}
                    () = follow_class(&room) => {}
                }
            });
            runtime.shutdown_background();
        })?;
        Ok(Self { shared, listening, server: Some((stop, thread)) })
    }

    /// `wake` is called, on any thread, when `status` has changed.
    pub(crate) fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.shared.door.wake_with(wake);
    }

    pub(crate) fn status(&self) -> Status {
        self.shared.door.status(self.shared.camera.status())
    }

    /// The address that it listens at or, if that is all of them, the likeliest.
    pub(crate) fn likely_address(&self) -> IpAddr {
        let own = self.listening.ip();
        let likeliest = own.is_unspecified().then(addresses).and_then(|all| all.into_iter().next());
        likeliest.map_or(own, |address| address.ip)
    }

    /// For the QR code.
    pub(crate) fn url(&self, address: IpAddr) -> String {
        format!("http://{}", SocketAddr::new(address, self.listening.port()))
    }

    /// While this is on, anyone on the network can read the names of those who are not connected,
    /// and ask to be let in. It starts off.
    pub(crate) fn offer_names(&self, is_offered: bool) {
        self.shared.door.offer_names(is_offered);
    }

    /// In place of any device that the student has.
    pub(crate) fn let_in(&self, knock: KnockId) {
        if let Some(student) = self.shared.door.knocker(knock) {
            self.change(move |records| records.keep_device(student, knock.0));
        }
    }

    pub(crate) fn refuse(&self, knock: KnockId) {
        self.shared.door.refuse(knock);
    }

    /// Their code still lets them in again.
    pub(crate) fn remove_device(&self, student: StudentId) {
        self.change(move |records| records.forget_device(student));
        self.shared.unjoin(student);
    }

    /// The page on it goes on under the other name.
    pub(crate) fn move_device(&self, from: StudentId, to: StudentId) {
        if let Some(token) = self.shared.door.token_of(from).filter(|_| from != to) {
            self.change(move |records| records.keep_device(to, token));
            self.shared.unjoin(from);
        }
    }

    /// Their device is removed with the old code.
    pub(crate) fn renew_code(&self, student: StudentId) {
        self.change(move |records| records.renew_code(student).map(drop));
        self.shared.unjoin(student);
    }

    /// Gives a link for a QR code, which works for the first phone that opens it. `read` gets each
    /// photo's file, off the window's thread, and gives a sentence for the phone to show.
    pub(crate) fn take_photos(
        &self,
        address: IpAddr,
        read: impl Fn(&[u8]) -> Result<String, String> + Send + Sync + 'static,
    ) -> String {
        format!("{}/photos#{}", self.url(address), self.shared.camera.offer(Arc::new(read)).0)
    }

    pub(crate) fn stop_photos(&self) {
        self.shared.camera.withdraw();
    }

    /// A failure shows in the status.
    fn change(&self, change: impl FnOnce(&Records) -> records::Result<()> + Send + 'static) {
        drop(self.shared.change(change));
    }
}

async fn follow_class(room: &Shared) {
    loop {
        tokio::time::sleep(REREAD).await;
        let _ = room.ask(|door, records| door.read(records)).await;
        room.door.forget_silent_knocks(Instant::now());
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.server.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

impl Worded for RoomFault {
    fn words(&self, language: Language) -> String {
        let address = self.address.to_string();
        match self.cause.kind() {
            ErrorKind::AddrInUse => tr!(language, "room-port-taken", address = address),
            ErrorKind::AddrNotAvailable => tr!(language, "room-not-our-address", address = address),
            _ => {
                let cause = self.cause.to_string();
                tr!(language, "room-cannot-listen", address = address, cause = cause)
            }
        }
    }
}
