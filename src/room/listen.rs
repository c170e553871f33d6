//! Where a room is to listen.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use super::{Room, RoomFault};
use crate::host::Host;
use crate::locale::Language;
use crate::school::ClassId;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Listen {
    UsualPort(IpAddr),
    Exactly(SocketAddr),
}

impl Listen {
    pub(crate) const EVERYWHERE: Self = Self::UsualPort(IpAddr::V4(Ipv4Addr::UNSPECIFIED));

    pub(crate) fn ip(self) -> IpAddr {
        match self {
            Self::UsualPort(ip) => ip,
            Self::Exactly(address) => address.ip(),
        }
    }

    pub(crate) fn open(
        self,
        host: &Host,
        class: ClassId,
        language: Language,
    ) -> Result<Room, RoomFault> {
        match self {
            Self::UsualPort(ip) => Room::open(host, class, ip, language),
            Self::Exactly(address) => Room::open_at(host, class, address, language),
        }
    }
}

impl FromStr for Listen {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.replacen("localhost", "127.0.0.1", 1);
        let listen = text.parse().map(Self::Exactly).or_else(|_| text.parse().map(Self::UsualPort));
        listen.map_err(|_| "192.168.0.5 | 192.168.0.5:8314")
    }
}
