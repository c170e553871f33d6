//! The window's hold on the room. Its port is open only while a screen has a use for it.

use std::collections::BTreeSet;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use eframe::egui::Context;

use crate::locale::{Language, Worded};
use crate::records::ClassId;
use crate::room::{self, Address, Finding, Link, Listen, Room, RoomFault};
use crate::ui::Shared;

/// How soon a network that comes or goes is noticed.
const BETWEEN_SURVEYS: Duration = Duration::from_secs(2);

pub(crate) struct Doorway {
    pub(crate) network: Network,
    uses: BTreeSet<Use>,
    scout: Option<Scout>,
    room: Option<Result<Room, RoomFault>>,
    addresses: Vec<Address>,
    /// By the teacher. It holds whenever the computer has that address.
    chosen: Option<IpAddr>,
    offers_names: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Network {
    pub(crate) listen: Listen,
    /// Finds the addresses to choose among, unless one was named.
    pub(crate) survey: Option<fn() -> Vec<Address>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Use {
    Answers,
    Photos,
}

/// Why no device can come in.
pub(crate) enum Trouble<'a> {
    Fault(&'a RoomFault),
    NoNetwork,
}

/// The thread that opens the room, and then watches the computer's addresses until it is dropped.
struct Scout {
    news: Receiver<News>,
    _leash: Sender<()>,
}

enum News {
    Room(Result<Room, RoomFault>),
    Addresses(Vec<Address>),
}

impl Network {
    pub(crate) fn at(listen: Listen) -> Self {
        Self { listen, survey: listen.ip().is_unspecified().then_some(room::addresses) }
    }

    /// One that was named is taken to reach the class.
    fn addresses(self) -> Vec<Address> {
        let named = || Address { ip: self.listen.ip(), adapter: String::new(), link: Link::Wired };
        self.survey.map_or_else(|| vec![named()], |survey| survey())
    }
}

/// No other computer reaches it until it is given another `network`.
impl Default for Doorway {
    fn default() -> Self {
        Self {
            network: Network::at(Listen::Exactly((Ipv4Addr::LOCALHOST, 0).into())),
            uses: BTreeSet::new(),
            scout: None,
            room: None,
            addresses: Vec::new(),
            chosen: None,
            offers_names: true,
        }
    }
}

impl Shared {
    /// In a later frame the doorway has the room, or its trouble. After a fault, it tries again.
    pub(crate) fn open_room(&mut self, context: &Context, class: ClassId, wanted: Use) {
        let doorway = &mut self.doorway;
        doorway.uses.insert(wanted);
        doorway.offer_names(doorway.offers_names);
        if doorway.room.take_if(|room| room.is_err()).is_none() && doorway.scout.is_some() {
            return;
        }
        let (network, host, language) = (doorway.network, self.host.clone(), self.language);
        let open = move || network.listen.open(&host, class, language);
        doorway.scout = Some(Scout::send(network, open, context.clone()));
    }
}

impl Doorway {
    pub(crate) fn room(&self) -> Option<&Room> {
        self.room.as_ref()?.as_ref().ok()
    }

    pub(crate) fn trouble(&self) -> Option<Trouble<'_>> {
        match self.room.as_ref()? {
            Err(fault) => Some(Trouble::Fault(fault)),
            Ok(_) if self.addresses.iter().any(|it| it.link < Link::Unconfigured) => None,
            Ok(_) => (self.finding()? == Finding::NoNetwork).then_some(Trouble::NoNetwork),
        }
    }

    /// The one for QR codes.
    pub(crate) fn address(&self) -> IpAddr {
        let held = || self.addresses.iter().map(|address| address.ip);
        let chosen = held().find(|&ip| Some(ip) == self.chosen);
        chosen.or(held().next()).unwrap_or(Ipv4Addr::LOCALHOST.into())
    }

    /// The port closes with its last use.
    pub(crate) fn release(&mut self, done: Use) {
        self.uses.remove(&done);
        self.offer_names(self.offers_names);
        if self.uses.is_empty() {
            self.close();
        }
    }

    pub(in crate::ui) fn close(&mut self) {
        self.uses.clear();
        (self.scout, self.room) = (None, None);
    }

    pub(in crate::ui) fn catch_up(&mut self) {
        while let Some(news) = self.scout.as_ref().and_then(|scout| scout.news.try_recv().ok()) {
            match news {
                News::Addresses(addresses) => self.addresses = addresses,
                News::Room(room) => {
                    self.room = Some(room);
                    self.offer_names(self.offers_names);
                }
            }
        }
    }

    pub(super) fn url(&self) -> Option<String> {
        Some(self.room()?.url(self.address()))
    }

    pub(super) fn finding(&self) -> Option<Finding> {
        Some(self.room()?.status().finding(self.address(), &self.addresses))
    }

    pub(super) fn addresses(&self) -> &[Address] {
        &self.addresses
    }

    pub(super) fn choose(&mut self, address: IpAddr) {
        self.chosen = Some(address);
    }

    pub(super) fn offers_names(&self) -> bool {
        self.offers_names
    }

    /// A room that is open only for photos shows nobody the class's names.
    pub(super) fn offer_names(&mut self, is_offered: bool) {
        self.offers_names = is_offered;
        if let Some(room) = self.room() {
            room.offer_names(is_offered && self.uses.contains(&Use::Answers));
        }
    }
}

impl Scout {
    fn send(
        network: Network,
        open: impl FnOnce() -> Result<Room, RoomFault> + Send + 'static,
        context: Context,
    ) -> Self {
        let ((sender, news), (leash, pull)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            // A room that nobody waits for any more is closed with its message.
            let tell = |news| {
                drop(sender.send(news));
                context.request_repaint();
            };
            let (mut known, window) = (network.addresses(), context.clone());
            tell(News::Addresses(known.clone()));
            tell(News::Room(
                open().inspect(|room| room.wake_with(move || window.request_repaint())),
            ));
            while pull.recv_timeout(BETWEEN_SURVEYS) == Err(RecvTimeoutError::Timeout) {
                let addresses = network.addresses();
                if addresses != known {
                    known.clone_from(&addresses);
                    tell(News::Addresses(addresses));
                }
            }
        });
        Self { news, _leash: leash }
    }
}

impl Worded for Trouble<'_> {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Fault(fault) => fault.words(language),
            Self::NoNetwork => Finding::NoNetwork.headline(language),
        }
    }
}
