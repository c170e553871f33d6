//! Keeps keys and clicks back while a board is on its way, so that none is lost or counts twice.

use std::collections::VecDeque;
use std::mem;

use eframe::egui::{Context, Event, Key, Plugin, Pos2, RawInput, Ui};

/// So long a screen waits for an answer. After that, a refused move must not lock it.
const PATIENCE_SECONDS: f64 = 3.0;
/// Two clicks this close, in points, are meant for the same thing.
const SAME_PLACE: f32 = 12.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Awaited {
    /// What follows a move. The press that made it counts once, however often it is repeated.
    Answer,
    /// The same position, for other eyes.
    Viewer,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Wait {
    since: f64,
}

impl Wait {
    pub(super) fn begin(ui: &Ui) -> Self {
        ui.ctx().request_repaint();
        Self { since: ui.input(|input| input.time) }
    }

    fn seconds_left(self, ui: &Ui) -> f64 {
        self.since + PATIENCE_SECONDS - ui.input(|input| input.time)
    }

    pub(super) fn is_over(self, ui: &Ui) -> bool {
        self.seconds_left(ui) <= 0.0
    }

    /// Holds back the presses of the next frame.
    pub(super) fn hold_input(self, ui: &Ui, awaited: Awaited) {
        if !self.is_over(ui) {
            ui.ctx().plugin_or_default::<HeldInput>().lock().awaited = Some(awaited);
            ui.ctx().request_repaint_after_secs(self.seconds_left(ui) as f32);
        }
    }
}

/// Call it in every frame, so that the press which starts a wait is known.
pub(super) fn watch(ui: &Ui) {
    ui.ctx().plugin_or_default::<HeldInput>();
}

#[derive(Clone, Copy)]
enum Press {
    Key(Key),
    Pointer(Pos2),
}

impl Press {
    fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Key { key, pressed: true, .. } => Some(Self::Key(key)),
            Event::PointerButton { pos, pressed: true, .. } => Some(Self::Pointer(pos)),
            _ => None,
        }
    }

    fn repeats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Key(one), Self::Key(other)) => one == other,
            (Self::Pointer(one), Self::Pointer(other)) => one.distance(other) < SAME_PLACE,
            _ => false,
        }
    }
}

#[derive(Default)]
struct HeldInput {
    /// It lasts one frame, so a screen that is no longer shown holds nothing back.
    awaited: Option<Awaited>,
    held: VecDeque<Event>,
    last_press: Option<Press>,
}

impl Plugin for HeldInput {
    fn debug_name(&self) -> &'static str {
        "held input"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let awaited = self.awaited.take();
        if awaited.is_some() || !self.held.is_empty() {
            self.held.extend(mem::take(&mut input.events));
            if let (Some(Awaited::Answer), Some(last)) = (awaited, self.last_press) {
                let next = self
                    .held
                    .iter()
                    .enumerate()
                    .find_map(|(at, event)| Press::of(event).map(|press| (at, press)));
                if let Some((at, _)) = next.filter(|(_, press)| press.repeats(last)) {
                    self.held.remove(at);
                }
            }
            // One press a frame, so that each meets the screen that the last one left.
            let mut presses =
                (0..self.held.len()).filter(|&at| Press::of(&self.held[at]).is_some());
            let due = presses.nth(usize::from(awaited.is_none())).unwrap_or(self.held.len());
            input.events.extend(self.held.drain(..due));
        }
        self.last_press = input.events.iter().rev().find_map(Press::of).or(self.last_press);
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if self.awaited.is_none() && !self.held.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
