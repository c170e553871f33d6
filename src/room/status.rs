//! What the teacher is shown of the room, and what to try when devices do not get through.

use std::net::IpAddr;
use std::ops::RangeInclusive;

use super::{Address, Link};
use crate::locale::{Language, Worded, tr};
use crate::records::{Code, RecordsError, TokenHash};
use crate::school::StudentId;

/// Hotspots stop at eight or ten devices, of which the teacher's computer may be one.
const FULL_HOTSPOT: RangeInclusive<usize> = 7..=10;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Status {
    /// The whole class, by name.
    pub(crate) students: Vec<Attendee>,
    /// Those who ask to be let in, in the order of asking.
    pub(crate) knocks: Vec<Knock>,
    /// The addresses of this computer at which another machine has arrived.
    pub(crate) reached_on: Vec<IpAddr>,
    /// How many other machines have arrived, whether they joined or not.
    pub(crate) machines: usize,
    pub(crate) photos: Photos,
    /// Why the last change of a code or a device was not saved.
    pub(crate) fault: Option<RecordsError>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Attendee {
    pub(crate) student: StudentId,
    pub(crate) name: String,
    /// Not for the projector.
    pub(crate) code: Code,
    pub(crate) presence: Presence,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Presence {
    NoDevice,
    /// Their device has joined, and its page is not open now.
    Away,
    Connected,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Knock {
    pub(crate) id: KnockId,
    /// It stands on the device too, which tells two that claim one name apart.
    pub(crate) number: u8,
    pub(crate) who: Attendee,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct KnockId(pub(super) TokenHash);

/// The teacher's phone as a camera.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Photos {
    Off,
    /// The link works for the first phone that opens it.
    Offered,
    Claimed,
}

/// What the connection check finds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finding {
    NoNetwork,
    NobodyArrived,
    /// Devices arrive at this address, and none at the one that is shown.
    OtherAddress(IpAddr),
    /// As many have arrived as a hotspot takes, and the class is larger.
    MaybeFull(usize),
    Working(usize),
}

impl Status {
    pub(crate) fn connected(&self) -> usize {
        self.students.iter().filter(|it| it.presence == Presence::Connected).count()
    }

    /// `shown` is the address in the QR code, and `addresses` are all that the computer has.
    pub(crate) fn finding(&self, shown: IpAddr, addresses: &[Address]) -> Finding {
        let has_network = addresses.iter().any(|address| address.link < Link::Unconfigured);
        let is_stuck = FULL_HOTSPOT.contains(&self.machines) && self.machines < self.students.len();
        let is_held = |ip: &&IpAddr| addresses.iter().any(|address| address.ip == **ip);
        let reached: Vec<_> = self.reached_on.iter().filter(is_held).collect();
        match reached.first() {
            None if has_network => Finding::NobodyArrived,
            None => Finding::NoNetwork,
            Some(other) if !reached.contains(&&shown) => Finding::OtherAddress(**other),
            Some(_) if is_stuck => Finding::MaybeFull(self.machines),
            Some(_) => Finding::Working(self.machines),
        }
    }
}

impl Finding {
    pub(crate) fn headline(self, language: Language) -> String {
        match self {
            Self::NoNetwork => tr!(language, "room-check-no-network"),
            Self::NobodyArrived => tr!(language, "room-check-nobody"),
            Self::OtherAddress(ip) => {
                tr!(language, "room-check-other-address", address = ip.to_string())
            }
            Self::MaybeFull(count) | Self::Working(count) => {
                tr!(language, "room-check-working", count = count)
            }
        }
    }

    /// What to try, in order.
    pub(crate) fn advice(self, language: Language) -> Vec<String> {
        let ids: &[&str] = match self {
            Self::NoNetwork => &["room-try-network", "room-try-without"],
            Self::NobodyArrived => &[
                "room-try-same-wifi",
                "room-try-mobile-data",
                "room-try-address",
                if cfg!(windows) { "room-try-windows" } else { "room-try-firewall" },
                "room-try-isolation",
                "room-try-without",
            ],
            Self::OtherAddress(_) => &["room-try-that-address"],
            Self::MaybeFull(_) => &["room-try-router", "room-try-mobile-data"],
            Self::Working(_) => &["room-try-mobile-data"],
        };
        ids.iter().map(|id| tr!(language, id)).collect()
    }
}

impl Worded for Finding {
    fn words(&self, language: Language) -> String {
        let advice = self.advice(language).into_iter().map(|line| format!("\n- {line}"));
        self.headline(language) + &advice.collect::<String>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_connection_check_tells_the_known_failures_apart() {
        let [wifi, cable]: [IpAddr; 2] = [[192, 168, 0, 5].into(), [10, 0, 0, 5].into()];
        let address = |ip, link| Address { ip, adapter: String::new(), link };
        let both = [address(wifi, Link::Wireless), address(cable, Link::Wired)];
        let (name, code, presence) = (String::new(), Code::typed(""), Presence::NoDevice);
        let students = vec![Attendee { student: StudentId::new(), name, code, presence }; 30];
        let finding = |reached_on: &[IpAddr], machines, addresses: &[Address]| {
            let (students, reached_on) = (students.clone(), reached_on.to_vec());
            let (knocks, photos) = (Vec::new(), Photos::Off);
            Status { students, knocks, reached_on, machines, photos, fault: None }
                .finding(wifi, addresses)
        };
        let unplugged = [address([127, 0, 0, 1].into(), Link::ThisComputer)];
        assert_eq!(finding(&[wifi], 20, &unplugged), Finding::NoNetwork);
        assert_eq!(finding(&[], 0, &both), Finding::NobodyArrived);
        assert_eq!(finding(&[cable], 2, &both), Finding::OtherAddress(cable));
        assert_eq!(finding(&[wifi], 8, &both), Finding::MaybeFull(8));
        assert_eq!(finding(&[cable, wifi], 20, &both), Finding::Working(20));
    }
}
