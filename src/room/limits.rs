//! Every limit of the room. `docs/school-it.md` states them.

use std::time::Duration;

use super::rate::Rate;

/// Below the 1,024 open files that Linux usually allows a program.
pub(super) const CONNECTIONS: usize = 960;
/// One a tab. A further one ends the oldest.
pub(super) const STREAMS_A_DEVICE: usize = 3;
pub(super) const HEAD_BYTES: usize = 16 << 10;
pub(super) const BODY_BYTES: usize = 4 << 10;
pub(super) const PHOTO_BYTES: usize = 24 << 20;
pub(super) const ANSWER_CHARACTERS: usize = 300;
/// Devices that wait to be let in by name.
pub(super) const KNOCKS: usize = 64;

/// For a request's head, and for a connection that is idle.
pub(super) const HEAD_TIME: Duration = Duration::from_secs(30);
pub(super) const BODY_TIME: Duration = Duration::from_secs(10);
pub(super) const PHOTO_TIME: Duration = Duration::from_secs(90);
/// The page takes a stream for dead after missing two of these.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(5);
/// Whoever has stopped asking to be let in leaves the teacher's list after this.
pub(super) const KNOCK_TIME: Duration = Duration::from_secs(120);

pub(super) const DEVICE_RATE: Rate =
    Rate { burst: 200, interval: Duration::from_millis(10), longest_wait: Duration::from_secs(2) };
/// Without a token, for each address. A whole school may share one.
pub(super) const STRANGER_RATE: Rate =
    Rate { burst: 2000, interval: Duration::from_millis(5), longest_wait: Duration::from_secs(2) };
/// Right codes wait like wrong ones, or the waiting would tell them apart.
pub(super) const CODE_RATE: Rate =
    Rate { burst: 500, interval: Duration::from_millis(20), longest_wait: Duration::from_secs(5) };
/// Past this, a wrong code is answered only after `WRONG_CODE_DELAY`.
pub(super) const WRONG_CODE_RATE: Rate =
    Rate { burst: 5, interval: Duration::from_secs(10), longest_wait: Duration::ZERO };
pub(super) const WRONG_CODE_DELAY: Duration = Duration::from_secs(1);
