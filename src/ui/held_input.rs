//! Keeps keys and clicks back until the screen is ready for them, so that none is lost or counts
//! twice: while the host's answer is on its way, and when several arrive in one slow frame.

use std::collections::VecDeque;
use std::mem;

use eframe::egui::{Context, Event, Key, Plugin, Pos2, RawInput, Ui};

/// So long a screen waits for an answer. After that, a refused move must not lock it.
const PATIENCE_SECONDS: f64 = 3.0;
/// Two clicks this close, in points, are meant for the same thing.
const SAME_PLACE: f32 = 12.0;
/// After a press, one frame lays out what it has opened, and the next gives that the keyboard.
const SETTLING_FRAMES: u8 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Awaited {
    /// What follows a move. The press that made it counts once, however often it is repeated.
    Answer,
    /// The same position, for other eyes.
    Viewer,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Wait {
    since: f64,
}

impl Wait {
    pub(crate) fn begin(ui: &Ui) -> Self {
        ui.ctx().request_repaint();
        Self { since: ui.input(|input| input.time) }
    }

    fn seconds_left(self, ui: &Ui) -> f64 {
        self.since + PATIENCE_SECONDS - ui.input(|input| input.time)
    }

    pub(crate) fn is_over(self, ui: &Ui) -> bool {
        self.seconds_left(ui) <= 0.0
    }

    /// Holds back the presses of the next frame.
    pub(crate) fn hold_input(self, ui: &Ui, awaited: Awaited) {
        if !self.is_over(ui) {
            ui.ctx().plugin_or_default::<HeldInput>().lock().awaited = Some(awaited);
            ui.ctx().request_repaint_after_secs(self.seconds_left(ui) as f32);
        }
    }
}

/// Call it in every frame, so that the press which starts a wait is known.
pub(crate) fn watch(ui: &Ui) {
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
    /// The last key that went down, until it comes up.
    down: Option<Key>,
    frames_to_settle: u8,
}

impl HeldInput {
    fn take_in(&mut self, event: Event) {
        if let Event::Key { key, pressed, .. } = event {
            let was_down = mem::replace(&mut self.down, pressed.then_some(key)) == Some(key);
            // Held down, Enter would run through screens, and any key would pile up while it waits.
            if pressed && was_down && (key == Key::Enter || !self.held.is_empty()) {
                return;
            }
        }
        self.down.take_if(|_| matches!(event, Event::WindowFocused(_)));
        self.held.push_back(event);
    }

    fn drop_repetition(&mut self) -> Option<Event> {
        let mut presses = self.held.iter().map(Press::of).enumerate();
        let (at, next) = presses.find_map(|(at, press)| Some((at, press?)))?;
        next.repeats(self.last_press?).then(|| self.held.remove(at))?
    }

    /// How many events this frame gets, so that each press meets the screen that the last one left.
    fn due(&mut self, is_waiting: bool, is_typing: bool) -> usize {
        let (mut takes_clicks, mut takes_keys) = (!is_waiting, self.frames_to_settle == 0);
        // What is waited for opens a screen, as a press does.
        self.frames_to_settle =
            if is_waiting { SETTLING_FRAMES } else { self.frames_to_settle.saturating_sub(1) };
        for (at, event) in self.held.iter().enumerate() {
            match (Press::of(event), event) {
                (Some(_), _) if !takes_clicks => return at,
                (Some(Press::Key(_)), _) if !takes_keys => return at,
                (Some(Press::Key(key)), _) if is_typing && !ends_typing(key) => continue,
                (Some(_), _) | (None, Event::PointerButton { .. }) => {}
                (None, _) => continue,
            }
            (takes_clicks, takes_keys, self.frames_to_settle) = (false, false, SETTLING_FRAMES);
        }
        self.held.len()
    }
}

fn ends_typing(key: Key) -> bool {
    matches!(key, Key::Enter | Key::Tab | Key::Escape)
}

impl Plugin for HeldInput {
    fn debug_name(&self) -> &'static str {
        "held input"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        let awaited = self.awaited.take();
        mem::take(&mut input.events).into_iter().for_each(|event| self.take_in(event));
        if awaited == Some(Awaited::Answer) {
            self.drop_repetition();
        }
        let due = self.due(awaited.is_some(), context.text_edit_focused());
        input.events.extend(self.held.drain(..due));
        self.last_press = input.events.iter().rev().find_map(Press::of).or(self.last_press);
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if self.awaited.is_none() && !self.held.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
