//! Two people at one mouse: whose secrets are on screen, and when the seat must change.
//!
//! A turn has one curtain. The waiting player is offered a response, in the same way whether or
//! not they have one, and only taking the offer changes seats, by way of the curtain.

use super::{Seating, Table};
use crate::duel::{Attention, Board, Choice, Decision, Matter, Seat, Viewer, Window};

/// What the screen does about a prompt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    /// It is for the computer or the gate, its board has not come yet, or there is none.
    Wait,
    Automatic(Choice),
    Decide,
    Offer(Seat),
    Curtain(Seat),
}

#[derive(Debug)]
pub(super) struct Seats {
    /// Whose side of the mat is at the bottom.
    pub(super) near: Seat,
    /// Whose hidden cards may be shown.
    at_mouse: Option<Seat>,
    /// Who let a summon or an attack go by, and so is not asked again in its second window.
    declined: Option<Seat>,
    /// Who has taken the offer to respond, and has yet to lift the curtain.
    called: Option<Seat>,
}

impl Default for Seats {
    fn default() -> Self {
        Self { near: Seat::A, at_mouse: None, declined: None, called: None }
    }
}

impl Seats {
    pub(super) fn viewer(&self, seating: Seating) -> Viewer {
        match seating {
            Seating::Curtain => self.at_mouse.map_or(Viewer::Public, Viewer::Seat),
            Seating::OpenHands => Viewer::OpenHands(self.at_mouse),
            Seating::Computer(seat) => Viewer::Seat(seat.opponent()),
        }
    }

    pub(super) fn sit(&mut self, seat: Seat) {
        (self.near, self.at_mouse, self.called) = (seat, Some(seat), None);
    }

    pub(super) fn call(&mut self, seat: Seat) {
        (self.near, self.at_mouse, self.called) = (seat, None, Some(seat));
    }

    /// Takes the mouse and leaves the mat as it lies, so that a watching class keeps its bearings.
    pub(super) fn reach_over(&mut self, seat: Seat) {
        self.at_mouse = Some(seat);
    }

    pub(super) fn cover(&mut self) {
        self.at_mouse = None;
    }

    pub(super) fn decline(&mut self, Decision { seat, matter }: Decision) {
        let Matter::Response(window, _) = matter else { return };
        self.declined = matches!(window, Window::Summoning | Window::Attack).then_some(seat);
    }

    /// Gives the same answer until the board changes or somebody sits down.
    pub(super) fn step(&mut self, table: &Table, board: &Board) -> Step {
        let step = board.decision().map(|decision| self.step_for(table, board, decision));
        match step {
            Some(step @ (Step::Offer(_) | Step::Curtain(_))) => step,
            Some(step) if board.viewer() == self.viewer(table.seating) => step,
            _ => Step::Wait,
        }
    }

    fn step_for(&mut self, table: &Table, board: &Board, decision: Decision) -> Step {
        let (seating, Decision { seat, matter }) = (table.seating, decision);
        if !board.view(Viewer::Public).chain.is_empty() || !matches!(matter, Matter::Response(..)) {
            self.declined = None;
        }
        self.called.take_if(|called| *called != seat || !matches!(matter, Matter::Response(..)));
        match matter {
            _ if seating == Seating::Computer(seat) => Step::Wait,
            Matter::Challenge => Step::Wait,
            Matter::Response(window, attention) => {
                self.response(table, board, seat, window, attention)
            }
            Matter::Move if seating == Seating::OpenHands => {
                self.sit(seat);
                Step::Decide
            }
            _ if self.at_mouse == Some(seat) => Step::Decide,
            Matter::Open => {
                self.cover();
                Step::Decide
            }
            _ if seating == Seating::Curtain => {
                (self.near, self.at_mouse) = (seat, None);
                Step::Curtain(seat)
            }
            _ => {
                self.reach_over(seat);
                Step::Decide
            }
        }
    }

    fn response(
        &self,
        table: &Table,
        board: &Board,
        seat: Seat,
        window: Window,
        attention: Attention,
    ) -> Step {
        const PASS: Step = Step::Automatic(Choice::Pass);
        let unable = board.prompt().is_some_and(|prompt| prompt.choices == [Choice::Pass]);
        let second_window = matches!(window, Window::AfterMove | Window::DamageStep);
        let routine =
            attention == Attention::Routine || (second_window && self.declined == Some(seat));
        // Passing at once would tell an opponent who watches that the player had nothing.
        let watched = !matches!(table.seating, Seating::Computer(_))
            && !matches!(window, Window::Summoning | Window::DamageStep);
        if routine && !table.stops_everywhere[seat] {
            PASS
        } else if self.called == Some(seat) {
            Step::Curtain(seat)
        } else if self.at_mouse != Some(seat) {
            Step::Offer(seat)
        } else if unable && !watched {
            PASS
        } else {
            Step::Decide
        }
    }
}
