//! The room's server, on the loopback address.

pub(super) mod client;
mod door;
mod guards;
mod rounds;

use std::net::Ipv4Addr;

use client::Client;

use crate::host::Host;
use crate::locale::Language;
use crate::records::Records;
use crate::room::{Presence, Room, Status};
use crate::school::{ClassId, StudentId};

/// A made-up class of Ana, Bia and Caio, with the room open.
struct Classroom {
    room: Room,
    host: Host,
    class: ClassId,
    students: [StudentId; 3],
    stranger: Client,
}

impl Classroom {
    fn open() -> Self {
        let host = Host::start(Records::in_memory);
        let (class, students) = host.wait_for(|records| {
            let class = records.add_class("1A").unwrap();
            (class, records.add_students(class, &["Ana", "Bia", "Caio"]).unwrap())
        });
        Self::around(host, class, students.try_into().unwrap())
    }

    fn around(host: Host, class: ClassId, students: [StudentId; 3]) -> Self {
        let anywhere = (Ipv4Addr::LOCALHOST, 0).into();
        let room = Room::open_at(&host, class, anywhere, Language::English).unwrap();
        let stranger = Client::to(&room.url(room.likely_address()));
        Self { room, host, class, students, stranger }
    }

    fn reopened(self) -> Self {
        Self::around(self.host, self.class, self.students)
    }

    /// Once the host has done all that it was asked.
    fn status(&self) -> Status {
        self.host.wait_for(|_| ());
        self.room.status()
    }

    fn presences(&self) -> Vec<Presence> {
        self.status().students.iter().map(|student| student.presence).collect()
    }

    fn code(&self, student: usize) -> String {
        self.status().students[student].code.as_str().to_owned()
    }

    fn join(&self, student: usize) -> Client {
        self.stranger.join(&self.code(student))
    }
}
