//! The window's line to the running lesson: commands go out, and views and outcomes come back.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::duel::Viewer;
use crate::gate::Move;
use crate::host::{Fault, Feed, Host, Pending};
use crate::lesson::{Actor, Audience, Command, Outcome, ScreenView, View};

type Reply = Result<Outcome, Fault>;

pub(super) struct Link {
    host: Host,
    feed: Feed,
    view: Option<Rc<ScreenView>>,
    /// In the order in which the host replies.
    sent: VecDeque<(Command, Pending<Reply>)>,
}

impl Link {
    pub(super) fn new(host: &Host) -> Self {
        let feed = Feed::new(host, Audience::Screen(Viewer::Public));
        Self { host: host.clone(), feed, view: None, sent: VecDeque::new() }
    }

    pub(super) fn view(&self) -> Option<Rc<ScreenView>> {
        self.view.clone()
    }

    /// The last view stays until this viewer's has come.
    pub(super) fn look_as(&mut self, viewer: Viewer) {
        if self.feed.audience != Audience::Screen(viewer) {
            self.feed = Feed::new(&self.host, Audience::Screen(viewer));
        }
    }

    pub(super) fn send(&mut self, actor: Actor, command: Command) {
        self.sent.push_back((command.clone(), self.host.give(actor, command)));
    }

    pub(super) fn is_waiting(&self) -> bool {
        !self.sent.is_empty()
    }

    /// Whether the question's screen is about to change, by a move that was made on it.
    pub(super) fn awaits_gate(&self) -> bool {
        self.sent.iter().any(|(command, _)| match command {
            Command::Gate(_, Move::Typing(_) | Move::ShowCards(_) | Move::Count(_)) => false,
            Command::Gate(..) | Command::CloseGate(_) | Command::Discuss(_) => true,
            _ => false,
        })
    }

    /// The replies that have come, and whether a view has. It is at least as new as they are.
    pub(super) fn catch_up(&mut self) -> (Vec<(Command, Reply)>, bool) {
        let mut replies = Vec::new();
        while let Some(reply) = self.sent.front().and_then(|(_, pending)| pending.take()) {
            replies.extend(self.sent.pop_front().map(|(command, _)| (command, reply)));
        }
        let Some(View::Screen(view)) = self.feed.take() else { return (replies, false) };
        self.view = Some(Rc::from(view));
        (replies, true)
    }
}
