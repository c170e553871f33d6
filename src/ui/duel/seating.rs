//! Two people at one mouse: whose secrets are on screen, and when the seat must change.
//!
//! A turn has one curtain. The waiting player is offered a response, in the same way whether or
//! not they have one, and only taking the offer changes seats.

use super::Seating;
use crate::duel::{Ask, Attention, Choice, PerSeat, Prompt, Seat, View, Viewer, Window};

/// What the screen does about a prompt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    /// It is for the computer or the gate, or there is none.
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
    /// Who wants to be asked in routine windows too.
    pub(super) stops_everywhere: PerSeat<bool>,
}

impl Default for Seats {
    fn default() -> Self {
        Self { near: Seat::A, at_mouse: None, declined: None, stops_everywhere: PerSeat::default() }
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
        (self.near, self.at_mouse) = (seat, Some(seat));
    }

    /// Takes the mouse and leaves the mat as it lies, so that a watching class keeps its bearings.
    pub(super) fn reach_over(&mut self, seat: Seat) {
        self.at_mouse = Some(seat);
    }

    pub(super) fn cover(&mut self) {
        self.at_mouse = None;
    }

    pub(super) fn decline(&mut self, prompt: &Prompt) {
        let Ask::Respond { window, .. } = prompt.ask else { return };
        self.declined = matches!(window, Window::Summoning | Window::Attack).then_some(prompt.seat);
    }

    /// Gives the same answer until the prompt changes or somebody sits down.
    pub(super) fn step(&mut self, seating: Seating, prompt: &Prompt, public: &View) -> Step {
        let seat = prompt.seat;
        if !public.chain.is_empty() || !matches!(prompt.ask, Ask::Respond { .. }) {
            self.declined = None;
        }
        match prompt.ask {
            _ if seating == Seating::Computer(seat) => Step::Wait,
            Ask::Challenge(_) => Step::Wait,
            Ask::Respond { window, attention } => self.response(seating, prompt, window, attention),
            Ask::Move if seating == Seating::OpenHands => {
                self.sit(seat);
                Step::Decide
            }
            _ if self.at_mouse == Some(seat) => Step::Decide,
            _ if needs_no_secrets(prompt, public) => {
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
        seating: Seating,
        prompt: &Prompt,
        window: Window,
        attention: Attention,
    ) -> Step {
        const PASS: Step = Step::Automatic(Choice::Pass);
        let seat = prompt.seat;
        let unable = prompt.choices == [Choice::Pass];
        let second_window = matches!(window, Window::AfterMove | Window::DamageStep);
        let routine =
            attention == Attention::Routine || (second_window && self.declined == Some(seat));
        // Passing at once would tell an opponent who watches that the player had nothing.
        let watched = !matches!(seating, Seating::Computer(_))
            && !matches!(window, Window::Summoning | Window::DamageStep);
        if routine && !self.stops_everywhere[seat] {
            PASS
        } else if self.at_mouse != Some(seat) {
            Step::Offer(seat)
        } else if unable && !watched {
            PASS
        } else {
            Step::Decide
        }
    }
}

fn needs_no_secrets(prompt: &Prompt, public: &View) -> bool {
    let is_public = |choice: &Choice| match *choice {
        Choice::Act(spot, _) | Choice::Pick(spot) => public.card_at(spot).is_some(),
        _ => true,
    };
    match prompt.ask {
        Ask::Move => false,
        Ask::Zone(_) => true,
        _ => prompt.choices.iter().all(is_public),
    }
}
