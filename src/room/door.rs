//! Who may come in, who is in, and who waits to be let in.

use std::collections::{BTreeSet, HashMap};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Instant;

use rand::seq::IteratorRandom;

use super::connections::Line;
use super::device::Device;
use super::status::{Attendee, Knock, KnockId, Photos, Presence, Status};
use super::{limits, locked};
use crate::records::{self, Code, Pass, Records, RecordsError, TokenHash};
use crate::school::{ClassId, StudentId};

/// Other machines are counted up to this number.
const MACHINES_COUNTED: usize = 1000;

/// It follows the records, and holds no `Host`, so that the host's jobs can carry it.
pub(super) struct Door {
    class: ClassId,
    kept: Mutex<Kept>,
    waker: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

#[derive(Default)]
struct Kept {
    passes: Vec<Pass>,
    devices: HashMap<TokenHash, Arc<Device>>,
    knocks: Vec<Knocking>,
    offers_names: bool,
    reached_on: BTreeSet<IpAddr>,
    machines: BTreeSet<IpAddr>,
    fault: Option<RecordsError>,
}

struct Knocking {
    token: TokenHash,
    student: StudentId,
    number: u8,
    peer: IpAddr,
    heard: Instant,
    is_refused: bool,
}

/// Where a token that is no device's stands.
pub(super) enum Standing {
    /// There is no token.
    Unknown,
    Lapsed,
    Knocking {
        name: String,
        number: u8,
    },
    Refused,
}

impl Door {
    pub(super) fn new(class: ClassId) -> Self {
        Self { class, kept: Mutex::default(), waker: OnceLock::new() }
    }

    pub(super) fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.waker.get_or_init(|| Box::new(wake));
    }

    pub(super) fn wake(&self) {
        self.waker.get().inspect(|wake| wake());
    }

    /// Makes a change in the records, and then reads them again.
    pub(super) fn change(
        &self,
        records: &Records,
        change: impl FnOnce(&Records) -> records::Result<()>,
    ) -> records::Result<()> {
        let outcome = change(records);
        locked(&self.kept).fault = outcome.clone().err();
        self.read(records);
        self.wake();
        outcome
    }

    /// A device that the records no longer hold is hung up on.
    pub(super) fn read(&self, records: &Records) {
        let passes = records.passes(self.class);
        let mut kept = locked(&self.kept);
        let passes = match passes {
            Ok(passes) if passes == kept.passes => return,
            Ok(passes) => passes,
            Err(fault) => return kept.fault = Some(fault),
        };
        let mut gone = std::mem::take(&mut kept.devices);
        for (token, pass) in passes.iter().filter_map(|pass| Some((pass.device?, pass))) {
            let is_same = |it: &Arc<Device>| it.student == pass.student && it.name == pass.name;
            let same = gone.get(&token).is_some_and(is_same).then(|| gone.remove(&token));
            let new = || Arc::new(Device::new(pass.student, pass.name.clone()));
            kept.devices.insert(token, same.flatten().unwrap_or_else(new));
            kept.knocks.retain(|knock| knock.token != token);
        }
        kept.passes = passes;
        drop(kept);
        gone.values().for_each(|device| device.put_out());
        self.wake();
    }

    pub(super) fn device(&self, token: TokenHash) -> Option<Arc<Device>> {
        locked(&self.kept).devices.get(&token).cloned()
    }

    pub(super) fn holder_of(&self, code: &Code) -> Option<StudentId> {
        locked(&self.kept).passes.iter().find(|pass| pass.code == *code).map(|pass| pass.student)
    }

    pub(super) fn token_of(&self, student: StudentId) -> Option<TokenHash> {
        locked(&self.kept).pass(student)?.device
    }

    pub(super) fn note_visit(&self, line: &Line) {
        if line.peer == line.local || line.peer.is_loopback() {
            return;
        }
        let mut kept = locked(&self.kept);
        let is_news = kept.reached_on.insert(line.local)
            | (kept.machines.len() < MACHINES_COUNTED && kept.machines.insert(line.peer));
        drop(kept);
        if is_news {
            self.wake();
        }
    }

    pub(super) fn offer_names(&self, is_offered: bool) {
        locked(&self.kept).offers_names = is_offered;
    }

    pub(super) fn offers_names(&self) -> bool {
        locked(&self.kept).offers_names
    }

    /// Those who are not connected, if the teacher offers them.
    pub(super) fn names(&self) -> Option<Vec<(StudentId, String)>> {
        let kept = locked(&self.kept);
        let free = kept.passes.iter().filter(|pass| kept.presence(pass) != Presence::Connected);
        kept.offers_names.then(|| free.map(|pass| (pass.student, pass.name.clone())).collect())
    }

    /// Gives whether the name is on offer. In a full list, the address with the most gives way.
    pub(super) fn knock(&self, token: TokenHash, student: StudentId, peer: IpAddr) -> bool {
        let mut kept = locked(&self.kept);
        if !kept.offers_names || kept.pass(student).is_none() {
            return false;
        }
        let knocks = &mut kept.knocks;
        if knocks.len() >= limits::KNOCKS {
            let held = |peer| knocks.iter().filter(|knock| knock.peer == peer).count();
            let spare = (0..knocks.len()).rev().max_by_key(|&index| held(knocks[index].peer));
            knocks.remove(spare.unwrap_or_default());
        }
        let free = (10..100).filter(|&number| knocks.iter().all(|knock| knock.number != number));
        let number = free.choose(&mut rand::rng()).unwrap_or_default();
        let heard = Instant::now();
        knocks.push(Knocking { token, student, number, peer, heard, is_refused: false });
        drop(kept);
        self.wake();
        true
    }

    pub(super) fn knocker(&self, knock: KnockId) -> Option<StudentId> {
        let kept = locked(&self.kept);
        kept.knocks.iter().find(|it| it.token == knock.0 && !it.is_refused).map(|it| it.student)
    }

    pub(super) fn refuse(&self, knock: KnockId) {
        let mut kept = locked(&self.kept);
        kept.knocks.iter_mut().filter(|it| it.token == knock.0).for_each(|it| it.is_refused = true);
    }

    pub(super) fn withdraw(&self, token: TokenHash) {
        locked(&self.kept).knocks.retain(|knock| knock.token != token);
        self.wake();
    }

    pub(super) fn forget_silent_knocks(&self, now: Instant) {
        let mut kept = locked(&self.kept);
        let before = kept.knocks.len();
        kept.knocks.retain(|knock| now.duration_since(knock.heard) < limits::KNOCK_TIME);
        let is_news = kept.knocks.len() < before;
        drop(kept);
        if is_news {
            self.wake();
        }
    }

    pub(super) fn standing(&self, token: Option<TokenHash>) -> Standing {
        let Some(token) = token else { return Standing::Unknown };
        let mut kept = locked(&self.kept);
        let Some(knock) = kept.knocks.iter_mut().find(|knock| knock.token == token) else {
            return Standing::Lapsed;
        };
        knock.heard = Instant::now();
        let (student, number, is_refused) = (knock.student, knock.number, knock.is_refused);
        match kept.pass(student).filter(|_| !is_refused) {
            Some(pass) => Standing::Knocking { name: pass.name.clone(), number },
            None => Standing::Refused,
        }
    }

    pub(super) fn status(&self, photos: Photos) -> Status {
        let kept = locked(&self.kept);
        let attendee = |pass: &Pass| Attendee {
            student: pass.student,
            name: pass.name.clone(),
            code: pass.code.clone(),
            presence: kept.presence(pass),
        };
        let knock = |knock: &Knocking| {
            let who = attendee(kept.pass(knock.student).filter(|_| !knock.is_refused)?);
            Some(Knock { id: KnockId(knock.token), number: knock.number, who })
        };
        Status {
            students: kept.passes.iter().map(attendee).collect(),
            knocks: kept.knocks.iter().filter_map(knock).collect(),
            reached_on: kept.reached_on.iter().copied().collect(),
            machines: kept.machines.len(),
            photos,
            fault: kept.fault.clone(),
        }
    }
}

impl Kept {
    fn pass(&self, student: StudentId) -> Option<&Pass> {
        self.passes.iter().find(|pass| pass.student == student)
    }

    fn presence(&self, pass: &Pass) -> Presence {
        match pass.device.and_then(|token| self.devices.get(&token)) {
            Some(device) if device.is_connected() => Presence::Connected,
            Some(_) => Presence::Away,
            None => Presence::NoDevice,
        }
    }
}
